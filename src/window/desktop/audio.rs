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
    ui::sound::{PlaySound, Sound},
    window::mixing::Mix,
};

static CUES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sound/cues");
static TUNES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sound/music");

const FADE: Tween =
    Tween { start_time: StartTime::Immediate, duration: Duration::from_millis(250), easing: Easing::Linear };
/// After this long, the audio thread has released a tune that was told to fade.
const FADE_RELEASE_DELAY: Duration = Duration::from_millis(500);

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
    fn play_cue(&mut self, sound: Sound, volume: Decibels, rate: f64) {
        if let Some(cue) = self.cues.get(sound.name()) {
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

fn play_cues(mut requests: MessageReader<PlaySound>, mut output: ResMut<AudioOutput>, mix: Mix) {
    for (sound, rate) in mix.cues(&mut requests) {
        output.play_cue(sound, Decibels(mix.cue_decibels()), rate);
    }
}

fn choose_tune(mut music: ResMut<Music>, mix: Mix, time: Res<Time<Real>>) {
    let wanted = mix.tune();
    let has_changed = std::mem::replace(&mut music.wanted, wanted) != wanted;
    match &mut music.tune {
        Tune::Silent | Tune::Decoding(_) if has_changed => music.tune = Tune::load(wanted),
        Tune::Playing(handle) if has_changed => {
            handle.get().stop(FADE);
            music.tune = Tune::Fading(time.elapsed() + FADE_RELEASE_DELAY);
        }
        Tune::Playing(handle) if mix.settings.is_changed() => {
            handle.get().set_volume(Decibels(mix.music_decibels()), FADE)
        }
        _ => {}
    }
}

fn change_tune(
    mut music: ResMut<Music>,
    mut output: ResMut<AudioOutput>,
    (mix, time): (Mix, Res<Time<Real>>),
    mut redraw: ResMut<RedrawPolicy>,
) {
    match &mut music.tune {
        Tune::Silent | Tune::Playing(_) => return,
        Tune::Fading(until) if time.elapsed() < *until => {}
        Tune::Fading(_) => {
            // Kira frees what has ended only when it next starts a sound.
            output.play_cue(Sound::Tick, Decibels::SILENCE, 1.0);
            music.tune = Tune::load(music.wanted);
        }
        Tune::Decoding(task) => {
            if let Some(decoded) = check_ready(task) {
                let looped = decoded.map(|tune| tune.loop_region(..).volume(Decibels(mix.music_decibels())));
                let handle = looped.and_then(|tune| output.manager.get().play(tune).ok());
                music.tune = handle.map_or(Tune::Silent, |handle| Tune::Playing(Box::new(SyncCell::new(handle))));
            }
        }
    }
    redraw.wake_in(POLL_INTERVAL);
}
