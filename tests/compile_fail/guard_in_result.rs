use foldm::prelude::*;

fn main() {
    let _ = mdo! { if 1 < 2; "1".parse::<u8>() };
}
