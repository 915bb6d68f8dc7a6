//! One place from which to import any type that a signature mentions. Each is in its own module too.

pub use crate::combinator::*;
pub use crate::combinatorics::*;
pub use crate::monad::*;
pub use crate::plumbing::*;
pub use crate::search::*;
