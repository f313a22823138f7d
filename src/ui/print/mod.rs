//! A score pad on one page, filled or blank, for a printer or a PDF file.

mod blank_pad;
mod output;
mod page;

pub(crate) use blank_pad::BlankPadDialog;
pub(super) use output::install_actions;
