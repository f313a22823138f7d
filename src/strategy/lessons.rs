//! Positions to learn from: those in which every obvious move is wrong.

use super::{Advice, Advisor, HintAdvice, Judgement, Position, Topic};
use crate::rules::{Game, Level, RuleSet};

/// The best of the obvious moves must lose this many points.
const MIN_LOSS: f64 = 2.0;
/// A highest score that is this far ahead of all else leaves nothing to choose.
const PLAIN_LEAD: f64 = 5.0;
/// Avoiding a smaller loss earns no praise.
const MIN_FIND: f64 = 0.5;

impl Advisor {
    /// The most instructive position of an ordinary player's game on the dice of `seed`, if any.
    pub fn lesson(&self, rules: &RuleSet, seed: u64, topic: Option<Topic>) -> Option<Game> {
        let whole = self.points.play_alone(rules, Level::Medium, seed);
        let mut game = Game::new(whole.setup().clone(), seed);
        let positions = whole.record().steps().filter_map(|(seat, step)| {
            game.replay_step(seat, step).ok()?;
            Position::of(&game)
        });
        let traps = positions
            .filter_map(|position| judge_the_obvious(&self.quick_advice(&position), position));
        let traps = traps
            .filter(|trap| trap.points_lost() >= MIN_LOSS && self.is_real_choice(&trap.position));
        let traps = traps.filter(|trap| topic.is_none_or(|topic| trap.is_about(topic)));
        let trap = traps.max_by(|one, other| one.points_lost().total_cmp(&other.points_lost()))?;
        trap.before(&whole, whole.seat())
    }

    /// False where nobody would have to think, as with a large straight on the table.
    pub fn is_real_choice(&self, position: &Position) -> bool {
        let is_five_in_a_row = position.dice.counts().windows(5).any(|run| !run.contains(&0));
        if is_five_in_a_row || position.dice.all_alike().is_some() {
            return false;
        }
        let [best, next, ..] = self.quick_advice(position)[..] else { return false };
        let is_highest_score = best.choice.keep().is_none() && position.is_obvious(best.choice);
        !is_highest_score || best.value - next.value < PLAIN_LEAD
    }

    /// The hint for the best of `moves` that was hardest to find: where the obvious ones lost most.
    pub fn best_find<'a>(&self, moves: impl Iterator<Item = &'a Judgement>) -> Option<HintAdvice> {
        let found = moves.filter(|judgement| judgement.played == judgement.best);
        let with_trap = found.filter_map(|judgement| {
            let obvious =
                judge_the_obvious(&self.points.advise(&judgement.position), judgement.position)?;
            Some((judgement.played.value - obvious.played.value, judgement))
        });
        let mut finds: Vec<_> = with_trap.filter(|(gain, _)| *gain >= MIN_FIND).collect();
        finds.sort_by(|one, other| other.0.total_cmp(&one.0));
        finds.into_iter().find_map(|(_, judgement)| {
            Some(self.hint_for(judgement))
                .filter(|hint| hint.best.choice == judgement.played.choice)
        })
    }

    /// Many positions are looked through for one lesson, so an estimate will do.
    fn quick_advice(&self, position: &Position) -> Vec<Advice> {
        self.points.plan_for(Level::Hard, position).ranked(position.dice, position.rolls_left)
    }
}

/// The best of the obvious `moves`, which are ranked by points.
fn judge_the_obvious(moves: &[Advice], position: Position) -> Option<Judgement> {
    let obvious = moves.iter().find(|advice| position.is_obvious(advice.choice))?;
    Judgement::among(moves, position, None, obvious.choice, false)
}

#[test]
fn a_dealt_straight_or_a_plain_full_house_is_no_real_choice() {
    let rules = RuleSet::standard();
    let is_real = |dice: &str, rolls_left| {
        let position =
            Position::new(crate::rules::Sheet::new(rules), dice.parse().unwrap(), rolls_left);
        Advisor::shared(rules).is_real_choice(&position.unwrap())
    };
    assert!(!is_real("23456", 2) && !is_real("44444", 1) && !is_real("11222", 0));
    assert!(is_real("11666", 2));
}

#[test]
fn every_topic_has_lessons() {
    let rules = RuleSet::official();
    let advisor = Advisor::shared(rules);
    let count = |topic| (0..60).filter_map(|seed| advisor.lesson(rules, seed, Some(topic))).count();
    let counts = Topic::ALL.map(count);
    assert!(counts.iter().all(|count| *count >= 5), "{counts:?}");
}

#[test]
fn most_games_hold_a_lesson_in_which_the_highest_score_and_the_largest_set_lose_points() {
    use super::{Choice, Keep};

    for rules in ["simple", "official"].map(|id| crate::rules::RuleSet::find(id).unwrap()) {
        let advisor = Advisor::shared(rules);
        let lessons: Vec<_> =
            (0..40).filter_map(|seed| advisor.lesson(rules, seed, None)).collect();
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
