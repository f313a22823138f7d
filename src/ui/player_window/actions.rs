//! What a window can ask the model for.

use adw::{prelude::*, subclass::prelude::*};

use super::{PlayerWindow, imp};
use crate::{
    rules::Move,
    ui::{announce, guard, review},
    words::narration,
};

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
    class.install_action("win.hint", None, |window, _, _| {
        if window.enabled() {
            window.model().ask_for_hint();
        }
    });
    class.install_action("win.apply-hint", None, |window, _, _| {
        let (tip, kept) = (window.model().hint().tip(), window.model().game().kept());
        if let Some(places) = tip.and_then(|tip| tip.0.places(kept)) {
            window.ask_for(Move::Keep(places));
        }
    });
    class.install_action("win.review", None, |window, _, _| {
        if window.model().over() && window.visible_dialog().is_none() {
            review::dialog(&window.model().game(), window.seat()).present(Some(window));
        }
    });
    class.install_action("win.say-dice", None, |window, _, _| {
        announce(window, &narration::dice(&window.model().game()));
    });
    class.install_action("win.say-standings", None, |window, _, _| {
        announce(window, &narration::standings(&window.model().game()));
    });
    class.install_action("win.say-sheet", None, |window, _, _| {
        announce(window, &narration::sheet(&window.model().game(), window.seat()));
    });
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
