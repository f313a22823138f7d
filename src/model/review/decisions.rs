//! One player's turns and decisions, in words and pictures.

use gtk::gio;

use super::past_sheet::{self, PastSheet};
use crate::{
    i18n::{gettext, gettext_f},
    model::{items::DicePicture, objects::list_item},
    rules::Game,
    store::SavedGame,
    strategy::{Judgement, PlayerReview, TurnReview},
    words::{advice, chances, join, numbers, status},
};

const MAX_MISTAKES: usize = 5;
/// A smaller fall in the chance to win may not show in whole percents.
const NOTICEABLE_CHANCE: f64 = 0.01;

list_item! {
    /// A move that was played, or that would have been best.
    MoveLine in move_line {
        text: String,
        /// `None` if the picture would repeat that of the line above.
        dice: Option<DicePicture>,
    }
}

list_item! {
    DecisionItem in decision_item {
        /// The round and the roll.
        title: String,
        /// The fall in the chance to win, or else the points lost; empty unless the move was a mistake.
        loss: String,
        played: Option<MoveLine>,
        /// `None` unless the move was a mistake.
        best: Option<MoveLine>,
        /// The luck and the points lost, where they are wanted.
        details: String,
        /// `None` unless the move was a mistake.
        sheet: Option<PastSheet>,
        /// The game file of the moment before a mistake; empty for any other move.
        position: String,
        /// All of it, for a screen reader.
        description: String,
    }
}

list_item! {
    TurnItem in turn_item {
        title: String,
        subtitle: String,
        decisions: Option<gio::ListStore>,
    }
}

pub(super) fn costliest(game: &Game, review: &PlayerReview) -> Vec<DecisionItem> {
    let mistakes = review.mistakes().into_iter().filter(|mistake| is_noticeable(mistake));
    mistakes.take(MAX_MISTAKES).map(|mistake| mistake_item(game, mistake)).collect()
}

pub(in crate::model) fn mistake_item(game: &Game, mistake: &Judgement) -> DecisionItem {
    decision(game, mistake, String::new())
}

pub(super) fn turns(game: &Game, review: &PlayerReview) -> Vec<TurnItem> {
    let turns = review.points.turns.iter().zip(&review.turns).enumerate();
    turns.map(|(round, (points, judgements))| turn(game, round, points, judgements)).collect()
}

fn is_noticeable(mistake: &Judgement) -> bool {
    advice::is_noticeable(mistake.points_lost()) || mistake.chance_lost() >= NOTICEABLE_CHANCE
}

fn turn(game: &Game, round: usize, turn: &TurnReview, judgements: &[Judgement]) -> TurnItem {
    let last = turn.rolls.last().map(|(_, last)| advice::choice(&last.position, last.played));
    let values = [("round", &(round + 1) as _), ("move", &last.unwrap_or_default() as _)];
    // Translators: {move} is "Take 25 in Full House" or the like.
    let title = gettext_f("Round {round}: {move}", &values);
    let lost = points_lost(judgements.iter().map(Judgement::points_lost).sum());
    let rolls = turn.rolls.iter().zip(judgements);
    let decisions = rolls.map(|((points, _), judgement)| decision(game, judgement, luck(*points)));
    TurnItem::new(title, join::with_dots([luck(turn.luck()), lost]), Some(decisions.collect()))
}

fn decision(game: &Game, judgement: &Judgement, luck: String) -> DecisionItem {
    let (position, played, best) =
        (judgement.position, judgement.played.choice, judgement.best.choice);
    let round = game.rules().rounds() - position.sheet().open_boxes() + 1;
    let roll = game.rules().rolls() - position.rolls_left();
    // Translators: {roll} counts the rolls of a turn, from 1.
    let title = gettext_f("Round {round}, roll {roll}", &[("round", &round), ("roll", &roll)]);
    // Translators: {move} is "Keep 6, 6" or the like.
    let played_text = gettext_f("Played: {move}", &[("move", &advice::choice(&position, played))]);
    let played_line =
        Some(MoveLine::new(played_text.clone(), Some(DicePicture::of_choice(&position, played))));
    let start = [title.clone(), status::faces(position.dice().faces()), luck.clone(), played_text];
    if !is_noticeable(judgement) {
        let description = join::sentences(start.into_iter().chain([gettext("Best move")]));
        return DecisionItem::new(
            title,
            String::new(),
            played_line,
            None,
            luck,
            None,
            String::new(),
            description,
        );
    }
    // Translators: the move that would have been best.
    let best_text = gettext_f("Best: {move}", &[("move", &advice::choice(&position, best))]);
    let best_dice = (best.keep() != played.keep()).then(|| DicePicture::of_choice(&position, best));
    let best_line = Some(MoveLine::new(best_text.clone(), best_dice));
    let lost = points_lost(judgement.points_lost());
    let (loss, spoken_fall, details) = match fall_in_chance(judgement) {
        Some((fall, spoken)) => (fall, spoken, join::with_dots([luck, lost.clone()])),
        None => (numbers::signed(-judgement.points_lost(), 1), String::new(), luck),
    };
    let description = join::sentences(start.into_iter().chain([best_text, spoken_fall, lost]));
    let sheet = Some(past_sheet::before(game, judgement));
    let file =
        judgement.before(game).map(|game| SavedGame::new(game).to_json()).unwrap_or_default();
    DecisionItem::new(title, loss, played_line, best_line, details, sheet, file, description)
}

/// As it is shown and as it is spoken; `None` if it is too small to show.
fn fall_in_chance(mistake: &Judgement) -> Option<(String, String)> {
    let (best, played) = mistake.shares().filter(|_| mistake.chance_lost() >= NOTICEABLE_CHANCE)?;
    let [before, after] = chances::told_apart(best, played, mistake.is_exact)?;
    let values = [("before", &before as _), ("after", &after as _)];
    Some((
        chances::change(best, played),
        // Translators: each chance is "57%", "about 57%", "under 1%" or "over 99%".
        gettext_f("The chance to win fell from {before} to {after}", &values),
    ))
}

fn luck(points: f64) -> String {
    gettext_f("Luck: {points}", &[("points", &numbers::signed(points, 1))])
}

/// Empty if they do not show.
fn points_lost(points: f64) -> String {
    let values = [("points", &numbers::decimal(points, 1) as _)];
    if advice::is_noticeable(points) {
        gettext_f("Points lost: {points}", &values)
    } else {
        String::new()
    }
}
