//! Queens in any rows, remembered only by the lines that they take.

/// The rows, columns and diagonals that hold a queen.
#[derive(Clone, Copy)]
pub(super) struct Lines {
    pub size: u32,
    pub empty_rows: u32,
    pub empty_columns: u32,
    /// Bit `column + row`.
    rising: u64,
    /// Bit `column + size - 1 - row`.
    falling: u64,
}

impl Lines {
    pub fn new(size: u32) -> Self {
        let all = 1u32.unbounded_shl(size).wrapping_sub(1);
        Self { size, empty_rows: all, empty_columns: all, rising: 0, falling: 0 }
    }

    /// The squares of a row that no queen attacks or stands on.
    pub fn free(self, row: u32) -> u32 {
        if self.empty_rows >> row & 1 == 0 {
            return 0;
        }
        self.empty_columns & !(self.rising >> row | self.falling >> (self.size - 1 - row)) as u32
    }

    /// The free squares of a row that `closed`, which has a mask for each row, does not forbid.
    pub fn open(self, row: u32, closed: &[u32]) -> u32 {
        self.free(row) & !closed[row as usize]
    }

    /// With a queen on this square, if it is free.
    pub fn place(self, (row, column): (u32, u32)) -> Option<Self> {
        (self.free(row) >> column & 1 == 1).then(|| Self {
            size: self.size,
            empty_rows: self.empty_rows ^ 1 << row,
            empty_columns: self.empty_columns ^ 1 << column,
            rising: self.rising | 1 << (column + row),
            falling: self.falling | 1 << (column + self.size - 1 - row),
        })
    }
}

/// The positions of the set bits, from the lowest.
pub(super) fn bits(mask: u32) -> impl Iterator<Item = u32> + Clone {
    crate::queens::board::bits(mask.into())
}
