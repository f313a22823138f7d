//! Makes the sounds: dice as short knocks, and good news as notes on a marimba.

use std::f32::consts::TAU;

use rand::RngExt;

pub(super) const SAMPLE_RATE: u32 = 48_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sound {
    Roll,
    Keep,
    Score,
    Bonus,
    AllAlike,
    Win,
}

impl Sound {
    /// One channel. No two rolls sound quite the same.
    pub(super) fn samples(self) -> Vec<i16> {
        let mut track = Track::default();
        match self {
            Self::Roll => track.rattle(),
            Self::Keep => track.knock(0.0, 900.0, 0.14),
            Self::Score => track.melody(0.0, 0.07, &[0, 7], 0.06),
            Self::Bonus => track.melody(0.0, 0.08, &[0, 4, 7, 12], 0.09),
            Self::AllAlike => {
                track.rattle();
                track.melody(0.35, 0.07, &[0, 4, 7, 12, 16], 0.12);
            }
            Self::Win => {
                track.melody(0.0, 0.12, &[-5, 0, 4, 7], 0.1);
                track.melody(0.55, 0.02, &[0, 7, 12], 0.18);
            }
        }
        track.0.into_iter().map(|sample| (sample * f32::from(i16::MAX)) as i16).collect()
    }
}

/// Samples from −1 to 1. Times are in seconds.
#[derive(Default)]
struct Track(Vec<f32>);

impl Track {
    /// Dice bounce ever more softly.
    fn rattle(&mut self) {
        let mut random = rand::rng();
        for bounce in 0..9_u8 {
            let late = f32::from(bounce) / 9.0;
            let start = 0.32 * late.powf(1.2) + random.random_range(0.0..0.02);
            self.knock(start, random.random_range(1100.0..2100.0), 0.12 * (1.0 - 0.7 * late));
        }
    }

    /// Wood rings at pitches that make no chord, and hardly at all.
    fn knock(&mut self, start: f32, hertz: f32, volume: f32) {
        for (ratio, share, fade) in [(0.31, 0.5, 0.012), (1.0, 1.0, 0.006), (2.3, 0.4, 0.003)] {
            self.ring(start, hertz * ratio, volume * share, fade);
        }
    }

    /// The notes are in semitones above the C over middle C, and come `step` apart.
    fn melody(&mut self, start: f32, step: f32, notes: &[i8], fade: f32) {
        for (index, note) in (0_u8..).zip(notes) {
            let hertz = 523.25 * (f32::from(*note) / 12.0).exp2();
            let start = start + step * f32::from(index);
            self.ring(start, hertz, 0.09, fade);
            self.ring(start, hertz * 4.0, 0.015, fade / 4.0);
        }
    }

    /// A sine that falls to about a third within each `fade`. It swells at first, or it would click.
    fn ring(&mut self, start: f32, hertz: f32, volume: f32, fade: f32) {
        let [first, length] = [start, fade * 7.0].map(|time| (time * SAMPLE_RATE as f32) as usize);
        self.0.resize(self.0.len().max(first + length), 0.0);
        for (index, sample) in self.0[first..first + length].iter_mut().enumerate() {
            let time = index as f32 / SAMPLE_RATE as f32;
            let envelope = (time / 0.001).min(1.0) * (-time / fade).exp();
            *sample += volume * envelope * (TAU * hertz * time).sin();
        }
    }
}

#[test]
fn every_sound_is_short_and_soft_and_ends_without_a_click() {
    use Sound::{AllAlike, Bonus, Keep, Roll, Score, Win};

    for sound in [Roll, Keep, Score, Bonus, AllAlike, Win] {
        let samples = sound.samples();
        let peak = samples.iter().map(|sample| sample.unsigned_abs()).max().unwrap();
        assert!((2_000..16_000).contains(&peak), "{sound:?}: {peak}");
        assert!(samples.len() < 2 * SAMPLE_RATE as usize, "{sound:?}");
        assert!(samples[0] == 0 && samples.last().unwrap().abs() < 10, "{sound:?}");
    }
}
