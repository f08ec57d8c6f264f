//! Plays the cues, and the tune of the game in hand.

use std::{io::Cursor, time::Duration};

use bevy::{
    platform::collections::HashMap,
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};
use bevy_kira_audio::prelude::*;
use include_dir::{Dir, include_dir};
use strum::VariantArray;

use crate::shell::{
    cue::{Cue, Sound},
    keeping::POLL,
    pace::Pace,
    session::Session,
    settings::{Overrides, Settings},
};

static CUES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sound/cues");
static TUNES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sound/music");

const FADE: AudioTween = AudioTween::linear(Duration::from_millis(250));
/// By then the audio thread has let go of a tune that was told to fade.
const WELL_AFTER_FADE: Duration = Duration::from_millis(500);
/// In decibels, so that cues stand out of a tune at the same setting.
const MUSIC_BELOW_CUES: f32 = 3.0;
const FRAMES_TO_FIRST_PICTURE: u8 = 3;

pub(super) fn plugin(app: &mut App) {
    let playing = (play_cues, choose_tune, change_tune, forget_stopped_sounds).chain();
    app.add_plugins(AudioPlugin)
        .insert_resource(Speaker::Waiting(FRAMES_TO_FIRST_PICTURE))
        .init_resource::<Jukebox>()
        .add_systems(
            PostUpdate,
            (try_speaker, playing).chain().before(bevy_kira_audio::AudioSystemSet::PlayTypedChannels),
        );
}

type Cues = HashMap<Sound, Handle<AudioSource>>;

/// Without a device the audio plugin queues every request for ever, so one silent sound goes first
/// and the rest follow only if that starts.
#[derive(Resource)]
enum Speaker {
    /// For so many more frames, so that decoding takes no core from the first picture.
    Waiting(u8),
    Decoding(Task<Vec<(Sound, AudioSource)>>),
    Trying(Cues, Handle<AudioInstance>),
    Working(Cues),
    Absent,
}

#[derive(Resource, Default)]
struct Jukebox {
    wanted: Option<&'static str>,
    deck: Deck,
}

/// A decoded tune is 25 MiB, so the next one waits until the last has been freed.
#[derive(Default)]
enum Deck {
    #[default]
    Silent,
    Decoding(Task<Option<AudioSource>>),
    Playing(Handle<AudioInstance>),
    /// Until then, in real time.
    Fading(Duration),
}

impl Deck {
    fn load(tune: Option<&'static str>) -> Self {
        tune.map_or(Self::Silent, |name| Self::Decoding(IoTaskPool::get().spawn(async move { decode(&TUNES, name) })))
    }
}

fn decode(folder: &Dir<'static>, name: &str) -> Option<AudioSource> {
    let ogg = folder.get_file(format!("{name}.ogg"))?.contents();
    StaticSoundData::from_cursor(Cursor::new(ogg.to_vec())).ok().map(|sound| AudioSource { sound })
}

/// Halving the percentage about halves the loudness.
fn decibels(percent: u8) -> f32 {
    (33.0 * (f32::from(percent.min(100)) / 100.0).log10()).max(Decibels::SILENCE.0)
}

fn music_decibels(settings: &Settings) -> f32 {
    decibels(settings.sound.music_volume) - MUSIC_BELOW_CUES
}

fn play_silence(audio: &Audio, cues: &Cues) -> Option<Handle<AudioInstance>> {
    Some(audio.play(cues.get(&Sound::Tick)?.clone()).with_volume(Decibels::SILENCE).handle())
}

fn try_speaker(
    mut speaker: ResMut<Speaker>,
    audio: Res<Audio>,
    mut sources: ResMut<Assets<AudioSource>>,
    instances: Res<Assets<AudioInstance>>,
    mut pace: ResMut<Pace>,
) {
    match &mut *speaker {
        Speaker::Waiting(0) => {
            let decode_one = |&sound: &Sound| Some((sound, decode(&CUES, sound.into())?));
            *speaker = Speaker::Decoding(
                IoTaskPool::get().spawn(async move { Sound::VARIANTS.iter().filter_map(decode_one).collect() }),
            );
            pace.wake_in(POLL);
        }
        Speaker::Waiting(frames) => {
            *frames -= 1;
            pace.keep_moving();
        }
        Speaker::Decoding(task) => {
            if let Some(decoded) = check_ready(task) {
                let cues: Cues = decoded.into_iter().map(|(sound, source)| (sound, sources.add(source))).collect();
                *speaker = play_silence(&audio, &cues).map_or(Speaker::Absent, |trial| Speaker::Trying(cues, trial));
            }
            pace.wake_in(POLL);
        }
        Speaker::Trying(cues, trial) if instances.contains(&*trial) => {
            *speaker = Speaker::Working(std::mem::take(cues))
        }
        Speaker::Trying(..) => *speaker = Speaker::Absent,
        Speaker::Working(_) | Speaker::Absent => {}
    }
}

fn play_cues(
    mut requests: MessageReader<Cue>,
    speaker: Res<Speaker>,
    audio: Res<Audio>,
    settings: Res<Settings>,
    overrides: Res<Overrides>,
) {
    // The same sound several times in one frame would only be louder, and might clip.
    let requests: HashMap<Sound, u8> = requests.read().map(|cue| (cue.sound, cue.semitones)).collect();
    let (Speaker::Working(cues), false) = (&*speaker, overrides.is_muted(&settings)) else { return };
    for (source, semitones) in
        requests.into_iter().filter_map(|(sound, semitones)| Some((cues.get(&sound)?, semitones)))
    {
        let rate = (f64::from(semitones) / 12.0).exp2();
        audio.play(source.clone()).with_volume(decibels(settings.sound.effects_volume)).with_playback_rate(rate);
    }
}

fn choose_tune(
    mut jukebox: ResMut<Jukebox>,
    (speaker, session): (Res<Speaker>, Option<Res<Session>>),
    (settings, overrides): (Res<Settings>, Res<Overrides>),
    mut instances: ResMut<Assets<AudioInstance>>,
    time: Res<Time<Real>>,
) {
    let is_heard = matches!(*speaker, Speaker::Working(_)) && settings.sound.music && !overrides.is_muted(&settings);
    let wanted = is_heard.then(|| session.map_or("menu", |session| session.id().name()));
    let has_changed = std::mem::replace(&mut jukebox.wanted, wanted) != wanted;
    match &jukebox.deck {
        Deck::Silent | Deck::Decoding(_) if has_changed => jukebox.deck = Deck::load(wanted),
        Deck::Playing(instance) if has_changed => {
            instances.get_mut_untracked(instance).into_iter().for_each(|playing| playing.stop(FADE));
            jukebox.deck = Deck::Fading(time.elapsed() + WELL_AFTER_FADE);
        }
        Deck::Playing(instance) if settings.is_changed() => {
            if let Some(playing) = instances.get_mut_untracked(instance) {
                playing.set_decibels(music_decibels(&settings), FADE);
            }
        }
        _ => {}
    }
}

fn change_tune(
    mut jukebox: ResMut<Jukebox>,
    (speaker, audio): (Res<Speaker>, Res<Audio>),
    (settings, time): (Res<Settings>, Res<Time<Real>>),
    mut sources: ResMut<Assets<AudioSource>>,
    mut pace: ResMut<Pace>,
) {
    let Speaker::Working(cues) = &*speaker else { return };
    match &mut jukebox.deck {
        Deck::Silent | Deck::Playing(_) => return,
        Deck::Fading(until) if time.elapsed() < *until => {}
        Deck::Fading(_) => {
            // Kira frees what has ended only when it next starts a sound.
            play_silence(&audio, cues);
            jukebox.deck = Deck::load(jukebox.wanted);
        }
        Deck::Decoding(task) => {
            if let Some(decoded) = check_ready(task) {
                jukebox.deck = decoded.map_or(Deck::Silent, |tune| {
                    let volume = music_decibels(&settings);
                    Deck::Playing(audio.play(sources.add(tune)).looped().with_volume(volume).handle())
                });
            }
        }
    }
    pace.wake_in(POLL);
}

/// The audio plugin never frees them itself.
fn forget_stopped_sounds(mut instances: ResMut<Assets<AudioInstance>>) {
    let stopped: Vec<_> =
        instances.iter().filter(|(_, instance)| instance.state() == PlaybackState::Stopped).map(|(id, _)| id).collect();
    for id in stopped {
        instances.remove(id);
    }
}
