//! Seeded damage.

const TELLING_BYTES: &[u8] = b"0159. \t\n\r,;|-+*#:\"'[]{}<>/\\%&=xukA\0\xc3\xff";

pub struct SplitMix64(pub u64);

impl SplitMix64 {
    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ mixed >> 31) % limit as u64) as usize
    }

    pub fn byte(&mut self) -> u8 {
        TELLING_BYTES[self.below(TELLING_BYTES.len())]
    }

    /// Takes out, puts in or replaces one byte.
    pub fn slip(&mut self, bytes: &mut Vec<u8>) {
        let place = self.below(bytes.len() + 1);
        match self.below(3) {
            0 if place < bytes.len() => drop(bytes.remove(place)),
            1 if place < bytes.len() => bytes[place] = self.byte(),
            _ => bytes.insert(place, self.byte()),
        }
    }
}
