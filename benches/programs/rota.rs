//! Every rota of eleven days, in a state of 4 KB that changes in place.

use foldm::prelude::*;
use rayon::prelude::*;

const STAFF: usize = 5;

/// Who works each day, and how often each has.
#[derive(Clone)]
struct Rota {
    works: [[bool; 64]; 63],
    shifts: [u8; 64],
}

impl Rota {
    const EMPTY: Self = Self { works: [[false; 64]; 63], shifts: [0; 64] };

    fn is_free(&self, day: usize, who: usize) -> bool {
        self.shifts[who] < 3 && !self.works[day - 1][who]
    }

    /// The choices cannot borrow the rota, so they are copied to a mask first.
    #[inline]
    fn free(&self, day: usize) -> impl Iterator<Item = (usize, usize)> + use<> {
        let free =
            (0..STAFF).fold(0u32, |free, who| free | u32::from(self.is_free(day, who)) << who);
        (0..STAFF).filter(move |who| free >> who & 1 == 1).map(move |who| (day, who))
    }

    fn assign(&mut self, &(day, who): &(usize, usize)) {
        self.works[day][who] = true;
        self.shifts[who] += 1;
    }

    fn release(&mut self, &(day, who): &(usize, usize)) {
        self.works[day][who] = false;
        self.shifts[who] -= 1;
    }

    fn cost(&self) -> u64 {
        self.shifts[0].into()
    }
}

fn by_hand(rota: &mut Rota, day: usize, days: usize) -> u64 {
    if day > days {
        return rota.cost();
    }
    let mut total = 0;
    for who in 0..STAFF {
        if rota.is_free(day, who) {
            rota.assign(&(day, who));
            total += by_hand(rota, day + 1, days);
            rota.release(&(day, who));
        }
    }
    total
}

/// Recursion that takes the search's own step, to show how much of the gap is that step.
fn same_step(rota: &mut Rota, day: usize, days: usize) -> u64 {
    if day > days {
        return rota.cost();
    }
    let mut total = 0;
    for shift in rota.free(day) {
        rota.assign(&shift);
        total += same_step(rota, day + 1, days);
        rota.release(&shift);
    }
    total
}

pub fn run() {
    let days = std::hint::black_box(11);
    let rotas = || (1..=days).in_place_m(Rota::EMPTY, Rota::free, Rota::assign, Rota::release);
    race!("rota";
        "by hand": by_hand(&mut Rota::EMPTY.clone(), 1, days),
        "same step": same_step(&mut Rota::EMPTY.clone(), 1, days),
        "foldm": rotas().map_state(Rota::cost).sum(),
        "two cores": rotas().into_par_iter().map_state(Rota::cost).sum(),
    );
}
