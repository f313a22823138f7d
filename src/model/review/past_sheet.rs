//! A player's sheet as it stood when they made a move.

use gtk::gio;

use crate::{
    model::objects::list_item,
    rules::{Category, Game},
    strategy::Judgement,
    words::{bonus, boxes, join, narration, status},
};

list_item! {
    PastBox in past_box {
        name: String,
        /// Empty while the box is open.
        points: String,
    }
}

list_item! {
    PastSheet in past_sheet {
        upper: Option<gio::ListStore>,
        lower: Option<gio::ListStore>,
        /// Everybody's.
        totals: String,
        /// All of it, for a screen reader.
        description: String,
    }
}

pub(super) fn before(game: &Game, judgement: &Judgement) -> PastSheet {
    let (sheet, rules) = (judgement.position.sheet(), game.rules());
    let past_box = |category: Category| {
        let points = sheet.written(category).map(|points| points.to_string());
        PastBox::new(boxes::name(rules, category), points.unwrap_or_default())
    };
    let (upper, lower): (Vec<_>, Vec<_>) =
        rules.categories().partition(|category| category.is_upper());
    let [upper, lower]: [gio::ListStore; 2] =
        [upper, lower].map(|all| all.into_iter().map(past_box).collect());
    let progress = bonus::progress(sheet);
    upper.append(&PastBox::new(progress.title, progress.figure));
    if sheet.yahtzee_bonus() > 0 {
        lower.append(&PastBox::new(
            boxes::yahtzee_bonus_title(rules),
            sheet.yahtzee_bonus().to_string(),
        ));
    }
    let totals: Vec<_> = match &judgement.board {
        None => vec![narration::total(sheet.total().into())],
        Some(board) => {
            let seats = game.setup().seats().zip(board.sheets());
            seats.map(|(seat, sheet)| status::with_points(game, seat, sheet.total())).collect()
        }
    };
    let spoken = [narration::boxes_and_bonuses(sheet, |_| None)].into_iter().chain(totals.clone());
    PastSheet::new(Some(upper), Some(lower), join::with_dots(totals), join::sentences(spoken))
}
