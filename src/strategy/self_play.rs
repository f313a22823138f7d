//! Computers that play without a session. Their plans see positions, and never the game.

use super::{Plan, Position};
use crate::rules::{Game, Level, Move};

/// One turn, played through the same move function as any other.
pub fn play_turn<'a>(game: &mut Game, level: Level, plan: impl FnOnce(&Position) -> Plan<'a>) {
    let seat = game.seat();
    game.play(seat, Move::Roll).expect("the game is not over");
    let plan = plan(&Position::of(game).expect("the dice are rolled"));
    while let Some(dice) = game.dice() {
        let choice = plan.choose(level, dice, game.rolls_left());
        loop {
            let wanted = choice.next_move(dice, game.kept());
            game.play(seat, wanted).expect("the solver's moves are legal");
            if !matches!(wanted, Move::Keep(_)) {
                break;
            }
        }
    }
}
impl super::Solver {
    /// The whole game of a computer that plays alone on the dice of `seed`.
    pub fn play_alone(&self, level: Level, seed: u64) -> Game {
        use crate::rules::{Player, Setup};

        let setup = Setup::new(self.rules(), vec![Player::person("")]).expect("a person is a game");
        let mut game = Game::new(setup, seed);
        while !game.is_over() {
            play_turn(&mut game, level, |position| self.plan(position));
        }
        game
    }
}
