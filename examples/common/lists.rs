//! Printing results.

use std::io::{self, Write};

/// Writes a list on a line of its own, as in `[a, b]`.
pub fn write(list: &[&str], out: &mut impl Write) -> io::Result<()> {
    out.write_all(b"[")?;
    for (place, item) in list.iter().enumerate() {
        if place > 0 {
            out.write_all(b", ")?;
        }
        out.write_all(item.as_bytes())?;
    }
    out.write_all(b"]\n")
}
