use std::{cell::RefCell, rc::Rc};

use gtk::prelude::*;
use rand::{SeedableRng, rngs::ChaCha8Rng};

use super::*;
use crate::{
    random_move::random_move,
    rules::{Category, DiceSource, DieSet, Entry, Game, IllegalMove, Move, Player, RuleSet, Setup},
    store::SavedGame,
    view::Row,
    words::status,
};

fn model(rules: &RuleSet, seed: u64) -> GameModel {
    let players = vec![Player::person("Ada"), Player::person("Ben")];
    GameModel::new(Game::new(Setup::new(rules, players).unwrap(), seed))
}

/// Returns a function that gives the notifications since it was last called.
fn listen(model: &GameModel) -> impl Fn() -> Vec<String> + use<> {
    let heard = Rc::new(RefCell::new(Vec::new()));
    let mut objects: Vec<(String, glib::Object)> = vec![("game".into(), model.clone().upcast())];
    objects.extend(
        model.dice().iter().map(|die| (format!("die{}", die.place()), die.clone().upcast())),
    );
    for player in model.players() {
        objects.push((player.name(), player.clone().upcast()));
        for row in player.rows() {
            let id = row.row().rule().map_or("sum", |rule| rule.category().id());
            objects.push((format!("{}/{id}", player.name()), row.clone().upcast()));
        }
    }
    for (label, object) in objects {
        let heard = heard.clone();
        object.connect_notify_local(None, move |_, property| {
            heard.borrow_mut().push(format!("{label}.{}", property.name()));
        });
    }
    move || heard.take()
}

#[test]
fn only_what_changed_is_notified() {
    let model = model(RuleSet::standard(), 1);
    let ada = model.game().seat();
    let heard = listen(&model);

    assert_eq!(model.play(ada, Move::Score(Category::Aces)), Err(IllegalMove::NotRolled));
    assert_eq!(heard(), [""; 0]);

    model.play(ada, Move::Roll).unwrap();
    let rolled = heard();
    assert_eq!(rolled.iter().filter(|name| name.ends_with(".look")).count(), 13);
    assert!(rolled.contains(&"game.rolls-left".into()) && rolled.contains(&"die4.face".into()));
    assert!(!rolled.iter().any(|name| name.starts_with("Ben")));

    model.play(ada, Move::Keep(DieSet::from_iter([2]))).unwrap();
    let mut kept = heard();
    kept.sort();
    assert_eq!(kept, ["die2.will-roll", "game.dice-to-roll", "game.snapshot"]);

    model.play(ada, Move::Roll).unwrap();
    assert!(!heard().iter().any(|name| name.starts_with("die2")));

    model.play(ada, Move::Score(Category::Chance)).unwrap();
    let scored = heard();
    for name in ["Ada.total", "Ada.active", "Ben.active", "Ada/chance.look", "game.snapshot"] {
        assert_eq!(scored.iter().filter(|heard| *heard == name).count(), 1, "{name}");
    }
}

#[test]
fn what_is_enabled_is_exactly_what_is_legal() {
    for (seed, rules) in (0..10).zip(RuleSet::all().iter().cycle()) {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let model = model(rules, seed);
        while !model.over() {
            let game = model.game();
            let legal = |seat, wanted| Game::clone(&game).play(seat, wanted).is_ok();
            assert_eq!(model.can_undo(), legal(game.seat(), Move::Undo));
            assert_eq!(model.can_roll(), legal(game.seat(), Move::Roll));
            assert_eq!(
                model.dice()[0].can_toggle(),
                legal(game.seat(), Move::Keep(rules.all_dice()))
            );
            for player in model.players() {
                for rule in rules.boxes() {
                    let score_box = player.row(Row::Box(*rule));
                    let wanted = Move::Score(rule.category());
                    assert_eq!(score_box.is_offered(), legal(player.seat(), wanted));
                    assert_eq!(score_box.can_choose(), legal(player.seat(), wanted));
                }
            }
            model.play(game.seat(), random_move(&game, &mut random)).ok();
        }
        assert_eq!(model.ranking().to_vec()[0].rank(), 1);
        model.rematch(seed);
        assert_eq!((model.over(), model.ranking().to_vec().len()), (false, 0));
    }
}

#[test]
fn a_watcher_is_not_kept_alive() {
    let model = model(RuleSet::standard(), 1);
    let watcher = glib::Object::new::<glib::Object>();
    let events = Rc::new(RefCell::new(Vec::new()));
    let log = events.clone();
    model.connect_event(&watcher, move |_, event| log.borrow_mut().push(event));
    model.play(model.game().seat(), Move::Roll).unwrap();
    drop(watcher);
    model.play(model.game().seat(), Move::Roll).unwrap();
    assert_eq!(*events.borrow(), [GameEvent::Rolled]);
    assert_eq!(Rc::strong_count(&events), 1);
}

#[test]
fn in_a_rematch_everybody_keeps_their_place_and_the_next_starts() {
    let players = ["", "Ben", "Cy"].map(Player::person).to_vec();
    let model = GameModel::new(Game::new(Setup::new(RuleSet::standard(), players).unwrap(), 1));
    for first in ["Ben", "Cy", "Player 1"] {
        model.rematch(1);
        assert_eq!(model.mover().unwrap().name(), first);
        for (place, player) in (0..).zip(model.players()) {
            assert_eq!(player.place(), place);
            assert_eq!(model.game().setup().player(player.seat()).name(), player.name());
        }
    }
}

#[test]
fn the_bonus_is_announced_by_exactly_the_box_that_earns_it() {
    let saved = SavedGame::from_bytes(include_bytes!("../../../tests/data/format-1/official.json"));
    let finished = saved.unwrap().game;
    let mut game = Game::new(finished.setup().clone(), finished.seed());
    let mut announced = 0;
    for (kept, wanted) in finished.record().moves().iter().map(|played| played.parts()) {
        let seat = game.seat();
        let before = game.sheet(game.seat()).upper_bonus();
        game.play_keeping(kept, wanted).unwrap();
        assert_eq!(game.bonus_just_earned(), game.sheet(seat).upper_bonus() - before);
        let prompt = status::prompt(&game, seat);
        announced += usize::from(prompt.ends_with("A bonus of 35!"));
    }
    assert_eq!(announced, 1);
}

#[test]
fn a_bonus_that_falls_is_not_announced() {
    let tiers = r#"{"base": "simple", "upper_bonus": [{"from": 1, "points": 50}, {"from": 10, "points": 5}]}"#;
    let setup =
        Setup::new(&RuleSet::from_bytes(tiers.as_bytes()).unwrap(), vec![Player::person("Ada")]);
    let mut game = Game::new(setup.unwrap().with_dice(DiceSource::Real).unwrap(), 0);
    for (category, points, earned) in [(Category::Aces, 3, 50), (Category::Fours, 12, 0)] {
        game.play(game.seat(), Move::Write(Entry { category, points, earns_bonus: false }))
            .unwrap();
        assert_eq!(game.bonus_just_earned(), earned);
    }
}
