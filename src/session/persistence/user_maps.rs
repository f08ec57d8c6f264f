//! The maps that the player has painted, one a file.

use std::collections::BTreeMap;

use bevy::prelude::*;
use recess_rules::{GameId, Grid, PositionRows, RawRon, Setup, Version};
use serde::{Deserialize, Serialize};

use super::Saves;
use crate::platform::storage::{Store, WriteJob};

const FOLDER: &str = "maps";

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(UserMaps::load(&app.world().resource::<Saves>().store));
}

/// The maps by file name, which sorts the oldest first.
#[derive(Resource, Deref)]
pub struct UserMaps(BTreeMap<String, UserMap>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UserMap {
    pub version: Version,
    pub game: GameId,
    pub name: String,
    pub options: RawRon,
    pub plan: MapGrid,
}

/// The symbols of a position. It need not be one that can be played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Deref)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct MapGrid(pub Grid<char>);

impl TryFrom<Vec<String>> for MapGrid {
    type Error = &'static str;

    fn try_from(rows: Vec<String>) -> Result<Self, Self::Error> {
        PositionRows::parse(&rows.join("\n"), "", Some)
            .map(|rows| Self(rows.grid))
            .map_err(|_| "the plan is not a rectangle")
    }
}

impl From<MapGrid> for Vec<String> {
    fn from(plan: MapGrid) -> Self {
        plan.to_rows(|symbol| symbol)
    }
}

impl UserMap {
    pub fn position(&self) -> String {
        self.plan.to_rows(|symbol| symbol).join("\n") + "\n"
    }

    pub fn setup(&self, seed: u64) -> Setup<RawRon> {
        Setup { position: Some(self.position()), ..Setup::new(seed, self.options.clone()) }
    }
}

impl UserMaps {
    pub(super) fn load(store: &Store) -> Self {
        Self(store.list(FOLDER).into_iter().filter_map(|file| Some((file.clone(), store.load(&file).ok()??))).collect())
    }
    /// The file name comes from the time, so that it depends neither on the map's name nor on another copy of the
    /// program.
    pub fn new_file_name(game: GameId) -> String {
        format!("{FOLDER}/{}.ron", game.key(&chrono::Utc::now().timestamp_micros().to_string()))
    }

    pub fn save(world: &mut World, file: String, map: UserMap) {
        if world.resource_mut::<Self>().0.insert(file.clone(), map.clone()).as_ref() != Some(&map) {
            world.resource::<Saves>().write(WriteJob::whole(&file.clone(), move |store| store.save(&file, &map)));
        }
    }

    pub fn delete(world: &mut World, file: String) {
        world.resource_mut::<Self>().0.remove(&file);
        world.resource::<Saves>().write(WriteJob::whole(&file.clone(), move |store| store.remove(&file)));
    }
}
