/// A cell's place in [`crate::Rules::cells`].
pub type Index = u8;

/// A set of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells([u64; 4]);

impl Cells {
    pub fn toggle(&mut self, cell: Index) {
        self.0[usize::from(cell / 64)] ^= 1 << (cell % 64);
    }

    pub fn insert(&mut self, cell: Index) {
        self.0[usize::from(cell / 64)] |= 1 << (cell % 64);
    }

    pub fn contains(&self, cell: Index) -> bool {
        self.0[usize::from(cell / 64)] >> (cell % 64) & 1 != 0
    }

    pub fn size(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub fn and(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    pub fn or(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    pub fn iter(self) -> impl Iterator<Item = Index> {
        let (mut word, mut bits) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while bits == 0 {
                word += 1;
                bits = *self.0.get(word)?;
            }
            let cell = word as u32 * 64 + bits.trailing_zeros();
            bits &= bits - 1;
            Some(cell as Index)
        })
    }

    pub fn first(self) -> Option<Index> {
        self.iter().next()
    }

    pub fn filter(self, mut keep: impl FnMut(Index) -> bool) -> Self {
        self.iter().filter(|&cell| keep(cell)).collect()
    }
}

impl FromIterator<Index> for Cells {
    fn from_iter<I: IntoIterator<Item = Index>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}
