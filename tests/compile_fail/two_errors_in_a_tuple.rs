use foldm::prelude::*;

fn main() {
    let _ = Validated::from(("1".parse::<u8>(), "2".parse::<f32>()));
}
