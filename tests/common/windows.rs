//! Tours with time windows, by a doubling beam with dominance. A test and a benchmark share this.

use std::ops::ControlFlow::{Break, Continue};
use std::task::Poll;

use foldm::prelude::*;

/// A tour starts and ends at place 0, and waits when it is early. Its cost is its travel time.
#[derive(Debug)]
pub struct Places {
    pub travel: Vec<Vec<i64>>,
    /// The earliest and the latest arrival at each place.
    pub windows: Vec<[i64; 2]>,
    /// The least time between two places, by way of any others.
    quickest: Vec<Vec<i64>>,
    cheapest_way_in: Vec<i64>,
}

#[derive(Clone, Copy)]
pub struct Route {
    pub unvisited: u64,
    pub last: usize,
    pub time: i64,
    pub cost: i64,
    /// The sum of the cheapest way into each place that is left, which the rest cannot undercut.
    pub bound: i64,
}

impl Places {
    pub fn new(travel: Vec<Vec<i64>>, windows: Vec<[i64; 2]>) -> Self {
        let (places, mut quickest) = (0..travel.len(), travel.clone());
        for (via, from, to) in itertools::iproduct!(places.clone(), places.clone(), places.clone())
        {
            quickest[from][to] = quickest[from][to].min(quickest[from][via] + quickest[via][to]);
        }
        let way_in = |to| {
            places
                .clone()
                .filter(|&from| from != to)
                .map(|from| travel[from][to])
                .min()
                .unwrap_or(0)
        };
        Self { cheapest_way_in: places.clone().map(way_in).collect(), quickest, travel, windows }
    }

    pub fn start(&self) -> Route {
        Route {
            unvisited: (1 << self.travel.len()) - 2,
            last: 0,
            time: 0,
            cost: 0,
            bound: self.cheapest_way_in.iter().sum(),
        }
    }

    /// The routes with one more stop. There are none if some place can no longer be reached in time.
    #[inline]
    pub fn onward(&self, route: Route) -> impl Iterator<Item = Route> {
        let is_late = |to: usize| route.time + self.quickest[route.last][to] > self.windows[to][1];
        let stops = if bits(route.unvisited).any(is_late) { 0 } else { route.unvisited };
        bits(stops).filter_map(move |to| self.go(route, to))
    }

    #[inline]
    pub fn go(&self, route: Route, to: usize) -> Option<Route> {
        let (travel, [earliest, latest]) = (self.travel[route.last][to], self.windows[to]);
        (route.time + travel <= latest).then(|| Route {
            unvisited: route.unvisited & !(1 << to),
            last: to,
            time: earliest.max(route.time + travel),
            cost: route.cost + travel,
            bound: route.bound - self.cheapest_way_in[to],
        })
    }

    /// The cost and the stops of the best tour that was found, and whether no better one exists.
    pub fn best_tour(
        &self,
        mut is_out_of_time: impl FnMut() -> bool,
    ) -> (Option<(i64, Vec<usize>)>, bool) {
        let mut best: Option<(i64, Vec<usize>)> = None;
        for width in (0..).map(|doublings| 1 << doublings) {
            let to_beat = best.as_ref().map_or(i64::MAX, |tour| tour.0);
            let may_win = move |route: &Route| route.cost + route.bound < to_beat;
            let routes = loop_m(self.start(), |route| match route.unvisited {
                0 => Either::Left(
                    self.go(route, 0).filter(may_win).map(|home| Break(home.cost)).into_iter(),
                ),
                _ => Either::Right(self.onward(route).filter(may_win).map(Continue)),
            });
            let mut beam = routes
                .cheapest_by(
                    |route| (route.unvisited, route.last as u8, route.time),
                    |route| route.cost,
                )
                .each_level(drop_dominated)
                .beam(width, |route| route.cost + route.bound);
            let found = loop {
                match beam.next_within(10_000) {
                    Poll::Ready(found) => break found,
                    Poll::Pending if is_out_of_time() => return (best, false),
                    Poll::Pending => {}
                }
            };
            if let Some((cost, path)) = found {
                best = Some((cost, path.iter().map(|route| route.last).collect()));
            }
            if !beam.has_cut() {
                break;
            }
        }
        (best, true)
    }
}

/// A route is dominated by one through the same places to the same last, which is no later and costs no more.
fn drop_dominated(routes: &mut Vec<Route>) {
    routes.sort_unstable_by_key(|route| (route.unvisited, route.last, route.time));
    routes.dedup_by(|later, earlier| {
        (later.unvisited, later.last) == (earlier.unvisited, earlier.last)
            && later.cost >= earlier.cost
    });
}

fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then_some(mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(bit)
    })
}
