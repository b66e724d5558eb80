//! The pure core, tested against published counts, naive scans and its own round trips.

mod bingo;
mod board;
mod coach;
mod history;
mod library;
mod links;
mod reducer;
mod renju;
mod saves;
mod support;
mod words;
