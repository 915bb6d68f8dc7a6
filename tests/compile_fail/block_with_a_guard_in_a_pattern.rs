use foldm::prelude::*;

fn main() {
    let lock = &std::sync::Mutex::new(());
    let _ = mdo! { let Ok(_guard) = lock.lock() else { panic!() }; Io::new(|| ()) };
    let _ = mdo! { let mut _guard = lock.lock(); Io::new(|| ()) };
}
