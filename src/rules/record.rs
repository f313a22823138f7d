//! All that has happened in a game: the turns, and who has come and gone between them.

use std::ops::Range;

use super::{Attendance, Category, Entry, Played, Seat};

/// Why a sheet sets no record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A computer has made a choice for its player.
    Helped,
    /// Its player has taken a turn back after others had rolled.
    Retaken,
}

/// What happens to a seat between moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// Its player has come late.
    Join,
    Attend(Attendance),
    Mark(Mark),
    /// In place of the one that they had.
    HeadStart(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Move(Played),
    Change(Change),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Part {
    /// So many moves.
    Turn(u8),
    Change(Change),
}

/// Finished turns stand in the order in which they ended, and the others in that in which they go on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    moves: Vec<Played>,
    parts: Vec<(Seat, Part)>,
}

/// One player's moves in one round.
#[derive(Clone, Copy, Debug)]
pub struct RecordedTurn<'a> {
    pub seat: Seat,
    pub moves: &'a [Played],
}

impl Record {
    /// Every roll and box.
    pub fn moves(&self) -> &[Played] {
        &self.moves
    }

    /// Each part, with the indices of its moves.
    fn spans(&self) -> impl Iterator<Item = (Seat, Part, Range<usize>)> {
        self.parts.iter().scan(0, |end, &(seat, part)| {
            let start = *end;
            if let Part::Turn(length) = part {
                *end += usize::from(length);
            }
            Some((seat, part, start..*end))
        })
    }

    pub fn turns(&self) -> impl Iterator<Item = RecordedTurn<'_>> {
        let turns = self.spans().filter(|(_, _, span)| !span.is_empty());
        turns.map(|(seat, _, span)| RecordedTurn { seat, moves: &self.moves[span] })
    }

    /// Replaying these gives the record back.
    pub fn steps(&self) -> impl Iterator<Item = (Seat, Step)> {
        self.spans().flat_map(|(seat, part, span)| {
            let change = if let Part::Change(change) = part { Some(change) } else { None };
            let moves = self.moves[span].iter().copied().map(Step::Move);
            moves.chain(change.map(Step::Change)).map(move |step| (seat, step))
        })
    }

    pub(crate) fn has_come_late(&self, seat: Seat) -> bool {
        self.parts.contains(&(seat, Part::Change(Change::Join)))
    }

    pub(super) fn add_change(&mut self, seat: Seat, change: Change) {
        self.parts.push((seat, Part::Change(change)));
    }

    pub(super) fn begin_turn(&mut self, seat: Seat, played: Played) {
        self.parts.push((seat, Part::Turn(1)));
        self.moves.push(played);
    }

    /// Adds to the seat's unfinished turn.
    pub(super) fn continue_turn(&mut self, seat: Seat, played: Played) {
        let Some((index, span)) = self.last_turn_of(seat) else { return };
        self.moves.insert(span.end, played);
        self.parts[index] = (seat, Part::Turn(span.len() as u8 + 1));
        if played.category().is_some() {
            self.move_to_end(seat);
        }
    }

    /// Puts the seat's last turn behind all others.
    pub(super) fn move_to_end(&mut self, seat: Seat) {
        if let Some((index, span)) = self.last_turn_of(seat) {
            self.moves[span.start..].rotate_left(span.len());
            self.parts[index..].rotate_left(1);
        }
    }

    /// Its index among the parts, and those of its moves.
    fn last_turn_of(&self, seat: Seat) -> Option<(usize, Range<usize>)> {
        let mut end = self.moves.len();
        for (index, &(own, part)) in self.parts.iter().enumerate().rev() {
            let Part::Turn(length) = part else { continue };
            let start = end - usize::from(length);
            if own == seat {
                return Some((index, start..end));
            }
            end = start;
        }
        None
    }
}

impl RecordedTurn<'_> {
    /// The box that ended the turn.
    pub(crate) fn category(self) -> Option<Category> {
        self.moves.last()?.category()
    }

    /// Whether the turn ended with all dice alike, as far as the record tells.
    pub(crate) fn has_all_alike(self) -> bool {
        let told = self.moves.iter().rev().find_map(|played| match played {
            Played::Roll { dice, .. } | Played::Entered(dice) => Some(dice.all_alike().is_some()),
            Played::Written(Entry { category, points, earns_bonus }) => {
                Some(*earns_bonus || (*category == Category::Yahtzee && *points > 0))
            }
            Played::Score { .. } => None,
        });
        told.unwrap_or_default()
    }
}
