use foldm::prelude::*;

fn main() {
    let _ = mdo! { Io::new(|| "x".parse::<u8>()); yield 1 };
}
