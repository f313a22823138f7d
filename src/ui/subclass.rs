//! The boilerplate of widget subclasses.

/// `glib::wrapper!` for a widget: its ancestors below `gtk::Widget`, and then the interfaces that
/// those add.
macro_rules! widget_wrapper {
    ($name:ident $(: $($parent:ty),+)? $(; $($interface:ty),+)?) => {
        glib::wrapper! {
            pub(crate) struct $name(ObjectSubclass<imp::$name>)
                @extends $($($parent,)+)? gtk::Widget,
                @implements $($($interface,)+)? gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
        }
    };
}

/// The same for a subclass of `adw::ApplicationWindow`.
macro_rules! window_wrapper {
    ($name:ident) => {
        widget_wrapper!($name: adw::ApplicationWindow, gtk::ApplicationWindow, gtk::Window;
            gtk::gio::ActionGroup, gtk::gio::ActionMap, gtk::Native, gtk::Root, gtk::ShortcutManager);
    };
}

/// The same for a subclass of `adw::PreferencesRow`, given its ancestors below that.
macro_rules! row_wrapper {
    ($name:ident $(: $parent:ty)?) => {
        widget_wrapper!($name: $($parent,)? adw::PreferencesRow, gtk::ListBoxRow; gtk::Actionable);
    };
}

/// `ObjectSubclass` for a widget with a Blueprint file, which knows it as `$Fivefold` and its name.
///
/// The file may call the shared `template_functions`, and with `callbacks` the widget's own.
/// `uses` lists the other types of the game that the file names, which must be registered first.
macro_rules! template_subclass {
    ($name:ident: $parent:ty, callbacks $(, uses [$($used:ty),+])?) => {
        template_subclass!(@ $name, $parent, [$($($used),+)?], bind_template_callbacks);
    };
    ($name:ident: $parent:ty $(, uses [$($used:ty),+])?) => {
        template_subclass!(@ $name, $parent, [$($($used),+)?]);
    };
    (@ $name:ident, $parent:ty, [$($used:ty),*] $(, $bind_callbacks:ident)?) => {
        #[glib::object_subclass]
        impl ObjectSubclass for $name {
            const NAME: &str = concat!("Fivefold", stringify!($name));
            type Type = super::$name;
            type ParentType = $parent;

            fn class_init(class: &mut Self::Class) {
                $(<$used>::ensure_type();)*
                class.bind_template();
                $(class.$bind_callbacks();)?
                crate::ui::template_functions::TemplateFunctions::bind_template_callbacks(class);
            }

            fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
                object.init_template();
            }
        }
    };
}
