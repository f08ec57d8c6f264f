//! The community's bot protocol (TBP), both ways: JSON messages, one a line.

mod program;
mod service;

use std::io::{self, BufRead, Read};

pub use self::{
    program::{LazyProgram, Program},
    service::serve,
};
use recess_rules::blocks::{Chain, Piece, Shape, Spin, Stack, bot::Placement};
use strum::VariantArray;
use tbp::{
    MaybeUnknown,
    data::{self, Move, Orientation, PieceLocation},
};

const LONGEST_LINE: u64 = 1 << 20;
/// By [`Shape`], by turns and by [`Spin`].
const KINDS: [data::Piece; 7] =
    [data::Piece::I, data::Piece::O, data::Piece::T, data::Piece::L, data::Piece::J, data::Piece::S, data::Piece::Z];
const TURNS: [Orientation; 4] = [Orientation::North, Orientation::East, Orientation::South, Orientation::West];
const SPINS: [data::Spin; 3] = [data::Spin::None, data::Spin::Mini, data::Spin::Full];

/// A game as both ends of the protocol keep it.
#[derive(Clone, Debug, PartialEq)]
struct TbpState {
    stack: Stack,
    hold: Option<Shape>,
    /// The falling piece first.
    queue: Vec<Shape>,
    chain: Chain,
}

impl TbpState {
    /// `None` if the piece is not to be had or does not fit.
    fn after(mut self, Placement { piece, spin }: Placement) -> Option<Self> {
        let mut queue = self.queue.into_iter();
        let falling = queue.next().filter(|_| self.stack.fits(piece))?;
        if falling != piece.shape && self.hold.replace(falling).or_else(|| queue.next()) != Some(piece.shape) {
            return None;
        }
        let (stack, rows) = self.stack.with(piece);
        self.chain.lock(rows, spin, false);
        Some(Self { stack, queue: queue.collect(), ..self })
    }
}

/// The crate's enums cannot be compared.
fn index_in<T>(all: &[T], value: &MaybeUnknown<T>) -> Option<usize> {
    let MaybeUnknown::Known(value) = value else { return None };
    all.iter().position(|own| std::mem::discriminant(own) == std::mem::discriminant(value))
}

fn shape_of(kind: &MaybeUnknown<data::Piece>) -> Option<Shape> {
    index_in(&KINDS, kind).map(|index| Shape::VARIANTS[index])
}

fn kind_of(shape: Shape) -> MaybeUnknown<data::Piece> {
    KINDS[shape as usize].clone().into()
}

fn placement_of(Move { location, spin, .. }: &Move) -> Option<Placement> {
    let turns = index_in(&TURNS, &location.orientation)? as u8;
    let piece = Piece::centred_on(shape_of(&location.kind)?, turns, [location.x, location.y])?.plain();
    Some(Placement { piece, spin: [Spin::None, Spin::Mini, Spin::Full][index_in(&SPINS, spin).unwrap_or(0)] })
}

fn move_of(Placement { piece, spin }: Placement) -> Move {
    let ([x, y], turns) = (piece.centre(), TURNS[usize::from(piece.turns)].clone());
    Move::new(
        PieceLocation::new(kind_of(piece.shape), turns.into(), x.into(), y.into()),
        SPINS[spin as usize].clone().into(),
    )
}

/// A line that is too long is an error.
fn lines(mut input: impl BufRead) -> impl Iterator<Item = io::Result<Vec<u8>>> {
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        match input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line) {
            Ok(0) => None,
            Ok(length) if length as u64 == LONGEST_LINE => Some(Err(io::ErrorKind::FileTooLarge.into())),
            read => Some(read.map(|_| line)),
        }
    })
}
