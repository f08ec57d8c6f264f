//! The stacks of game states for undo and redo.

use std::{fmt::Debug, sync::Arc};

/// How a game is kept on an [`UndoStack`].
pub trait Undoable: Clone {
    type Snapshot: Clone + Debug + Send + Sync;

    /// The snapshot may leave out whatever is the same in `next`.
    fn into_snapshot(self, next: &Self) -> Self::Snapshot;

    /// `next` is the game that the snapshot was made with.
    fn from_snapshot(snapshot: &Self::Snapshot, next: &Self) -> Self;
}

/// A game that is small enough to be copied whole for each undo.
pub trait UndoByCopy: Clone + Debug + Send + Sync {}

impl<G: UndoByCopy> Undoable for G {
    type Snapshot = Self;

    fn into_snapshot(self, _next: &Self) -> Self {
        self
    }

    fn from_snapshot(snapshot: &Self, _next: &Self) -> Self {
        snapshot.clone()
    }
}

/// Only the top game is stored in full. The entries are shared, since every save copies the stack.
#[derive(Clone, Debug)]
pub(super) struct UndoStack<G: Undoable> {
    top: Option<Arc<G>>,
    below: Vec<Arc<G::Snapshot>>,
}

impl<G: Undoable> UndoStack<G> {
    pub fn new() -> Self {
        Self { top: None, below: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.top.is_none()
    }

    pub fn push(&mut self, game: G) {
        if let Some(old_top) = self.top.take() {
            self.below.push(Arc::new(Arc::unwrap_or_clone(old_top).into_snapshot(&game)));
        }
        self.top = Some(Arc::new(game));
    }

    pub fn pop(&mut self) -> Option<G> {
        let game = Arc::unwrap_or_clone(self.top.take()?);
        self.top = self.below.pop().map(|snapshot| Arc::new(G::from_snapshot(&snapshot, &game)));
        Some(game)
    }
}
