//! The invitation to play on phones. New Game's lobby is made of the same parts as the dialog.

mod dialog;
mod guest_row;
mod invitation;
mod qr_code;
mod sharing_options;

pub(crate) use dialog::PhonesDialog;
pub(super) use guest_row::guest_row;
pub(super) use invitation::Invitation;
pub(super) use sharing_options::SharingOptions;
