//! Whole programs, each beside the best recursion that one would write by hand.

#[macro_use]
#[path = "../common/mod.rs"]
mod common;

mod cheap_steps;
mod pentominoes;
mod recipes;
mod rota;
mod sliding;
mod tour;

fn main() {
    rayon::ThreadPoolBuilder::new().num_threads(2).build_global().unwrap();
    pentominoes::run();
    tour::run();
    sliding::run();
    recipes::run();
    rota::run();
    cheap_steps::run();
}
