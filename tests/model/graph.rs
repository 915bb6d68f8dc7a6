//! The graphs that are searched, and the recursion that says what a search must give.

use proptest::collection::vec;
use proptest::prelude::*;

/// A way out of a place. The numbers of type `i64` are costs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edge {
    To(usize, i64),
    Exit(i64),
    Error,
}

impl Edge {
    pub fn place(self) -> Option<usize> {
        if let Self::To(place, _) = self { Some(place) } else { None }
    }

    pub fn cost(self) -> i64 {
        if let Self::To(_, cost) | Self::Exit(cost) = self { cost } else { 0 }
    }
}

/// The edges from each place. A search starts at place 0.
pub type Graph = Vec<Vec<Edge>>;

/// Roads lead a few places on, so most places are reached at several depths. With `has_cycles`, a road may
/// also stay or lead back.
pub fn graphs(places: usize, has_cycles: bool, least_cost: i64) -> impl Strategy<Value = Graph> {
    let edge = move |from: usize, (kind, cost): (usize, i64)| match kind {
        0 => Edge::Error,
        1..7 if from + 1 + kind % 3 < places => Edge::To(from + 1 + kind % 3, cost),
        7..10 if has_cycles => Edge::To(from.saturating_sub([0, 1, 3][kind - 7]), cost),
        7..9 if from + 1 < places => Edge::To(from + 1, cost),
        _ => Edge::Exit(cost),
    };
    let row = prop_oneof![1 => Just(vec![]), 12 => vec((0..12usize, least_cost..5), 1..5)];
    vec(row, places).prop_map(move |rows| {
        let edges =
            |(from, row): (usize, Vec<_>)| row.into_iter().map(|it| edge(from, it)).collect();
        rows.into_iter().enumerate().map(edges).collect()
    })
}

/// One way from place 0 to an exit or an error.
#[derive(Clone, Debug)]
pub struct Branch {
    /// The places after 0.
    pub path: Vec<usize>,
    pub is_error: bool,
    /// How many choices a depth-first search has made when it ends this branch.
    pub choices: usize,
}

/// Plain recursion. `admits` is asked about each road, with the path so far and the choices made so far.
pub fn branches(
    graph: &Graph,
    mut admits: impl FnMut(&[usize], usize, usize) -> bool,
) -> Vec<Branch> {
    fn visit(
        graph: &Graph,
        path: &[usize],
        admits: &mut dyn FnMut(&[usize], usize, usize) -> bool,
        (choices, found): (&mut usize, &mut Vec<Branch>),
    ) {
        for &edge in &graph[end_of(path)] {
            *choices += 1;
            match edge.place() {
                Some(to) if admits(path, to, *choices) => {
                    visit(graph, &[path, &[to]].concat(), admits, (choices, found));
                }
                Some(_) => {}
                None => {
                    let is_error = edge == Edge::Error;
                    found.push(Branch { path: path.to_vec(), is_error, choices: *choices });
                }
            }
        }
    }
    let mut found = Vec::new();
    visit(graph, &[], &mut admits, (&mut 0, &mut found));
    found
}

pub fn end_of(path: &[usize]) -> usize {
    path.last().copied().unwrap_or(0)
}

/// What the `State` monad holds after an edge, in the searches that have one.
pub fn remember(memory: usize, edge: Edge) -> usize {
    (memory + edge.place().unwrap_or(0)) % 3
}

pub fn memory_after(path: &[usize]) -> usize {
    path.iter().sum::<usize>() % 3
}

/// A search over one of the monads that wrap a list. `$value` is what an edge gives to the combinator.
macro_rules! search {
    ($monad:ident, $combinator:ident($start:expr, |$state:pat_param| $edges:expr, |$edge:ident| $value:expr)) => {
        search!(@run $monad, $combinator($start, move |$state| {
            search!(@action $monad, $edges.iter().copied(), $edge, $value)
        }))
    };
    (@action plain, $edges:expr, $edge:ident, $value:expr) => { $edges.map(move |$edge| $value) };
    (@action fallible, $edges:expr, $edge:ident, $value:expr) => {
        Fallible::each($edges.map(move |$edge| search!(@checked $edge, $value)))
    };
    (@action state, $edges:expr, $edge:ident, $value:expr) => {
        State::over(move |memory| $edges.map(move |$edge| ($value, crate::graph::remember(memory, $edge))))
    };
    (@action both, $edges:expr, $edge:ident, $value:expr) => {
        Fallible::over(search!(@action state, $edges, $edge, search!(@checked $edge, $value)))
    };
    (@checked $edge:ident, $value:expr) => {
        if $edge == crate::graph::Edge::Error { Err(()) } else { Ok($value) }
    };
    (@run plain, $made:expr) => { $made };
    (@run fallible, $made:expr) => { $made };
    (@run $state:ident, $made:expr) => { $made.run_over(0) };
}

/// What a search over that monad yields where the plain search yields `$plain`.
macro_rules! outcome {
    (plain, $plain:expr, $is_error:expr, $memory:expr) => {{
        _ = ($is_error, $memory);
        $plain
    }};
    (fallible, $plain:expr, $is_error:expr, $memory:expr) => {
        outcome!(plain, if $is_error { Err(()) } else { Ok($plain) }, (), $memory)
    };
    (state, $plain:expr, $is_error:expr, $memory:expr) => {
        outcome!(plain, ($plain, $memory), $is_error, ())
    };
    (both, $plain:expr, $is_error:expr, $memory:expr) => {
        (outcome!(fallible, $plain, $is_error, ()), $memory)
    };
}

/// Makes a module of tests for each monad, by a macro that takes the monad's name and whether it has a state.
macro_rules! for_each_monad {
    ($tests:ident) => {
        for_each_monad!($tests: plain false, fallible false, state true, both true);
    };
    ($tests:ident: $($monad:ident $has_state:literal),+) => {$(
        mod $monad {
            use super::*;
            $tests!($monad, $has_state);
        }
    )+};
}
