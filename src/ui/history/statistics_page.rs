//! One player's record, rivals and habits.

use std::cell::RefCell;

use adw::{prelude::*, subclass::prelude::*};

use super::rename_dialog::RenameDialog;
use crate::{
    history::StoredGames,
    model::history::{Library, SkillModel, StatisticsModel},
    ui::{
        a11y::stray_input,
        actions::Action,
        lists,
        review::TurnRow,
        widgets::{Chart, EmptyState, FigureRow, JobPlaceholder, RulesRow, ScrollingColumn},
    },
    words::players,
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
        figures: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        rivals: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        habits: TemplateChild<adw::PreferencesGroup>,
        #[property(get, set)]
        library: RefCell<Option<Library>>,
    }

    template_subclass!(
        StatisticsPage: gtk::Box, callbacks,
        uses [Chart, EmptyState, JobPlaceholder, RulesRow, ScrollingColumn, SkillModel]
    );

    #[gtk::template_callbacks]
    impl StatisticsPage {
        #[template_callback]
        fn on_practice_clicked(&self) {
            stray_input::block_second_click();
            let name = self.model.player().as_ref().map(players::known_as).unwrap_or_default();
            Action::Practice.activate(&*self.obj(), Some(name.into()));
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
            lists::bind_group(&self.figures, &self.model.figures(), FigureRow::new);
            lists::bind_group(&self.rivals, &self.model.rivals(), FigureRow::new);
            lists::bind_group(&self.habits, &self.model.skill().habits(), TurnRow::new);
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
