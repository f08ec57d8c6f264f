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
};
use include_dir::{Dir, include_dir};
use kira::{
    AudioManager, AudioManagerSettings, Decibels, Easing, StartTime, Tween,
    sound::{
        FromFileError,
        static_sound::StaticSoundData,
        streaming::{StreamingSoundData, StreamingSoundHandle},
    },
};

use crate::{
    platform::redraw::{RedrawPolicy, Waker},
    ui::sound::{PlaySound, Sound},
    window::mixing::Mix,
};

static CUES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sound/cues");
static TUNES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sound/music");

/// Fades are even in decibels, so two that cross must each stay near full volume for most of their time.
const FADE_IN: Tween = fade(Easing::OutPowi(3));
const FADE_OUT: Tween = fade(Easing::InPowi(3));

const fn fade(easing: Easing) -> Tween {
    Tween { start_time: StartTime::Immediate, duration: Duration::from_millis(600), easing }
}

const STARTUP_FRAMES: u8 = 3;
const DEVICE_RETRY: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    let playing = (play_cues, play_tune).run_if(resource_exists::<AudioOutput>);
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
        let cues =
            names.filter_map(|name| Some((name, StaticSoundData::from_cursor(ogg(&CUES, name)?).ok()?))).collect();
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
    tune: Option<&'static str>,
    playing: Option<SyncCell<StreamingSoundHandle<FromFileError>>>,
}

fn ogg(folder: &Dir<'static>, name: &str) -> Option<Cursor<&'static [u8]>> {
    Some(Cursor::new(folder.get_file(format!("{name}.ogg"))?.contents()))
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

/// A tune is decoded as it plays, and fades in while the one before it fades out.
fn play_tune(mut music: ResMut<Music>, mut output: ResMut<AudioOutput>, mix: Mix) {
    let volume = Decibels(mix.music_decibels());
    if music.tune != mix.tune() {
        music.tune = mix.tune();
        if let Some(mut last) = music.playing.take() {
            last.get().stop(FADE_OUT);
        }
        let Some(file) = music.tune.and_then(|name| ogg(&TUNES, name)) else { return };
        let Ok(stream) = StreamingSoundData::from_cursor(file) else { return };
        let looped = stream.loop_region(..).volume(volume).fade_in_tween(FADE_IN);
        music.playing = output.manager.get().play(looped).ok().map(SyncCell::new);
    } else if mix.settings.is_changed()
        && let Some(playing) = &mut music.playing
    {
        playing.get().set_volume(volume, FADE_IN);
    }
}
