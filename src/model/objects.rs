//! The GObject plumbing that all models use.

use std::marker::PhantomData;

use glib::{
    BoxedAnyObject,
    property::{PropertyGet, PropertySet},
    value::FromValue,
};
use gtk::{gio, prelude::*};

/// Sets the field of a read-only property, and calls `notify` if the value is new.
pub(super) fn set_if_new<Value: PartialEq>(
    field: &(impl PropertyGet<Value = Value> + PropertySet<SetValue = Value>),
    value: Value,
    notify: impl FnOnce(),
) {
    if field.get(|old| *old != value) {
        field.set(value);
        notify();
    }
}

/// Plain Rust values as a list model, for rows of widgets to follow.
pub(crate) struct List<Item>(gio::ListStore, PhantomData<Item>);

impl<Item: Clone + 'static> List<Item> {
    /// Each of its items is a `BoxedAnyObject`.
    pub(crate) fn store(&self) -> &gio::ListStore {
        &self.0
    }

    pub(crate) fn items_in(store: &gio::ListStore) -> Vec<Item> {
        store.iter().flatten().map(|item: BoxedAnyObject| item.borrow::<Item>().clone()).collect()
    }

    pub(crate) fn to_vec(&self) -> Vec<Item> {
        Self::items_in(&self.0)
    }

    pub(super) fn push(&self, item: Item) {
        self.0.append(&BoxedAnyObject::new(item));
    }

    /// Makes `items` the whole content, with one notification.
    pub(super) fn replace(&self, items: impl IntoIterator<Item = Item>) {
        let items: Vec<_> = items.into_iter().map(BoxedAnyObject::new).collect();
        self.0.splice(0, self.0.n_items(), &items);
    }
}

impl<Item> Default for List<Item> {
    fn default() -> Self {
        Self(gio::ListStore::new::<BoxedAnyObject>(), PhantomData)
    }
}

/// The texts of a combo row. Unlike a `gtk::StringList`, it needs no display.
#[derive(Clone, glib::ValueDelegate)]
pub(crate) struct TextList(pub(crate) gio::ListStore);

impl Default for TextList {
    fn default() -> Self {
        Self(gio::ListStore::new::<gtk::StringObject>())
    }
}

impl TextList {
    pub(super) fn replace(&self, texts: impl IntoIterator<Item = String>) {
        let items: Vec<_> = texts.into_iter().map(|text| gtk::StringObject::new(&text)).collect();
        self.0.splice(0, self.0.n_items(), &items);
    }
}

/// Connects to a signal with one argument, without keeping `watcher` alive or outliving it.
pub(super) fn connect_weakly<Source, Watcher, Argument>(
    source: &Source,
    signal: &str,
    watcher: &Watcher,
    handler: impl Fn(&Watcher, &Source, Argument) + 'static,
) where
    Source: IsA<glib::Object> + for<'a> FromValue<'a>,
    Watcher: IsA<glib::Object>,
    Argument: for<'a> FromValue<'a> + 'static,
{
    let weak = watcher.downgrade();
    let closure = glib::closure_local!(move |source: Source, argument: Argument| {
        if let Some(watcher) = weak.upgrade() {
            handler(&watcher, &source, argument);
        }
    });
    watcher.watch_closure(&closure);
    source.connect_closure(signal, false, closure);
}
