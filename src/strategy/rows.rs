//! Where a table keeps its numbers: as they are, or in half the memory if there are very many.

/// A table with more numbers than this is packed.
const MOST_UNPACKED: usize = 4 << 20;
/// In bytes. A packed row begins with its lowest number.
const HEADER: usize = size_of::<f32>();

pub(super) struct Rows {
    /// By the row: where it begins in `numbers`.
    starts: Vec<u32>,
    numbers: Numbers,
}

enum Numbers {
    Plain(Vec<f32>),
    /// Each number is 16 bits, and counts the steps above its row's lowest.
    Packed {
        step: f32,
        bytes: Vec<u8>,
    },
}

impl Rows {
    /// `count` rows of zeros. `order` has each with its length; those that are read together
    /// should be neighbors. `spread` is the most by which numbers in a row differ, if that is known.
    pub(super) fn new(
        count: usize,
        order: impl Iterator<Item = (usize, usize)> + Clone,
        spread: Option<u16>,
    ) -> Self {
        let total: usize = order.clone().map(|(_, length)| length).sum();
        let spread = spread.filter(|_| total > MOST_UNPACKED);
        let mut starts = vec![0; count];
        let mut end = 0;
        for (row, length) in order {
            starts[row] = end as u32;
            end += if spread.is_some() { HEADER + length * size_of::<u16>() } else { length };
        }
        let numbers = match spread {
            None => Numbers::Plain(vec![0.0; end]),
            Some(spread) => Numbers::Packed {
                step: f32::from(spread) / f32::from(u16::MAX),
                bytes: vec![0; end],
            },
        };
        Self { starts, numbers }
    }

    #[inline(always)]
    pub(super) fn write(&mut self, row: usize, values: &[f32]) {
        let start = self.starts[row] as usize;
        match &mut self.numbers {
            Numbers::Plain(numbers) => numbers[start..][..values.len()].copy_from_slice(values),
            Numbers::Packed { step, bytes } => {
                let lowest = values.iter().copied().fold(f32::MAX, f32::min);
                let (header, pairs) = bytes[start..].split_at_mut(HEADER);
                header.copy_from_slice(&lowest.to_le_bytes());
                let steps_in_one = step.recip();
                for (pair, value) in pairs.as_chunks_mut().0.iter_mut().zip(values) {
                    *pair = (((value - lowest) * steps_in_one + 0.5) as u16).to_le_bytes();
                }
            }
        }
    }

    /// Fills `values` with the numbers of a row, from the one at `first` on.
    #[inline(always)]
    pub(super) fn read(&self, row: usize, first: usize, values: &mut [f32]) {
        let start = self.starts[row] as usize;
        match &self.numbers {
            Numbers::Plain(numbers) => {
                values.copy_from_slice(&numbers[start + first..][..values.len()])
            }
            Numbers::Packed { step, bytes } => {
                let (header, pairs) =
                    bytes[start..].split_first_chunk().expect("a row has a header");
                let lowest = f32::from_le_bytes(*header);
                for (value, pair) in values.iter_mut().zip(&pairs.as_chunks().0[first..]) {
                    *value = lowest + f32::from(u16::from_le_bytes(*pair)) * step;
                }
            }
        }
    }

    /// All that has been written, unless it is too little to be packed.
    pub(super) fn packed(&self) -> Option<&[u8]> {
        if let Numbers::Packed { bytes, .. } = &self.numbers { Some(bytes) } else { None }
    }

    pub(super) fn packed_mut(&mut self) -> Option<&mut [u8]> {
        if let Numbers::Packed { bytes, .. } = &mut self.numbers { Some(bytes) } else { None }
    }

    pub(super) fn bytes(&self) -> usize {
        let numbers = match &self.numbers {
            Numbers::Plain(numbers) => size_of_val(&**numbers),
            Numbers::Packed { bytes, .. } => bytes.len(),
        };
        size_of_val(&*self.starts) + numbers
    }
}
