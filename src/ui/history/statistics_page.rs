//! One player's record under one rule set.

use adw::{prelude::*, subclass::prelude::*};

use crate::{
    model::history::{StatisticsModel, StoredGames},
    ui::{
        lists,
        widgets::{Chart, EmptyState, FigureRow, JobPlaceholder, RulesRow, ScrollingColumn},
    },
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/history/statistics_page.ui")]
    pub(crate) struct StatisticsPage {
        #[template_child]
        pub(super) model: TemplateChild<StatisticsModel>,
        #[template_child]
        pub(super) figures: TemplateChild<adw::PreferencesGroup>,
    }

    template_subclass!(
        StatisticsPage: gtk::Box, uses [Chart, EmptyState, JobPlaceholder, RulesRow, ScrollingColumn]
    );

    impl ObjectImpl for StatisticsPage {
        fn constructed(&self) {
            self.parent_constructed();
            lists::bind_group(&self.figures, &self.model.figures(), FigureRow::new);
        }
    }

    impl WidgetImpl for StatisticsPage {}
    impl BoxImpl for StatisticsPage {}
}

widget_wrapper!(StatisticsPage: gtk::Box; gtk::Orientable);

impl StatisticsPage {
    pub(super) fn set_games(&self, games: StoredGames) {
        self.imp().model.set_games(games);
    }
}
