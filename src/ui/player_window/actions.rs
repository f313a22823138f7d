//! The moves that a window can ask the model for.

use adw::{prelude::*, subclass::prelude::*};

use super::{PlayerWindow, imp};
use crate::{rules::Move, ui::guard};

pub(super) fn install(class: &mut <imp::PlayerWindow as ObjectSubclass>::Class) {
    class.install_action("win.roll", None, |window, _, _| window.ask_for(Move::Roll));
    class.install_action("win.toggle-die", Some(glib::VariantTy::UINT32), |window, _, place| {
        if let Some(place) = place.and_then(u32::from_variant) {
            window.ask_for(Move::Keep(window.model().game().kept().toggled(place as usize)));
        }
    });
    class.install_action("win.score", Some(glib::VariantTy::STRING), |window, _, id| {
        if let Some(category) = id.and_then(|id| window.model().game().rules().category(id.str()?))
        {
            window.ask_for(Move::Score(category));
        }
    });
    class.install_action("win.undo", None, |window, _, _| window.ask_for(Move::Undo));
}

impl PlayerWindow {
    /// A refused move needs no message: its control is visibly disabled.
    fn ask_for(&self, wanted: Move) {
        let allowed = (self.enabled() || wanted == Move::Undo) && self.visible_dialog().is_none();
        let made = allowed && self.model().play(self.seat(), wanted).is_ok();
        if made && !matches!(wanted, Move::Keep(_)) {
            guard::arm();
        }
    }
}
