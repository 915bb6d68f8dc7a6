// A monad from outside cannot reach the body, and so cannot share one buffer among its branches.
use foldm::monad::{Body, Loop};

fn steal<I, B: Body>(steps: Loop<I, B>) -> B {
    steps.body
}

fn main() {}
