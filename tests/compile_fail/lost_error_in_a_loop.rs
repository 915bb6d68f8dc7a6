use foldm::prelude::*;

async fn save(_: u32) -> Result<(), String> {
    Ok(())
}

fn main() {
    let _ = (1..=4u32).for_each_m(save);
}
