//! With real dice: the scores that a box can have, to write one down or to correct one.

use std::cell::RefCell;

use adw::{prelude::*, subclass::prelude::*};

use crate::{
    model::game::{EntryForm, EntryItem, GameModel},
    rules::{Category, IllegalMove, Seat},
    ui::{
        a11y::{speech, stray_input},
        dialogs::set_up_dialog,
        lists,
        widgets::ScrollingColumn,
    },
    words::real_dice,
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/player/entry_dialog.ui")]
    pub(crate) struct EntryDialog {
        #[template_child]
        pub(super) form: TemplateChild<EntryForm>,
        #[template_child]
        pub(super) problem: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) scores: TemplateChild<gtk::Grid>,
        #[template_child]
        pub(super) bonus_scores: TemplateChild<gtk::Grid>,
        /// Until the dialog has been answered, or is out of date.
        pub(super) game: RefCell<Option<GameModel>>,
    }

    template_subclass!(EntryDialog: adw::Dialog, uses [ScrollingColumn]);

    impl ObjectImpl for EntryDialog {}
    impl WidgetImpl for EntryDialog {}

    impl AdwDialogImpl for EntryDialog {
        fn closed(&self) {
            self.game.take();
            self.parent_closed();
        }
    }
}

widget_wrapper!(EntryDialog: adw::Dialog);

impl EntryDialog {
    pub(super) fn show(
        window: &adw::ApplicationWindow,
        game: &GameModel,
        seat: Seat,
        category: Category,
    ) {
        let dialog: Self = glib::Object::new();
        let imp = dialog.imp();
        imp.game.replace(Some(game.clone()));
        imp.form.open(&game.game(), seat, category);
        let weak = dialog.downgrade();
        let button = move |item: &EntryItem| score_button(weak.clone(), item.clone());
        lists::bind_grid(&imp.scores, &imp.form.scores(), |count| count.min(6), button.clone());
        lists::bind_grid(&imp.bonus_scores, &imp.form.bonus_scores(), |count| count.min(3), button);
        // Undo in another window can take away the box that this is about.
        game.connect_event(&dialog, |dialog, _| dialog.leave());
        set_up_dialog(&dialog);
        stray_input::block_second_click();
        dialog.present(Some(window));
    }

    fn choose(&self, item: &EntryItem) {
        let imp = self.imp();
        let (Some(game), Some((seat, wanted))) = (imp.game.borrow().clone(), imp.form.wanted(item))
        else {
            return;
        };
        if let Err(IllegalMove::LaterEntry(later)) = game.game().check(seat, wanted) {
            imp.problem.set_label(&real_dice::later_entry(game.game().rules(), later));
            return speech::announce(self, &imp.problem.label());
        }
        // First, so that the move can send the focus on.
        self.leave();
        stray_input::block_second_click();
        if let Err(error) = game.play(seat, wanted) {
            log::error!("{wanted:?} was offered, but {error}");
        }
    }

    fn leave(&self) {
        if self.imp().game.take().is_some() {
            self.force_close();
        }
    }
}

fn score_button(dialog: glib::WeakRef<EntryDialog>, item: EntryItem) -> gtk::Button {
    let button = gtk::Button::with_label(&item.label());
    button.connect_clicked(move |_| {
        if let Some(dialog) = dialog.upgrade() {
            dialog.choose(&item);
        }
    });
    button
}
