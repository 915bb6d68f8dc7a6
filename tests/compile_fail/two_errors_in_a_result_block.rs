use foldm::prelude::*;

fn main() {
    let _ = mdo! { for n in "1".parse::<u8>(); for x in "2".parse::<f32>(); yield (n, x) };
}
