//! The listings of "How it works". The build puts them in the page, and the tests compile them.

pub mod astar;
pub mod bfs;
pub mod bidirectional;
pub mod dfs;
pub mod dijkstra;
pub mod greedy;
pub mod jps;
mod shared;
pub mod smooth;
pub mod theta;
