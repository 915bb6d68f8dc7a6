//! Flips and rotations.

use alloc::vec::Vec;
use core::iter;

use super::Board;

impl Board {
    /// The mirror image, with left and right swapped.
    #[must_use]
    pub fn flip_horizontal(&self) -> Self {
        let mirrored = self.columns().iter().map(|column| self.size() - 1 - column);
        Self::from_columns(self.size(), mirrored).expect("a mirrored column is on the board")
    }

    /// The board upside down. `None` unless it is full, as its queens would not be at the top.
    #[must_use]
    pub fn flip_vertical(&self) -> Option<Self> {
        Self::from_columns(self.size(), self.columns().iter().rev().copied()).filter(Self::is_full)
    }

    /// The board after a quarter turn clockwise. `None` unless each column has a queen.
    #[must_use]
    pub fn rotate(&self) -> Option<Self> {
        let from_bottom = |column| self.columns().iter().rev().position(|&queen| queen == column);
        let turned = (0..self.size()).map_while(from_bottom).map(|column| column as u8);
        Self::from_columns(self.size(), turned).filter(Self::is_full)
    }

    /// The different boards that rotations and flips make of this one, in order, itself included.
    ///
    /// A solution has up to 8, and the first stands for its class.
    ///
    /// ```
    /// use foldm::queens::iterative;
    ///
    /// assert_eq!(iterative(8).filter(|board| board.images()[0] == *board).count(), 12);
    /// ```
    pub fn images(&self) -> Vec<Self> {
        let turns = iter::successors(Some(self.clone()), Self::rotate).take(4);
        let upright = turns.chain(self.flip_vertical());
        let mut images: Vec<_> =
            upright.flat_map(|board| [board.flip_horizontal(), board]).collect();
        images.sort_unstable();
        images.dedup();
        images
    }
}
