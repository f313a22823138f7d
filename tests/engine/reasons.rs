//! Outlooks against played games, and every claim of a reason against the outlooks.

use std::{collections::HashSet, mem::discriminant};

use fivefold::{
    rules::{Category, Level, RuleSet, Sheet},
    strategy::{
        Advisor, Choice, Claim, HintAdvice, Judgement, Odds, Part, Position, Prospect, Solver,
        play_turn,
    },
    words::reasons,
};
use rand::{rngs::ChaCha8Rng, seq::IndexedRandom};
use serde_json::json;

use crate::{
    cli::batch_answer,
    house_rules::any_house_rules,
    solver::late_sheet,
    support::{dice, house, new_game, roll, rules, seeded},
};

/// The final sheet after `choice` and perfect play for points.
pub(crate) fn play_on(
    solver: &Solver,
    position: Position,
    mut choice: Choice,
    random: &mut ChaCha8Rng,
) -> Sheet {
    let Position { mut sheet, mut dice, mut rolls_left } = position;
    let mut plan = solver.plan(&position);
    loop {
        match choice {
            Choice::Keep(keep) => {
                dice = roll(sheet.rules(), keep.faces(), random);
                rolls_left -= 1;
            }
            Choice::Score(category) => {
                sheet.score(category, dice).unwrap();
                sheet = sheet.saving(rolls_left);
                dice = roll(sheet.rules(), &[], random);
                rolls_left = sheet.rolls() - 1;
                let Ok(next) = Position::new(sheet, dice, rolls_left) else { return sheet };
                plan = solver.plan(&next);
            }
        }
        choice = plan.choose(Level::Perfect, dice, rolls_left);
    }
}

#[test]
fn an_outlook_agrees_with_played_games_box_by_box() {
    const GAMES: usize = 1500;
    let mut random = seeded(1);
    let houses: Vec<_> = (0..2).map(|_| house(&any_house_rules(&mut random))).collect();
    for (rules, open) in
        RuleSet::with_five_dice().iter().chain(&houses).zip([4, 13, 7, 9, 8, 3, 6, 6])
    {
        let advisor = Advisor::shared(rules);
        let position =
            Position::new(late_sheet(rules, open, &mut random), dice("23335"), 1).unwrap();
        let hint = advisor.hint(position, None);
        let outlook = &hint.consequences[1].outlook;
        let play = |_| play_on(&advisor.points, position, hint.moves[1].choice, &mut random);
        let sheets: Vec<_> = (0..GAMES).map(play).collect();
        let check = |expected: f64, of: &dyn Fn(&Sheet) -> u16| {
            let values = || sheets.iter().map(|sheet| f64::from(of(sheet)));
            let mean = values().sum::<f64>() / GAMES as f64;
            let squares = values().map(|value| (value - mean).powi(2)).sum::<f64>();
            // A few games understate the spread of what is rare, such as a Yahtzee bonus.
            let least = expected * f64::from(sheets.iter().map(of).max().unwrap());
            let variance = squares / GAMES as f64;
            let error =
                (if mean < 3.0 { variance.max(least) } else { variance } / GAMES as f64).sqrt();
            assert!((mean - expected).abs() < 4.0 * error + 0.02, "{mean} {expected} {position:?}");
        };
        for (part, expected) in &outlook.points {
            check(*expected, &|sheet| match part {
                Part::Box(category) => sheet.written(*category).unwrap(),
                Part::UpperBonus => sheet.upper_bonus(),
                Part::YahtzeeBonus => sheet.yahtzee_bonus(),
            });
        }
        check(outlook.bonus_chance, &|sheet| sheet.upper_bonus().min(1));
    }
}

/// Every decision of a game among computers of a middling level.
fn decisions(advisor: &Advisor, rules: &RuleSet, seed: u64) -> Vec<Judgement> {
    let mut game = new_game(rules, 1 + seed as usize % 3, seed);
    while !game.is_over() {
        play_turn(&mut game, Level::Medium, |position| advisor.points.plan(position));
    }
    let reviews = advisor.review_game(&game).players;
    let turns = reviews.iter().flat_map(|review| &review.turns);
    turns.flat_map(|turn| turn.judgements().cloned()).collect()
}

/// The whole numbers that a sentence about `claim` has to show, once the claim has been checked.
fn check(hint: &HintAdvice, rival: usize, claim: Claim) -> Vec<f64> {
    let Position { sheet, dice, rolls_left } = hint.position;
    let [best, other] = [0, rival].map(|index| hint.moves[index]);
    let outlooks = [0, rival].map(|index| &hint.consequences[index].outlook);
    let gain = |part| outlooks[0].of(part) - outlooks[1].of(part);
    let writes = |choice, category, points| {
        choice == Choice::Score(category) && sheet.offer(category, dice) == Ok(points)
    };
    let this_turn = |odds: Odds, counts: &dyn Fn(&Prospect) -> bool| {
        for (index, chance) in [(0, odds.best), (rival, odds.rival)] {
            let ends = hint.consequences[index].prospects.iter().filter(|end| counts(end));
            assert!((ends.map(|end| end.chance).sum::<f64>() - chance).abs() < 1e-9);
        }
    };
    let chance_to_roll = |index: usize, category, points| {
        let rule = sheet.rules().rule_for(category).unwrap();
        let good = hint.consequences[index]
            .last_dice
            .iter()
            .filter(|(dice, _)| rule.points(*dice) >= points);
        good.map(|(_, chance)| chance).sum::<f64>()
    };
    let percent = |chance: f64| match chance {
        ..1e-9 | 0.999_999.. => (chance * 100.0).round(),
        _ => (chance * 100.0).clamp(1.0, 99.0).round_ties_even(),
    };
    let points_or_chance =
        |category, later: f64| match sheet.rules().rule_for(category).unwrap().fixed_worth() {
            Some(worth) => percent(later / f64::from(worth)),
            None => later.round_ties_even(),
        };
    match claim {
        Claim::OnlyMove => assert_eq!(hint.moves.len(), 1),
        Claim::NeedlessZero => {
            assert!(sheet.rules().categories().any(|category| writes(other.choice, category, 0)));
            assert!(best.choice.keep().is_some());
            return vec![rolls_left.into()];
        }
        Claim::SavesRolls(rolls) => {
            assert!(
                rolls == rolls_left
                    && best.choice.keep().is_none()
                    && other.choice.keep().is_some()
            );
            return vec![rolls.into()];
        }
        Claim::LeastMissed(category) => assert!(writes(best.choice, category, 0)),
        Claim::EarnsBonus => {
            assert!(sheet.upper_bonus() == 0 && best.choice.keep().is_none());
            assert!(outlooks[0].bonus_chance > 0.999 && outlooks[1].bonus_chance < 0.98);
        }
        Claim::Bonus(odds) => {
            assert_eq!([odds.best, odds.rival], outlooks.map(|outlook| outlook.bonus_chance));
            assert!(percent(odds.best) > percent(odds.rival) && gain(Part::UpperBonus) > 0.0);
            return [odds.best, odds.rival]
                .map(percent)
                .into_iter()
                .filter(|one| *one > 0.0)
                .collect();
        }
        Claim::KeepsYahtzeeBonus => {
            assert!(writes(other.choice, Category::Yahtzee, 0) && gain(Part::YahtzeeBonus) > 0.0);
        }
        Claim::Scores { category, at_least, odds } => {
            for (index, chance) in [(0, odds.best), (rival, odds.rival)] {
                assert!(
                    (chance_to_roll(index, category, at_least.unwrap_or(1)) - chance).abs() < 1e-9
                );
            }
            let is_for_the_bonus = category == Category::Yahtzee && gain(Part::YahtzeeBonus) > 0.0;
            assert!(
                odds.best > odds.rival && (gain(Part::Box(category)) > 0.0 || is_for_the_bonus)
            );
            return at_least.map(f64::from).into_iter().chain([percent(odds.best)]).collect();
        }
        Claim::Holds(category) => {
            assert!(sheet.offer(category, dice).unwrap() > 0);
            assert!(
                chance_to_roll(0, category, 1) > 0.9999
                    && chance_to_roll(rival, category, 1) < 0.9999
            );
        }
        Claim::FurtherYahtzee(odds) => {
            this_turn(odds, &|end| end.earns_yahtzee_bonus);
            assert!(odds.best > odds.rival && gain(Part::YahtzeeBonus) > 0.0);
            return vec![percent(odds.best)];
        }
        Claim::Zero(odds) => {
            this_turn(odds, &|end| end.points == 0);
            assert!(odds.best < odds.rival);
            return vec![percent(odds.rival)];
        }
        Claim::Wastes { category, odds } => {
            this_turn(odds, &|end| {
                end.category == category
                    && f64::from(end.points) < outlooks[0].of(Part::Box(category))
            });
            assert!(odds.best < odds.rival);
        }
        Claim::GoodScore { category, now, later } => {
            assert!(
                writes(best.choice, category, now) && later == outlooks[1].of(Part::Box(category))
            );
            assert!(later.round() < now.into());
            // A chance of 75% or more goes unsaid.
            return [points_or_chance(category, later)]
                .into_iter()
                .filter(|figure| *figure < 75.0)
                .collect();
        }
        Claim::CheapBox { category, now, later } => {
            assert!(
                writes(best.choice, category, now) && later == outlooks[1].of(Part::Box(category))
            );
            assert!(later - f64::from(now) < 3.5);
        }
        Claim::Saves { category, now, later } | Claim::Improves { category, now, later } => {
            assert!(
                writes(other.choice, category, now) && later == outlooks[0].of(Part::Box(category))
            );
            assert!(later.round() > now.into());
            let is_saved = matches!(claim, Claim::Saves { .. });
            assert!(is_saved || best.choice.keep().is_some());
            return vec![if is_saved {
                points_or_chance(category, later)
            } else {
                later.round_ties_even()
            }];
        }
        Claim::Fallback { category, points } => {
            assert!(writes(other.choice, category, points));
            let mut random = seeded(0);
            let mut offer = || {
                sheet.offer(
                    category,
                    roll(sheet.rules(), best.choice.keep().unwrap().faces(), &mut random),
                )
            };
            assert!((0..100).all(|_| offer().unwrap() >= points));
        }
        Claim::More { part, points } => {
            assert!(points == gain(part) && points >= 1.0);
            return vec![points.round()];
        }
        Claim::MoreInAll(points) => {
            assert!(points == best.value - other.value && points >= 0.5);
            return vec![points.round()];
        }
        Claim::Needs(points) => {
            let sheets = hint.board.as_ref().unwrap().sheets().iter();
            let to_beat = sheets.filter(|sheet| sheet.open_boxes() == 0).map(Sheet::total).max();
            assert_eq!(Some(sheet.total() + points - 1), to_beat);
            return vec![points.into()];
        }
        Claim::Wins(odds) => {
            assert_eq!([Some(odds.best), Some(odds.rival)], [best.share, other.share]);
            assert!(odds.best > odds.rival);
        }
        Claim::WinsALittleMore => assert!(best.value < other.value && best.share > other.share),
        Claim::Close => assert!((best.value - other.value).abs() < 0.5),
    }
    Vec::new()
}

#[test]
fn every_claim_is_true_and_a_reason_is_two_plain_sentences_at_most() {
    let mut random = seeded(2);
    let houses: Vec<_> = (0..3).map(|_| house(&any_house_rules(&mut random))).collect();
    let mut kinds = HashSet::new();
    let mut count = 0;
    for rules in RuleSet::all().iter().chain(&houses) {
        let advisor = Advisor::shared(rules);
        // There a hint takes a tenth of a second.
        let (seeds, step) = if Solver::is_large(rules) { (0..2, 4) } else { (0..4, 1) };
        for judgement in seeds.flat_map(|seed| decisions(&advisor, rules, seed)).step_by(step) {
            let hint = advisor.hint_for(&judgement);
            for (advice, leads_to) in hint.moves.iter().zip(&hint.consequences) {
                let sum: f64 = leads_to.outlook.points.iter().map(|(_, points)| points).sum();
                assert!((sum - advice.value).abs() < 0.003, "{sum} {advice:?} {judgement:?}");
            }
            let any_move = hint.moves.choose(&mut random).unwrap().choice;
            for own in [None, Some(judgement.played.choice), Some(any_move)] {
                let reason = hint.reason(own);
                let text = reasons::sentences(rules, &hint, &reason);
                let plain = text.strip_suffix(" This is an estimate.");
                assert_eq!(plain.is_some(), hint.has_estimated_points());
                let text = plain.unwrap_or(&text);
                assert!(own.is_none_or(|own| {
                    [hint.best.choice, hint.moves[reason.rival].choice].contains(&own)
                }));
                assert!((1..=2).contains(&text.matches('.').count()) && text.len() < 190, "{text}");
                let numbers: Vec<f64> = text
                    .split(|letter: char| !letter.is_ascii_digit())
                    .flat_map(str::parse)
                    .collect();
                for claim in reason.claims {
                    assert!(
                        check(&hint, reason.rival, claim)
                            .iter()
                            .all(|number| numbers.contains(number)),
                        "{claim:?} {text}"
                    );
                    kinds.insert(discriminant(&claim));
                }
            }
            count += 1;
        }
    }
    assert!(count > 2000 && kinds.len() == 23, "{count} {}", kinds.len());
}

#[test]
fn a_needless_zero_is_named_as_the_mistake() {
    let rules = rules("official");
    let hint = Advisor::shared(rules)
        .hint(Position::new(Sheet::new(rules), dice("13455"), 2).unwrap(), None);
    let text =
        reasons::sentences(rules, &hint, &hint.reason(Some(Choice::Score(Category::Yahtzee))));
    assert!(text.starts_with("With 2 rolls left, there is no need to take a 0 yet. "), "{text}");
}

#[test]
fn a_batch_line_explains_itself_only_if_asked() {
    let line = |explain| json!({"rules": "official", "sheet": {"aces": 3}, "dice": "44426", "rolls_left": 0, "explain": explain});
    let answer = batch_answer(line(json!(true)));
    assert!(answer["reason"].as_str().unwrap().contains("3 of a Kind"), "{answer}");
    assert_eq!(answer["exact"], true);
    for (name, value) in answer["moves"].as_object().unwrap() {
        let mut outlook = answer["outlook"][name].as_object().unwrap().clone();
        assert!((0.0..=1.0).contains(&outlook.remove("bonus-chance").unwrap().as_f64().unwrap()));
        let sum: f64 = outlook.values().map(|points| points.as_f64().unwrap()).sum();
        assert!((sum - value.as_f64().unwrap()).abs() < 0.001, "{name}");
        assert!(outlook.len() == 15 && outlook["aces"] == 3.0 && outlook["yahtzee-bonus"].is_f64());
    }
    assert_eq!(batch_answer(line(json!("TRUE"))), answer);
    assert!(batch_answer(line(json!(false)))["outlook"].is_null());
    assert_eq!(batch_answer(line(json!("why")))["error"], "“explain” is missing or wrong");
}
