//! Another program as a player.

use std::{
    io::{BufReader, Write},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use recess_rules::{
    LocalizedText,
    blocks::{
        COLS, ROWS, Shape,
        bot::{BotView, Placement, PlacementChooser},
    },
    tr,
};
use strum::VariantArray;
use tbp::{
    BotMessage, FrontendMessage,
    frontend_msg::{NewPiece, Play, Quit, Rules, Start, Stop, Suggest},
    randomizer::{RandomizerRule, SevenBag},
};

use super::{KINDS, TbpState, kind_of, lines, placement_of};

/// For any one answer. After that it has stalled.
const PATIENCE: Duration = Duration::from_secs(5);
/// Some have no suggestion just after `start`, and say so.
const ASK_AGAIN: Duration = Duration::from_millis(10);
const POLL: Duration = Duration::from_millis(20);

pub struct Program {
    child: Child,
    /// Threads do the reading and writing, so that a program that does neither holds nobody up.
    orders: Sender<FrontendMessage>,
    /// The mutex only makes it `Sync`.
    answers: Mutex<Receiver<BotMessage>>,
    thinking: Duration,
    is_ready: bool,
    /// Whether `rules` promised bags of seven, which a chosen queue is not.
    has_bags: bool,
    /// The game as the program believes it to be.
    told: Option<TbpState>,
}

impl Program {
    /// The command is split into words as a shell would, but no shell runs it.
    pub fn launch(command: &str, thinking: Duration) -> Result<Self, LocalizedText> {
        let failure =
            |detail: String| tr!("tbp-not-started", command = command.escape_debug().to_string(), detail = detail);
        let words: Vec<PathBuf> = shlex::split(command).unwrap_or_default().iter().map(expand_home).collect();
        let (name, arguments) = words.split_first().ok_or_else(|| tr!("tbp-no-command"))?;
        let spawned = Command::new(name).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = spawned.map_err(|error| failure(error.kind().to_string()))?;
        let ((orders, unsent), (heard, answers)) = (mpsc::channel::<FrontendMessage>(), mpsc::sync_channel(16));
        if let Some((mut input, output)) = child.stdin.take().zip(child.stdout.take()) {
            let write = move |order| input.write_all((serde_json::to_string(&order)? + "\n").as_bytes());
            thread::spawn(move || unsent.into_iter().try_for_each(write));
            thread::spawn(move || {
                let lines = lines(BufReader::new(output)).map_while(Result::ok);
                lines.filter_map(|line| serde_json::from_slice(&line).ok()).all(|answer| heard.send(answer).is_ok())
            });
        }
        Ok(Self { child, orders, answers: Mutex::new(answers), thinking, is_ready: false, has_bags: false, told: None })
    }

    fn ask_for_placement(&mut self, sight: &BotView, stop: &AtomicBool) -> Result<Placement, LocalizedText> {
        if !self.is_ready {
            self.has_bags = sight.bag.is_some();
            self.greet(stop)?;
        }
        let game = self.catch_up(sight);
        // It thinks for its time. What it says unasked is ignored.
        self.await_answer(self.thinking, stop, |_| None::<()>)?;
        // It plans from where pieces come in, however far this one has fallen since.
        let fresh = BotView {
            piece: sight.stack.entrance(sight.piece.shape).unwrap_or(sight.piece),
            kick: None,
            ..sight.clone()
        };
        let (began, mut fault) = (Instant::now(), tr!("tbp-stalled"));
        while let Some(time_left) = PATIENCE.checked_sub(began.elapsed()) {
            self.send(Suggest::new());
            let moves =
                |answer| if let BotMessage::Suggestion(suggestion) = answer { Some(suggestion.moves) } else { None };
            let Some(moves) = self.await_answer(time_left, stop, moves)? else { break };
            if moves.is_empty() {
                fault = tr!("tbp-no-move");
                thread::sleep(ASK_AGAIN);
                continue;
            }
            for suggested in moves {
                if let Some(placement) =
                    placement_of(&suggested).filter(|&placement| fresh.keys_to(placement).is_some())
                {
                    // A bot looks the move up as it named it, so another name for the same cells would not do.
                    self.send(Play::new(suggested));
                    self.told = game.after(placement);
                    return Ok(placement);
                }
            }
            return Err(tr!("tbp-impossible"));
        }
        Err(fault)
    }

    fn send(&self, order: impl Into<FrontendMessage>) {
        // If it has gone, its answers end too.
        _ = self.orders.send(order.into());
    }

    /// The first answer that is `wanted`, or `None` when the time is up.
    fn await_answer<T>(
        &self,
        time: Duration,
        stop: &AtomicBool,
        wanted: impl Fn(BotMessage) -> Option<T>,
    ) -> Result<Option<T>, LocalizedText> {
        let answers = self.answers.lock().map_err(|_| tr!("tbp-crashed"))?;
        let began = Instant::now();
        while let Some(left) = time.checked_sub(began.elapsed()) {
            match answers.recv_timeout(left.min(POLL)) {
                _ if stop.load(Ordering::Relaxed) => return Err(tr!("tbp-stalled")),
                Ok(BotMessage::Error(_)) => return Err(tr!("tbp-refused")),
                Ok(answer) => {
                    if let Some(found) = wanted(answer) {
                        return Ok(Some(found));
                    }
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(tr!("tbp-crashed")),
            }
        }
        Ok(None)
    }

    fn greet(&mut self, stop: &AtomicBool) -> Result<(), LocalizedText> {
        let expect = |is_it: fn(&BotMessage) -> bool| {
            self.await_answer(PATIENCE, stop, |answer| is_it(&answer).then_some(()))?.ok_or_else(|| tr!("tbp-stalled"))
        };
        expect(|answer| matches!(answer, BotMessage::Info(_)))?;
        let mut rules = Rules::new();
        rules.randomizer = if self.has_bags { RandomizerRule::SevenBag } else { RandomizerRule::Unknown };
        self.send(rules);
        expect(|answer| matches!(answer, BotMessage::Ready(_)))?;
        self.is_ready = true;
        Ok(())
    }

    /// Tells it the new pieces, or after garbage or a new round the whole game.
    fn catch_up(&mut self, sight: &BotView) -> TbpState {
        let queue = [&[sight.piece.shape], &sight.next[..]].concat();
        let game = TbpState { stack: sight.stack, hold: sight.hold, queue, chain: sight.chain };
        match self.told.replace(game.clone()) {
            Some(told) if (told.stack, told.hold) == (game.stack, game.hold) && game.queue.starts_with(&told.queue) => {
                game.queue[told.queue.len()..].iter().for_each(|&shape| self.send(NewPiece::new(kind_of(shape))));
            }
            told => {
                told.into_iter().for_each(|_| self.send(Stop::new()));
                let cell = |x, y| game.stack.is_filled([x as i8, y as i8]).then_some('G');
                let board = (0..ROWS).map(|y| (0..COLS).map(|x| cell(x, y)).collect()).collect();
                let queue = game.queue.iter().copied().map(kind_of).collect();
                let mut start =
                    Start::new(game.hold.map(kind_of), queue, game.chain.combo, game.chain.back_to_back, board);
                if self.has_bags
                    && let Some(bag) = &sight.bag
                {
                    let left = Shape::VARIANTS.iter().filter(|shape| bag.is_empty() || bag.contains(shape));
                    start.randomizer = SevenBag::new(left.map(|&shape| KINDS[shape as usize].clone()).collect()).into();
                }
                self.send(start);
            }
        }
        game
    }
}

impl PlacementChooser for Program {
    fn choose(&mut self, view: &BotView, stop: &AtomicBool) -> Result<Placement, LocalizedText> {
        self.ask_for_placement(view, stop)
    }
}

/// A program that is started by its first search, and so not within a frame.
pub struct LazyProgram {
    command: String,
    thinking: Duration,
    program: Option<Program>,
}

impl LazyProgram {
    pub fn new(command: String, thinking: Duration) -> Self {
        Self { command, thinking, program: None }
    }
}

impl PlacementChooser for LazyProgram {
    fn choose(&mut self, view: &BotView, stop: &AtomicBool) -> Result<Placement, LocalizedText> {
        match &mut self.program {
            Some(program) => program.choose(view, stop),
            None => self.program.insert(Program::launch(&self.command, self.thinking)?).choose(view, stop),
        }
    }
}

/// A shell would have done this.
fn expand_home(word: impl AsRef<Path>) -> PathBuf {
    match (word.as_ref().strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => word.as_ref().to_owned(),
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.send(Quit::new());
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
