//! The 924 handfuls of up to six dice, in which order does not matter, and how they connect.
//!
//! They are numbered by size, so the 462 of a game with five dice come first. The connections are
//! constants, so that the solver's passes compile to straight-line code. Statics would not do that
//! in a build for tests.

use std::{ops::Range, sync::LazyLock};

use crate::rules::{Dice, Face, MAX_DICE, Rules};

/// How many handfuls have fewer than so many dice.
const SMALLER_THAN: [usize; MAX_DICE + 2] = [0, 1, 7, 28, 84, 210, 462, 924];
pub(super) const MAX_KEEPS: usize = SMALLER_THAN[MAX_DICE];
pub(super) const MAX_HANDFULS: usize = SMALLER_THAN[MAX_DICE + 1];

/// Each keep with one more die, by that die's face.
pub(super) const LARGER: &[[u16; 6]; MAX_KEEPS] = &larger();
/// Each handful with one die less, by that die's face.
pub(super) const SMALLER: &[[Option<u16>; 6]; MAX_HANDFULS] = &smaller();
/// How many of the ways to roll so many dice give each handful.
pub(super) const WAYS_TO_ROLL: &[f32; MAX_HANDFULS] = &ways_to_roll();

/// Runs `$body` for each keep and face. Constant functions have no `for`.
macro_rules! for_each_step {
    (|$keep:ident, $face:ident| $body:expr) => {{
        let mut step = 0;
        while step < MAX_KEEPS * 6 {
            let $keep = step / 6;
            let $face = step % 6;
            $body;
            step += 1;
        }
    }};
}

const fn larger() -> [[u16; 6]; MAX_KEEPS] {
    let mut larger = [[0; 6]; MAX_KEEPS];
    // A handful is made once: from its other dice, by adding its highest.
    let mut rest = [0; MAX_HANDFULS];
    let mut highest = [0; MAX_HANDFULS];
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

const fn smaller() -> [[Option<u16>; 6]; MAX_HANDFULS] {
    let mut smaller = [[None; 6]; MAX_HANDFULS];
    for_each_step!(|keep, face| smaller[LARGER[keep][face] as usize][face] = Some(keep as u16));
    smaller
}

const fn ways_to_roll() -> [f32; MAX_HANDFULS] {
    let mut ways = [0.0; MAX_HANDFULS];
    ways[0] = 1.0;
    for_each_step!(|keep, face| ways[LARGER[keep][face] as usize] += ways[keep]);
    ways
}

/// The numbers of the whole rolls. All lower ones are keeps.
pub(super) fn rolls(rules: &Rules) -> Range<usize> {
    SMALLER_THAN[rules.dice_count()]..SMALLER_THAN[rules.dice_count() + 1]
}

/// The number of the handful with these faces.
///
/// # Panics
/// With more than six faces.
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
    for handful in 0..MAX_HANDFULS {
        all.push(make(&all, handful));
    }
    all
}
