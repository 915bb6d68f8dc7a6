#![allow(unused)]

fn main() {
    let mut calls = 0;
    let _ = rayon::iter::IntoParallelIterator::into_par_iter(foldm::powerset(0..9u8)).map_slice(move |_| calls += 1);
}
