//! How computers choose: among the moves that a person would think of, the better the likelier.

use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use super::{Advice, Choice, Keep, Plan, Position, Solver, Topic, plan::best_of, win::SLIMMEST};
use crate::rules::{
    Category, Dice, Face, Game, Level, Move, Player, RuleSet, Rules, Setup, USUAL_DICE,
};

/// A share of the win that takes more than luck.
const HOPELESS: f64 = 2.0 * SLIMMEST;

/// The softmax temperature: a move that gives away this many points is chosen e times less often
/// than the best. Tuned with `fivefold-cli simulate --rules official`.
fn temperature(level: Level) -> Option<f64> {
    match level {
        Level::Easy => Some(5.3),
        Level::Medium => Some(2.8),
        Level::Hard => Some(1.22),
        Level::Perfect => None,
    }
}

impl Plan<'_> {
    /// The move of a computer. It depends on the position alone, so that undo or a restart does
    /// not give it another chance to go wrong. Below Perfect a computer plays for points, even in a
    /// plan to win, unless that would give away its last hope.
    pub fn choose(&self, level: Level, dice: Dice, rolls_left: u8) -> Choice {
        let best = self.best(dice, rolls_left);
        let Some(temperature) = temperature(level) else { return best.choice };
        if self.shares.is_none() {
            return self.choose_for_points(best, temperature, dice, rolls_left);
        }
        let usual = self.solver.plan_turn(&self.sheet, None).choose(level, dice, rolls_left);
        let share =
            self.moves(dice, rolls_left).find(|one| one.choice == usual).and_then(|one| one.share);
        let gives_up = self.sheet.open_boxes() == 1 && share < Some(HOPELESS) && share < best.share;
        if gives_up { best.choice } else { usual }
    }

    fn choose_for_points(
        &self,
        best: Advice,
        temperature: f64,
        dice: Dice,
        rolls_left: u8,
    ) -> Choice {
        if self.is_too_good_to_reroll(dice) {
            let boxes =
                self.moves(dice, rolls_left).filter(|advice| advice.choice.keep().is_none());
            return best_of(boxes, |advice| advice.value).choice;
        }
        let plausible = |advice: &Advice| match advice.choice {
            _ if advice.choice == best.choice => true,
            Choice::Keep(keep) => is_natural_keep(self.sheet.rules(), keep, dice),
            // Nobody spends a saved roll without a thought.
            Choice::Score(_) => rolls_left <= self.sheet.saved_rolls(),
        };
        let moves: Vec<_> = self.moves(dice, rolls_left).filter(plausible).collect();
        let weight = |advice: &Advice| ((advice.value - best.value) / temperature).exp();
        moves
            .choose_weighted(&mut self.position_rng(dice, rolls_left), weight)
            .unwrap_or(&best)
            .choice
    }

    fn is_too_good_to_reroll(&self, dice: Dice) -> bool {
        let scores = |category| self.sheet.offer(category, dice).is_ok_and(|points| points > 0);
        let earns_a_bonus = dice.all_alike().is_some() && self.sheet.next_yahtzee_bonus() > 0;
        let longest_straight = if dice.faces().len() > USUAL_DICE {
            Category::FullStraight
        } else {
            Category::LargeStraight
        };
        earns_a_bonus || scores(Category::Yahtzee) || scores(longest_straight)
    }

    /// Random numbers that are the same whenever this position comes up.
    fn position_rng(&self, dice: Dice, rolls_left: u8) -> ChaCha8Rng {
        let boxes = self
            .sheet
            .rules()
            .categories()
            .map(|category| self.sheet.written(category).map_or(0, |points| points + 1));
        let parts = boxes
            .chain(dice.faces().iter().map(|face| face.pips().into()))
            .chain([rolls_left.into()]);
        ChaCha8Rng::seed_from_u64(
            parts.fold(0, |hash: u64, part| hash.wrapping_mul(1009).wrapping_add(part.into())),
        )
    }
}

/// What a person would keep: all the dice of one face, all the pairs and sets, the makings of a straight, or nothing.
fn is_natural_keep(rules: &Rules, keep: Keep, dice: Dice) -> bool {
    let faces = keep.faces();
    let groups = || faces.chunk_by(Face::eq);
    let whole = groups().all(|group| group.len() == usize::from(dice.counts()[group[0].index()]));
    let alike = whole && (groups().count() <= 1 || groups().all(|group| group.len() >= 2));
    let run = faces.len() >= 3
        && groups().count() == faces.len()
        && faces[faces.len() - 1].index() - faces[0].index() <= faces.len();
    alike || (run && Topic::Straights.comes_up(rules))
}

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

impl Solver {
    /// The whole game of a computer that plays alone on the dice of `seed`.
    pub fn play_alone(&self, rules: &RuleSet, level: Level, seed: u64) -> Game {
        let setup = Setup::new(rules, vec![Player::person("")]).expect("a person is a game");
        let mut game = Game::new(setup, seed);
        while !game.is_over() {
            play_turn(&mut game, level, |position| self.plan_for(level, position));
        }
        game
    }
}
