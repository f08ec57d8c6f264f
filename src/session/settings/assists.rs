//! What a game shows beside the play itself. No assist is part of a deal.

use std::collections::BTreeSet;

use recess_rules::RawRon;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The name of an assist in the settings, in small letters.
#[derive(Clone, Copy)]
pub struct Assist(pub &'static str);

/// The assists that are on. They are stored as the fields of a struct, as in `(ghost: true, lamp: true)`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Value", into = "RawRon")]
pub struct Assists(BTreeSet<String>);

impl Assists {
    pub fn is_on(&self, assist: Assist) -> bool {
        self.0.contains(assist.0)
    }

    pub fn set(&mut self, assist: Assist, is_on: bool) {
        if is_on {
            self.0.insert(assist.0.to_owned());
        } else {
            self.0.remove(assist.0);
        }
    }

    pub fn toggle(&mut self, assist: Assist) {
        self.set(assist, !self.is_on(assist));
    }

    /// Makes the same changes as lead from `before` to `after`.
    pub(super) fn with_changes(self, before: &Self, after: &Self) -> Self {
        Self(&(&self.0 - &(&before.0 - &after.0)) | &(&after.0 - &before.0))
    }
}

impl From<Value> for Assists {
    fn from(fields: Value) -> Self {
        let mut names = BTreeSet::new();
        for (name, is_on) in fields.as_object().into_iter().flatten() {
            let is_valid = !name.is_empty() && name.bytes().all(|letter| letter.is_ascii_lowercase());
            if is_valid && is_on == true {
                names.insert(name.clone());
            }
        }
        Self(names)
    }
}

impl From<Assists> for RawRon {
    fn from(assists: Assists) -> Self {
        let fields: Vec<String> = assists.0.iter().map(|name| format!("{name}: true")).collect();
        Self::from_text(format!("({})", fields.join(", ")))
    }
}
