//! The embedded art, sound and translations.

use std::{
    fs,
    path::{Path, PathBuf},
};

use bevy::{math::UVec2, prelude::Sprite};
use kira::sound::static_sound::StaticSoundData;
use recess::{
    ui::{
        art::{Art, ArtSource},
        sound::Sound,
    },
    window::rasterise::rasterise,
};

use recess_rules::{
    GameId,
    link::{Link, Options},
};
use strum::{IntoEnumIterator, VariantArray};

use crate::test_app::TestApp;

pub fn files_in(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap().flatten();
    entries.flat_map(|entry| if entry.path().is_dir() { files_in(entry.path()) } else { vec![entry.path()] }).collect()
}

#[test]
fn all_art_is_outlines_that_draw() {
    for file in files_in("assets/art") {
        let svg = fs::read_to_string(&file).unwrap();
        let name = file.to_str().unwrap().rsplit_once("assets/art/").unwrap().1;
        assert!(!svg.contains("<text") && !svg.contains("<image"), "{name}");
        let pixels = rasterise(&Art::new(name.trim_end_matches(".svg").to_owned()), UVec2::splat(24)).unwrap();
        assert!(pixels.chunks(4).any(|pixel| pixel[3] > 0), "{name}");
    }
}

#[test]
fn clear_pixels_take_the_colour_of_the_edge_beside_them() {
    let svg = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 3"><path d="M1 1h1v1H1z" fill="navy"/></svg>"#;
    let pixels = rasterise(&ArtSource::Generated(svg.into()).into(), UVec2::splat(3)).unwrap();
    assert_eq!(pixels, [0, 0, 0, 0, 255, 0, 0, 0, 0].map(|alpha| [0, 0, 128, alpha]).concat());
}

/// Returns the mean difference, out of 255, between two pictures drawn in greyscale on a white tile.
fn grey_difference(a: &[u8], b: &[u8]) -> f32 {
    let grey = |pixel: &[u8]| {
        let [red, green, blue, alpha] = [0, 1, 2, 3].map(|channel| f32::from(pixel[channel]));
        255.0 + (0.3 * red + 0.59 * green + 0.11 * blue - 255.0) * alpha / 255.0
    };
    a.chunks(4).zip(b.chunks(4)).map(|(a, b)| (grey(a) - grey(b)).abs()).sum::<f32>() / (a.len() / 4) as f32
}

#[test]
fn no_two_kinds_of_a_tile_set_look_alike_even_in_grey() {
    for set in ["food", "animals", "mahjong"] {
        let pictures: Vec<_> =
            Art::all_in(&format!("tiles/{set}")).iter().map(|art| rasterise(art, UVec2::splat(24)).unwrap()).collect();
        assert_eq!(pictures.len(), 36);
        for (a, b) in (0..36).flat_map(|a| (0..a).map(move |b| (a, b))) {
            assert!(grey_difference(&pictures[a], &pictures[b]) > 15.0, "{set}: {a} and {b}");
        }
    }
}

#[test]
fn fruit_and_bugs_differ_in_shape() {
    let [fruit, bug] = ["snake/fruit", "snake/bug"].map(|name| rasterise(&Art::new(name), UVec2::splat(32)).unwrap());
    let differing = fruit.chunks(4).zip(bug.chunks(4)).filter(|(a, b)| (a[3] > 127) != (b[3] > 127)).count();
    assert!(differing > 32 * 32 / 5, "{differing}");
}

#[test]
fn a_chosen_tile_set_is_on_the_board_at_once() {
    let mut app = TestApp::playing::<Link>(Options::default(), "AA");
    app.click("pause settings tile-set back resume");
    let mut pictures = app.world().query::<(&Art, &Sprite)>();
    assert_eq!(pictures.iter(app.inner.world()).filter(|(art, _)| **art == Art::all_in("tiles/animals")[0]).count(), 2);
}

#[test]
fn every_cue_sounds_and_every_tune_loops_without_a_gap() {
    let decode = |name: String| {
        StaticSoundData::from_file(format!("{}/assets/sound/{name}.ogg", env!("CARGO_MANIFEST_DIR"))).unwrap()
    };
    let peak = |frames: &[kira::Frame]| frames.iter().map(|frame| frame.left.abs()).fold(0.0, f32::max);
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/sound/cues")).unwrap() {
        let name = file.unwrap().path().file_stem().unwrap().to_str().unwrap().to_owned();
        assert!((0.005..0.5).contains(&peak(&decode(format!("cues/{name}")).frames)), "{name}");
    }
    for sound in Sound::iter().filter(|sound| !matches!(sound, Sound::Own(_))) {
        assert!(!decode(format!("cues/{}", sound.name())).frames.is_empty());
    }
    for game in GameId::VARIANTS {
        let ids = std::fs::read_to_string(format!("{}/src/games/{}/ids.rs", env!("CARGO_MANIFEST_DIR"), game.name()))
            .unwrap();
        for rest in ids.split("Sound::Own(\"").skip(1) {
            assert!(!decode(format!("cues/{}", rest.split('"').next().unwrap())).frames.is_empty());
        }
    }
    for name in ["menu", "link", "blocks", "snake", "checkers", "glacier", "forest", "temple", "volcano", "fair", "sky"]
    {
        let tune = decode(format!("music/{name}"));
        let (first, last) = (&tune.frames[..441], &tune.frames[tune.frames.len() - 441..]);
        assert!(tune.duration().as_secs() >= 60 && peak(&tune.frames) < 0.5, "{name}");
        assert!(peak(first) > 1e-3 && peak(last) > 1e-3 && (first[0].left - last[440].left).abs() < 0.02, "{name}");
    }
}
