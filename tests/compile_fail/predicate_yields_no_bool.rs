use foldm::prelude::*;

fn main() {
    let _ = "12".chars().filter_m(|c| c.to_digit(10));
}
