use std::{
    fs,
    time::{Duration, SystemTime},
};

use fivefold::{
    history::{
        Attempts, DailyStart, Standing, household, identity::Identity, looks::Looks,
        statistics::high_scores,
    },
    rules::{Daily, Game, Level, Setup},
    store::{GameId, Rename, SavedGame},
    strategy::Solver,
};
use jiff::civil::{Date, date};

use super::support::{Home, cut, stored, total};

const DAY: Date = date(2026, 12, 25);
const ON_TIME: Daily = Daily { day: DAY, is_late: false, is_replay: false };

fn played(daily: Daily, level: Level) -> SavedGame {
    let game = Solver::shared(Daily::rules()).play_alone(Daily::rules(), level, daily.seed());
    SavedGame::new(Looks::default().dress_game(
        &Game::replay(Setup::of_daily(daily, "Ada"), daily.seed(), game.record().steps()).unwrap(),
    ))
}

fn ada() -> Identity {
    Identity::of_person("Ada")
}

/// Saves Ada's game as the program does, and gives its file.
fn home_after_a_game() -> (Home, std::path::PathBuf) {
    let home = Home::new();
    home.history.store().save(GameId::unused(), played(ON_TIME, Level::Easy));
    assert!(home.history.store().flush());
    let path = home.games().lines()[0].path().to_owned();
    (home, path)
}

fn start(home: &Home, name: &str) -> DailyStart {
    home.history.daily_start(&Identity::of_person(name), ON_TIME)
}

#[test]
fn a_streak_crosses_years_waits_for_today_and_ends_at_a_late_open_or_replayed_game() {
    let days = date(2026, 12, 29).series(jiff::Span::new().days(1)).take(5);
    let mut games: Vec<_> = days.map(|day| played(Daily { day, ..ON_TIME }, Level::Easy)).collect();
    let streaks = |games: &[_]| {
        let games = stored(games);
        [1, 2, 3, 4].map(|day| Attempts::of(games.games(), &ada()).streak(date(2027, 1, day)))
    };
    assert_eq!(streaks(&games), [5, 5, 5, 0]);
    let daily = |saved: &SavedGame| saved.game.setup().daily().unwrap();
    games[0] = played(Daily { is_replay: true, ..daily(&games[0]) }, Level::Easy);
    assert_eq!(streaks(&games), [4, 4, 4, 0]);
    games[1] = played(Daily { is_late: true, ..daily(&games[1]) }, Level::Easy);
    assert_eq!(streaks(&games), [3, 3, 3, 0]);
    games[4] = cut(&games[4], 3);
    assert_eq!(streaks(&games), [2, 2, 0, 0]);
}

#[test]
fn of_two_attempts_the_first_counts_and_of_two_copies_the_longer() {
    let first = played(ON_TIME, Level::Easy);
    let second = SavedGame {
        started: first.started + Duration::from_secs(1),
        ..played(ON_TIME, Level::Perfect)
    };
    let copy = cut(&first, 3);
    let mut files = [second, first.clone(), copy];
    for _ in 0..files.len() {
        files.rotate_left(1);
        let games = stored(&files);
        assert_eq!(Attempts::of(games.games(), &ada()).0[&DAY].saved(), first);
        let best = high_scores(&games, Daily::rules());
        let standings = best.iter().map(|high| high.game.standing);
        assert!(standings.eq([Standing::Original, Standing::Replay]));
    }
}

#[test]
fn an_attempt_follows_a_rename_and_outlasts_its_file() {
    let (home, path) = home_after_a_game();
    let rename = Rename::new("Ada".into(), "Ann".into(), false, SystemTime::now());
    home.history.store().change_record(move |all| all.push(rename.clone()))().unwrap();
    assert_eq!(start(&home, "Ann"), DailyStart::Resume(path.as_path().into()));
    fs::remove_file(path).unwrap();
    assert_eq!([start(&home, "ann"), start(&home, "Ben")], [DailyStart::Replay, DailyStart::First]);
}

#[test]
fn an_unreadable_attempt_is_named_to_whoever_it_may_belong_to() {
    let (home, path) = home_after_a_game();
    fs::write(&path, "{").unwrap();
    assert!(matches!(start(&home, "Ada"), DailyStart::Unreadable(file) if file.path() == path));
    assert_eq!(start(&home, "Ben"), DailyStart::First);
    // Nobody is known to have lost this one.
    fs::write(home.path("daily-2026-12-25-00000000"), "{").unwrap();
    assert!(matches!(start(&home, "Ben"), DailyStart::Unreadable(_)));
}

#[test]
fn an_unreadable_record_of_attempts_is_named_for_the_days_that_it_may_hold() {
    let (home, path) = home_after_a_game();
    fs::remove_file(&path).unwrap();
    let record = path.parent().unwrap().with_file_name("attempts.json");
    let damage_at = |time: &str| {
        let time: jiff::Timestamp = time.parse().unwrap();
        fs::File::create(&record).unwrap().set_modified(time.try_into().unwrap()).unwrap();
    };
    damage_at("2026-12-24T10:00Z");
    let DailyStart::Unreadable(file) = start(&home, "Ada") else { panic!("not named") };
    assert!(file.path().ends_with("attempts.json"));
    damage_at("2026-12-24T09:59Z");
    assert_eq!(start(&home, "Ada"), DailyStart::First);
}

#[test]
fn the_marks_are_read_back_only_on_the_dice_of_their_day() {
    let saved = played(Daily { is_late: true, is_replay: true, ..ON_TIME }, Level::Easy);
    let read = |json: String| SavedGame::from_bytes(json.as_bytes()).unwrap();
    assert_eq!((saved.game.seed(), read(saved.to_json())), (20_261_225, saved.clone()));
    for other in ["\"2026-12-26\"", "\"soon\"", "7"] {
        assert_eq!(
            read(saved.to_json().replace("\"2026-12-25\"", other)).game.setup().daily(),
            None
        );
    }
}

#[test]
fn only_a_finished_game_has_a_score_for_the_household() {
    let whole = played(ON_TIME, Level::Easy);
    let score = |saved: SavedGame| household::members(&stored(&[saved]), DAY)[0].score();
    assert_eq!(score(cut(&whole, 3)), None);
    assert_eq!(score(whole.clone()), Some(total(&whole)));
}
