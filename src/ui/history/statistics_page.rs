//! One player's record, rivals and habits, and everybody's high scores.

use std::cell::RefCell;

use adw::{prelude::*, subclass::prelude::*};

use super::rename_dialog::RenameDialog;
use crate::{
    history::StoredGames,
    i18n::gettext,
    model::charts::ChartData,
    model::history::{HighScoreItem, Library, SkillModel, StatisticsModel},
    ui::{
        a11y::speech,
        blueprint::{Blueprint, TemplateFunctions},
        input::{actions::Action, stray_input},
        review::habit_row,
        widget_tree::bind_group,
        widgets::figure_row,
    },
    words::{join, players},
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/history/statistics_page.ui")]
    #[properties(wrapper_type = super::StatisticsPage)]
    pub(crate) struct StatisticsPage {
        #[template_child]
        pub(super) model: TemplateChild<StatisticsModel>,
        #[template_child]
        highlights: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        high_scores: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        figures: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        rivals: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        habits: TemplateChild<adw::PreferencesGroup>,
        #[property(get, set)]
        library: RefCell<Option<Library>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for StatisticsPage {
        const NAME: &str = "FivefoldStatisticsPage";
        type Type = super::StatisticsPage;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            SkillModel::ensure_type();
            class.bind_template();
            class.bind_template_callbacks();
            TemplateFunctions::bind_template_callbacks(class);
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[gtk::template_callbacks]
    impl StatisticsPage {
        #[template_callback]
        fn on_practice_clicked(&self) {
            stray_input::block_second_click();
            let name = self.model.player().as_ref().map(players::known_as).unwrap_or_default();
            Action::Practice.activate(&*self.obj(), Some(name.into()));
        }

        #[template_callback(function)]
        fn chart(
            of_accuracy: bool,
            accuracy: Option<ChartData>,
            scores: Option<ChartData>,
        ) -> Option<ChartData> {
            accuracy.filter(|_| of_accuracy).or(scores)
        }

        #[template_callback(function)]
        fn about_chart(of_accuracy: bool, has_accuracy: bool) -> String {
            if of_accuracy && has_accuracy {
                gettext(
                    "How often the best move was chosen in each game, or one very nearly as good",
                )
            } else {
                gettext("Scores over Time")
            }
        }

        #[template_callback]
        fn on_rename_clicked(&self) {
            stray_input::block_second_click();
            if let (Some(library), Some(person)) = (self.obj().library(), self.model.player()) {
                RenameDialog::new(&library, &self.model, person).present(Some(&*self.obj()));
            }
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for StatisticsPage {
        fn constructed(&self) {
            self.parent_constructed();
            bind_group(&self.figures, self.model.figures(), figure_row);
            bind_group(&self.rivals, self.model.rivals(), figure_row);
            bind_group(&self.habits, self.model.skill().habits(), habit_row);
            bind_group(&self.highlights, self.model.highlights(), figure_row);
            bind_group(&self.high_scores, self.model.high_scores(), score_row);
        }
    }

    impl WidgetImpl for StatisticsPage {}
    impl BoxImpl for StatisticsPage {}
}

glib::wrapper! {
    pub(crate) struct StatisticsPage(ObjectSubclass<imp::StatisticsPage>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Orientable, gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl StatisticsPage {
    pub(super) fn set_games(&self, games: StoredGames) {
        self.imp().model.set_games(games);
    }
}

fn score_row(item: &HighScoreItem) -> adw::ActionRow {
    let parts = Blueprint::load("history/high_score_row");
    parts.set_label("rank", &item.rank);
    parts.set_label("score", &item.score.to_string());
    let row = parts.action_row(&item.name, &item.details);
    speech::set_description(&row, &join::sentences([item.score.to_string(), item.details.clone()]));
    row
}
