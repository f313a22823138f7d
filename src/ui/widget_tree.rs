//! Walking over widgets.

use gtk::prelude::*;

pub(super) fn children(parent: &impl IsA<gtk::Widget>) -> impl Iterator<Item = gtk::Widget> {
    std::iter::successors(parent.first_child(), gtk::Widget::next_sibling)
}
