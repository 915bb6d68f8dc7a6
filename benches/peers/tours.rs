//! Tours with time windows, beside rpid's doubling beam with the same step, bound and dominance.
//!
//! The arguments are files. Each has the number of places, a matrix of travel
//! times, and then each place's earliest and latest arrival. Each side has two seconds a file.

#[path = "../common/mod.rs"]
mod common;
#[path = "../../tests/common/windows.rs"]
mod windows;

use std::cmp::Ordering;
use std::error::Error;
use std::time::Instant;

use rpid::prelude::*;
use windows::{Places, Route};

const SECONDS: f64 = 2.0;
/// Times have up to five decimal places, and are held as whole numbers.
const SCALE: f64 = 1e5;

fn parse(text: &str) -> Result<Places, Box<dyn Error>> {
    let mut words = text.split_whitespace();
    let count: usize = words.next().ok_or("the file is empty")?.parse()?;
    let times = words
        .map(|word| word.parse().map(|time: f64| (time * SCALE).round() as i64))
        .collect::<Result<Vec<_>, _>>()?;
    if !(1..64).contains(&count) || times.len() != count * (count + 2) {
        return Err(
            "expected a number of places from 1 to 63, their travel times and their windows".into(),
        );
    }
    let (travel, windows) = times.split_at(count * count);
    Ok(Places::new(
        travel.chunks(count).map(<[_]>::to_vec).collect(),
        windows.chunks(2).map(|it| [it[0], it[1]]).collect(),
    ))
}

struct Model<'a>(&'a Places);

impl Dp for Model<'_> {
    type State = Route;
    type CostType = i64;
    type Label = usize;

    fn get_target(&self) -> Route {
        self.0.start()
    }

    fn get_successors(&self, route: &Route) -> impl IntoIterator<Item = (Route, i64, usize)> {
        self.0.onward(*route).map(|next| (next, next.cost - route.cost, next.last))
    }

    fn get_base_cost(&self, route: &Route) -> Option<i64> {
        (route.unvisited == 0).then(|| Some(self.0.go(*route, 0)?.cost - route.cost))?
    }
}

impl Dominance for Model<'_> {
    type State = Route;
    type Key = (u64, usize);

    fn get_key(&self, route: &Route) -> Self::Key {
        (route.unvisited, route.last)
    }

    fn compare(&self, a: &Route, b: &Route) -> Option<Ordering> {
        Some(b.time.cmp(&a.time))
    }
}

impl Bound for Model<'_> {
    type State = Route;
    type CostType = i64;

    fn get_dual_bound(&self, route: &Route) -> Option<i64> {
        Some(route.bound)
    }
}

fn report(name: &str, began: Instant, cost: Option<i64>, is_proved: bool) {
    let cost = cost.map_or("no tour".to_owned(), |cost| format!("{:.2}", cost as f64 / SCALE));
    let proved = if is_proved { "proved" } else { "not proved" };
    print!("  {name}: {cost}, {proved}, {:.4} s", began.elapsed().as_secs_f64());
}

fn main() -> Result<(), Box<dyn Error>> {
    for (name, text) in common::files()? {
        let places = parse(&text).map_err(|error| format!("{name}: {error}"))?;
        print!("{name}");

        let began = Instant::now();
        let parameters =
            SearchParameters { quiet: true, time_limit: Some(SECONDS), ..Default::default() };
        let solution =
            rpid::solvers::create_cabs(Model(&places), parameters, CabsParameters::default())
                .search();
        report("rpid", began, solution.cost, solution.is_optimal || solution.is_infeasible);

        let began = Instant::now();
        let (tour, is_proved) = places.best_tour(|| began.elapsed().as_secs_f64() > SECONDS);
        report("foldm", began, tour.map(|tour| tour.0), is_proved);
        println!();
    }
    Ok(())
}
