//! Pictures of boards, and charts of their counts.

mod chart;
mod gallery;

pub use chart::chart;
pub use gallery::{GALLERY_SQUARES, gallery};
