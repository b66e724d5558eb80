//! The rules, history, formats and state of XO. Everything here is pure: no
//! browser, no clock, no hidden randomness.

pub mod advice;
pub mod board;
