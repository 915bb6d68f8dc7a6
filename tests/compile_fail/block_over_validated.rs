use foldm::prelude::*;

fn main() {
    let _ = mdo! { for n in Validated::<u8, ()>::from(Ok(1)); yield n };
}
