//! The rules of each game, through `recess run`.

mod blocks;
mod blocks_modern;
mod checkers;
mod fairness;
mod link;
mod reading;
mod snake;
