//! Plays the sound of each event on PulseAudio or PipeWire. Without either there is silence.

use std::{
    cell::{Cell, RefCell},
    env,
    error::Error,
    fs, io,
    io::{Cursor, Read},
    os::unix::net::UnixStream,
    path::PathBuf,
    rc::Rc,
    time::Duration,
};

use pulseaudio::{
    AsPlaybackSource, Client, ClientError, PlaybackStream, protocol,
    protocol::{PlaybackStreamParams, stream::BufferAttr},
};

use super::tones::{SAMPLE_RATE, Sound};
use crate::{
    model::{game::GameEvent, settings::Settings, worker},
    rules::Game,
    session::{Session, SessionEvent},
};

/// Plays the sounds of `session` until it closes.
pub(super) fn subscribe(session: &Rc<Session>, speaker: &Rc<Speaker>, settings: &Settings) {
    let weak_session = Rc::downgrade(session);
    let speaker = speaker.clone();
    let settings = settings.clone();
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
    let is_person = |seat| game.is_person(seat);
    match event {
        GameEvent::Scored(..) if game.winners().any(is_person) => Some(Sound::Win),
        GameEvent::Scored(seat, _) if skipping && !is_person(seat) => None,
        GameEvent::Scored(..) if game.bonus_just_earned() > 0 => Some(Sound::Bonus),
        GameEvent::Scored(..) => Some(Sound::Score),
        _ if skipping => None,
        GameEvent::Rolled if game.shows_all_alike() => Some(Sound::AllAlike),
        GameEvent::Rolled | GameEvent::Typed if game.setup().has_real_dice() => Some(Sound::Keep),
        GameEvent::Rolled => Some(Sound::Roll),
        GameEvent::Kept if is_person(game.seat()) => Some(Sound::Keep),
        _ => None,
    }
}

/// A server that has stopped answering gets no more than this many sounds to play later.
const MAX_AT_ONCE: u32 = 6;
/// 60 ms of sound. The server's own choice would be two seconds.
const BUFFER_BYTES: u32 = SAMPLE_RATE * 2 * 60 / 1000;
const COOKIE_BYTES: usize = 256;

/// Longer than any sound. The library does not notice that the server has killed a stream.
const PATIENCE: Duration = Duration::from_secs(4);

#[derive(Default)]
pub(super) struct Speaker {
    /// Each sound has a connection to itself, which comes back here only if all went well.
    idle: RefCell<Vec<Client>>,
    is_connecting: Cell<bool>,
    playing: Cell<u32>,
}

impl Speaker {
    pub(super) fn play(self: &Rc<Self>, sound: Sound) {
        if self.is_connecting.get() || self.playing.get() == MAX_AT_ONCE {
            return;
        }
        self.playing.update(|count| count + 1);
        let speaker = self.clone();
        glib::spawn_future_local(async move {
            if let Err(error) = speaker.stream(sound).await {
                log::debug!("no sound: {error:?}");
            }
            speaker.playing.update(|count| count - 1);
        });
    }

    async fn stream(&self, sound: Sound) -> Result<(), Box<dyn Error>> {
        let samples = worker::run(move || sound.samples()).await?;
        let (client, stream) = match self.reuse_connection(&samples).await {
            Some(opened) => opened,
            None => {
                self.is_connecting.set(true);
                let connected = worker::run(connect).await;
                self.is_connecting.set(false);
                open_stream(connected??, &samples).await?
            }
        };
        glib::future_with_timeout(PATIENCE, stream.play_all()).await??;
        drop(stream);
        self.idle.borrow_mut().push(client);
        Ok(())
    }

    /// `None` if there is none, or the server has closed it.
    async fn reuse_connection(&self, samples: &[i16]) -> Option<(Client, PlaybackStream)> {
        let client = self.idle.borrow_mut().pop()?;
        open_stream(client, samples).await.ok()
    }
}

async fn open_stream(
    client: Client,
    samples: &[i16],
) -> Result<(Client, PlaybackStream), Box<dyn Error>> {
    let bytes: Vec<_> = samples.iter().flat_map(|sample| sample.to_le_bytes()).collect();
    let mut bytes = Cursor::new(bytes);
    let source = move |buffer: &mut [u8]| bytes.read(buffer).unwrap_or_default();
    let opening = client.create_playback_stream(parameters(), source.as_playback_source());
    let stream = glib::future_with_timeout(PATIENCE, opening).await??;
    Ok((client, stream))
}

/// Where libpulse looks, in its order. The library's own list has the second one wrong.
fn socket_paths() -> Vec<PathBuf> {
    let servers = env::var("PULSE_SERVER").unwrap_or_default();
    let named = servers.split_whitespace().map(|server| server.trim_start_matches("unix:"));
    let own_folder = env::var_os("PULSE_RUNTIME_PATH").map(PathBuf::from);
    let folders = own_folder.into_iter().chain([glib::user_runtime_dir().join("pulse")]);
    let named = named.map(PathBuf::from).filter(|path| path.is_absolute());
    named.chain(folders.map(|folder| folder.join("native"))).collect()
}

/// A sandbox has no cookie. The server then goes by the user's id, but drops a client whose cookie
/// has the wrong length, as that of `Client::from_env` would.
fn connect() -> Result<Client, ClientError> {
    let stream = socket_paths().into_iter().find_map(|path| UnixStream::connect(path).ok());
    let stream = stream.ok_or(ClientError::ServerUnavailable)?;
    let cookie = pulseaudio::cookie_path_from_env().and_then(|path| fs::read(path).ok());
    let cookie = cookie.unwrap_or_else(|| vec![0; COOKIE_BYTES]);
    // Otherwise the id is sent only if the server has asked for it by the time we write.
    rustix::net::sockopt::set_socket_passcred(&stream, true).map_err(io::Error::from)?;
    Client::new_unix(c"Fivefold", stream, Some(cookie))
}

fn parameters() -> PlaybackStreamParams {
    let mut props = protocol::Props::new();
    props.set(protocol::Prop::MediaName, c"Fivefold");
    props.set(protocol::Prop::MediaRole, c"game");
    PlaybackStreamParams {
        sample_spec: protocol::SampleSpec {
            format: protocol::SampleFormat::S16Le,
            channels: 1,
            sample_rate: SAMPLE_RATE,
        },
        channel_map: protocol::ChannelMap::mono(),
        buffer_attr: BufferAttr { target_length: BUFFER_BYTES, ..BufferAttr::default() },
        props,
        // The server refuses a stream whose id is that of one which is already playing.
        sync_id: rand::random(),
        ..PlaybackStreamParams::default()
    }
}
