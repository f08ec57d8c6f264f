//! Starting and opening a game whose type is known only at run time.

use super::{
    AnyPlaythrough, Game, GameOptions, InputError, LogEntry, OptionNumbers, Playthrough, RawRon, Replay, Setup, tr,
};

type OpenResult = Result<Box<dyn AnyPlaythrough>, InputError>;

#[derive(Clone, Copy)]
pub struct ErasedRules {
    /// Loads a replay at its start, with its whole log pending.
    pub load_at_start: fn(&Replay) -> OpenResult,
    /// Returns the setup that the numbers of a deal code stand for.
    pub decode: fn(&Setup<Vec<u64>>) -> Option<Setup<RawRon>>,
}

impl ErasedRules {
    pub const fn of<G: Game>() -> Self {
        Self { load_at_start: load_at_start::<G>, decode: decode::<G> }
    }

    /// Plays a replay to its end. It fails unless every action is legal and the result is the recorded one.
    pub fn open(&self, replay: &Replay) -> OpenResult {
        let mut play = (self.load_at_start)(replay)?;
        while play.refused() == 0 && play.take_step(replay.result.time_ms) {
            if play.is_too_long() {
                return Err(tr!("replay-too-long").into());
            }
        }
        if replay.is_confirmed_by(&*play) { Ok(play) } else { Err(tr!("replay-false").into()) }
    }
}

fn load_at_start<G: Game>(replay: &Replay) -> OpenResult {
    let log: Vec<LogEntry<G::Action>> = replay.log.read()?;
    if log.iter().map(|entry| entry.0).chain([replay.result.time_ms]).any(|at| at > G::LONGEST_REPLAY) {
        return Err(tr!("replay-too-long").into());
    }
    let setup = replay.setup.with_options(replay.setup.options.read()?);
    // The line number is dropped because it counts lines of the position, not of the replay file.
    let play = Playthrough::<G>::start(setup).map_err(|error| error.cause)?;
    Ok(Box::new(play.with_pending(log)))
}

fn decode<G: Game>(setup: &Setup<Vec<u64>>) -> Option<Setup<RawRon>> {
    let mut numbers = OptionNumbers(setup.options.iter());
    let options = G::Options::from_numbers(&mut numbers)?;
    // Numbers left over are options of a later release.
    numbers.0.next().is_none().then(|| setup.with_options(options).to_raw())
}
