#![deny(unused_must_use)]

use foldm::prelude::*;

fn main() {
    (1..4).map_m(|n| [n, -n]);
}
