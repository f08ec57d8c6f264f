//! Slow work of the rules, done ahead of time.
//!
//! A step cannot wait for a thread. So a [`Precompute`] job first plays the same game elsewhere, and the step then finds
//! its slow results remembered. They are pure functions of their keys, so the game is the same with or without them.

use std::{
    collections::VecDeque,
    sync::{Mutex, MutexGuard, PoisonError, atomic::AtomicBool},
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    AnyPlaythrough, Game, GameCommand, GameLog, Job,
    job::{from_bytes, to_bytes},
};

/// The oldest results are forgotten beyond this.
const MAX_BYTES: usize = 8 << 20;

static MEMO: Mutex<Memo> = Mutex::new(Memo(VecDeque::new()));

/// Keys and their results, the oldest first.
#[derive(Clone, Serialize, Deserialize)]
pub struct Memo(VecDeque<(Vec<u8>, Vec<u8>)>);

fn memo() -> MutexGuard<'static, Memo> {
    MEMO.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Memo {
    /// Returns the remembered result for `key`, or else does the work and remembers it.
    pub fn get_or_compute<T: Serialize + DeserializeOwned>(key: &impl Serialize, work: impl FnOnce() -> T) -> T {
        let key = to_bytes(key);
        if let Some((_, result)) = memo().0.iter().find(|(known, _)| *known == key) {
            return from_bytes(result);
        }
        let result = work();
        memo().insert(key, to_bytes(&result));
        result
    }

    /// Remembers what a job has computed, which may have been in another instance of the program.
    pub fn install(self) {
        for (key, result) in self.0 {
            memo().insert(key, result);
        }
    }

    fn insert(&mut self, key: Vec<u8>, result: Vec<u8>) {
        self.0.retain(|(known, _)| *known != key);
        self.0.push_back((key, result));
        while self.0.iter().map(|(key, result)| key.len() + result.len()).sum::<usize>() > MAX_BYTES {
            self.0.pop_front();
        }
    }
}

/// Plays a game, and deals its next level if it has come to one.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Precompute<G: Game>(pub GameLog<G>);

impl<G: Game> Job for Precompute<G> {
    type Output = Memo;

    fn run(self, _stop: &AtomicBool) -> Memo {
        if let Some(mut play) = self.0.replay()
            && play.can_continue()
        {
            play.play(GameCommand::Continue);
        }
        memo().clone()
    }
}
