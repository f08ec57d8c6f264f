//! Finds the placements of a game that cost the most.

use std::{
    collections::VecDeque,
    sync::atomic::{AtomicBool, Ordering},
};

use serde::{Deserialize, Serialize};

use super::{BotView, Placement, SearchEffort, Style, beam::value_of, choose};
use crate::{
    AnyPlaythrough, GameLog, Job, Ms, Playthrough,
    blocks::{Blocks, Column, Piece, Spin, Stack},
};

/// Only the end of a longer game is reviewed.
const MAX_PIECES: usize = 1_500;
const MISTAKES_SHOWN: usize = 3;
/// A narrow search picks this many placements, which a wide one then judges.
const CANDIDATES: usize = 12;
const NARROW: SearchEffort = SearchEffort::of_width(12);
const WIDE: SearchEffort = SearchEffort::of_width(400);
/// In rows of garbage. Anything less is a matter of style.
const LEAST_COST: f32 = 1.5;
const COST_OF_TOPPING_OUT: f32 = 100.0;

/// What is worse after the placement than after the better one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Flaw {
    TopOut,
    Holes(u32),
    MissedSpin,
    MissedRows(u8),
    /// The pieces in sight fit the stack less well.
    Shape,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// The pieces of a game are counted from 1.
    pub number: u32,
    /// The time and the steps of the game when the piece entered.
    pub time: Ms,
    pub steps: u64,
    pub stack: Stack,
    pub played: Piece,
    pub better: Piece,
    pub flaw: Flaw,
    pub cost: f32,
}

/// Its output is the costliest placements of the viewer's seat, worst first.
#[derive(Serialize, Deserialize)]
pub struct ReviewGame(pub GameLog<Blocks>);

/// A piece as it entered, and where it locked.
struct PlayedPiece {
    number: u32,
    time: Ms,
    steps: u64,
    view: BotView,
    played: Placement,
}

impl Job for ReviewGame {
    type Output = Vec<Mistake>;

    fn run(self, stop: &AtomicBool) -> Vec<Mistake> {
        let Some(play) = self.0.replay() else { return Vec::new() };
        let style = Style::for_advice(play.game().mode());
        let mut candidates = Vec::new();
        for piece in played_pieces(&play) {
            if stop.load(Ordering::Relaxed) {
                return Vec::new();
            }
            candidates.extend(judge(&piece, style, NARROW).map(|mistake| (mistake.cost, piece)));
        }
        candidates.sort_by(|one, other| other.0.total_cmp(&one.0));
        candidates.truncate(CANDIDATES);
        let mut mistakes: Vec<Mistake> = candidates.iter().filter_map(|(_, piece)| judge(piece, style, WIDE)).collect();
        mistakes.sort_by(|one, other| other.cost.total_cmp(&one.cost));
        mistakes.truncate(MISTAKES_SHOWN);
        mistakes
    }
}

/// Pieces that were undone are left out.
fn played_pieces(play: &Playthrough<Blocks>) -> VecDeque<PlayedPiece> {
    let seat = play.game().viewer();
    let mut pieces = VecDeque::<PlayedPiece>::new();
    let mut replay = play.rewound();
    let mut locked = 0;
    let mut entered = None;
    while let Some(well) = replay.of::<Blocks>().map(|replay| replay.game().well(seat)) {
        let count = well.stats().pieces;
        if count != locked {
            pieces.retain(|piece| piece.number <= count);
            if let (Some((time, steps, view)), Some(lock)) = (entered.take(), well.last_lock())
                && count > locked
            {
                let played = Placement { piece: lock.piece.canonical(), spin: lock.clear.spin };
                pieces.push_back(PlayedPiece { number: count, time, steps, view, played });
            }
            if pieces.len() > MAX_PIECES {
                pieces.pop_front();
            }
            locked = count;
        }
        // Rising garbage or a new round changes the stack under a piece.
        if entered.as_ref().is_none_or(|(.., view): &(Ms, u64, BotView)| view.stack != *well.field().stack()) {
            entered = BotView::of(well).map(|view| (replay.now(), replay.steps(), view));
        }
        if replay.steps() >= play.steps() || !replay.take_step(play.now()) {
            break;
        }
    }
    pieces
}

fn judge(piece: &PlayedPiece, style: Style, effort: SearchEffort) -> Option<Mistake> {
    let &PlayedPiece { number, time, steps, ref view, played } = piece;
    let better = choose(view, style, effort, &AtomicBool::new(false));
    if better.piece == played.piece || !view.stack.fits(played.piece) {
        return None;
    }
    let best_value = value_of(view, better, style, effort)?;
    let (cost, flaw) = match value_of(view, played, style, effort) {
        Some(value) => (best_value - value, flaw_of(&view.stack, played, better)),
        None => (COST_OF_TOPPING_OUT, Flaw::TopOut),
    };
    let stack = view.stack;
    (cost >= LEAST_COST).then_some(Mistake {
        number,
        time,
        steps,
        stack,
        played: played.piece,
        better: better.piece,
        flaw,
        cost,
    })
}

fn flaw_of(stack: &Stack, played: Placement, better: Placement) -> Flaw {
    let (after_played, rows_played) = stack.with(played.piece);
    let (after_better, rows_better) = stack.with(better.piece);
    let more_holes = holes_in(&after_played).saturating_sub(holes_in(&after_better).max(holes_in(stack)));
    if more_holes > 0 {
        Flaw::Holes(more_holes)
    } else if rows_better > 0 && better.spin > played.spin.max(Spin::Mini) {
        Flaw::MissedSpin
    } else if rows_better > rows_played {
        Flaw::MissedRows(rows_better)
    } else {
        Flaw::Shape
    }
}

fn holes_in(stack: &Stack) -> u32 {
    stack.0.iter().map(|column| column.bit_length() as u32 - column.count_ones()).sum()
}
