//! The bot or program of `versus` plays the second well, by keys, into the same log.

use std::{
    sync::{Arc, Mutex, atomic::AtomicBool},
    time::Duration,
};

use bevy::prelude::*;
use recess_rules::{
    Dir, Game, GameCommand, LocalizedText, Ms, Status,
    blocks::{
        Action, Blocks, Key, Mode, RIVAL, Rival,
        bot::{BotView, Placement, Player, SearchEffort, Weights, choose, tbp::Program},
    },
    tr,
};

use super::controls::act_for;
use crate::{
    platform::{redraw::RedrawPolicy, task::BackgroundTask},
    session::{
        CurrentGame, GameClock,
        board::{Board, SpawnBoard},
        in_game,
        online::ExternalProgramsAllowed,
        settings::Settings,
        state::FrameSet,
        step::submit,
    },
    ui::Notice,
};

/// By [`Rival`]: the time for a piece, how wide it searches, and how it judges.
const SPEEDS: [(Ms, usize, Weights); 5] = [
    (2_400, 4, Weights::TIDY),
    (1_500, 4, Weights::FIGHTING),
    (900, 16, Weights::FIGHTING),
    (520, 100, Weights::FIGHTING),
    (280, 1_000, Weights::FIGHTING),
];
const PROGRAM_PIECE_TIME: Ms = 500;
const PROGRAM_THINKING: Duration = Duration::from_millis(100);
const KEYS_A_PIECE: Ms = 16;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(SpawnBoard(Blocks::ID), seat_rival)
        .add_systems(PreUpdate, (think, press_keys).chain().in_set(FrameSet::Bots).run_if(in_game::<Blocks>));
}

/// On the board.
#[derive(Component, Default)]
struct Opponent {
    /// A program is started by the first search, and ends with the board.
    player: Arc<Mutex<Option<Player>>>,
    piece_time: Ms,
    /// The round and the count of pieces that the rest is about.
    about: (u8, u32),
    appeared: Ms,
    next_key: Ms,
    thinking: Option<BackgroundTask<Result<Placement, LocalizedText>>>,
    target: Option<Placement>,
}

fn seat_rival(mut commands: Commands, blocks: CurrentGame<Blocks>, board: Single<Entity, With<Board>>) {
    let (rival, is_watched) = (blocks.options().rival, blocks.session.clock == GameClock::Replay);
    let speed = SPEEDS.get(rival as usize);
    let opponent = Opponent {
        player: Arc::new(speed.map(|&(_, width, weights)| Player::Own(weights, SearchEffort::of_width(width))).into()),
        piece_time: speed.map_or(PROGRAM_PIECE_TIME, |speed| speed.0),
        ..default()
    };
    commands
        .entity(*board)
        .insert_if(opponent, || blocks.mode() == Mode::Versus && rival != Rival::Person && !is_watched);
}

fn ask(
    player: &Mutex<Option<Player>>,
    command: &str,
    sight: &BotView,
    stop: &AtomicBool,
) -> Result<Placement, LocalizedText> {
    let mut player = player.lock().map_err(|_| tr!("tbp-crashed"))?;
    match &mut *player {
        Some(player) => player.choose(sight, stop),
        None => {
            player.insert(Player::Program(Box::new(Program::launch(command, PROGRAM_THINKING)?))).choose(sight, stop)
        }
    }
}

fn is_on(blocks: &CurrentGame<Blocks>) -> bool {
    matches!(blocks.session.clock, GameClock::Running(_)) && blocks.status() == Status::Playing
}

fn think(
    mut commands: Commands,
    blocks: CurrentGame<Blocks>,
    (settings, permit, mut pace): (Res<Settings>, Option<Res<ExternalProgramsAllowed>>, ResMut<RedrawPolicy>),
    mut opponent: Single<&mut Opponent>,
) {
    let (well, opponent) = (blocks.well(RIVAL), &mut **opponent);
    let about = (blocks.round().number, well.stats().pieces);
    if !is_on(&blocks) {
        return;
    }
    // A search is left to end even if its piece has locked, or a program that stalls would never forfeit.
    match opponent.thinking.as_mut().map(|thinking| thinking.take(&mut pace)) {
        Some(None) => return,
        Some(Some(Ok(placement))) => (opponent.thinking, opponent.target) = (None, Some(placement)),
        Some(Some(Err(cause))) => {
            commands.write_message(Notice::warning(tr!("tbp-forfeits", cause = cause)));
            return commands.queue(|world: &mut World| submit::<Blocks>(world, Some(RIVAL), GameCommand::GiveUp));
        }
        None => {}
    }
    if let Some(sight) = (opponent.about != about).then(|| BotView::of(well)).flatten() {
        let (player, command) =
            (Arc::clone(&opponent.player), permit.map(|_| settings.program.clone()).unwrap_or_default());
        (opponent.about, opponent.appeared, opponent.target) = (about, blocks.now(), None);
        opponent.thinking = Some(BackgroundTask::start(move |stop| ask(&player, &command, &sight, stop)));
        pace.request_frame();
    }
}

/// It steers key by key, and goes down when its time for the piece is up or the piece has landed.
fn press_keys(
    mut commands: Commands,
    blocks: CurrentGame<Blocks>,
    mut pace: ResMut<RedrawPolicy>,
    mut opponent: Single<&mut Opponent>,
) {
    let (well, now) = (blocks.well(RIVAL), blocks.now());
    let Some((target, sight)) = opponent.target.filter(|_| is_on(&blocks)).zip(BotView::of(well)) else { return };
    pace.request_frame();
    if now < opponent.next_key && well.can_move(Dir::Down) {
        return;
    }
    let Some(keys) = sight.keys_to(target) else {
        // Gravity has taken the piece past the way there.
        opponent.target = Some(choose(&sight, &Weights::TIDY, SearchEffort::of_width(1), &AtomicBool::new(false)));
        return;
    };
    let is_due = now >= opponent.appeared + opponent.piece_time || !well.can_move(Dir::Down);
    let count = if is_due { keys.len() } else { usize::from(!matches!(keys[0], Key::Soft | Key::Drop)) };
    keys[..count].iter().for_each(|&key| commands.queue(act_for(RIVAL, Action::Tap(key))));
    (opponent.next_key, opponent.target) =
        (now + opponent.piece_time / KEYS_A_PIECE, opponent.target.filter(|_| !is_due));
}
