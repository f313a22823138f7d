//! List models for the containers that cannot be bound to one themselves.

use std::cell::RefCell;

use adw::prelude::*;
use gtk::gio;

/// Keeps a row in `group` for each item. libadwaita has this only from 1.8.
pub(super) fn bind_group<Item: IsA<glib::Object>, Row: IsA<gtk::Widget>>(
    group: &adw::PreferencesGroup,
    items: &gio::ListStore,
    create: impl Fn(&Item) -> Row + 'static,
) {
    let add = |group: &adw::PreferencesGroup, row: &Row, _, _| group.add(row);
    bind(group, items, create, add, |group, row| group.remove(row));
}

/// Keeps a child in `grid` for each item, line by line. `columns` is given the number of items.
///
/// A flow box would wrap each child in a second thing to focus.
pub(super) fn bind_grid<Item: IsA<glib::Object>, Child: IsA<gtk::Widget>>(
    grid: &gtk::Grid,
    items: &gio::ListStore,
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
fn bind<Parent: IsA<gtk::Widget>, Item: IsA<glib::Object>, Child: IsA<gtk::Widget>>(
    parent: &Parent,
    items: &gio::ListStore,
    create: impl Fn(&Item) -> Child + 'static,
    add: impl Fn(&Parent, &Child, i32, i32) + 'static,
    remove: impl Fn(&Parent, &Child) + 'static,
) {
    let (weak_parent, children) = (parent.downgrade(), RefCell::new(Vec::new()));
    let update = move |items: &gio::ListStore| {
        let Some(parent) = weak_parent.upgrade() else { return };
        for child in children.take().iter().filter_map(glib::WeakRef::upgrade) {
            remove(&parent, &child);
        }
        for (index, item) in (0..).zip(items.iter::<Item>().flatten()) {
            let child = create(&item);
            add(&parent, &child, index, items.n_items() as i32);
            children.borrow_mut().push(child.downgrade());
        }
    };
    update(items);
    let on_change =
        glib::closure_local!(move |items: gio::ListStore, _: u32, _: u32, _: u32| update(&items));
    parent.watch_closure(&on_change);
    items.connect_closure("items-changed", false, on_change);
}
