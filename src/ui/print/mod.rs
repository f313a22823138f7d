//! All players' sheets on one page, for a printer or a PDF file.

mod actions;
mod lines;
mod output;
mod page;

pub(super) use actions::install_actions;
