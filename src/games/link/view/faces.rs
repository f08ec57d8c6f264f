//! What is shown on a tile: a picture or a word, and the mark of a special tile.

use bevy::{platform::collections::HashSet, prelude::*};
use recess_rules::{
    Game, LocalizedText,
    link::{Kind, Link, Mode, Special},
    tr,
};
use strum::VariantArray;

use super::{ViewSet, tile_text::fit_on_tile, tiles::scale_of};
use crate::{
    games::link::{
        entities::{Minimap, Tile},
        word_lists,
    },
    screens::{board_text::board_text, tile_sets::OwnTiles},
    session::{
        CurrentGame,
        board::{Board, GridPosition, SpawnBoard},
        settings::Settings,
        state::AppState,
    },
    ui::{
        appearance::TileSet,
        art::{Art, placed},
        theme::hex,
    },
};

pub(super) const FACE_SIDE: f32 = 0.7;
/// The face is the top of a tile, which leaves its front edge showing below.
pub(super) const FACE_OFFSET: Vec2 = Vec2::new(0.0, 0.05);
/// The centre of the disc in the picture of a timed tile.
const COUNTER_OFFSET: Vec2 = Vec2::new(0.28, 0.28);
/// The ink of a pair's first entry, and of its second.
const INKS: [Color; 2] = [hex(0x23303f), hex(0xb5381f)];

pub(super) fn plugin(app: &mut App) {
    let systems = (change_faces_with_level, assign_sides, draw_faces, hide_faces_in_pause).chain();
    app.add_systems(SpawnBoard(Link::ID), add_faces).add_systems(Update, systems.in_set(ViewSet));
}

#[derive(Component)]
pub struct Faces {
    /// The level that they were chosen for.
    level: u8,
    /// These two are indexed by tile kind. A kind that has no words shows its picture.
    pictures: Vec<Art>,
    words: Vec<[String; 2]>,
}

impl Faces {
    fn of(link: &CurrentGame<Link>, settings: &Settings, own_tiles: &OwnTiles) -> Self {
        let mode = link.options().mode;
        // The default set fills the gaps in a custom set, whichever set was chosen before.
        let chosen = if settings.own_tiles.is_some() { TileSet::default() } else { settings.look.tiles };
        let steps = if mode == Mode::Arcade { usize::from(link.level()) - 1 } else { 0 };
        let set = TileSet::VARIANTS[(chosen as usize + steps) % TileSet::VARIANTS.len()];
        let mut pictures = Art::all_in(&format!("tiles/{}", <&str>::from(set)));
        if set == chosen {
            for (picture, photo) in pictures.iter_mut().zip(&own_tiles.faces) {
                *picture = photo.clone();
            }
        }
        let mut words = Vec::new();
        if mode == Mode::Study {
            let setup = link.playthrough().setup();
            words = word_lists::of_setup(setup).choose(link.tiles_dealt() / 2, setup.seed);
            // A short list is filled up with pictures that no entry can name.
            pictures = Art::all_in("tiles/mahjong");
        }
        Self { level: link.level(), pictures, words }
    }

    /// A joker has nothing but its mark.
    fn content(&self, kind: Kind, side: Option<Side>) -> Option<Content<'_>> {
        let Some((pair, side)) = self.words.get(kind.index()).zip(side) else {
            return self.picture(kind).map(Content::Picture);
        };
        let entry = &pair[side.0];
        Some(word_lists::picture_of(entry).map_or(Content::Words(entry, side), Content::Picture))
    }

    /// What to call the face of a tile. A player's own photo has only its number.
    pub fn name(&self, kind: Kind, side: Option<Side>) -> LocalizedText {
        match &self.content(kind, side) {
            Some(Content::Words(entry, _)) => tr!("link-read-words", words = *entry),
            Some(Content::Picture(art))
                if let Some((_, name)) = art.file_name().and_then(|file| file.split_once('-')) =>
            {
                tr!(format!("tile-{name}"))
            }
            _ => tr!("link-read-photo", number = kind.index() + 1),
        }
    }

    /// Returns `None` for a kind that is shown by its words.
    pub fn picture(&self, kind: Kind) -> Option<Art> {
        (kind.index() >= self.words.len() && !kind.is_joker()).then(|| self.pictures[kind.index()].clone())
    }
}

enum Content<'a> {
    Picture(Art),
    Words(&'a str, Side),
}

#[derive(Component)]
struct Face;

/// Which entry of its pair a tile shows in `study`.
#[derive(Component, Clone, Copy)]
pub struct Side(usize);

fn add_faces(
    mut commands: Commands,
    board: Single<Entity, With<Board>>,
    (link, settings, own_tiles): (CurrentGame<Link>, Res<Settings>, Res<OwnTiles>),
) {
    commands.entity(*board).insert(Faces::of(&link, &settings, &own_tiles));
}

fn change_faces_with_level(
    (link, settings, own_tiles): (CurrentGame<Link>, Res<Settings>, Res<OwnTiles>),
    mut faces: Single<&mut Faces>,
) {
    if link.options().mode == Mode::Arcade && faces.level != link.level() {
        **faces = Faces::of(&link, &settings, &own_tiles);
    }
}

fn assign_sides(mut commands: Commands, faces: Single<&Faces>, tiles: Query<(Entity, Ref<Tile>, &GridPosition)>) {
    if faces.words.is_empty() || !tiles.iter().any(|(_, tile, _)| tile.is_added()) {
        return;
    }
    let mut seen = HashSet::new();
    for (entity, tile, _) in tiles.iter().sort_by_key::<&GridPosition, _>(|position| position.0) {
        // The upper tile shows the first entry for every second kind, so that a place gives nothing away.
        let side = (usize::from(seen.insert(tile.0)) + tile.0.index()) % 2;
        commands.entity(entity).insert(Side(side));
    }
}

fn draw_faces(
    mut commands: Commands,
    faces: Single<Ref<Faces>>,
    tiles: Query<(Entity, Ref<Tile>, Option<Ref<Side>>, Has<Minimap>)>,
) {
    for (entity, tile, side, is_minimap) in &tiles {
        if !tile.is_changed() && !faces.is_changed() && !side.as_ref().is_some_and(Ref::is_changed) {
            continue;
        }
        let kind = tile.0;
        let scale = scale_of(is_minimap);
        let mut tile = commands.entity(entity);
        tile.despawn_related::<Children>();
        match faces.content(kind, side.as_deref().copied()) {
            _ if kind.special() == Special::Hidden => {}
            Some(Content::Picture(art)) => {
                tile.with_child((Face, art.sprite(FACE_SIDE * scale), placed(FACE_OFFSET * scale, 0.1)));
            }
            Some(Content::Words(entry, side)) => {
                let (lines, size) = fit_on_tile(entry);
                tile.with_child((Face, board_text(lines, size, INKS[side.0]), placed(FACE_OFFSET, 0.1)));
            }
            None => {}
        }
        if kind.special() != Special::Plain {
            let mark = Art::new(format!("link/{}", <&str>::from(kind.special())));
            tile.with_child((Face, mark.sprite(scale), placed(Vec2::ZERO, 0.2)));
        }
        if let Special::Timed(left) = kind.special()
            && !is_minimap
        {
            tile.with_child((Face, board_text(left.to_string(), 0.25, Color::WHITE), placed(COUNTER_OFFSET, 0.3)));
        }
    }
}

/// Every tile is face down while the game is paused.
fn hide_faces_in_pause(state: Res<State<AppState>>, mut faces: Query<&mut Visibility, With<Face>>) {
    for mut visibility in &mut faces {
        visibility.set_if_neq(if *state == AppState::Paused { Visibility::Hidden } else { Visibility::Inherited });
    }
}
