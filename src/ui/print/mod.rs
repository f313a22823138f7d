//! A score pad on one page, filled or blank, for a printer or a PDF file.

mod actions;
mod blank_pad;
mod output;
mod pad;
mod page;

pub(super) use actions::install_actions;
pub(crate) use blank_pad::BlankPadDialog;
