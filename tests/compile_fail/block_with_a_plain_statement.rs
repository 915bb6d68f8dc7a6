use foldm::prelude::*;

fn main() {
    let mut n = 0;
    let _ = mdo! { n += 1; Some(n) };
    let _ = mdo! { let mut seen = vec![]; for x in [1, 1, 2]; seen.push(x); yield x };
    let _ = mdo! { for n in Some(1u8); n.pow(2); yield n };
}
