use foldm::prelude::*;

fn main() {
    let _ = mdo! { for n in Some(1u8); let Some(less) = n.checked_sub(1) else { return None }; yield less };
}
