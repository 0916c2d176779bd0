//! The MINSTD generator, seeded so that every run draws the same numbers.

pub struct Random {
    state: u64,
}

impl Random {
    pub fn seeded() -> Random {
        Random { state: 10254 }
    }

    /// Near enough uniform in 0..`bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        self.state = self.state * 48_271 % 2_147_483_647;
        self.state as usize % bound
    }
}
