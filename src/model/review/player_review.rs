//! All that the review says about one player.

use super::{
    decisions,
    decisions::{DecisionItem, TurnItem},
};
use crate::{
    i18n::{gettext, gettext_f, pgettext},
    model::{items::FigureItem, practice::PracticeRequest},
    rules::{Game, Seat, Sheet},
    store::Hint,
    strategy::{Advisor, GameReview, Judgement, Review, Solver, TurnReview},
    words::{advice, habits, head_start, hint, join, numbers, players, review, saved_rolls},
};

/// A row of the first page. It is hidden if its title is empty.
#[derive(Default)]
pub(super) struct Note {
    pub(super) title: String,
    pub(super) text: String,
}

pub(super) struct PlayerReview {
    pub(super) name: String,
    pub(super) verdict: Note,
    pub(super) praise: Note,
    pub(super) lesson: Note,
    /// For that lesson.
    pub(super) practice: Option<PracticeRequest>,
    pub(super) moments: Vec<DecisionItem>,
    pub(super) sum: Vec<FigureItem>,
    pub(super) turns: Vec<TurnItem>,
}

impl PlayerReview {
    /// Not for the main thread.
    pub(super) fn new(game: &Game, whole: &GameReview, seat: Seat, hints: &[Hint]) -> Self {
        let own = &whole.players[seat.index()];
        let is_unaided = game.has_played_unaided(seat);
        let (title, text) = review::verdict(game, &whole.players, seat);
        let is_exact = Solver::is_exact_for(&Sheet::new(game.rules()));
        let text =
            if is_exact { text } else { join::sentences([text, saved_rolls::estimate_note()]) };
        let habit = own.costliest_habit().filter(|_| is_unaided);
        let topic = habit.map(|habit| habit.topic(game.rules()));
        let lesson = habit.zip(topic).map(|(habit, topic)| Note {
            // Translators: {topic} is "When to use Chance" or the like.
            title: gettext_f(
                "To learn: {topic}",
                &[("topic", &habits::topic_name(game.rules(), topic))],
            ),
            text: habits::habit_tip(game.rules(), habit),
        });
        Self {
            name: players::name(game, seat),
            verdict: Note { title, text },
            praise: if is_unaided { praise(game, own, hints) } else { Note::default() },
            lesson: lesson.unwrap_or_default(),
            practice: topic.map(|topic| PracticeRequest { name: players::name(game, seat), topic }),
            moments: decisions::costliest(game, own),
            sum: sum(own, game.sheet(seat)),
            turns: decisions::turns(game, own),
        }
    }
}

/// A best move that was hard to find, or else the highest score of a turn without a mistake.
fn praise(game: &Game, own: &Review, hints: &[Hint]) -> Note {
    let rules = game.rules();
    let has_hint = |round| hints.contains(&Hint { seat: own.seat, round });
    let unhinted = || {
        own.turns.iter().enumerate().filter(|(round, _)| !has_hint(*round)).map(|(_, turn)| turn)
    };
    let moves = unhinted().flat_map(TurnReview::judgements);
    if let Some(found) = Advisor::shared(rules).best_find(moves) {
        let round = found.position.sheet.filled_boxes() + 1;
        let values = [("round", &round as _), ("move", &hint::best(rules, &found) as _)];
        // Translators: {move} is "Keep 6, 6" or the like.
        let title = gettext_f("Well played in round {round}: {move}", &values);
        return Note { title, text: hint::reason(rules, &found, None) };
    }
    let faultless = unhinted().filter(|turn| turn.judgements().all(Judgement::is_accurate));
    let scores = faultless
        .flat_map(TurnReview::judgements)
        .filter_map(|one| Some((one.position.box_and_points(one.played.choice)?, one)))
        .filter(|((_, points), _)| *points > 0);
    let Some((_, highest)) = scores.max_by_key(|((_, points), _)| *points) else {
        return Note::default();
    };
    let played = advice::choice(rules, &highest.position, highest.played.choice);
    // Translators: {move} is "Take 25 in Full House" or the like.
    Note { title: gettext_f("Your best turn: {move}", &[("move", &played)]), text: String::new() }
}

fn sum(review: &Review, sheet: &Sheet) -> Vec<FigureItem> {
    let (title, score) = match sheet.open_boxes() {
        0 => (pgettext("table", "Final score"), f64::from(sheet.total())),
        _ => (
            // Translators: the final score that a player who left early could expect.
            pgettext("table", "Was heading for"),
            review.course().last().unwrap_or_default().round(),
        ),
    };
    // Luck takes up the rounding, so that the figures shown add up.
    let head_start = f64::from(review.head_start);
    let [expected, lost, spent] =
        [review.expected - head_start, review.points_lost(), review.points_spent()]
            .map(|value| (value * 10.0).round() / 10.0);
    let luck = score - head_start - expected + lost + spent;
    let [best_play, meaning] = if Solver::is_exact_for(&Sheet::new(sheet.rules())) {
        // Translators: playing without a mistake. The first line of a sum.
        [gettext("Perfect play"), gettext("Its average score under these rules")]
    } else {
        // Translators: in place of "Perfect play", where that is not known exactly.
        [gettext("The best play"), gettext("Its estimated average score under these rules")]
    };
    let mut lines = vec![
        FigureItem::new(best_play, numbers::decimal(expected, 1)).with_subtitle(meaning),
        FigureItem::new(pgettext("table", "Luck"), numbers::signed(luck, 1))
            .with_subtitle(gettext("What the dice added or took away")),
        FigureItem::new(gettext("Points lost"), numbers::signed(-lost, 1))
            .with_subtitle(gettext("What better choices were worth")),
    ];
    if spent > 0.0 {
        lines.push(
            // Translators: a line of a sum of points.
            FigureItem::new(gettext("Playing to win"), numbers::signed(-spent, 1)).with_subtitle(
                gettext("Points given up without clearly lowering the chance to win"),
            ),
        );
    }
    if head_start > 0.0 {
        lines.push(FigureItem::new(head_start::title(), numbers::signed(head_start, 1)));
    }
    lines.push(FigureItem::new(title, score.to_string()));
    lines
}

#[test]
fn a_turn_with_a_mistake_is_not_praised() {
    use crate::rules::{Category, Move, Player, RuleSet, Setup};

    let rules = RuleSet::from_bytes(br#"{"base": "simple", "boxes": ["chance"]}"#).unwrap();
    // Its first roll is 16226.
    let mut game = Game::new(Setup::new(&rules, vec![Player::person("Ada")]).unwrap(), 1);
    for wanted in [Move::Roll, Move::Score(Category::Chance)] {
        game.play(game.seat(), wanted).unwrap();
    }
    let review = Advisor::shared(&rules).review(&game, game.seat(), &[]);
    assert_eq!(praise(&game, &review, &[]).title, "");
}

#[test]
fn a_turn_with_a_hint_is_not_praised() {
    use crate::rules::{Category, DieSet, Move, Player, RuleSet, Setup};

    let file = br#"{"base": "simple", "boxes": ["chance"], "rolls": 2}"#;
    let rules = RuleSet::from_bytes(file).unwrap();
    // It rolls 16226, and then 46216.
    let mut game = Game::new(Setup::new(&rules, vec![Player::person("Ada")]).unwrap(), 1);
    let sixes = DieSet::NONE.toggled(1).toggled(4);
    for wanted in [Move::Roll, Move::Keep(sixes), Move::Roll, Move::Score(Category::Chance)] {
        game.play(game.seat(), wanted).unwrap();
    }
    let review = Advisor::shared(&rules).review(&game, game.seat(), &[]);
    assert_eq!(praise(&game, &review, &[]).title, "Your best turn: Take 19 in Chance");
    assert_eq!(praise(&game, &review, &[Hint { seat: game.seat(), round: 0 }]).title, "");
}
