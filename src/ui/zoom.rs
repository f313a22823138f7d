//! Makes screens and dialogs grow with a large window, so that they can be read from a sofa.

use std::cell::{Cell, RefCell};

use adw::{prelude::*, subclass::prelude::*};
use gtk::{gdk, gsk};

/// Every screen is whole at this size, so a larger window has room to magnify it.
const WHOLE_SIZE: (f64, f64) = (800.0, 660.0);

/// The steps of the zoom.
pub(super) fn percents() -> impl Iterator<Item = u32> {
    (100..=400).step_by(25)
}

fn percent_for(surface: &gdk::Surface) -> u32 {
    let times = |pixels: i32, whole: f64| {
        f64::from(pixels) / adw::LengthUnit::Sp.to_px(whole, None).max(whole)
    };
    let room = times(surface.width(), WHOLE_SIZE.0).min(times(surface.height(), WHOLE_SIZE.1));
    percents().filter(|percent| f64::from(*percent) <= room * 100.0).last().unwrap_or(100)
}

/// Calls `apply` now, and before the surface is laid out at another size.
fn follow(
    surface: &gdk::Surface,
    apply: impl Fn(u32) + Clone + 'static,
) -> Vec<glib::SignalHandlerId> {
    apply(percent_for(surface));
    let on_change = move |surface: &gdk::Surface| apply(percent_for(surface));
    vec![surface.connect_width_notify(on_change.clone()), surface.connect_height_notify(on_change)]
}

/// Magnifies the window's dialogs and popovers. Its own content goes in a [`Zoom`].
pub(super) fn install(window: &adw::ApplicationWindow) {
    window.connect_realize(|window| {
        let Some(surface) = window.surface() else { return };
        let window = window.downgrade();
        follow(&surface, move |percent| {
            let Some(window) = window.upgrade() else { return };
            for step in percents().filter(|step| *step != percent) {
                window.remove_css_class(&format!("zoom-{step}"));
            }
            window.add_css_class(&format!("zoom-{percent}"));
            magnify_dialog(&window);
        });
    });
    window.connect_visible_dialog_notify(magnify_dialog);
}

fn magnify_dialog(window: &adw::ApplicationWindow) {
    let percent = window.surface().map_or(100, |surface| percent_for(&surface)) as i32;
    let Some(dialog) = window.visible_dialog().filter(|_| percent > 100) else { return };
    let Some(content) = dialog.child().filter(|child| !child.is::<Zoom>()) else { return };
    let focus = AdwDialogExt::focus(&dialog);
    let zoom: Zoom = glib::Object::new();
    zoom.set_percent(percent as u32);
    dialog.set_child(Some(&zoom));
    content.set_parent(&zoom);
    // Below 0, the size is the content's own.
    let magnified = |size: i32| if size < 0 { size } else { size * percent / 100 };
    dialog.set_content_width(magnified(dialog.content_width()));
    dialog.set_content_height(magnified(dialog.content_height()));
    if focus.is_some() {
        AdwDialogExt::set_focus(&dialog, focus.as_ref());
    }
}

mod imp {
    use super::*;

    pub(crate) struct Zoom {
        pub(super) scale: Cell<f32>,
        following: RefCell<Vec<glib::SignalHandlerId>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Zoom {
        const NAME: &str = "FivefoldZoom";
        type Type = super::Zoom;
        type ParentType = gtk::Widget;

        fn new() -> Self {
            Self { scale: Cell::new(1.0), following: RefCell::default() }
        }
    }

    impl ObjectImpl for Zoom {
        fn dispose(&self) {
            if let Some(child) = self.obj().first_child() {
                child.unparent();
            }
        }
    }

    impl Zoom {
        fn surface(&self) -> Option<gdk::Surface> {
            self.obj().native()?.surface()
        }
    }

    impl WidgetImpl for Zoom {
        fn realize(&self) {
            self.parent_realize();
            let Some(surface) = self.surface() else { return };
            let zoom = self.obj().downgrade();
            self.following.replace(follow(&surface, move |percent| {
                if let Some(zoom) = zoom.upgrade() {
                    zoom.set_percent(percent);
                }
            }));
        }

        fn unrealize(&self) {
            if let Some(surface) = self.surface() {
                self.following.take().into_iter().for_each(|handler| surface.disconnect(handler));
            }
            self.parent_unrealize();
        }

        fn request_mode(&self) -> gtk::SizeRequestMode {
            self.obj()
                .first_child()
                .map_or(gtk::SizeRequestMode::ConstantSize, |child| child.request_mode())
        }

        fn measure(&self, orientation: gtk::Orientation, for_size: i32) -> (i32, i32, i32, i32) {
            let Some(child) = self.obj().first_child() else { return (0, 0, -1, -1) };
            let scale = self.scale.get();
            let for_size =
                if for_size < 0 { for_size } else { (for_size as f32 / scale).ceil() as i32 };
            let (least, natural, ..) = child.measure(orientation, for_size);
            let magnified = |size: i32| (size as f32 * scale).ceil() as i32;
            (magnified(least), magnified(natural), -1, -1)
        }

        fn size_allocate(&self, width: i32, height: i32, _baseline: i32) {
            let Some(child) = self.obj().first_child() else { return };
            let scale = self.scale.get();
            let reduced = |size: i32| (size as f32 / scale).ceil() as i32;
            let transform = (scale > 1.0).then(|| gsk::Transform::new().scale(scale, scale));
            child.allocate(reduced(width), reduced(height), -1, transform);
        }
    }
}

glib::wrapper! {
    /// Draws its one child as much larger as its window has room for.
    pub(crate) struct Zoom(ObjectSubclass<imp::Zoom>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Zoom {
    fn set_percent(&self, percent: u32) {
        let scale = percent as f32 / 100.0;
        if self.imp().scale.replace(scale) != scale {
            self.queue_resize();
        }
    }
}
