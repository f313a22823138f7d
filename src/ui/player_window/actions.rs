//! The moves that a window can ask the model for.

use gtk::{prelude::*, subclass::prelude::*};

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
        let mut categories =
            window.model().game().rules().boxes().iter().map(|rule| rule.category());
        if let Some(category) =
            categories.find(|category| Some(category.id()) == id.and_then(|id| id.str()))
        {
            window.ask_for(Move::Score(category));
        }
    });
}

impl PlayerWindow {
    /// A refused move needs no message: its control is visibly disabled.
    fn ask_for(&self, wanted: Move) {
        let made = self.enabled() && self.model().play(self.seat(), wanted).is_ok();
        if made && !matches!(wanted, Move::Keep(_)) {
            guard::arm();
        }
    }
}
