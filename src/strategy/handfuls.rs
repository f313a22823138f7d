//! The 462 handfuls of up to five dice, in which order does not matter, and how they connect.
//!
//! The connections are constants, so that the solver's passes compile to straight-line code.

use std::sync::LazyLock;

use crate::rules::{Dice, Face};

/// The only number of dice that the solver takes.
pub(super) const DICE: usize = 5;

/// Handfuls are numbered by size: first the keeps of up to four dice, then the whole rolls.
pub(super) const KEEPS: usize = 210;
pub(super) const ROLLS: usize = 252;
pub(super) const HANDFULS: usize = KEEPS + ROLLS;

/// Each keep with one more die, by that die's face.
pub(super) static LARGER: [[u16; 6]; KEEPS] = larger();
/// Each handful with one die less, by that die's face.
pub(super) static SMALLER: [[Option<u16>; 6]; HANDFULS] = smaller();
/// How many of the ways to roll so many dice give each handful.
pub(super) static WAYS_TO_ROLL: [f32; HANDFULS] = ways_to_roll();
/// The faces that each handful lacks, a bit for each.
pub(super) static LACKING: [u8; HANDFULS] = lacking();

/// Runs `$body` for each keep and face. Constant functions have no `for`.
macro_rules! for_each_step {
    (|$keep:ident, $face:ident| $body:expr) => {{
        let mut step = 0;
        while step < KEEPS * 6 {
            let $keep = step / 6;
            let $face = step % 6;
            $body;
            step += 1;
        }
    }};
}

const fn larger() -> [[u16; 6]; KEEPS] {
    let mut larger = [[0; 6]; KEEPS];
    // A handful is made once: from its other dice, by adding its highest.
    let mut rest = [0; HANDFULS];
    let mut highest = [0; HANDFULS];
    let mut made = 0;
    for_each_step!(|keep, face| if face >= highest[keep] {
        made += 1;
        larger[keep][face] = made as u16;
        rest[made] = keep;
        highest[made] = face;
    });
    for_each_step!(|keep, face| if face < highest[keep] {
        larger[keep][face] = larger[larger[rest[keep]][face] as usize][highest[keep]];
    });
    larger
}

const fn smaller() -> [[Option<u16>; 6]; HANDFULS] {
    let mut smaller = [[None; 6]; HANDFULS];
    for_each_step!(|keep, face| smaller[LARGER[keep][face] as usize][face] = Some(keep as u16));
    smaller
}

const fn ways_to_roll() -> [f32; HANDFULS] {
    let mut ways = [0.0; HANDFULS];
    ways[0] = 1.0;
    for_each_step!(|keep, face| ways[LARGER[keep][face] as usize] += ways[keep]);
    ways
}

const fn lacking() -> [u8; HANDFULS] {
    let mut lacking = [0b11_1111; HANDFULS];
    for_each_step!(|keep, face| lacking[LARGER[keep][face] as usize] &= !(1 << face));
    lacking
}

/// The number of the handful with these faces.
///
/// # Panics
/// With more than five faces.
pub(super) fn number(faces: impl IntoIterator<Item = Face>) -> u16 {
    faces.into_iter().fold(0, |handful, face| LARGER[usize::from(handful)][face.index()])
}

pub(super) fn of_roll(dice: Dice) -> u16 {
    number(dice.faces().iter().copied())
}

/// A handful's faces, lowest first.
pub(super) fn faces(handful: u16) -> &'static [Face] {
    static FACES: LazyLock<Vec<Vec<Face>>> = LazyLock::new(|| {
        build_up(|all, handful| {
            let mut ways = Face::ALL.into_iter().zip(SMALLER[handful]).rev();
            let with_highest = ways
                .find_map(|(face, rest)| Some([&all[usize::from(rest?)][..], &[face]].concat()));
            with_highest.unwrap_or_default()
        })
    });
    &FACES[usize::from(handful)]
}

/// The keeps that a roll allows.
pub(super) fn keeps_of(dice: Dice) -> &'static [u16] {
    static WITHIN: LazyLock<Vec<Vec<u16>>> = LazyLock::new(|| {
        build_up(|all, handful| {
            let smaller = SMALLER[handful].into_iter().flatten();
            let mut keeps: Vec<_> = smaller
                .flat_map(|keep| all[usize::from(keep)].iter().copied().chain([keep]))
                .collect();
            keeps.sort_unstable();
            keeps.dedup();
            keeps
        })
    });
    &WITHIN[usize::from(of_roll(dice))]
}

/// A list for each handful, made from those of the handfuls before it.
fn build_up<Item>(make: impl Fn(&[Vec<Item>], usize) -> Vec<Item>) -> Vec<Vec<Item>> {
    let mut all = Vec::new();
    for handful in 0..HANDFULS {
        all.push(make(&all, handful));
    }
    all
}
