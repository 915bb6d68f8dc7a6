use foldm::prelude::*;
use std::ops::ControlFlow;

// Function pointers, as the name of a closure would hold the path of the checkout.
type Step = fn(u8) -> [Option<(u8, u8)>; 1];
type Go = fn(u8) -> [ControlFlow<(), u8>; 1];
type Key = fn(&u8) -> u8;
type Test = fn(&[u8], &u8) -> bool;

fn step(n: u8) -> [Option<(u8, u8)>; 1] { [Some((n, n))] }
fn go(n: u8) -> [ControlFlow<(), u8>; 1] { [ControlFlow::Continue(n)] }
fn key(n: &u8) -> u8 { *n }
fn test(_: &[u8], _: &u8) -> bool { true }

fn main() {
    let paths = || unfold_m(0u8, step as Step);
    let _ = paths().skip_seen(key as Key).filter_choices(|_, _| true);
    let _ = paths().filter_choices(test as Test).skip_seen(|&n| n);
    let _ = loop_m(0u8, go as Go).skip_seen(key as Key).merged();
    let _ = paths().skip_seen(key as Key).into_par_iter();
}
