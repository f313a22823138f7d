//! Which sound goes with which event.

use std::rc::Rc;

use super::{speaker::Speaker, tones::Sound};
use crate::{
    model::{game::GameEvent, settings::Settings},
    rules::Game,
    session::{Session, SessionEvent},
    words::status,
};

/// Plays the sounds of `session` until it closes.
pub(crate) fn subscribe(session: &Rc<Session>, speaker: &Rc<Speaker>, settings: &Settings) {
    let (weak_session, speaker, settings) =
        (Rc::downgrade(session), speaker.clone(), settings.clone());
    session.subscribe(move |event| {
        if let (SessionEvent::Game(event), Some(session)) = (event, weak_session.upgrade())
            && settings.sound()
            && let Some(sound) = sound_of(*event, &session.model().game(), session.is_skipping())
        {
            speaker.play(sound);
        }
    });
}

/// Computers that play without pauses would make all their sounds at once, so they make none.
fn sound_of(event: GameEvent, game: &Game, skipping: bool) -> Option<Sound> {
    let is_person = |seat| game.setup().is_person(seat);
    match event {
        GameEvent::Scored(..) if game.winners().any(is_person) => Some(Sound::Win),
        GameEvent::Scored(seat, _) if skipping && !is_person(seat) => None,
        GameEvent::Scored(..) if status::bonus_just_earned(game) > 0 => Some(Sound::Bonus),
        GameEvent::Scored(..) => Some(Sound::Score),
        _ if skipping => None,
        GameEvent::Rolled if status::shows_five_alike(game) => Some(Sound::FiveAlike),
        GameEvent::Rolled | GameEvent::Typed if game.setup().has_real_dice() => Some(Sound::Keep),
        GameEvent::Rolled => Some(Sound::Roll),
        GameEvent::Kept if is_person(game.seat()) => Some(Sound::Keep),
        _ => None,
    }
}
