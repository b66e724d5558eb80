//! XO: noughts and crosses on any N×N board with any K in a row. Start at [`board`].
//!
//! The modules behind the `page` feature make the web page. The engine, the lab and the
//! workers are built without it, so they cannot reach the reducer or the texts.

pub mod advice;
pub mod bingo;
pub mod board;
pub mod formats;
pub mod game;
pub mod ladder;
mod level;
pub mod worker;

#[cfg(feature = "page")]
pub mod i18n;
#[cfg(feature = "page")]
pub mod input;
#[cfg(feature = "page")]
pub mod runner;
#[cfg(feature = "page")]
pub mod state;
#[cfg(feature = "page")]
pub mod store;
