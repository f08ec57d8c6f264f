//! Fields and games as fumen (v115), the text in which players share them.

use fumen::{CellColor, Fumen, Page, PieceType, RotationState};
use strum::VariantArray;

use super::{Block, Blocks, Field, Options, Piece, Shape};
use crate::kit::{AnyPlaythrough, BadInput, Playthrough, Setup, catch_panic, phrase};

/// In characters. Each three may become a page in memory.
const LONGEST: usize = 100_000;
/// By [`Shape`].
const KINDS: [PieceType; 7] =
    [PieceType::I, PieceType::O, PieceType::T, PieceType::L, PieceType::J, PieceType::S, PieceType::Z];
const TURNS: [RotationState; 4] =
    [RotationState::North, RotationState::East, RotationState::South, RotationState::West];

/// If the position is a fumen, bare or in a link, it becomes the field of its first page.
/// The pieces of its pages become the queue, unless there is one.
pub fn unpack(setup: &mut Setup<Options>) -> Result<(), BadInput> {
    let Some((line, text)) = setup.position.as_deref().and_then(find) else { return Ok(()) };
    if text.len() > LONGEST {
        return Err(BadInput::at(line, phrase!("fumen-too-long", limit = LONGEST)));
    }
    // The decoder panics at a piece that lies off the field.
    let pages = catch_panic(|| Fumen::decode(&text)).ok().and_then(Result::ok).unwrap_or_default().pages;
    let first = pages.first().ok_or_else(|| BadInput::at(line, phrase!("fumen-unreadable")))?;
    let shape_of =
        |colour| Shape::VARIANTS.iter().copied().find(|&shape| CellColor::from(KINDS[shape as usize]) == colour);
    let block = |colour| (colour != CellColor::Empty).then(|| shape_of(colour).map_or(Block::Garbage, Block::Of));
    setup.position = Some(Field::from_rows(first.field.map(|row| row.map(block))).to_position());
    if setup.options.queue.is_empty() {
        let locked = pages.iter().filter(|page| page.lock).filter_map(|page| shape_of(page.piece?.kind.into()));
        setup.options.queue = locked.collect();
    }
    Ok(())
}

/// Its line, and itself without what links and chat programs do to it.
fn find(text: &str) -> Option<(usize, String)> {
    let is_wanted = |(_, line): &(usize, &str)| !line.trim_start().starts_with(';') && !line.trim().is_empty();
    let mut lines = (1..).zip(text.lines()).filter(is_wanted).peekable();
    let (line, _) = *lines.peek()?;
    let escapes = [("%40", "@"), ("%3F", "?"), ("%3f", "?"), ("%2B", "+"), ("%2b", "+"), ("%2F", "/"), ("%2f", "/")];
    let whole: String = lines.flat_map(|(_, line)| line.split_whitespace()).collect();
    let whole = escapes.iter().fold(whole, |text, (escape, plain)| text.replace(escape, plain));
    // The letter before the version only says which viewer opens a link.
    let at = whole.find('@').filter(|&at| whole[..at].bytes().rev().take_while(u8::is_ascii_digit).count() == 3)?;
    let data = whole[at + 1..].chars().take_while(|&letter| letter.is_ascii_alphanumeric() || "+/?".contains(letter));
    Some((line, format!("v{}", &whole[at - 3..=at]) + &data.collect::<String>()))
}

pub fn of_field(field: &Field) -> String {
    Fumen { pages: vec![page(field, None)], guideline: true }.encode()
}

/// A page for each piece that the first seat locked and did not take back, then the field as it stands.
pub fn of_game(play: &Playthrough<Blocks>) -> String {
    let (mut pages, mut again) = (Vec::new(), play.wound_back());
    let well_of = |play: &dyn AnyPlaythrough| play.of::<Blocks>().map(|play| play.game().own().clone());
    let (mut before, mut standing) = (well_of(&*again), 0);
    while again.steps() < play.steps() && again.take_step(play.now()) {
        let Some((after, before)) = well_of(&*again).and_then(|after| Some((after.clone(), before.replace(after)?)))
        else {
            break;
        };
        standing = after.tally().pieces as usize;
        if after.tally().pieces > before.tally().pieces {
            pages.truncate(standing - 1);
            pages.push(page(before.field(), after.last_lock().map(|lock| lock.piece)));
        }
    }
    pages.truncate(standing);
    pages.push(page(play.game().own().field(), None));
    Fumen { pages, guideline: true }.encode()
}

/// A page is 23 rows high, and what lies above them is left out.
fn page(field: &Field, piece: Option<Piece>) -> Page {
    let colour = |block| match block {
        None => CellColor::Empty,
        Some(Block::Garbage) => CellColor::Grey,
        Some(Block::Of(shape)) => KINDS[shape as usize].into(),
    };
    let mut page = Page { field: std::array::from_fn(|y| field.rows()[y].map(colour)), ..Page::default() };
    page.piece =
        piece.filter(|piece| piece.points().iter().all(|&[_, y]| (y as usize) < page.field.len())).map(|piece| {
            let [x, y] = piece.centre().map(|place| place as u32);
            fumen::Piece { kind: KINDS[piece.shape as usize], rotation: TURNS[usize::from(piece.turns)], x, y }
        });
    page
}
