use foldm::prelude::*;

fn main() {
    let _ = mdo! {
        Fallible::over(Io::new(|| Ok::<(), u8>(())));
        Fallible::over(Io::new(|| Ok::<(), String>(())))
    };
}
