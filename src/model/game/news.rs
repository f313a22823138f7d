//! What a screen reader says of an event.

use super::{GameEvent, GameModel};
use crate::words::{join, narration, real_dice};

/// `None` if there is nothing to say.
pub(crate) fn describe(model: &GameModel, event: GameEvent) -> Option<String> {
    let (game, order) = (model.game(), model.dice_order());
    Some(match event {
        GameEvent::Kept => {
            join::sentences([narration::kept(&game, order), model.hint().price_of_kept()])
        }
        GameEvent::Rolled => narration::rolled(&game, order),
        GameEvent::Scored(seat, category) => {
            join::sentences([narration::scored(&game, seat, category), model.tally()])
        }
        GameEvent::Typed => model.spoken_dice(),
        GameEvent::Corrected(seat, category) => real_dice::corrected(&game, seat, category),
        GameEvent::Undone => narration::undone(&game, order),
        GameEvent::Restarted => narration::situation(&game, order),
        GameEvent::Renamed => return None,
        GameEvent::Hinted => model.hint().spoken()?,
    })
}
