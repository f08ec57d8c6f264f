//! Nothing is lost: settings, saved games, scores, replays and codes.

mod codes;
mod files;
mod kills;
mod losses;
mod records;
mod replays;
mod resume;
mod scores;
