use foldm::prelude::*;

fn main() {
    let _ = mdo! { for n in Some(1u8); n.pow(2); yield n };
}
