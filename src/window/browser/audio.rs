//! Tells the page what to play.

use bevy::prelude::*;

use crate::{platform::host, ui::sound::PlaySound, window::mixing::Mix};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, play);
}

fn play(mut requests: MessageReader<PlaySound>, mix: Mix, mut playing: Local<(Option<&'static str>, f32)>) {
    let gain = |decibels: f32| 10_f32.powf(decibels / 20.0);
    for (sound, rate) in mix.cues(&mut requests) {
        host::play_cue(sound.name(), gain(mix.cue_decibels()), rate);
    }
    let wanted = (mix.tune(), gain(mix.music_decibels()));
    if std::mem::replace(&mut *playing, wanted) != wanted {
        host::set_music(wanted.0, wanted.1);
    }
}
