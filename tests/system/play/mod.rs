//! Each game and menu, played through its states by keys, pointer and pad.

mod blocks;
mod checkers;
mod coach;
mod controls;
mod editor;
mod link;
mod link_modes;
mod menus;
mod snake;
