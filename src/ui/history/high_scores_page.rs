//! The best scores that people have made under each rule set.

use adw::{prelude::*, subclass::prelude::*};

use super::high_score_row::HighScoreRow;
use crate::{
    history::StoredGames,
    model::history::HighScoresModel,
    ui::{
        lists,
        widgets::{EmptyState, JobPlaceholder, RulesRow, ScrollingColumn},
    },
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

    template_subclass!(HighScoresPage: gtk::Box, uses [EmptyState, JobPlaceholder, RulesRow, ScrollingColumn]);

    impl ObjectImpl for HighScoresPage {
        fn constructed(&self) {
            self.parent_constructed();
            lists::bind_group(&self.scores, &self.model.scores(), HighScoreRow::new);
        }
    }

    impl WidgetImpl for HighScoresPage {}
    impl BoxImpl for HighScoresPage {}
}

widget_wrapper!(HighScoresPage: gtk::Box; gtk::Orientable);

impl HighScoresPage {
    pub(super) fn set_games(&self, games: StoredGames) {
        self.imp().model.set_games(games);
    }
}
