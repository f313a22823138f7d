//! Walking over widgets.

use gtk::prelude::*;

pub(super) fn children(parent: &impl IsA<gtk::Widget>) -> impl Iterator<Item = gtk::Widget> {
    std::iter::successors(parent.first_child(), gtk::Widget::next_sibling)
}

/// Everything below `widget`, each parent before its children.
pub(super) fn descendants(widget: &impl IsA<gtk::Widget>) -> impl Iterator<Item = gtk::Widget> {
    let mut waiting: Vec<_> = widget.first_child().into_iter().collect();
    std::iter::from_fn(move || {
        let next = waiting.pop()?;
        waiting.extend(next.next_sibling().into_iter().chain(next.first_child()));
        Some(next)
    })
}
