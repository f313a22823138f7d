//! The course of a game, in points and in chances to win.

use crate::{
    i18n::{gettext, gettext_f, pgettext},
    model::items::{ChartData, Plot, Series},
    rules::{Game, Seat},
    strategy::GameReview,
    words::{join, numbers, players},
};

/// `places` is by seat, and gives the lines their colors.
pub(super) struct Charts<'a> {
    pub(super) game: &'a Game,
    pub(super) review: &'a GameReview,
    pub(super) places: &'a [u32],
}

impl Charts<'_> {
    /// The final score that each player was heading for, round by round.
    pub(super) fn points(&self) -> ChartData {
        let course = |seat: Seat| self.review.players[seat.index()].course();
        let series = self.series(|seat| course(seat).collect());
        ChartData {
            plot: Plot::Lines { series, ends: ends(), are_shares: false, marked: None },
            description: self.spoken(gettext("How the Game Went"), |seat| {
                course(seat).map(numbers::whole).collect()
            }),
        }
    }

    /// Drawn turn by turn, and read out round by round.
    pub(super) fn chances(&self, turning_point: Option<usize>) -> ChartData {
        let course =
            |seat: Seat| self.review.chances.iter().map(move |chances| chances[seat.index()]);
        let series = self.series(|seat| course(seat).collect());
        let by_round = |seat| {
            course(seat).step_by(self.places.len()).map(|share| numbers::chance(share, 0)).collect()
        };
        ChartData {
            plot: Plot::Lines { series, ends: ends(), are_shares: true, marked: turning_point },
            description: self.spoken(gettext("Chance to Win"), by_round),
        }
    }

    fn series(&self, values: impl Fn(Seat) -> Vec<f64>) -> Vec<Series> {
        let seats = self.game.setup().seats().zip(self.places);
        seats.map(|(seat, place)| Series { seat: *place as usize, values: values(seat) }).collect()
    }

    fn spoken(&self, title: String, values: impl Fn(Seat) -> Vec<String>) -> String {
        let lines = self.game.setup().seats().map(|seat| {
            let name = players::name_in_sentence(self.game, seat);
            let values = join::with_commas(values(seat));
            // Translators: a chart read out: a player, and a list of numbers.
            gettext_f("{name}: {values}", &[("name", &name), ("values", &values)])
        });
        join::sentences([title].into_iter().chain(lines))
    }
}

fn ends() -> [String; 2] {
    // Translators: the two ends of a chart of a game.
    [pgettext("chart", "Start"), pgettext("chart", "Last round")]
}
