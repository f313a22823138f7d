//! Plays sounds on PulseAudio or PipeWire. Without either there is silence.

use std::{
    cell::{Cell, RefCell},
    error::Error,
    fs,
    io::{self, Cursor, Read},
    os::unix::net::UnixStream,
    rc::Rc,
};

use pulseaudio::{
    AsPlaybackSource, Client, ClientError,
    protocol::{self, PlaybackStreamParams, stream::BufferAttr},
};

use super::tones::{SAMPLE_RATE, Sound};
use crate::model::worker;

/// A server that has stopped answering gets no more than this many sounds to play later.
const MAX_AT_ONCE: u32 = 6;
/// 60 ms of sound. The server's own choice would be two seconds.
const BUFFER_BYTES: u32 = SAMPLE_RATE * 2 * 60 / 1000;
const COOKIE_BYTES: usize = 256;

#[derive(Default)]
pub(crate) struct Speaker {
    /// Connected at the first sound, and again after a failure.
    client: RefCell<Option<Client>>,
    playing: Cell<u32>,
}

impl Speaker {
    pub(super) fn play(self: &Rc<Self>, sound: Sound) {
        let is_connecting = self.playing.get() > 0 && self.client.borrow().is_none();
        if is_connecting || self.playing.get() == MAX_AT_ONCE {
            return;
        }
        self.playing.update(|count| count + 1);
        let speaker = self.clone();
        glib::spawn_future_local(async move {
            if let Err(error) = speaker.stream(sound).await {
                log::debug!("no sound: {error:?}");
                speaker.client.take();
            }
            speaker.playing.update(|count| count - 1);
        });
    }

    async fn stream(&self, sound: Sound) -> Result<(), Box<dyn Error>> {
        let connected = self.client.borrow().clone();
        let prepare =
            move || connected.map_or_else(connect, Ok).map(|client| (client, sound.samples()));
        let (client, samples) = worker::run(prepare).await??;
        self.client.replace(Some(client.clone()));
        let mut bytes =
            Cursor::new(samples.into_iter().flat_map(i16::to_le_bytes).collect::<Vec<_>>());
        let source = move |buffer: &mut [u8]| bytes.read(buffer).unwrap_or_default();
        let stream =
            client.create_playback_stream(parameters(), source.as_playback_source()).await?;
        Ok(stream.play_all().await?)
    }
}

/// A sandbox has no cookie. The server then goes by the user's id, but drops a client whose cookie
/// has the wrong length, as that of `Client::from_env` would.
fn connect() -> Result<Client, ClientError> {
    let socket = pulseaudio::socket_path_from_env().ok_or(ClientError::ServerUnavailable)?;
    let cookie = pulseaudio::cookie_path_from_env().and_then(|path| fs::read(path).ok());
    let cookie = cookie.unwrap_or_else(|| vec![0; COOKIE_BYTES]);
    let stream = UnixStream::connect(socket)?;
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
