//! The recipe: one step, which `skip_seen` searches for a colouring and `merged_by` counts by.
//!
//! What is left to do depends only on which coloured vertices with an uncoloured neighbour are alike.

use foldm::prelude::*;
use itertools::Itertools;

#[path = "order.rs"]
mod order;
use order::narrow_order;

/// The colour of each vertex that is still to be met by a neighbour.
type Frontier = Vec<(usize, u8)>;

pub struct Graph {
    /// The neighbours of each vertex. Vertices are numbered in the order in which they are coloured.
    neighbours: Vec<Vec<usize>>,
    /// The number of each of the caller's vertices.
    numbers: Vec<usize>,
    colours: u8,
}

impl Graph {
    pub fn new(neighbours: &[Vec<usize>], colours: u8) -> Self {
        let order = narrow_order(neighbours);
        let numbers = (0..order.len()).sorted_by_key(|&number| order[number]).collect_vec();
        let renumbered =
            |&vertex: &usize| neighbours[vertex].iter().map(|&it| numbers[it]).collect();
        Self { neighbours: order.iter().map(renumbered).collect(), numbers, colours }
    }

    pub fn colouring(&self) -> Option<Vec<u8>> {
        let colourings =
            unfold_m((0, vec![]), |(vertex, frontier)| match vertex < self.neighbours.len() {
                true => Either::Left(
                    self.colour(vertex, frontier)
                        .map(move |(colour, next)| Some((colour, (vertex + 1, next)))),
                ),
                false => Either::Right([None]),
            });
        let colours =
            colourings.skip_seen(|(vertex, frontier)| (*vertex, pattern(frontier))).next()?;
        Some(self.numbers.iter().map(|&number| colours[number]).collect())
    }

    /// `None` if they are more than a `u128` holds.
    pub fn count_colourings(&self) -> Option<u128> {
        let colourings =
            (0..self.neighbours.len()).fold_m((vec![], Some(1u128)), |(frontier, ways), vertex| {
                self.colour(vertex, frontier).map(move |(_, next)| (next, ways))
            });
        let add = |kept: &mut (_, Option<u128>), (_, ways): (_, Option<u128>)| {
            kept.1 = kept.1.zip(ways).and_then(|(a, b)| a.checked_add(b));
        };
        colourings
            .merged_by(|(frontier, _)| pattern(frontier), add)
            .next()
            .map_or(Some(0), |(_, ways)| ways)
    }

    /// Each colour that `vertex` can take, with the frontier after it.
    fn colour(&self, vertex: usize, frontier: Frontier) -> impl Iterator<Item = (u8, Frontier)> {
        let is_open =
            move |&(open, _): &(usize, u8)| self.neighbours[open].iter().any(|&it| it > vertex);
        (0..self.colours).filter_map(move |colour| {
            let is_taken =
                self.neighbours[vertex].iter().any(|&it| frontier.contains(&(it, colour)));
            let next = frontier.iter().copied().chain([(vertex, colour)]).filter(is_open);
            (!is_taken).then(|| (colour, next.collect()))
        })
    }
}

/// The frontier without the names of its colours: each vertex as the first that has its colour.
fn pattern(frontier: &Frontier) -> Vec<usize> {
    let first_with = |colour| frontier.iter().take_while(|it| it.1 != colour).count();
    frontier.iter().map(|it| first_with(it.1)).collect_vec()
}
