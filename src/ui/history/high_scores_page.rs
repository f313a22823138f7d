//! The best scores that people have made under each rule set.

use adw::subclass::prelude::*;

use crate::{
    history::StoredGames,
    model::history::{HighScoreItem, HighScoresModel},
    ui::{
        a11y::speech,
        blueprint::{Blueprint, TemplateFunctions},
        widget_tree::bind_group,
    },
    words::join,
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/history/high_scores_page.ui")]
    pub(crate) struct HighScoresPage {
        #[template_child]
        pub(super) model: TemplateChild<HighScoresModel>,
        #[template_child]
        pub(super) scores: TemplateChild<adw::PreferencesGroup>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for HighScoresPage {
        const NAME: &str = "FivefoldHighScoresPage";
        type Type = super::HighScoresPage;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            TemplateFunctions::bind_template_callbacks(class);
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for HighScoresPage {
        fn constructed(&self) {
            self.parent_constructed();
            bind_group(&self.scores, self.model.scores(), score_row);
        }
    }

    impl WidgetImpl for HighScoresPage {}
    impl BoxImpl for HighScoresPage {}
}

glib::wrapper! {
    pub(crate) struct HighScoresPage(ObjectSubclass<imp::HighScoresPage>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Orientable, gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl HighScoresPage {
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
