//! Feeding the items of a job to rayon, from when the job starts to run until it stops or splits.

use std::ops::ControlFlow::{Break, Continue};

use rayon::iter::plumbing::{Folder, UnindexedConsumer};

use super::{Piece, Progress, View};

/// Where a running job puts its items.
pub struct Outlet<'a, T, C: UnindexedConsumer<T>> {
    consumer: &'a C,
    /// It is made for the first item, because many jobs split again before they have any.
    folder: Option<C::Folder>,
    /// The best item so far, for a view that passes on only that one.
    best: Option<T>,
}

impl<'a, T, C: UnindexedConsumer<T>> Outlet<'a, T, C> {
    pub fn new(consumer: &'a C) -> Self {
        Self { consumer, folder: None, best: None }
    }

    /// Whether rayon wants no more items from this job.
    pub fn is_full(&self) -> bool {
        self.folder.as_ref().map_or_else(|| self.consumer.full(), Folder::full)
    }

    /// Reads the results of one turn.
    pub fn read<P: Piece>(
        &mut self,
        piece: &mut P,
        nodes: &mut usize,
        view: &impl View<P, Item = T>,
    ) -> Progress {
        let (consumer, best) = (self.consumer, &mut self.best);
        let progress;
        (self.folder, progress) = piece.drain(
            self.folder.take(),
            nodes,
            #[inline(always)]
            move |folder, exit, buffer| {
                let Some(item) = view.see(exit, buffer, best) else { return Continue(()) };
                match folder.take() {
                    Some(taken) => *folder = Some(taken.consume(item)),
                    None => *folder = Some(Self::begin(consumer, item)),
                }
                if folder.as_ref().is_some_and(Folder::full) { Break(()) } else { Continue(()) }
            },
        );
        progress
    }

    /// What the items came to, if there were any. A view either passes on its items or keeps the best.
    pub fn complete(self) -> Option<C::Result> {
        self.folder.or_else(|| Some(Self::begin(self.consumer, self.best?))).map(Folder::complete)
    }

    #[cold]
    fn begin(consumer: &C, first: T) -> C::Folder {
        consumer.split_off_left().into_folder().consume(first)
    }
}
