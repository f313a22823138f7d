//! With real dice: the scores that a box can have, to write one down or to correct one.

use std::cell::RefCell;

use adw::{prelude::*, subclass::prelude::*};

use crate::{
    i18n::gettext,
    model::game::{ConsequenceItem, CorrectionPreview, EntryForm, EntryItem, GameEvent, GameModel},
    rules::{Category, Entry, Move, Seat},
    ui::{
        a11y::speech,
        blueprint::{Blueprint, TemplateFunctions},
        game_window::set_up_dialog,
        input::stray_input,
        toasts,
        widget_tree::{bind_grid, bind_group},
    },
    words::join,
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/player/entry_dialog.ui")]
    pub(crate) struct EntryDialog {
        #[template_child]
        pub(super) form: TemplateChild<EntryForm>,
        #[template_child]
        pub(super) preview: TemplateChild<CorrectionPreview>,
        #[template_child]
        pub(super) navigation: TemplateChild<adw::NavigationView>,
        #[template_child]
        pub(super) preview_page: TemplateChild<adw::NavigationPage>,
        #[template_child]
        pub(super) consequences: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub(super) apply: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) scores: TemplateChild<gtk::Grid>,
        #[template_child]
        pub(super) bonus_scores: TemplateChild<gtk::Grid>,
        /// Until the dialog has been answered, or is out of date.
        pub(super) game: RefCell<Option<GameModel>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for EntryDialog {
        const NAME: &str = "FivefoldEntryDialog";
        type Type = super::EntryDialog;
        type ParentType = adw::Dialog;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_callbacks();
            TemplateFunctions::bind_template_callbacks(class);
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[gtk::template_callbacks]
    impl EntryDialog {
        #[template_callback]
        fn on_apply_clicked(&self) {
            if let Some((seat, wanted)) = self.preview.wanted() {
                self.obj().play(seat, wanted);
            }
        }
    }

    impl ObjectImpl for EntryDialog {}
    impl WidgetImpl for EntryDialog {}

    impl AdwDialogImpl for EntryDialog {
        fn closed(&self) {
            self.game.take();
            self.parent_closed();
        }
    }
}

glib::wrapper! {
    pub(crate) struct EntryDialog(ObjectSubclass<imp::EntryDialog>)
        @extends adw::Dialog, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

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
        bind_grid(&imp.scores, imp.form.scores(), |count| count.min(6), button.clone());
        bind_grid(&imp.bonus_scores, imp.form.bonus_scores(), |count| count.min(3), button);
        let weak = dialog.downgrade();
        let row = move |item: &ConsequenceItem| consequence_row(weak.clone(), item.clone());
        bind_group(&imp.consequences, imp.preview.items(), row);
        imp.form.connect_selected_target_notify(glib::clone!(
            #[weak]
            dialog,
            move |_| dialog.fit_height()
        ));
        // Another window or a phone can take away the box that this is about.
        game.connect_event(&dialog, |dialog, event| {
            let imp = dialog.imp();
            let game = imp.game.borrow().as_ref().map(GameModel::game);
            if event == GameEvent::Restarted || !game.is_some_and(|game| imp.form.follow(&game)) {
                dialog.leave();
            }
        });
        set_up_dialog(&dialog);
        stray_input::block_second_click();
        dialog.present(Some(window));
    }

    fn choose(&self, entry: Entry) {
        let imp = self.imp();
        let Some(game) = imp.game.borrow().clone() else { return };
        let Some((seat, wanted)) = imp.form.wanted(entry) else { return };
        match wanted {
            Move::Correct(correction) if imp.preview.open(game.game(), seat, correction) => {
                self.show_preview();
            }
            _ => self.play(seat, wanted),
        }
    }

    fn show_preview(&self) {
        let imp = self.imp();
        stray_input::block_second_click();
        if imp.navigation.visible_page().as_ref() != Some(&*imp.preview_page) {
            imp.navigation.push(&*imp.preview_page);
        }
        self.fit_height();
        imp.apply.grab_focus();
        speech::announce_after_focus(self, join::sentences(imp.preview.spoken()));
    }

    /// Left alone, a dialog keeps the height that it opened with.
    fn fit_height(&self) {
        let navigation = &self.imp().navigation;
        if let Some(page) = navigation.visible_page().filter(|_| navigation.height() > 0) {
            let (_, needed, ..) = page.measure(gtk::Orientation::Vertical, navigation.width());
            self.set_content_height(needed.max(navigation.height()));
        }
    }

    fn choose_option(&self, later: Category, entry: Entry) {
        let imp = self.imp();
        if imp.preview.choose(later, entry) {
            imp.apply.grab_focus();
        }
        speech::announce(self, &imp.preview.total());
    }

    fn play(&self, seat: Seat, wanted: Move) {
        let Some(game) = self.imp().game.borrow().clone() else { return };
        let before = game.game();
        let window = self.root().and_downcast::<gtk::Window>();
        // First, so that the move can send the focus on.
        self.leave();
        stray_input::block_second_click();
        if let Err(error) = game.play(seat, wanted) {
            return log::error!("{wanted:?} was offered, but {error}");
        }
        if let (Move::Correct(correction), Some(window)) = (wanted, window) {
            let undo = move |game: &GameModel| {
                game.undo_correction(before.clone(), seat, correction.wrong)
            };
            offer_undo(&window, &game, undo);
        }
    }

    fn leave(&self) {
        if self.imp().game.take().is_some() {
            self.force_close();
        }
    }
}

/// Until anything else happens in the game.
fn offer_undo(window: &gtk::Window, game: &GameModel, undo: impl Fn(&GameModel) + 'static) {
    let toast = toasts::with_undo(&gettext("Score corrected"));
    let corrected = game.game();
    let weak_game = game.downgrade();
    toast.connect_button_clicked(move |_| {
        if let Some(game) = weak_game.upgrade().filter(|game| game.game() == corrected) {
            undo(&game);
        }
    });
    game.connect_event(&toast, |toast, _| toast.dismiss());
    toasts::add(window, &toast);
}

fn score_button(dialog: glib::WeakRef<EntryDialog>, item: EntryItem) -> gtk::Button {
    let button = gtk::Button::with_label(&item.label);
    if item.is_written {
        button.add_css_class("written");
        // Translators: marks the score that a box has before it is corrected.
        let meaning = gettext("On the sheet now");
        button.set_tooltip_text(Some(&meaning));
        speech::set_description(&button, &meaning);
    }
    button.connect_clicked(move |_| {
        if let Some(dialog) = dialog.upgrade() {
            dialog.choose(item.entry);
        }
    });
    button
}

fn consequence_row(dialog: glib::WeakRef<EntryDialog>, item: ConsequenceItem) -> adw::ComboRow {
    let row: adw::ComboRow = Blueprint::load("player/consequence_row").get("row");
    row.set_title(&item.title);
    row.set_subtitle(&item.subtitle);
    row.set_model(Some(
        &item.options.iter().map(|(_, label)| label.clone()).collect::<gtk::StringList>(),
    ));
    row.set_selected(item.selected);
    row.connect_selected_notify(move |row| {
        let Some(&(entry, _)) = item.options.get(row.selected() as usize) else { return };
        let dialog = dialog.clone();
        // The choice may replace this row, which must first be done with its list.
        glib::idle_add_local_once(move || {
            if let Some(dialog) = dialog.upgrade() {
                dialog.choose_option(item.category, entry);
            }
        });
    });
    row
}
