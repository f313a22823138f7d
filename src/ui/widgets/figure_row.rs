//! A row that ends in a number.

use crate::{
    model::items::FigureItem,
    ui::{a11y::speech, resources::Blueprint},
    words::join,
};

pub(crate) fn figure_row(item: &FigureItem) -> adw::ActionRow {
    let parts = Blueprint::load("widgets/figure_row");
    parts.set_label("figure", &item.figure);
    let row = parts.action_row(&item.title, &item.subtitle);
    speech::set_description(&row, &join::sentences([item.figure.clone(), item.subtitle.clone()]));
    row
}
