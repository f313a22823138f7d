//! Walks over widgets, and keeps the children of a container in step with a list.

use std::cell::RefCell;

use adw::prelude::*;
use gtk::gio;

use crate::model::objects::List;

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

/// Keeps a row in `group` for each item. libadwaita has this only from 1.8.
pub(super) fn bind_group<Item: Clone + 'static, Row: IsA<gtk::Widget>>(
    group: &adw::PreferencesGroup,
    items: &List<Item>,
    create: impl Fn(&Item) -> Row + 'static,
) {
    let add = |group: &adw::PreferencesGroup, row: &Row, _, _| group.add(row);
    bind(group, items, create, add, |group, row| group.remove(row));
}

/// Keeps a child in `grid` for each item, line by line. `columns` is given the number of items.
///
/// A flow box would wrap each child in a second thing to focus.
pub(super) fn bind_grid<Item: Clone + 'static, Child: IsA<gtk::Widget>>(
    grid: &gtk::Grid,
    items: &List<Item>,
    columns: fn(i32) -> i32,
    create: impl Fn(&Item) -> Child + 'static,
) {
    let add = move |grid: &gtk::Grid, child: &Child, index, count| {
        grid.attach(child, index % columns(count), index / columns(count), 1, 1);
    };
    bind(grid, items, create, add, |grid, child| grid.remove(child));
}

/// Replaces all children at each change: these lists are short, and change as a whole. `add` is
/// also given the child's index and the number of items.
fn bind<Parent: IsA<gtk::Widget>, Item: Clone + 'static, Child: IsA<gtk::Widget>>(
    parent: &Parent,
    items: &List<Item>,
    create: impl Fn(&Item) -> Child + 'static,
    add: impl Fn(&Parent, &Child, i32, i32) + 'static,
    remove: impl Fn(&Parent, &Child) + 'static,
) {
    let weak_parent = parent.downgrade();
    let children = RefCell::new(Vec::new());
    let update = move |items: &gio::ListStore| {
        let Some(parent) = weak_parent.upgrade() else { return };
        for child in children.take().iter().filter_map(glib::WeakRef::upgrade) {
            remove(&parent, &child);
        }
        for (index, item) in (0..).zip(List::<Item>::items_in(items)) {
            let child = create(&item);
            add(&parent, &child, index, items.n_items() as i32);
            children.borrow_mut().push(child.downgrade());
        }
    };
    update(items.store());
    let on_change =
        glib::closure_local!(move |items: gio::ListStore, _: u32, _: u32, _: u32| update(&items));
    parent.watch_closure(&on_change);
    items.store().connect_closure("items-changed", false, on_change);
}
