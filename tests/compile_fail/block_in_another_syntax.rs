use foldm::prelude::*;

fn main() {
    let (verbose, pair) = (true, Some((1, 2)));
    let _ = mdo! { x <- Some(1); yield x };
    let _ = mdo! { for x: u32 in 0..2; yield x };
    let _ = mdo! { while verbose { println!() }; yield 1 };
    let _ = mdo! { if verbose { println!() }; yield 1 };
    let _ = mdo! { if let Some((a, b)) = pair.take() && a < b; yield a };
    let _ = mdo! { Some(()); Some(()); };
}
