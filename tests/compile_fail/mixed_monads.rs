use foldm::prelude::*;

fn main() {
    let _ = mdo! { for text in ["1", "x"]; for n in text.parse::<u8>(); yield n };
}
