//! How likely each total is, and what share of the win a total takes against some opponents.

use std::iter;

use crate::rules::MAX_PLAYERS;

#[derive(Clone, Default)]
pub(super) struct Distribution {
    /// The total that the first chance is for.
    pub(super) lowest: i32,
    pub(super) chances: Vec<f32>,
}

impl Distribution {
    pub(super) fn certain(total: u16) -> Self {
        Self { lowest: total.into(), chances: vec![1.0] }
    }

    /// Each part has its chance, and points to add to its totals.
    #[inline(always)]
    pub(super) fn mixed<'a>(
        parts: impl Iterator<Item = (f32, i32, &'a Distribution)> + Clone,
    ) -> Self {
        let lowest = parts.clone().map(|(_, points, part)| points + part.lowest).min();
        let end = parts.clone().map(|(_, points, part)| points + part.end()).max();
        let lowest = lowest.unwrap_or_default();
        let mut chances = vec![0.0; (end.unwrap_or_default() - lowest) as usize];
        for (chance, points, part) in parts {
            let sums = &mut chances[(points + part.lowest - lowest) as usize..];
            sums.iter_mut().zip(&part.chances).for_each(|(sum, own)| *sum += chance * own);
        }
        Self { lowest, chances }
    }

    pub(super) fn plus(self, points: i32) -> Self {
        Self { lowest: self.lowest + points, ..self }
    }

    fn end(&self) -> i32 {
        self.lowest + self.chances.len() as i32
    }

    fn chance_of(&self, total: i32) -> f32 {
        let index = usize::try_from(total - self.lowest).ok();
        index.and_then(|index| self.chances.get(index)).copied().unwrap_or_default()
    }
}

/// The share of the win for each final total. Below the first it is 0, and above the last 1.
pub(super) struct WinCurve {
    lowest: i32,
    shares: Vec<f32>,
}

impl WinCurve {
    pub(super) fn against(opponents: &[&Distribution]) -> Self {
        let lowest = opponents.iter().map(|one| one.lowest).min().unwrap_or_default();
        let end = opponents.iter().map(|one| one.end()).max().unwrap_or_default();
        let mut beaten = vec![0.0; opponents.len()];
        let share = |total: i32| {
            // The chance to lose to nobody, by the number of opponents who tie.
            let mut by_ties = [0.0; MAX_PLAYERS];
            by_ties[0] = 1.0;
            for (opponent, beaten) in opponents.iter().zip(&mut beaten) {
                let tie = opponent.chance_of(total);
                by_ties = std::array::from_fn(|ties| {
                    by_ties[ties] * *beaten + if ties > 0 { by_ties[ties - 1] * tie } else { 0.0 }
                });
                *beaten += tie;
            }
            iter::zip(by_ties, 1_u8..).map(|(chance, sharers)| chance / f32::from(sharers)).sum()
        };
        Self { lowest, shares: (lowest..end).map(share).collect() }
    }

    /// The share of a player who has `points` now, and `to_come`.
    #[inline(always)]
    pub(super) fn share(&self, points: i32, to_come: &Distribution) -> f64 {
        let ahead = points + to_come.lowest - self.lowest;
        let chances = to_come.chances.get((-ahead).max(0) as usize..).unwrap_or_default();
        let shares = self.shares.get(ahead.max(0) as usize..).unwrap_or_default();
        let (open, won) = chances.split_at(shares.len().min(chances.len()));
        f64::from(dot(open, shares) + won.iter().sum::<f32>())
    }
}

/// In eight sums, which the compiler keeps in one vector.
#[inline(always)]
fn dot(chances: &[f32], shares: &[f32]) -> f32 {
    let (shares, _) = shares.split_at(chances.len());
    let (chances, odd) = chances.as_chunks::<8>();
    let (shares, odd_shares) = shares.as_chunks::<8>();
    let mut sums = [0.0; 8];
    for (chances, shares) in chances.iter().zip(shares) {
        sums = std::array::from_fn(|lane| sums[lane] + chances[lane] * shares[lane]);
    }
    sums.into_iter().chain(odd.iter().zip(odd_shares).map(|(chance, share)| chance * share)).sum()
}
