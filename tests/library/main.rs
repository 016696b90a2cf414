//! The library, against plain oracles.

mod cases;
mod edits;
mod exact;
mod explain;
mod exports;
mod formats;
mod generators;
mod import;
mod lessons;
mod listings;
mod oracle;
mod order;
mod pictures;
mod random;
mod replay;
mod samples;
mod scenes;
mod shapes;
mod slices;
mod stored;
mod units;
