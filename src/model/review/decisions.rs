//! One player's turns and decisions, in words and pictures.

use gtk::gio;

use crate::{
    i18n::{gettext, gettext_f},
    model::{items::DicePicture, objects::list_item},
    strategy::{Decision, Review, TurnReview},
    words::{advice, join, numbers, status},
};

const MAX_MISTAKES: usize = 5;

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
        /// The points lost; empty unless the move was a mistake.
        loss: String,
        played: Option<MoveLine>,
        /// `None` unless the move was a mistake.
        best: Option<MoveLine>,
        /// May be empty.
        luck: String,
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

pub(super) fn costliest(review: &Review) -> Vec<DecisionItem> {
    let mistakes = review.mistakes().into_iter();
    mistakes
        .filter(|(_, mistake)| advice::is_noticeable(mistake.loss))
        .take(MAX_MISTAKES)
        .map(|(round, mistake)| decision(round, mistake, String::new()))
        .collect()
}

pub(super) fn turn((round, turn): (usize, &TurnReview)) -> TurnItem {
    let last = turn.rolls.last().map(|(_, last)| advice::choice(&last.position, last.played));
    let values = [("round", &(round + 1) as _), ("move", &last.unwrap_or_default() as _)];
    // Translators: {move} is "Take 25 in Full House" or the like.
    let title = gettext_f("Round {round}: {move}", &values);
    let lost =
        if advice::is_noticeable(turn.lost()) { points_lost(turn.lost()) } else { String::new() };
    let decisions = turn.rolls.iter().map(|(points, made)| decision(round, made, luck(*points)));
    TurnItem::new(title, join::with_dots([luck(turn.luck()), lost]), Some(decisions.collect()))
}

fn decision(round: usize, decision: &Decision, luck: String) -> DecisionItem {
    let Decision { position, played, best, loss, .. } = *decision;
    let roll = position.sheet().rules().rolls() - position.rolls_left();
    let title =
        // Translators: {roll} counts the rolls of a turn, from 1.
        gettext_f("Round {round}, roll {roll}", &[("round", &(round + 1)), ("roll", &roll)]);
    // Translators: {move} is "Keep 6, 6" or the like.
    let played_text = gettext_f("Played: {move}", &[("move", &advice::choice(&position, played))]);
    let played_line =
        Some(MoveLine::new(played_text.clone(), Some(DicePicture::of_choice(&position, played))));
    let start = [title.clone(), status::faces(position.dice().faces()), luck.clone(), played_text];
    if !advice::is_noticeable(loss) {
        let description = join::sentences(start.into_iter().chain([gettext("Best move")]));
        return DecisionItem::new(title, String::new(), played_line, None, luck, description);
    }
    // Translators: the move that would have been best.
    let best_text = gettext_f("Best: {move}", &[("move", &advice::choice(&position, best))]);
    let best_dice = (best.keep() != played.keep()).then(|| DicePicture::of_choice(&position, best));
    let best_line = Some(MoveLine::new(best_text.clone(), best_dice));
    let description = join::sentences(start.into_iter().chain([best_text, points_lost(loss)]));
    DecisionItem::new(title, numbers::signed(-loss, 1), played_line, best_line, luck, description)
}

fn luck(points: f64) -> String {
    gettext_f("Luck: {points}", &[("points", &numbers::signed(points, 1))])
}

fn points_lost(points: f64) -> String {
    gettext_f("Points lost: {points}", &[("points", &numbers::decimal(points, 1))])
}
