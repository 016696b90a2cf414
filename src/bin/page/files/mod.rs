//! Opening, keeping and sharing scenes.

pub mod chooser;
pub mod export;
pub mod import;
pub mod keep;
pub mod open;
pub mod preview;
pub mod queries;
pub mod share;
pub mod start;
