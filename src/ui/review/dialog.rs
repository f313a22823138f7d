//! The review's dialog.

use adw::{prelude::*, subclass::prelude::*};

use super::{decision_row::DecisionRow, legend_entry::LegendEntry, turn_row::TurnRow};
use crate::{
    i18n::gettext,
    model::{game::GameModel, items::ChartData, review::ReviewModel},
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
        pub(super) accuracy: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub(super) mistakes: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub(super) sum: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub(super) turns: TemplateChild<adw::PreferencesGroup>,
    }

    template_subclass!(
        ReviewDialog: adw::Dialog, callbacks, uses [Chart, JobPlaceholder, LabelGroup, ScrollingColumn]
    );

    #[gtk::template_callbacks(functions)]
    impl ReviewDialog {
        #[template_callback]
        fn chart(
            of_chances: bool,
            chances: Option<ChartData>,
            points: Option<ChartData>,
        ) -> Option<ChartData> {
            chances.filter(|_| of_chances).or(points)
        }

        #[template_callback]
        fn explanation(of_chances: bool) -> String {
            if of_chances {
                gettext(
                    "After each turn, about how often each player would win if the game were played on well from there.",
                )
            } else {
                gettext(
                    "After each round, the final score that perfect play would average from there.",
                )
            }
        }

        #[template_callback]
        fn meaning_of_figures(has_opponents: bool) -> String {
            if has_opponents {
                gettext(
                    "Percentages show how the chance to win fell. Other figures are points lost in the long run.",
                )
            } else {
                gettext("The figures are points lost in the long run.")
            }
        }
    }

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
        lists::bind_group(&imp.accuracy, &model.accuracy(), FigureRow::new);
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
