//! The GObject plumbing that all models use.

use std::marker::PhantomData;

use glib::{
    property::{Property, PropertyGet},
    value::FromValue,
};
use gtk::{gio, prelude::*};

/// Sets read-only properties, and notifies those whose value is new.
macro_rules! set_and_notify {
    ($object:expr, $($property:ident: $value:expr),+ $(,)?) => {$(
        let value = $value;
        if $object.$property() != value {
            $object.imp().$property.replace(value);
            $object.notify(&stringify!($property).replace('_', "-"));
        }
    )+};
}
pub(super) use set_and_notify;

/// Declares an item of a list model: a GObject with these read-only properties, and a `new` that
/// takes them in order. `$imp` names the module for its implementation.
macro_rules! list_item {
    ($(#[$doc:meta])* $name:ident in $imp:ident { $($(#[$about:meta])* $field:ident: $kind:ty,)+ }) => {
        mod $imp {
            use glib::{prelude::*, subclass::prelude::*};

            #[allow(unused_imports, reason = "the fields may all be of standard types")]
            use super::*;

            #[derive(Default, glib::Properties)]
            #[properties(wrapper_type = super::$name)]
            pub(crate) struct $name {
                $($(#[$about])* #[property(get, construct_only)] $field: std::cell::RefCell<$kind>,)+
            }

            #[glib::object_subclass]
            impl ObjectSubclass for $name {
                const NAME: &str = concat!("Fivefold", stringify!($name));
                type Type = super::$name;
            }

            #[glib::derived_properties]
            impl ObjectImpl for $name {}
        }

        glib::wrapper! {
            $(#[$doc])*
            pub(crate) struct $name(ObjectSubclass<$imp::$name>);
        }

        impl $name {
            #[allow(clippy::too_many_arguments, reason = "one for each property")]
            pub(crate) fn new($($field: $kind),+) -> Self {
                glib::Object::builder()
                    $(.property(&stringify!($field).replace('_', "-"), $field))+
                    .build()
            }
        }
    };
}
pub(crate) use list_item;

/// The field of a property that is a list of `Item`s. Unlike a `gio::ListStore`, it has a default.
pub(crate) struct ListOf<Item>(gio::ListStore, PhantomData<Item>);

impl<Item: IsA<glib::Object>> Default for ListOf<Item> {
    fn default() -> Self {
        Self(gio::ListStore::new::<Item>(), PhantomData)
    }
}

impl<Item> Property for ListOf<Item> {
    type Value = gio::ListStore;
}

impl<Item> PropertyGet for ListOf<Item> {
    type Value = gio::ListStore;

    fn get<Output, Read: Fn(&gio::ListStore) -> Output>(&self, read: Read) -> Output {
        read(&self.0)
    }
}

/// Makes `items` the whole content of `list`, with one notification.
pub(super) fn replace_all<Item: IsA<glib::Object>>(
    list: &gio::ListStore,
    items: impl IntoIterator<Item = Item>,
) {
    list.splice(0, list.n_items(), &items.into_iter().collect::<Vec<_>>());
}

/// The same for the list of a combo row.
pub(super) fn replace_texts(list: &gio::ListStore, texts: impl IntoIterator<Item = String>) {
    replace_all(list, texts.into_iter().map(|text| gtk::StringObject::new(&text)));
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
