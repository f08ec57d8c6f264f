//! The rules of each game, through `recess run`.

mod blocks;
mod checkers;
mod link;
mod snake;
