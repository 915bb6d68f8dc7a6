use foldm::prelude::*;

fn main() {
    let _ = mdo! { for n in Io::new(|| 1u8); [n, n] };
}
