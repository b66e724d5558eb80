//! The pure core, tested against published counts, naive scans and its own round trips.

mod advice;
mod bingo;
mod bingo_session;
mod board;
mod feedback;
mod game;
mod imports;
mod input;
mod ladder;
mod library;
mod links;
mod migration;
mod names;
mod renju;
mod results;
mod saves;
mod session;
mod support;
mod tabs;
mod texts;
mod wandering;
