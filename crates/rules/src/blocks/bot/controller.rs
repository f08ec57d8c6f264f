//! Plays a well: chooses where each piece goes, and presses the keys that take it there.

use std::sync::atomic::AtomicBool;

use strum::VariantArray;

use super::{BotView, ChoosePlacement, Placement, SearchEffort, Style, choose};
use crate::{
    Job, PackedJob,
    blocks::{Action, Blocks, Key, Mode, Options, RIVAL, Rival, Well},
    common::{Decision, Dir, GameView, LocalizedText, Ms, Seat, SeatController, SeededRng, Setup},
};

/// The time per piece, the search width and the style for each of the first five [`Rival`]s.
const SPEEDS: [(Ms, usize, Style); 5] = [
    (2_400, 4, Style::Tidy),
    (1_500, 4, Style::Attacking),
    (900, 16, Style::Attacking),
    (520, 100, Style::Attacking),
    (280, 1_000, Style::Attacking),
];
const KEYS_PER_PIECE: Ms = 16;

/// Chooses where a piece should lock.
pub trait PlacementChooser: Send + Sync {
    /// An error is the reason why it forfeits.
    fn choose(&mut self, view: &BotView, stop: &AtomicBool) -> Result<Placement, LocalizedText>;

    /// The same choice as a job. Another program's bot has none.
    fn job(&self, _view: BotView) -> Option<ChoosePlacement> {
        None
    }
}

/// The built-in bot.
pub struct BeamSearch(pub Style, pub SearchEffort);

impl BeamSearch {
    /// Returns `None` if the rival is a person or another program.
    pub fn of_rival(rival: Rival) -> Option<Self> {
        let &(_, width, style) = SPEEDS.get(rival as usize)?;
        Some(Self(style, SearchEffort::of_width(width)))
    }
}

impl PlacementChooser for BeamSearch {
    fn choose(&mut self, view: &BotView, stop: &AtomicBool) -> Result<Placement, LocalizedText> {
        Ok(choose(view, self.0, self.1, stop))
    }

    fn job(&self, view: BotView) -> Option<ChoosePlacement> {
        Some(ChoosePlacement(view, self.0, self.1))
    }
}

pub struct BlocksBot {
    seat: Seat,
    chooser: Box<dyn PlacementChooser>,
    /// The bot drops a piece this long after it first saw it.
    piece_time: Ms,
    /// The round, and how many pieces had locked, when it last saw a new piece.
    piece: Option<(u8, u32)>,
    appeared_at: Ms,
    next_key_at: Ms,
    /// The position for the next search.
    pending_view: Option<BotView>,
    target: Option<Result<Placement, LocalizedText>>,
}

impl BlocksBot {
    pub fn new(seat: Seat, chooser: Box<dyn PlacementChooser>, piece_time: Ms) -> Self {
        Self {
            seat,
            chooser,
            piece_time,
            piece: None,
            appeared_at: 0,
            next_key_at: 0,
            pending_view: None,
            target: None,
        }
    }

    /// Returns `None` if the rival is a person or another program.
    pub fn for_rival(rival: Rival) -> Option<Self> {
        let &(piece_time, ..) = SPEEDS.get(rival as usize)?;
        Some(Self::new(RIVAL, Box::new(BeamSearch::of_rival(rival)?), piece_time))
    }

    /// Bots of one skill differ by up to a tenth in pace, or they would mirror each other and cancel every attack.
    pub fn for_match(setup: &Setup<Options>, seat: Seat, skill: u8) -> Option<Self> {
        let &(piece_time, width, style) = SPEEDS.get(usize::from(skill).checked_sub(1)?)?;
        let style = if matches!(setup.options.mode, Mode::Versus | Mode::Custom) { style } else { Style::Tidy };
        let percent = 95 + SeededRng::stream(setup.seed, !u64::from(seat.0)).below(11) as Ms;
        Some(Self::new(seat, Box::new(BeamSearch(style, SearchEffort::of_width(width))), piece_time * percent / 100))
    }

    /// Steers the piece key by key, and drops it when its time is up or it has landed.
    fn press_keys(&mut self, well: &Well, view: &BotView, target: Placement, now: Ms) -> Decision<Action> {
        if now < well.drop_allowed_at() {
            return Decision::WaitUntil(well.drop_allowed_at());
        }
        let has_landed = !well.can_move(Dir::Down);
        let is_due = now >= self.appeared_at + self.piece_time || has_landed;
        if now < self.next_key_at && !has_landed {
            return Decision::WaitUntil(self.next_key_at);
        }
        let mut keys = view.keys_to(target).unwrap_or_else(|| {
            // Gravity has pulled the piece too low to reach the target.
            let nearest = choose(view, Style::Tidy, SearchEffort::of_width(1), &AtomicBool::new(false));
            self.target = Some(Ok(nearest));
            view.keys_to(nearest).unwrap_or(vec![Key::Drop])
        });
        self.next_key_at = now + self.piece_time / KEYS_PER_PIECE;
        if is_due {
            self.target = None;
        } else if matches!(keys[0], Key::Soft | Key::Drop) {
            return Decision::WaitUntil(self.next_key_at);
        } else {
            keys.truncate(1);
        }
        Decision::Play(keys.into_iter().map(Action::Tap).collect())
    }
}

impl SeatController<Blocks> for BlocksBot {
    fn seat(&self) -> Seat {
        self.seat
    }

    fn decide(&mut self, game: &GameView<Blocks>) -> Decision<Action> {
        if let Some(Err(reason)) = &self.target {
            return Decision::Forfeit(reason.clone());
        }
        let well = game.game.well(self.seat);
        let Some(view) = BotView::of(well) else { return Decision::Idle };
        // A player for whom it stands in may have left a key down.
        if let Some(key) = Key::VARIANTS.iter().copied().find(|&key| well.is_held(key)) {
            return Decision::Play(vec![Action::Release(key)]);
        }
        let piece = Some((game.game.round().number, well.stats().pieces));
        if self.piece != piece {
            self.piece = piece;
            self.appeared_at = game.now;
            self.pending_view = Some(view);
            // The search goes on even if its piece locks, or a program that stalls would never forfeit.
            return Decision::Think { is_for_this_step: false };
        }
        match self.target {
            Some(Ok(target)) => self.press_keys(well, &view, target, game.now),
            _ => Decision::Idle,
        }
    }

    fn packed_search(&mut self) -> Option<PackedJob> {
        Some(self.chooser.job(self.pending_view.clone()?)?.pack())
    }

    fn finish_packed_search(&mut self, output: Option<&[u8]>) {
        self.pending_view = None;
        self.target = output.map(|output| Ok(ChoosePlacement::unpack_output(output)));
    }

    fn think(&mut self, stop: &AtomicBool) {
        self.target = self.pending_view.take().map(|view| self.chooser.choose(&view, stop));
    }
}
