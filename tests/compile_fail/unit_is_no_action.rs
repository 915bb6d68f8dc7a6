use foldm::prelude::*;

fn main() {
    let _ = (0..2).for_each_m(|n| println!("{n}"));
}
