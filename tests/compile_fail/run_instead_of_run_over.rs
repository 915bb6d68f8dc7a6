use foldm::prelude::*;

fn main() {
    let _ = State::over(|n: u8| Some((n, n))).run(0);
}
