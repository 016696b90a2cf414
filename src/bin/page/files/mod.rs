//! Opening scenes, and keeping them.

pub mod download;
pub mod keep;
pub mod open;
pub mod start;
pub mod store;
mod switch;
mod tab;
