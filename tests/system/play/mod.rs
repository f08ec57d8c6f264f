//! Each game and menu, played through its states by keys, pointer and pad.

mod access;
mod blocks;
mod blocks_feel;
mod blocks_keys;
mod blocks_modes;
mod blocks_practice;
mod checkers;
mod checkers_rating;
mod coach;
mod controls;
mod editor;
mod guidance;
mod input;
mod link;
mod link_modes;
mod link_specials;
mod menus;
mod party;
mod progress;
mod screen_reader;
mod snake;
mod snake_twists;
mod states;
mod touch;
