//! A sort for the page's program, in which each use of `sort` adds some kilobytes.

use std::collections::BinaryHeap;

pub fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    items.collect::<BinaryHeap<T>>().into_sorted_vec()
}
