//! What paths look like.

use gridtrail::Algorithm::{AStar, Bfs, Dijkstra, Jps, Theta};
use gridtrail::{Algorithm, Diagonal, Grid, Method, Named, Path, Point, Query, Searcher};

use crate::random::drawn;

fn path(grid: &Grid, method: impl Into<Method>, start: (i32, i32), goal: (i32, i32)) -> Path {
    Searcher::new().find(grid, Query::new(start, goal).using(method)).unwrap().into_path().unwrap()
}

#[test]
fn open_ground_takes_one_turn_at_most() {
    for &rule in Diagonal::ALL {
        let grid = Grid::new(25, 25).unwrap().with_diagonal(rule);
        for Point { x, y } in grid.points() {
            let (dx, dy) = (x - 12, y - 12);
            let in_line = dx == 0 || dy == 0 || (rule != Diagonal::Never && dx.abs() == dy.abs());
            for algorithm in [Bfs, Dijkstra, AStar, Jps] {
                let turns = path(&grid, algorithm, (12, 12), (x, y)).turns();
                assert_eq!(turns, usize::from(!in_line), "{algorithm:?} {rule:?} to {x},{y}");
            }
        }
    }
}

#[test]
fn a_path_does_not_hug_a_staircase_of_walls() {
    let grid = drawn(&["..####", "...###", "....##", ".....#", "......"]);
    for algorithm in [Bfs, Dijkstra] {
        assert_eq!(path(&grid, algorithm, (0, 0), (5, 4)).turns(), 1);
        assert_eq!(path(&grid, algorithm, (5, 4), (0, 0)).turns(), 1);
    }
}

#[test]
fn any_angle_paths_cross_open_ground_in_one_line() {
    let grid = Grid::new(30, 20).unwrap();
    for method in [Theta.into(), Method { smooth: true, ..Algorithm::AStar.into() }] {
        for Point { x, y } in grid.points().skip(1) {
            assert_eq!(
                path(&grid, method, (0, 0), (x, y)).corners().len(),
                2,
                "{method:?} {x},{y}"
            );
        }
    }
}

#[test]
fn any_angle_paths_go_round_dear_ground() {
    let grid = drawn(&[".......", "..999..", "..999..", "..999..", "......."]);
    for method in [Theta.into(), Method { smooth: true, ..Algorithm::AStar.into() }] {
        assert!(path(&grid, method, (0, 2), (6, 2)).cost() < 8.5);
    }
}
