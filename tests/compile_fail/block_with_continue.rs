use foldm::prelude::*;

fn main() {
    let _ = mdo! { for n in 0..4u8; let Some(less) = n.checked_sub(1) else { continue }; yield less };
}
