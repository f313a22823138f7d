//! What a table shows, as plain data. Windows, phones, print and the review all draw from it.
//!
//! `layout` arranges the `rows` of the pad and the sheet. `table` fills them in for a game in play,
//! and adds the dice and the status. `guest` and `printout` put those together for a phone and for
//! paper. `answers` is all that a phone is sent.

pub mod answers;
pub mod guest;
mod guest_choices;
mod layout;
mod printout;
mod rows;
mod table;

pub use guest_choices::{Choice, LEAVE_GAME, Wish};
pub use layout::Layout;
pub use printout::{PrintedColumn, PrintedLine, Printout};
pub use rows::{Cell, FacePicture, Row, Sums, Title};
pub use table::{
    Control, Die, Input, Offer, PLAYER_COLORS, RowView, Standing, Status, TableState, Tray,
};
