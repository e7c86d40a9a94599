//! Sorting for short lists.
//!
//! The standard sorts add kilobytes to the wasm download for every type that they are used on, and
//! no list here has more than a few hundred items.

pub(crate) trait ShortSort<T> {
    /// A stable insertion sort.
    fn short_sort_by_key<K: PartialOrd>(&mut self, key: impl Fn(&T) -> K);
}

impl<T> ShortSort<T> for [T] {
    fn short_sort_by_key<K: PartialOrd>(&mut self, key: impl Fn(&T) -> K) {
        for end in 1..self.len() {
            let mut place = end;
            while place > 0 && key(&self[place]) < key(&self[place - 1]) {
                self.swap(place, place - 1);
                place -= 1;
            }
        }
    }
}
