//! The play area's bare keys, and where the focus goes as the turn moves on.

use adw::{prelude::*, subclass::prelude::*};
use gtk::gdk::{Key, ModifierType};

use super::PlayerWindow;
use crate::{
    model::Event,
    rules::DICE,
    ui::{guard, shortcut},
};

pub(super) fn install(window: &PlayerWindow) {
    // Not accelerators, which would take these keys from dialogs too.
    let shortcuts = gtk::ShortcutController::new();
    for (key, action) in [
        ("r", "win.roll"),
        ("h", "win.hint"),
        ("d", "win.say-dice"),
        ("s", "win.say-standings"),
        ("b", "win.say-sheet"),
    ] {
        shortcuts.add_shortcut(shortcut(key, action));
    }
    for place in 0..DICE as u32 {
        let toggle = shortcut(&format!("{0}|KP_{0}", place + 1), "win.toggle-die");
        toggle.set_arguments(Some(&place.to_variant()));
        shortcuts.add_shortcut(toggle);
    }
    window.imp().play_area.add_controller(shortcuts);

    let keys = gtk::EventControllerKey::new();
    keys.set_propagation_phase(gtk::PropagationPhase::Capture);
    keys.connect_key_pressed(glib::clone!(
        #[weak]
        window,
        #[upgrade_or]
        glib::Propagation::Proceed,
        move |_, key, _, modifiers| {
            let bare = !modifiers.intersects(ModifierType::CONTROL_MASK | ModifierType::ALT_MASK);
            (bare && window.take_key(key)).into()
        }
    ));
    window.imp().play_area.add_controller(keys);

    window.model().watch(window, |window, event| window.settle_focus(event != Event::Kept));
    window.connect_enabled_notify(|window| window.settle_focus(true));
    window.connect_visible_dialog_notify(|window| window.settle_focus(false));
    window.imp().hint_card.connect_visible_notify(glib::clone!(
        #[weak]
        window,
        move |_| window.settle_focus(false)
    ));
    window.settle_focus(true);
}

impl PlayerWindow {
    /// The next step toward a roll, if there is one; otherwise somewhere that Enter does nothing.
    fn home(&self) -> gtk::Widget {
        let imp = self.imp();
        let (card, roll) = (&imp.hint_card, imp.tray.roll_button());
        if self.model().over() {
            imp.results.headline().clone().upcast()
        } else if card.get_visible() && self.model().hint().can_apply() {
            card.apply_button().clone().upcast()
        } else if roll.is_sensitive() && self.hinted_box().is_none() {
            roll.clone().upcast()
        } else if card.get_visible() {
            card.headline().clone().upcast()
        } else {
            imp.status.get().upcast()
        }
    }

    fn hinted_box(&self) -> Option<gtk::Widget> {
        self.imp()
            .sheet
            .columns()
            .into_iter()
            .flatten()
            .find(|button| button.has_css_class("hinted"))
    }

    /// After a roll or a score the focus goes home; otherwise only if it has lost its place.
    pub(super) fn settle_focus(&self, always: bool) {
        if self.visible_dialog().is_some() || self.imp().menu.is_active() {
            return;
        }
        let well_placed = GtkWindowExt::focus(self).is_some_and(|focus| {
            focus.is_sensitive() && focus.is_visible() && focus != *self.imp().status
        });
        if always || !well_placed {
            self.home().grab_focus();
        }
    }

    fn take_key(&self, key: Key) -> bool {
        let Some(focus) = GtkWindowExt::focus(self) else { return false };
        if focus.ancestor(gtk::MenuButton::static_type()).is_some() {
            return false;
        }
        if guard::is_enter(key) || key == Key::space {
            // GTK would click a quarter of a second later, after the keys that follow.
            return focus
                .downcast_ref::<gtk::Button>()
                .inspect(|button| button.emit_clicked())
                .is_some();
        }
        self.box_toward(&focus, key).is_some_and(|next| next.grab_focus())
    }

    /// Arrows walk over the boxes that can be chosen, however the filled ones lie between them.
    fn box_toward(&self, focus: &gtk::Widget, key: Key) -> Option<gtk::Widget> {
        let columns = self.imp().sheet.columns();
        let choices: Vec<_> =
            columns.iter().flatten().filter(|button| button.is_sensitive()).collect();
        let Some(at) = choices.iter().position(|button| *button == focus) else {
            let from_above = (*focus == self.home() || focus == self.imp().tray.roll_button())
                && matches!(key, Key::Down | Key::KP_Down);
            return self.hinted_box().or(choices.first().copied().cloned()).filter(|_| from_above);
        };
        match key {
            Key::Down | Key::KP_Down => Some(choices[(at + 1) % choices.len()].clone()),
            Key::Up | Key::KP_Up => {
                Some(at.checked_sub(1).map_or_else(|| self.home(), |at| choices[at].clone()))
            }
            Key::Left | Key::KP_Left | Key::Right | Key::KP_Right => {
                let side = usize::from(columns[1].contains(focus));
                let row = columns[side].iter().position(|button| button == focus)?;
                let across = columns[1 - side]
                    .iter()
                    .enumerate()
                    .filter(|(_, button)| button.is_sensitive());
                let nearest = across.min_by_key(|(other, _)| other.abs_diff(row));
                Some(nearest.map_or(focus, |(_, button)| button).clone())
            }
            _ => None,
        }
    }
}
