//! Turns each finished game into a score and a replay.

use std::collections::VecDeque;

use bevy::prelude::*;
use chrono::{Local, NaiveDateTime, SubsecRound};

use super::{Inbox, Saves, Shelf, Slot};
use crate::{
    kit::{Replay, Status},
    shell::{
        session::{Clock, Session},
        settings::Settings,
        state::Frame,
    },
    store::{Edit, GameNumber, Score, Scores, Stopped},
};

pub(super) fn plugin(app: &mut App) {
    let scores = app.world().resource::<Saves>().store.load(Scores::FILE).ok().flatten().unwrap_or_default();
    let has_ended = |session: Option<Res<Session>>| {
        session.is_some_and(|session| session.clock != Clock::Replay && session.is_over() && session.recorded.is_none())
    };
    app.insert_resource(ScoreBook { scores, unwritten: VecDeque::new(), in_step: true })
        .init_resource::<Today>()
        .add_message::<Recorded>()
        .add_systems(PreUpdate, (stop_at_stage, record_game.run_if(has_ended)).chain().in_set(Frame::Settle))
        .add_systems(Update, take_in_stored_scores);
}

/// The local date and time. Tests and screenshots fix it.
#[derive(Resource, Default)]
pub struct Today(pub Option<NaiveDateTime>);

impl Today {
    pub fn now(&self) -> NaiveDateTime {
        self.0.unwrap_or_else(|| Local::now().naive_local().trunc_subsecs(0))
    }
}

/// A game has entered the scores.
#[derive(Message)]
pub struct Recorded {
    /// Whether it beat all before it, in its table or as the hero.
    pub is_record: bool,
}

#[derive(Resource, Deref)]
pub struct ScoreBook {
    #[deref]
    scores: Scores,
    /// Each write answers with the whole file, which has other copies' games too.
    unwritten: VecDeque<Inbox<Result<Scores, Stopped>>>,
    /// False once a write has failed, and the file lacks something that we hold.
    in_step: bool,
}

pub fn edit_scores(world: &mut World, edit: Edit) {
    let for_disk = edit.clone();
    let answer = world.resource::<Saves>().write(move |store| Scores::commit(store, for_disk));
    note_edit(world, edit, answer.map(Inbox::from));
}

fn note_edit(world: &mut World, edit: Edit, answer: Option<Inbox<Result<Scores, Stopped>>>) {
    let mut book = world.resource_mut::<ScoreBook>();
    book.scores.apply(edit);
    book.unwritten.extend(answer);
}

pub fn fetch_replay(world: &World, number: GameNumber) -> Option<Replay> {
    // Through the clerk, since it may not have been written yet.
    world.resource::<Saves>().clerk.ask(move |store| store.load(&number.replay_file())).recv().ok()?.ok()?
}

/// Each level of a campaign is a game of its own, with its own stars and replay.
fn stop_at_stage(mut session: If<ResMut<Session>>) {
    if session.status() == Status::Won && !session.stopped && session.summary().stage.is_some() {
        session.stopped = true;
    }
}

pub fn record_game(world: &mut World) {
    let session = world.resource::<Session>();
    let (summary, origin) = (session.summary(), session.origin);
    let slot = session.remote.is_none().then(|| Slot::of(session));
    let ranked = summary.is_standard && !origin.assisted;
    let score = Score {
        number: session.remote.map_or_else(GameNumber::fresh, |remote| remote.number),
        game: session.id(),
        league: summary.league,
        name: world.resource::<Settings>().name.clone(),
        ended: world.resource::<Today>().now(),
        outcome: summary.outcome,
        result: summary.result,
        time_ms: session.play.now(),
        ranked,
        hero_level: summary.hero_level,
        stage: summary.stage,
        daily: origin.daily,
        deal: Some(session.play.code()).filter(|code| code.setup.position.is_none()).map(|code| code.to_string()),
        starred: false,
        has_replay: true,
    };

    let (number, play, saved) = (score.number, session.play.duplicate(), slot.clone());
    let edit = Edit::Add(Box::new(score.clone()));
    let for_disk = edit.clone();
    // In this order, a failure or a kill between two writes leaves the game somewhere.
    let answer = world.resource::<Saves>().write(move |store| {
        store.save(&number.replay_file(), &Replay::of(&*play, origin))?;
        let scores = Scores::commit(store, for_disk);
        saved.map_or(Ok(()), |slot| store.remove::<Replay>(slot.file())).and(scores)
    });
    note_edit(world, edit, answer.map(Inbox::from));

    slot.iter().for_each(|slot| world.resource_mut::<Shelf>().forget(slot));
    world.resource_mut::<Session>().recorded = Some(number);
    if !world.resource::<Settings>().introduced.contains(&score.game) {
        world.resource_mut::<Settings>().introduced.insert(score.game);
    }
    let book = world.resource::<ScoreBook>();
    let is_record = book.place_of(&score) == Some(1) || book.hero() == Some(&score);
    world.write_message(Recorded { is_record });
}

fn take_in_stored_scores(mut book: ResMut<ScoreBook>) {
    while let Some(answer) = book.unwritten.front_mut().and_then(Inbox::take) {
        book.unwritten.pop_front();
        book.in_step &= answer.is_ok();
        if let (Ok(scores), true) = (answer, book.in_step && book.unwritten.is_empty()) {
            book.scores = scores;
        }
    }
}
