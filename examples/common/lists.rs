//! Printing lent results.

use std::io::{self, Write};

use foldm::prelude::*;

/// Writes each result on a line of its own, as in `[a, b]`.
pub fn write_all<'a>(
    mut lists: impl Lend<Element = &'a str>,
    out: &mut impl Write,
) -> io::Result<()> {
    while let Some(list) = lists.next_slice() {
        out.write_all(b"[")?;
        for (place, item) in list.iter().enumerate() {
            if place > 0 {
                out.write_all(b", ")?;
            }
            out.write_all(item.as_bytes())?;
        }
        out.write_all(b"]\n")?;
    }
    Ok(())
}
