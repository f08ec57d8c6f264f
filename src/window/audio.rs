//! Plays the sound effects, and the music of the current game.

use std::{
    io::Cursor,
    sync::{Arc, Mutex},
    thread,
    time::Duration,
};

use bevy::{
    platform::{cell::SyncCell, collections::HashMap},
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};
use include_dir::{Dir, include_dir};
use kira::{
    AudioManager, AudioManagerSettings, Decibels, Easing, StartTime, Tween,
    sound::static_sound::{StaticSoundData, StaticSoundHandle},
};

use crate::{
    platform::{
        redraw::{RedrawPolicy, Waker},
        task::POLL_INTERVAL,
    },
    session::{
        Session,
        settings::{Overrides, Settings},
    },
    ui::sound::{PlaySound, Sound},
};

static CUES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sound/cues");
static TUNES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sound/music");

const FADE: Tween =
    Tween { start_time: StartTime::Immediate, duration: Duration::from_millis(250), easing: Easing::Linear };
/// After this long, the audio thread has released a tune that was told to fade.
const FADE_RELEASE_DELAY: Duration = Duration::from_millis(500);
/// Music is this many decibels quieter, so that cues stand out at the same volume setting.
const MUSIC_BELOW_CUES: f32 = 3.0;
const STARTUP_FRAMES: u8 = 3;
const DEVICE_RETRY: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    let playing = (play_cues, choose_tune, change_tune).chain().run_if(resource_exists::<AudioOutput>);
    app.insert_resource(DeviceSearch::Waiting(STARTUP_FRAMES))
        .init_resource::<Music>()
        .add_systems(PostUpdate, (find_device.run_if(resource_exists::<DeviceSearch>), playing).chain());
}

/// Exists until a sound device has been opened.
#[derive(Resource)]
enum DeviceSearch {
    /// The search waits this many more frames, so that decoding does not delay the first picture.
    Waiting(u8),
    Running(Arc<Mutex<Option<AudioOutput>>>),
}

/// An open sound device, and the decoded cues.
#[derive(Resource)]
struct AudioOutput {
    manager: SyncCell<AudioManager>,
    cues: HashMap<&'static str, StaticSoundData>,
}

impl AudioOutput {
    fn open() -> Option<Self> {
        // Without this, ALSA prints a dozen lines at each attempt.
        #[cfg(target_os = "linux")]
        let _discarded_errors = alsa::Output::local_error_handler();
        let manager = SyncCell::new(AudioManager::new(AudioManagerSettings::default()).ok()?);
        let names = CUES.files().filter_map(|file| file.path().file_stem()?.to_str());
        let cues = names.filter_map(|name| Some((name, decode(&CUES, name)?))).collect();
        Some(Self { manager, cues })
    }

    /// A cue is dropped if too many sounds are playing already.
    fn play_cue(&mut self, sound: Sound, volume: Decibels, semitones: u8) {
        if let Some(cue) = self.cues.get(sound.name()) {
            let rate = (f64::from(semitones) / 12.0).exp2();
            self.manager.get().play(cue.volume(volume).playback_rate(rate)).ok();
        }
    }
}

#[derive(Resource, Default)]
struct Music {
    wanted: Option<&'static str>,
    tune: Tune,
}

/// A decoded tune is 25 MiB, so the next one waits until the last has been freed.
#[derive(Default)]
enum Tune {
    #[default]
    Silent,
    Decoding(Task<Option<StaticSoundData>>),
    Playing(Box<SyncCell<StaticSoundHandle>>),
    /// The tune fades until this moment in real time.
    Fading(Duration),
}

impl Tune {
    fn load(name: Option<&'static str>) -> Self {
        name.map_or(Self::Silent, |name| Self::Decoding(IoTaskPool::get().spawn(async move { decode(&TUNES, name) })))
    }
}

fn decode(folder: &Dir<'static>, name: &str) -> Option<StaticSoundData> {
    let ogg = folder.get_file(format!("{name}.ogg"))?.contents();
    StaticSoundData::from_cursor(Cursor::new(ogg.to_vec())).ok()
}

/// Halving the percentage about halves the loudness.
fn decibels(percent: u8) -> Decibels {
    Decibels((33.0 * (f32::from(percent.min(100)) / 100.0).log10()).max(Decibels::SILENCE.0))
}

fn music_decibels(settings: &Settings) -> Decibels {
    Decibels(decibels(settings.sound.music_volume).0 - MUSIC_BELOW_CUES)
}

/// Keeps trying on a thread of its own, so that a device that is plugged in later is used.
fn find_device(
    mut commands: Commands,
    mut search: ResMut<DeviceSearch>,
    waker: Res<Waker>,
    mut redraw: ResMut<RedrawPolicy>,
) {
    match &mut *search {
        DeviceSearch::Waiting(0) => {
            let found = Arc::new(Mutex::new(None));
            *search = DeviceSearch::Running(found.clone());
            let waker = waker.clone();
            thread::spawn(move || {
                let output = wait_for_device();
                if let Ok(mut found) = found.lock() {
                    *found = Some(output);
                }
                (waker.0)();
            });
        }
        DeviceSearch::Waiting(frames) => {
            *frames -= 1;
            redraw.request_frame();
        }
        DeviceSearch::Running(found) => {
            if let Some(output) = found.lock().ok().and_then(|mut found| found.take()) {
                commands.insert_resource(output);
                commands.remove_resource::<DeviceSearch>();
            }
        }
    }
}

fn wait_for_device() -> AudioOutput {
    loop {
        if let Some(output) = AudioOutput::open() {
            return output;
        }
        thread::sleep(DEVICE_RETRY);
    }
}

fn play_cues(
    mut requests: MessageReader<PlaySound>,
    mut output: ResMut<AudioOutput>,
    settings: Res<Settings>,
    overrides: Res<Overrides>,
) {
    // The same sound several times in one frame would only be louder, and might clip.
    let requests: HashMap<Sound, u8> = requests.read().map(|cue| (cue.sound, cue.semitones)).collect();
    if overrides.is_muted(&settings) {
        return;
    }
    for (sound, semitones) in requests {
        output.play_cue(sound, decibels(settings.sound.effects_volume), semitones);
    }
}

fn choose_tune(
    mut music: ResMut<Music>,
    session: Option<Res<Session>>,
    (settings, overrides): (Res<Settings>, Res<Overrides>),
    time: Res<Time<Real>>,
) {
    let is_audible = settings.sound.music && !overrides.is_muted(&settings);
    let wanted = is_audible.then(|| session.map_or("menu", |session| session.id().name()));
    let has_changed = std::mem::replace(&mut music.wanted, wanted) != wanted;
    match &mut music.tune {
        Tune::Silent | Tune::Decoding(_) if has_changed => music.tune = Tune::load(wanted),
        Tune::Playing(handle) if has_changed => {
            handle.get().stop(FADE);
            music.tune = Tune::Fading(time.elapsed() + FADE_RELEASE_DELAY);
        }
        Tune::Playing(handle) if settings.is_changed() => handle.get().set_volume(music_decibels(&settings), FADE),
        _ => {}
    }
}

fn change_tune(
    mut music: ResMut<Music>,
    mut output: ResMut<AudioOutput>,
    (settings, time): (Res<Settings>, Res<Time<Real>>),
    mut redraw: ResMut<RedrawPolicy>,
) {
    match &mut music.tune {
        Tune::Silent | Tune::Playing(_) => return,
        Tune::Fading(until) if time.elapsed() < *until => {}
        Tune::Fading(_) => {
            // Kira frees what has ended only when it next starts a sound.
            output.play_cue(Sound::Tick, Decibels::SILENCE, 0);
            music.tune = Tune::load(music.wanted);
        }
        Tune::Decoding(task) => {
            if let Some(decoded) = check_ready(task) {
                let looped = decoded.map(|tune| tune.loop_region(..).volume(music_decibels(&settings)));
                let handle = looped.and_then(|tune| output.manager.get().play(tune).ok());
                music.tune = handle.map_or(Tune::Silent, |handle| Tune::Playing(Box::new(SyncCell::new(handle))));
            }
        }
    }
    redraw.wake_in(POLL_INTERVAL);
}
