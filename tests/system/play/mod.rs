//! Each game and menu, played through its states by keys, pointer and pad.

mod blocks;
mod checkers;
mod coach;
mod controls;
mod link;
mod menus;
mod snake;
