use foldm::prelude::*;
use std::fmt::Write;

fn main() {
    let mut text = String::new();
    let _ = mdo! { for n in 0..2; write!(text, "{n}"); yield n };
    let _ = mdo! { vec![(), ()]; yield 1 };
}
