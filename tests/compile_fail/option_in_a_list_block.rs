use foldm::prelude::*;

fn main() {
    let _ = mdo! { for c in "1x".chars(); for digit in c.to_digit(10); yield digit };
}
