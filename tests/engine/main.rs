//! The library, against plain oracles.

mod cases;
mod edits;
mod exact;
mod generators;
mod oracle;
mod order;
mod random;
mod shapes;
