//! Widgets that several windows use.

mod badge;
mod box_title;
mod chart;
mod confetti;
mod die_drawing;
mod die_face;
mod head_start_button;
mod look_button;
pub(super) mod number_field;
mod placeholders;
mod preparation_bar;
mod rows;
mod scrolling_column;

pub(super) use badge::Badge;
pub(super) use box_title::{TitleShape, box_title};
pub(super) use chart::{Chart, draw_line_sample};
pub(super) use confetti::Confetti;
pub(super) use die_drawing::draw_outline as draw_die_outline;
pub(super) use die_face::{DiceStrip, DieFace};
pub(super) use head_start_button::HeadStartButton;
pub(super) use look_button::LookButton;
pub(super) use placeholders::{EmptyState, JobPlaceholder};
pub(super) use preparation_bar::PreparationBar;
pub(super) use rows::{RulesRow, figure_row};
pub(super) use scrolling_column::ScrollingColumn;
