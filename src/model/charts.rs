//! What a chart shows.

use crate::{
    i18n::{gettext, gettext_f, ngettext_f},
    words::{join, numbers},
};

pub(super) const GAMES_FOR_A_CHART: usize = 3;
/// A longer series is drawn as the means of equal stretches.
const MAX_POINTS: usize = 91;
/// How many values of a chart are read out.
const SPOKEN_VALUES: usize = 10;

#[derive(Clone, Debug, PartialEq, glib::Boxed)]
#[boxed_type(name = "FivefoldChartData", nullable)]
pub(crate) struct ChartData {
    pub(crate) plot: Plot,
    /// What a screen reader says instead.
    pub(crate) description: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Plot {
    Lines {
        series: Vec<Series>,
        /// The labels under the left and the right end.
        ends: [String; 2],
        /// Whether the values are shares from 0 to 1, which are shown as percentages.
        are_shares: bool,
        /// The stretch from this value to the next is shaded.
        marked: Option<usize>,
    },
    /// A bar for each face of a die, with a dashed line at what is expected.
    Faces { counts: [u32; 6], expected: f64 },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Series {
    /// Gives the line its color and its dashes.
    pub(crate) color: usize,
    pub(crate) values: Vec<f64>,
}

/// A chart of one value a game.
pub(super) struct Trend {
    pub(super) title: String,
    /// Oldest first.
    pub(super) values: Vec<f64>,
    pub(super) are_shares: bool,
    /// Whether there may be games before the first value's.
    pub(super) is_cut_short: bool,
}

impl Trend {
    pub(super) fn chart(self) -> ChartData {
        let Self { title, values, are_shares, is_cut_short } = self;
        let spoken = |value: &f64| {
            if are_shares { numbers::percent(*value) } else { numbers::whole(*value) }
        };
        let latest = join::with_commas(values.iter().rev().take(SPOKEN_VALUES).map(spoken));
        let latest = gettext_f("Newest first: {values}", &[("values", &latest)]);
        let start = if is_cut_short {
            ngettext_f("{n} game ago", "{n} games ago", values.len() as u32, &[])
        } else {
            gettext("First game")
        };
        let series = vec![Series { color: 0, values: downsample(&values) }];
        let ends = [start, gettext("Latest game")];
        ChartData {
            plot: Plot::Lines { series, ends, are_shares, marked: None },
            description: join::sentences([title, latest]),
        }
    }
}

fn downsample(values: &[f64]) -> Vec<f64> {
    let stretch = values.len().div_ceil(MAX_POINTS).max(1);
    values.chunks(stretch).map(|chunk| chunk.iter().sum::<f64>() / chunk.len() as f64).collect()
}
