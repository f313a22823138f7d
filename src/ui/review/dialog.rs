//! The review's dialog.

use adw::{prelude::*, subclass::prelude::*};

use super::rows::{moment_row, practice, turn_row};
use crate::{
    i18n::gettext,
    model::{
        charts::ChartData,
        game::GameModel,
        review::{LegendItem, ReviewModel},
    },
    rules::Seat,
    ui::{
        a11y::focus,
        blueprint::{Blueprint, TemplateFunctions},
        game_window::set_up_dialog,
        input::actions::Action,
        widget_tree::{bind_grid, bind_group},
        widgets::{draw_line_sample, figure_row},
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

    #[glib::object_subclass]
    impl ObjectSubclass for ReviewDialog {
        const NAME: &str = "FivefoldReviewDialog";
        type Type = super::ReviewDialog;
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

    #[gtk::template_callbacks(functions)]
    impl ReviewDialog {
        #[template_callback(function = false)]
        fn on_practice_clicked(&self) {
            if let Some(request) = self.model.practice() {
                practice(&*self.obj(), &request);
            }
        }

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

glib::wrapper! {
    pub(crate) struct ReviewDialog(ObjectSubclass<imp::ReviewDialog>)
        @extends adw::Dialog, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl ReviewDialog {
    /// Opens at the player in `seat`.
    pub(crate) fn new(game: &GameModel, seat: Seat) -> Self {
        let dialog: Self = glib::Object::new();
        let imp = dialog.imp();
        let model = &dialog.imp().model;
        bind_grid(&imp.legend, model.legend(), |_| 2, legend_entry);
        bind_group(&imp.accuracy, model.accuracy(), figure_row);
        bind_group(&imp.mistakes, model.mistakes(), moment_row);
        bind_group(&imp.sum, model.sum(), figure_row);
        bind_group(&imp.turns, model.turns(), turn_row);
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

/// A player's name beside a piece of their line in the chart.
fn legend_entry(item: &LegendItem) -> gtk::Box {
    let parts = Blueprint::load("review/legend_entry");
    parts.set_label("name", &item.name);
    let color = item.color;
    let sample: gtk::DrawingArea = parts.get("sample");
    sample.set_draw_func(move |_, cr, width, height| draw_line_sample(cr, color, width, height));
    parts.get("entry")
}
