//! The maps that the player has painted, one a file.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Saves;
use crate::{
    kit::{GameId, Grid, Raw, Rows, Setup, Version},
    store::Write,
};

const FOLDER: &str = "maps";

pub(super) fn plugin(app: &mut App) {
    let store = &app.world().resource::<Saves>().store;
    let stored = store.list(FOLDER).into_iter().filter_map(|file| Some((file.clone(), store.load(&file).ok()??)));
    app.insert_resource(Drawings(stored.collect()));
}

/// By file, which is oldest first.
#[derive(Resource, Deref)]
pub struct Drawings(BTreeMap<String, Drawing>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drawing {
    pub version: Version,
    pub game: GameId,
    pub name: String,
    pub options: Raw,
    pub plan: Plan,
}

/// The symbols of a position. It need not be one that can be played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Deref)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Plan(pub Grid<char>);

impl TryFrom<Vec<String>> for Plan {
    type Error = &'static str;

    fn try_from(rows: Vec<String>) -> Result<Self, Self::Error> {
        Rows::parse(&rows.join("\n"), "", Some).map(|rows| Self(rows.grid)).map_err(|_| "the plan is not a rectangle")
    }
}

impl From<Plan> for Vec<String> {
    fn from(plan: Plan) -> Self {
        plan.to_rows(|symbol| symbol)
    }
}

impl Drawing {
    pub fn position(&self) -> String {
        self.plan.to_rows(|symbol| symbol).join("\n") + "\n"
    }

    pub fn setup(&self, seed: u64) -> Setup<Raw> {
        Setup { position: Some(self.position()), ..Setup::new(seed, self.options.clone()) }
    }
}

impl Drawings {
    /// By the time, so that neither a name nor another copy of the program decides it.
    pub fn fresh_file(game: GameId) -> String {
        format!("{FOLDER}/{}.ron", game.key(&chrono::Utc::now().timestamp_micros().to_string()))
    }

    pub fn keep(world: &mut World, file: String, drawing: Drawing) {
        if world.resource_mut::<Self>().0.insert(file.clone(), drawing.clone()).as_ref() != Some(&drawing) {
            world.resource::<Saves>().write(Write::whole(&file.clone(), move |store| store.save(&file, &drawing)));
        }
    }

    pub fn discard(world: &mut World, file: String) {
        world.resource_mut::<Self>().0.remove(&file);
        world.resource::<Saves>().write(Write::whole(&file.clone(), move |store| store.remove(&file)));
    }
}
