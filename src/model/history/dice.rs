//! "Are the dice fair?": each player's count of every face.

use std::cell::Cell;

use glib::subclass::prelude::*;
use gtk::prelude::*;

use crate::{
    history::{StoredGames, fairness, fairness::FaceCounts, identity::Identity},
    i18n::{gettext, gettext_f, ngettext_f},
    model::{
        charts::{ChartData, Plot},
        objects::{List, set_if_new},
        worker::Job,
    },
    words::{join, numbers, players},
};

/// One player's dice, or the introduction, which has no chart.
#[derive(Clone)]
pub(crate) struct DiceItem {
    pub(crate) title: String,
    pub(crate) chart: Option<ChartData>,
    pub(crate) text: String,
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::DiceModel)]
    pub(crate) struct DiceModel {
        #[property(get)]
        job: Job,
        pub(super) items: List<DiceItem>,
        /// Whether nobody has rolled yet.
        #[property(get)]
        pub(super) empty: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for DiceModel {
        const NAME: &str = "FivefoldDiceCounts";
        type Type = super::DiceModel;
    }

    #[glib::derived_properties]
    impl ObjectImpl for DiceModel {}
}

glib::wrapper! {
    pub(crate) struct DiceModel(ObjectSubclass<imp::DiceModel>);
}

impl DiceModel {
    pub(crate) fn items(&self) -> &List<DiceItem> {
        &self.imp().items
    }

    pub(crate) fn set_games(&self, games: StoredGames) {
        let count = move || fairness::face_counts(games.games());
        self.job().run(self, count, |model, players| {
            set_if_new(&model.imp().empty, players.is_empty(), || model.notify_empty());
            model.items().replace([introduction()].into_iter().chain(players.iter().map(item)));
        });
    }
}

fn introduction() -> DiceItem {
    let text = gettext(
        "People and computers roll the same dice. The bars count each face from 1 to 6, and the dashed line is an even share.",
    );
    DiceItem { title: gettext("Are the Dice Fair?"), chart: None, text }
}

fn item((player, counts): &(Identity, FaceCounts)) -> DiceItem {
    let values = [
        ("counts", &join::with_commas(counts.0.map(numbers::whole)) as _),
        ("expected", &numbers::whole(counts.expected()) as _),
    ];
    let chart = ChartData {
        plot: Plot::Faces { counts: counts.0, expected: counts.expected() },
        description: gettext_f("Faces 1 to 6: {counts}. An even share is {expected}.", &values),
    };
    DiceItem { title: players::known_as(player), chart: Some(chart), text: verdict(*counts) }
}

fn verdict(counts: FaceCounts) -> String {
    let reading = match counts.p_value() {
        None => gettext("That is too few to tell anything."),
        Some(chance @ 0.05..) => gettext_f(
            "Nothing unusual: fair dice are at least this uneven {share} of the time.",
            &[("share", &numbers::percent(chance))],
        ),
        Some(0.001..) => gettext(
            "More uneven than usual, though fair dice do this to about one player in twenty.",
        ),
        Some(_) => gettext("Fair dice are this uneven less than once in a thousand."),
    };
    join::sentences([
        ngettext_f("{n} die rolled.", "{n} dice rolled.", counts.dice(), &[]),
        reading,
    ])
}
