//! The library, against plain oracles.

mod cases;
mod edits;
mod exact;
mod explain;
mod generators;
mod lessons;
mod listings;
mod oracle;
mod order;
mod random;
mod replay;
mod scenes;
mod shapes;
