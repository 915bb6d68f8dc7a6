use foldm::prelude::*;

fn total<M: Monad<Value = u32>>(step: impl FnMut(u32, u32) -> M) {
    let _ = (1..4).fold_m(0, step);
}

fn bound<M: Monad<Value = u32>>(action: M) {
    let _ = action.bind(pure);
}

fn main() {}
