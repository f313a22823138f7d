//! Widgets that several windows use.

mod chart;
mod confetti;
mod dice_strip;
mod die_drawing;
mod die_face;
mod empty_state;
mod figure_row;
mod job_placeholder;
mod rules_row;
mod scrolling_column;

pub(super) use chart::{Chart, draw_line_sample};
pub(super) use confetti::Confetti;
pub(super) use dice_strip::DiceStrip;
pub(super) use die_drawing::draw_outline as draw_die_outline;
pub(super) use die_face::DieFace;
pub(super) use empty_state::EmptyState;
pub(super) use figure_row::figure_row;
pub(super) use job_placeholder::JobPlaceholder;
pub(super) use rules_row::RulesRow;
pub(super) use scrolling_column::ScrollingColumn;
