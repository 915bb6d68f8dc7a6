//! The order in which to colour the vertices.
//!
//! The states grow exponentially with the frontier: the coloured vertices that have an uncoloured
//! neighbour. So the order must come from the graph, and not from how its edges happen to be typed.

use std::cmp::Reverse;
use std::collections::BTreeSet;

/// Takes next the vertex that adds least to the frontier. On a tie it goes on from the latest vertex,
/// which finishes one branch of a tree before it starts another.
pub fn narrow_order(neighbours: &[Vec<usize>]) -> Vec<usize> {
    let neighbours =
        Vec::from_iter(neighbours.iter().map(|them| BTreeSet::from_iter(them.iter().copied())));
    let mut uncoloured_neighbours = Vec::from_iter(neighbours.iter().map(BTreeSet::len));
    let mut turns: Vec<Option<usize>> = vec![None; neighbours.len()];
    let (mut order, mut adjacent) = (Vec::new(), BTreeSet::new());
    let mut starts = Vec::from_iter(0..neighbours.len());
    starts.sort_by_key(|&vertex| neighbours[vertex].len());
    let mut starts = starts.into_iter();
    loop {
        let priority = |&vertex: &usize| {
            let coloured = neighbours[vertex].iter().filter(|&&it| turns[it].is_some());
            let leaving = coloured.clone().filter(|&&it| uncoloured_neighbours[it] == 1).count();
            let growth = isize::from(uncoloured_neighbours[vertex] > 0) - leaving as isize;
            (growth, Reverse(coloured.map(|&it| turns[it]).max()), uncoloured_neighbours[vertex])
        };
        let next = adjacent.iter().copied().min_by_key(priority);
        let Some(vertex) = next.or_else(|| starts.find(|&it| turns[it].is_none())) else {
            return order;
        };
        turns[vertex] = Some(order.len());
        order.push(vertex);
        adjacent.remove(&vertex);
        adjacent.extend(neighbours[vertex].iter().filter(|&&it| turns[it].is_none()));
        neighbours[vertex].iter().for_each(|&it| uncoloured_neighbours[it] -= 1);
    }
}
