use foldm::prelude::*;

struct Token;

fn main() {
    let _ = [Token, Token].into_iter().filter_m(|_| [true, false]);
}
