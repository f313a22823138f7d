//! The invitation to play on phones.

pub(crate) use dialog::PhonesDialog;
mod dialog;
