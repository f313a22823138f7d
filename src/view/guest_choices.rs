//! The dialogs of a phone: writing and correcting a score of real dice, and leaving.
//!
//! A dialog is named by the path of buttons that leads to it, such as `correct/chance/elsewhere`. The page
//! asks for it anew whenever the game moves on, so it stays open for as long as it makes sense.

use serde::Serialize;

use super::Input;
use crate::{
    rules::{Attendance, BoxUse, Category, Correction, Entry, Game, Move, Seat},
    words::{boxes, join, phones, real_dice},
};

/// What a guest can ask for.
#[derive(Clone, Copy, Debug)]
pub enum Wish {
    Input(Input),
    Attend(Attendance),
    /// Frees the seat for another phone.
    GiveUpSeat,
    Rematch,
}

/// The path that leaves a game, and also a lobby.
pub const LEAVE_GAME: &str = "leave/game";

/// The answer to `GET /choice`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Choice {
    title: String,
    lines: Vec<String>,
    /// Small buttons, side by side.
    scores: Vec<Button>,
    /// Large ones, below those.
    buttons: Vec<Button>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Button {
    label: String,
    path: String,
    /// False if it opens another dialog.
    is_move: bool,
}

/// Where a path leads.
enum Step {
    Do(Wish),
    Ask(Question),
}

/// A dialog whose buttons are each the next part of the path, and a label.
#[derive(Default)]
struct Question {
    title: String,
    lines: Vec<String>,
    scores: Vec<(String, String)>,
    buttons: Vec<(String, String)>,
}

impl Choice {
    /// `None` unless `path` leads to a dialog now.
    pub fn at(game: &Game, seat: Seat, path: &str) -> Option<Self> {
        let Step::Ask(question) = follow(game, seat, path)? else { return None };
        let allowed = |buttons: Vec<(String, String)>| {
            let button = |(part, label)| button(game, seat, format!("{path}/{part}"), label);
            buttons.into_iter().filter_map(button).collect()
        };
        Some(Self {
            title: question.title,
            lines: question.lines,
            scores: allowed(question.scores),
            buttons: allowed(question.buttons),
        })
    }
}

/// `None` unless `path` leads to something that is allowed now.
pub(super) fn wish_at(game: &Game, seat: Seat, path: &str) -> Option<Wish> {
    if let Step::Do(wish) = follow(game, seat, path)? { Some(wish) } else { None }
}

/// The path of the dialog that a box opens. As on the desktop, a score is corrected at any time.
pub(super) fn of_box(
    game: &Game,
    seat: Seat,
    category: Category,
    box_use: Option<BoxUse>,
) -> Option<String> {
    if box_use == Some(BoxUse::Write) {
        return Some(format!("write/{}", category.id()));
    }
    let is_filled = game.sheet(seat).written(category).is_some();
    (is_filled && game.setup().has_real_dice()).then(|| format!("correct/{}", category.id()))
}

pub(super) fn next_step(game: &Game, seat: Seat) -> Option<Button> {
    button(game, seat, "rematch".into(), phones::rematch())
        .or_else(|| button(game, seat, "take-over".into(), phones::take_over()))
}

fn button(game: &Game, seat: Seat, path: String, label: String) -> Option<Button> {
    let is_move = matches!(follow(game, seat, &path)?, Step::Do(_));
    Some(Button { label, path, is_move })
}

fn follow(game: &Game, seat: Seat, path: &str) -> Option<Step> {
    let attend = |wanted| {
        let is_allowed = game.check(seat, Move::Attend(wanted)).is_ok();
        is_allowed.then_some(Step::Do(Wish::Attend(wanted)))
    };
    let find_box = |id: &str| game.rules().categories().find(|category| category.id() == id);
    match path.split('/').collect::<Vec<_>>()[..] {
        ["rematch"] if game.is_over() && game.setup().daily().is_none() => {
            Some(Step::Do(Wish::Rematch))
        }
        ["take-over"] => attend(Attendance::Present),
        ["leave"] => Some(Step::Ask(ways_to_leave())),
        // A full sheet stays in this game, and its player is left out of the rematch.
        ["leave", "game"] if game.sheet(seat).open_boxes() == 0 => {
            Some(Step::Do(Wish::Attend(Attendance::Left)))
        }
        ["leave", "game"] => attend(Attendance::Left),
        ["leave", "computer"] => attend(Attendance::AWAY),
        ["leave", "seat"] => Some(Step::Do(Wish::GiveUpSeat)),
        ["write", id, ref rest @ ..] => write(game, seat, find_box(id)?, rest),
        ["correct", id, "elsewhere"] => other_boxes(game, seat, find_box(id)?),
        ["correct", id, "elsewhere", target, ref rest @ ..] => {
            correct(game, seat, find_box(id)?, find_box(target)?, rest)
        }
        ["correct", id, ref rest @ ..] => correct(game, seat, find_box(id)?, find_box(id)?, rest),
        _ => None,
    }
}

fn ways_to_leave() -> Question {
    let buttons = vec![
        ("game".into(), phones::leave_game()),
        ("computer".into(), phones::let_computer_play()),
        ("seat".into(), phones::change_phones()),
    ];
    Question { title: phones::how_to_leave(), buttons, ..Question::default() }
}

fn play(game: &Game, seat: Seat, wanted: Move) -> Option<Step> {
    game.check(seat, wanted).is_ok().then_some(Step::Do(Wish::Input(Input::Play(wanted))))
}

/// An entry as a part of a path.
fn part(entry: Entry) -> String {
    let bonus = if entry.earns_bonus { "-bonus" } else { "" };
    format!("{}-{}{bonus}", entry.category.id(), entry.points)
}

fn find(entries: &[Entry], wanted: &str) -> Option<Entry> {
    entries.iter().copied().find(|entry| part(*entry) == wanted)
}

fn scores(game: &Game, mut entries: Vec<Entry>) -> Vec<(String, String)> {
    entries.sort_by_key(|entry| entry.earns_bonus);
    entries.into_iter().map(|entry| (part(entry), real_dice::score(game.rules(), entry))).collect()
}

fn write(game: &Game, seat: Seat, category: Category, rest: &[&str]) -> Option<Step> {
    let entries = game.sheet(seat).entries(category);
    game.check(seat, Move::Write(*entries.first()?)).ok()?;
    match rest {
        [] => Some(Step::Ask(Question {
            title: boxes::name(game.rules(), category),
            scores: scores(game, entries),
            ..Question::default()
        })),
        [chosen] => play(game, seat, Move::Write(find(&entries, chosen)?)),
        _ => None,
    }
}

/// Those that were open when `wrong` was filled.
fn other_boxes(game: &Game, seat: Seat, wrong: Category) -> Option<Step> {
    let before = game.sheet_before(seat, wrong)?;
    let is_other = |category: &Category| *category != wrong && before.check_open(*category).is_ok();
    let named = |category: Category| (category.id().into(), boxes::name(game.rules(), category));
    let scores: Vec<_> = game.rules().categories().filter(is_other).map(named).collect();
    if scores.is_empty() {
        return None;
    }
    Some(Step::Ask(Question { title: phones::move_score(), scores, ..Question::default() }))
}

/// The score that is in `wrong` is to become one in `target`.
fn correct(
    game: &Game,
    seat: Seat,
    wrong: Category,
    target: Category,
    rest: &[&str],
) -> Option<Step> {
    let before = game.sheet_before(seat, wrong).filter(|_| game.can_correct())?;
    let entries = before.entries(target);
    if let [chosen, answers @ ..] = rest {
        return settle(game, seat, Correction::new(wrong, find(&entries, chosen)?), answers);
    }
    Some(Step::Ask(Question {
        title: join::with_dots([boxes::name(game.rules(), target), real_dice::correction_title()]),
        lines: Vec::new(),
        scores: scores(game, entries),
        // Left out of the dialog of another box, from which it leads nowhere.
        buttons: vec![("elsewhere".into(), phones::move_score())],
    }))
}

/// Asks about each later turn that has a choice, and then shows all that would change.
fn settle(
    game: &Game,
    seat: Seat,
    mut correction: Correction,
    mut answers: &[&str],
) -> Option<Step> {
    let rules = game.rules();
    let title = real_dice::consequences_title(rules, correction.entry);
    let mut preview = game.preview(seat, &correction).ok()?;
    // An answer changes only the turns after its own.
    let mut settled = 0;
    while let Some(later) =
        preview.consequences.iter().filter(|one| one.options.len() > 1).nth(settled)
    {
        let Some((answer, others)) = answers.split_first() else {
            let labeled =
                |entry: &Entry| (part(*entry), real_dice::option(rules, later.written, *entry));
            let name = boxes::name(rules, later.written.category);
            let lines = vec![join::with_dots([name, real_dice::reason(rules, later)])];
            let scores = later.options.iter().map(labeled).collect();
            return Some(Step::Ask(Question { title, lines, scores, buttons: Vec::new() }));
        };
        correction.choose(later.written.category, find(&later.options, answer)?);
        preview = game.preview(seat, &correction).ok()?;
        answers = others;
        settled += 1;
    }
    let changes = preview.consequences.iter().filter_map(|one| real_dice::change(rules, one));
    let mut lines: Vec<_> = changes.collect();
    match answers {
        [] if !lines.is_empty() => {
            lines.push(real_dice::new_total(game.sheet(seat), &preview.sheet));
            let buttons = vec![("apply".into(), real_dice::apply_correction())];
            Some(Step::Ask(Question { title, lines, scores: Vec::new(), buttons }))
        }
        [] | ["apply"] => play(game, seat, Move::Correct(correction)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

    use super::*;
    use crate::rules::{DiceSource, Player, RuleSet, Setup};

    fn alone_with_real_dice() -> Game {
        let setup = Setup::new(RuleSet::official(), vec![Player::person("Ada")]);
        Game::new(setup.unwrap().with_dice(DiceSource::Real).unwrap(), 0)
    }

    /// Plays the move that `choose` comes to, going from dialog to dialog.
    fn press(game: &mut Game, start: String, mut choose: impl FnMut(Vec<Button>) -> Button) {
        let seat = game.seat();
        let mut path = start;
        while let Some(Choice { scores, buttons, .. }) = Choice::at(game, seat, &path) {
            let button = choose([scores, buttons].concat());
            assert_eq!(button.is_move, wish_at(game, seat, &button.path).is_some());
            path = button.path;
        }
        let Some(Wish::Input(Input::Play(wanted))) = wish_at(game, seat, &path) else {
            panic!("{path} leads nowhere")
        };
        game.play(seat, wanted).unwrap();
    }

    fn press_labels(game: &mut Game, start: &str, labels: &[&str]) {
        let mut labels = labels.iter();
        press(game, start.into(), |buttons| {
            let label = labels.next().unwrap();
            buttons.into_iter().find(|button| button.label == *label).expect(label)
        });
        assert_eq!(labels.next(), None);
    }

    #[test]
    fn a_score_moves_to_a_box_that_a_later_turn_has_taken_and_that_turn_is_asked_about() {
        let mut game = alone_with_real_dice();
        press_labels(&mut game, "write/chance", &["12"]);
        press_labels(&mut game, "write/full-house", &["25"]);
        let labels = ["Move to Another Box", "Full House", "25", "Sixes 18", "Apply Correction"];
        press_labels(&mut game, "correct/chance", &labels);
        let written = [Category::Chance, Category::FullHouse, Category::Sixes]
            .map(|category| game.sheet(game.seat()).written(category));
        assert_eq!(written, [None, Some(25), Some(18)]);
    }

    #[test]
    fn every_button_leads_on_to_a_legal_move() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let mut game = alone_with_real_dice();
        let categories: Vec<_> = game.rules().categories().collect();
        for _ in 0..40 {
            let category = *categories.choose(&mut random).unwrap();
            let path = of_box(&game, game.seat(), category, None);
            let path = path.unwrap_or(format!("write/{}", category.id()));
            press(&mut game, path, |buttons| buttons.choose(&mut random).unwrap().clone());
        }
        assert!(game.round() > 9);
    }

    #[test]
    fn a_path_that_is_not_offered_leads_nowhere() {
        let game = alone_with_real_dice();
        let paths = "/ write write/chance/chance-31 write/chance/sixes-6 write/flush correct/chance \
            rematch take-over leave/game leave/computer leave/seat/";
        for path in paths.split_whitespace() {
            assert!(follow(&game, game.seat(), path).is_none(), "{path}");
        }
    }
}
