//! "Are the dice fair?": each player's count of every face.

use adw::{prelude::*, subclass::prelude::*};

use super::dice_row::DiceRow;
use crate::{
    history::StoredGames,
    model::history::DiceModel,
    ui::widgets::{EmptyState, JobPlaceholder},
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/history/dice_page.ui")]
    pub(crate) struct DicePage {
        #[template_child]
        pub(super) model: TemplateChild<DiceModel>,
    }

    template_subclass!(DicePage: gtk::Box, uses [DiceRow, EmptyState, JobPlaceholder]);

    impl ObjectImpl for DicePage {}
    impl WidgetImpl for DicePage {}
    impl BoxImpl for DicePage {}
}

widget_wrapper!(DicePage: gtk::Box; gtk::Orientable);

impl DicePage {
    pub(super) fn set_games(&self, games: StoredGames) {
        self.imp().model.set_games(games);
    }
}
