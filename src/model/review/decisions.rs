//! One player's turns and decisions, in words and pictures.

use crate::{
    i18n::{gettext, gettext_f},
    model::{
        explanation::Explanation, items::DicePicture, practice::Exercise, worker,
        worker::WorkerError,
    },
    rules::{Game, RuleSet, Seat},
    strategy::{Advisor, Judgement, Review, TurnReview},
    view::{Layout, Row},
    words::{advice, chances, join, narration, numbers, status},
};

const MOMENTS: usize = 3;
/// A smaller fall in the chance to win may not show in whole percents.
const NOTICEABLE_CHANCE: f64 = 0.01;

#[derive(Clone)]
pub(crate) struct TurnItem {
    pub(crate) title: String,
    pub(crate) subtitle: String,
    pub(crate) decisions: Vec<DecisionItem>,
}

#[derive(Clone)]
pub(crate) struct DecisionItem {
    /// The round and the roll.
    pub(crate) title: String,
    pub(crate) played: String,
    pub(crate) played_dice: DicePicture,
    /// The luck and the points lost, where they are wanted.
    pub(crate) details: String,
    /// All of it, for a screen reader.
    pub(crate) description: String,
    /// For a move that is no mistake.
    pub(crate) praise: String,
    pub(crate) mistake: Option<Mistake>,
}

#[derive(Clone)]
pub(crate) struct Mistake {
    /// The fall in the chance to win, or else the points lost.
    pub(crate) loss: String,
    /// "Best: Keep 6, 6".
    pub(crate) best: String,
    rules: RuleSet,
    judgement: Judgement,
    /// The two halves of the sheet as it stood: each row's title and points.
    pub(crate) sheet: [Vec<(String, String)>; 2],
    /// Everybody's.
    pub(crate) totals: String,
    /// The sheet and the totals, for a screen reader.
    pub(crate) spoken_sheet: String,
    /// To try the move again.
    pub(crate) exercise: Option<Exercise>,
}

impl Mistake {
    /// Why the best move was better. Each takes a moment, so it is worked out only when asked for.
    pub(crate) async fn explain(&self) -> Result<Explanation, WorkerError> {
        let Self { rules, judgement, .. } = self.clone();
        worker::run(move || {
            let hint = Advisor::shared(&rules).hint_for(&judgement);
            Explanation::new(&rules, &hint, Some(judgement.played.choice))
        })
        .await
    }
}

pub(super) fn costliest(game: &Game, review: &Review) -> Vec<DecisionItem> {
    let mistakes = review.mistakes().into_iter().filter(|mistake| is_noticeable(mistake));
    mistakes.take(MOMENTS).map(|mistake| mistake_item(game, review.seat, mistake)).collect()
}

pub(in crate::model) fn mistake_item(game: &Game, seat: Seat, mistake: &Judgement) -> DecisionItem {
    decision(game, seat, mistake, String::new())
}

pub(super) fn turns(game: &Game, review: &Review) -> Vec<TurnItem> {
    review
        .turns
        .iter()
        .enumerate()
        .map(|(round, own)| turn(game, review.seat, round, own))
        .collect()
}

fn is_noticeable(mistake: &Judgement) -> bool {
    advice::is_noticeable(mistake.points_lost()) || mistake.chance_lost() >= NOTICEABLE_CHANCE
}

fn turn(game: &Game, seat: Seat, round: usize, turn: &TurnReview) -> TurnItem {
    let last = turn.judgements().last();
    let last = last.map(|last| advice::choice(game.rules(), &last.position, last.played.choice));
    let values = [("round", &(round + 1) as _), ("move", &last.unwrap_or_default() as _)];
    // Translators: {move} is "Take 25 in Full House" or the like.
    let title = gettext_f("Round {round}: {move}", &values);
    let rolls = turn.rolls.iter();
    TurnItem {
        title,
        subtitle: join::with_dots([luck(turn.luck()), points_lost(turn.points_lost())]),
        decisions: rolls
            .map(|(points, judgement)| decision(game, seat, judgement, luck(*points)))
            .collect(),
    }
}

fn decision(game: &Game, seat: Seat, judgement: &Judgement, luck: String) -> DecisionItem {
    let rules = game.rules();
    let position = &judgement.position;
    let round = position.sheet.filled_boxes() + 1;
    let roll = position.sheet.rolls() - position.rolls_left;
    // Translators: {roll} counts the rolls of a turn, from 1.
    let title = gettext_f("Round {round}, roll {roll}", &[("round", &round), ("roll", &roll)]);
    let played = advice::choice(rules, position, judgement.played.choice);
    // Translators: {move} is "Keep 6, 6" or the like.
    let played = gettext_f("Played: {move}", &[("move", &played)]);
    let faces = status::faces(position.dice.faces().iter().copied());
    let mut spoken = vec![title.clone(), faces, luck.clone(), played.clone()];
    let mut details = luck;
    let praise = match judgement.is_too_close_to_call {
        // Translators: said of a move that may be the best or not. Little room.
        true => gettext("Too close to call"),
        // Translators: said of a move that could not have been better. Little room.
        false => gettext("Best move"),
    };
    let mistake = is_noticeable(judgement).then(|| mistake(game, seat, judgement));
    if mistake.is_some() {
        let lost = points_lost(judgement.points_lost());

        if let Some((_, fall)) = fall_in_chance(judgement) {
            spoken.push(fall);
            details = join::with_dots([details, lost.clone()]);
        }
        spoken.push(lost);
    } else {
        spoken.push(praise.clone());
    }
    let played_dice = DicePicture::of_choice(position, judgement.played.choice);
    DecisionItem {
        title,
        played,
        played_dice,
        details,
        description: join::sentences(spoken),
        praise,
        mistake,
    }
}

fn mistake(game: &Game, seat: Seat, judgement: &Judgement) -> Mistake {
    let rules = game.rules();
    let Judgement { position, best, .. } = judgement;
    let sheet = &position.sheet;
    let Layout { first, second } = Layout::review(sheet);
    let line = |row: Row| (row.title(rules).text, row.cell(rules, sheet).text);
    let totals: Vec<_> = match &judgement.board {
        None => vec![narration::total(sheet.total())],
        Some(board) => {
            let seats = game
                .setup()
                .seats()
                .filter(|seat| board.seats().contains(&seat.index()))
                .zip(board.sheets());
            seats.map(|(seat, sheet)| status::with_points(game, seat, sheet.total())).collect()
        }
    };
    let spoken =
        [narration::boxes_and_bonuses(rules, sheet, |_| None)].into_iter().chain(totals.clone());

    Mistake {
        loss: match fall_in_chance(judgement) {
            Some((fall, _)) => fall,
            None => numbers::signed(-judgement.points_lost(), 1),
        },
        // Translators: the move that would have been best.
        best: gettext_f("Best: {move}", &[("move", &advice::choice(rules, position, best.choice))]),
        rules: rules.clone(),
        judgement: judgement.clone(),
        sheet: [first, second].map(|rows| rows.into_iter().map(line).collect()),
        totals: join::with_dots(totals),
        spoken_sheet: join::sentences(spoken),
        exercise: judgement.before(game, seat).as_ref().and_then(Exercise::of_review),
    }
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
