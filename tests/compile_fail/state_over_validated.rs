use foldm::plumbing::{Combinator, Independent, Runs, Slot};
use foldm::prelude::*;
use std::convert::Infallible;
use std::ops::{ControlFlow, Range};

struct Total;

impl Independent for Total {}

impl Combinator<u8, u8> for Total {
    type Action = Validated<u8, ()>;
    type State = u8;
    type Held = u8;
    type Trail = ();
    type Exit = u8;

    fn step(&mut self, _: &(), total: u8, item: &mut impl Slot<u8>) -> (Self::Action, u8) {
        (Ok(item.take()).into(), total)
    }

    fn resume(&mut self, total: u8, _: &mut impl Slot<u8>, n: u8, _: impl FnMut(Infallible)) -> ControlFlow<u8, u8> {
        ControlFlow::Continue(total + n)
    }

    fn end(&mut self, total: u8) -> u8 {
        total
    }
}

fn total<M: Runs<Range<u8>, Total, (), Value = u8>>() -> M::Output {
    M::run(1..4, 100, Total)
}

fn main() {
    let _ = total::<Validated<u8, ()>>();
}
