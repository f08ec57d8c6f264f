//! Nothing is lost: settings, saved games, scores, replays and codes.

mod archive;
mod codes;
mod files;
mod kills;
mod links;
mod losses;
mod records;
mod replays;
mod resume;
mod scores;
