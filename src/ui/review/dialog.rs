//! The review's dialog.

use adw::{prelude::*, subclass::prelude::*};

use super::{decision_row::DecisionRow, legend_entry::LegendEntry, turn_row::TurnRow};
use crate::{
    model::{game::GameModel, review::ReviewModel},
    rules::Seat,
    ui::{
        a11y::{LabelGroup, focus},
        actions::Action,
        dialogs::set_up_dialog,
        lists,
        widgets::{Chart, FigureRow, JobPlaceholder, ScrollingColumn},
    },
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/review/dialog.ui")]
    pub(crate) struct ReviewDialog {
        #[template_child]
        pub(super) model: TemplateChild<ReviewModel>,
        #[template_child]
        pub(super) legend: TemplateChild<gtk::Grid>,
        #[template_child]
        pub(super) mistakes: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub(super) sum: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub(super) turns: TemplateChild<adw::PreferencesGroup>,
    }

    template_subclass!(
        ReviewDialog: adw::Dialog, uses [Chart, JobPlaceholder, LabelGroup, ScrollingColumn]
    );

    impl ObjectImpl for ReviewDialog {}
    impl WidgetImpl for ReviewDialog {}
    impl AdwDialogImpl for ReviewDialog {}
}

widget_wrapper!(ReviewDialog: adw::Dialog);

impl ReviewDialog {
    /// Opens at the player in `seat`.
    pub(crate) fn new(game: &GameModel, seat: Seat) -> Self {
        let dialog: Self = glib::Object::new();
        let (imp, model) = (dialog.imp(), &dialog.imp().model);
        lists::bind_grid(&imp.legend, &model.legend(), |_| 2, LegendEntry::new);
        lists::bind_group(&imp.mistakes, &model.mistakes(), DecisionRow::new);
        lists::bind_group(&imp.sum, &model.sum(), FigureRow::new);
        lists::bind_group(&imp.turns, &model.turns(), TurnRow::new);
        model.review(game, seat);
        let on_change = glib::clone!(
            #[weak]
            dialog,
            move |_: &_, _: &_| focus::move_to_first_row(dialog.upcast_ref())
        );
        model.job().connect_notify_local(None, on_change);
        let seed = game.game().seed();
        dialog.connect_map(move |dialog| Action::NoteReview.activate(dialog, Some(seed.into())));
        set_up_dialog(&dialog);
        dialog
    }
}
