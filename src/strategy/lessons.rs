//! Positions to learn from: those in which every obvious move is wrong.

use super::{Advisor, Position};
use crate::rules::{Game, Level, RuleSet};

/// The best of the obvious moves must lose this many points.
const MIN_LOSS: f64 = 2.0;

impl Advisor {
    /// The most instructive position of an ordinary player's game on the dice of `seed`, if any.
    pub fn lesson(&self, rules: &RuleSet, seed: u64) -> Option<Game> {
        let game = self.points.play_alone(rules, Level::Medium, seed);
        let review = self.review(&game, game.seat(), &[]);
        let positions = review.judgements().map(|judgement| judgement.position);
        let losses = positions.map(|position| (self.loss_of_the_obvious(&position), position));
        let (loss, position) = losses.max_by(|one, other| one.0.total_cmp(&other.0))?;
        if loss < MIN_LOSS {
            return None;
        }
        position.in_game(&game, game.seat())
    }

    fn loss_of_the_obvious(&self, position: &Position) -> f64 {
        let moves = self.points.advise(position);
        let obvious = moves.iter().find(|advice| position.is_obvious(advice.choice));
        obvious.map_or(0.0, |advice| moves[0].value - advice.value)
    }
}

#[test]
fn most_games_hold_a_lesson_in_which_the_highest_score_and_the_largest_set_lose_points() {
    use super::{Choice, Keep};

    for rules in ["simple", "official"].map(|id| crate::rules::RuleSet::find(id).unwrap()) {
        let advisor = Advisor::shared(rules);
        let lessons: Vec<_> = (0..40).filter_map(|seed| advisor.lesson(rules, seed)).collect();
        assert!(lessons.len() > 20, "{}", lessons.len());
        for game in lessons {
            let position = Position::of(&game).unwrap();
            let moves = advisor.points.advise(&position);
            let loss = |choice| {
                let advice = moves.iter().find(|advice| advice.choice == choice)?;
                Some(moves[0].value - advice.value)
            };
            let highest = rules.categories().max_by_key(|category| game.offer(*category).ok());
            assert!(loss(Choice::Score(highest.unwrap())).unwrap() >= MIN_LOSS, "{position:?}");

            let faces = position.dice.faces();
            let like = |face| (0..faces.len()).filter(move |place| faces[*place] == face);
            let commonest = faces.iter().max_by_key(|face| like(**face).count()).unwrap();
            let set = Keep::of(position.dice, like(*commonest).collect());
            // No keep is on offer after the last roll, nor that of all five dice.
            if let Some(loss) = set.and_then(|set| loss(Choice::Keep(set))) {
                assert!(loss >= MIN_LOSS, "{position:?}");
            }
        }
    }
}
