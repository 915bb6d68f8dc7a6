use foldm::prelude::*;

fn main() {
    let _ = (1..4u8).fold_m(0u8, |sum, n| Validated::<_, ()>::from(Ok(sum + n)));
}
