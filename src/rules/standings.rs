//! Who is ahead, who has won, and the rematch.

use super::{Game, Seat, Series};

impl Game {
    /// 1 for the highest total. Equal totals share a rank, and whoever has left has none.
    pub fn rank(&self, seat: Seat) -> Option<usize> {
        let total = self.sheet(seat).total();
        let ahead = self.remaining().filter(|other| self.sheet(*other).total() > total);
        (!self.has_left(seat)).then(|| 1 + ahead.count())
    }

    /// The seats, highest total first, and last those who have left.
    pub fn ranking(&self) -> Vec<Seat> {
        let mut seats: Vec<_> = self.setup().seats().collect();
        seats.sort_by_key(|seat| self.rank(*seat).unwrap_or(usize::MAX));
        seats
    }

    pub fn has_won(&self, seat: Seat) -> bool {
        self.is_over() && self.rank(seat) == Some(1)
    }

    /// Everybody with the highest total; nobody until the game is over.
    pub fn winners(&self) -> impl Iterator<Item = Seat> {
        self.setup().seats().filter(|seat| self.has_won(*seat))
    }

    /// The person who moves now or next, or at the end one who has won if any has.
    pub fn next_person(&self) -> Seat {
        let mut others = self.winners().chain(self.remaining());
        let other_person = || others.find(|seat| self.setup().is_person(*seat));
        self.next_person_in_line().or_else(other_person).unwrap_or(self.seat())
    }

    /// The series with this game counted, if it is over.
    pub(crate) fn series_so_far(&self) -> Series {
        let mut series = self.series.clone();
        if self.is_over() {
            let wins = |seat| {
                series
                    .wins_of(seat)
                    .saturating_add((self.has_opponents() && self.has_won(seat)).into())
            };
            series.wins = self.setup().seats().map(wins).collect();
            series.games = series.games.saturating_add(1);
            if !self.has_opponents() {
                series.add_score(self.sheet(self.seat()).earned());
            }
        }
        series
    }

    /// The seats from left to right.
    pub fn places(&self) -> Vec<Seat> {
        let mut seats: Vec<_> = self.setup().seats().collect();
        let place = |seat: &Seat| self.series.places.iter().position(|own| own == seat);
        seats.sort_by_key(|seat| place(seat).unwrap_or(usize::MAX));
        seats
    }

    /// This game's seats in the order of its rematch: the next player starts.
    fn rematch_order(&self) -> Vec<Seat> {
        let mut order: Vec<_> = self.remaining().collect();
        order.rotate_left(1);
        order
    }

    pub fn rematch(&self, seed: u64) -> Self {
        let order = self.rematch_order();
        let mut series = self.series_so_far();
        series.wins = order.iter().map(|seat| series.wins_of(*seat)).collect();
        let mut setup = self.setup().for_rematch(&order);
        for (seat, old) in setup.seats().zip(&order) {
            let head_start = if self.has_opponents() { self.sheet(*old).head_start() } else { 0 };
            setup.set_head_start(seat, head_start);
        }
        let mut game = Self::new(setup, seed);
        let new_seat =
            |old: Seat| game.setup().seats().nth(order.iter().position(|own| *own == old)?);
        series.places = self.places().into_iter().filter_map(new_seat).collect();
        game.series = series;
        game
    }
}
