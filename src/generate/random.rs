/// The `SplitMix64` generator. It is here, and not from a crate, so that the core has no
/// dependencies and a seed means the same layout for good.
#[derive(Debug, Clone)]
pub(crate) struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (((self.next() >> 32) * bound as u64) >> 32) as usize
    }

    /// From `least` to `most`, both included.
    pub fn between(&mut self, least: i32, most: i32) -> i32 {
        least + self.below((most - least + 1) as usize) as i32
    }

    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    /// One of at most four choices.
    pub fn pick<T: Copy + Default>(&mut self, choices: impl Iterator<Item = T>) -> Option<T> {
        let (mut listed, mut count) = ([T::default(); 4], 0);
        for choice in choices {
            listed[count] = choice;
            count += 1;
        }
        (count > 0).then(|| listed[self.below(count)])
    }
}
