//! Makes screens and dialogs grow with a large window, so that they can be read from a sofa.
//!
//! The window gets a larger font, and `zoom.css` has all else follow that. A transform would be
//! simpler, but GTK leaves it out when it tells a screen reader or a magnifier where a widget is.

use adw::prelude::*;

use super::widget_tree::descendants;

/// Every screen is whole at this size, so a larger window has room to magnify it.
const WHOLE_SIZE: (f64, f64) = (800.0, 660.0);

const PERCENTS: [i32; 8] = [115, 130, 155, 180, 210, 250, 310, 380];

fn class(percent: i32) -> String {
    format!("zoom-{percent}")
}

pub(super) fn css() -> String {
    let font = |percent: i32| {
        let window = format!("window.{}", class(percent));
        // A popover does not inherit its font.
        format!("{window}, {window} popover {{ font-size: {}rem; }}", f64::from(percent) / 100.0)
    };
    PERCENTS.map(font).concat() + include_str!("../../data/style/zoom.css")
}

/// The zoom of a window or a dialog that has these style classes.
pub(super) fn percent_in(classes: &[impl AsRef<str>]) -> i32 {
    let is_there = |percent: &i32| classes.iter().any(|own| own.as_ref() == class(*percent));
    PERCENTS.into_iter().find(is_there).unwrap_or(100)
}

/// A length in pixels, as it is in the window of `widget`.
pub(super) fn scale(widget: &impl IsA<gtk::Widget>, pixels: i32) -> i32 {
    pixels * widget.root().map_or(100, |window| percent_in(&window.css_classes())) / 100
}

pub(super) fn install(window: &adw::ApplicationWindow) {
    window.connect_realize(|window| {
        let Some(surface) = window.surface() else { return };
        follow_size(window);
        // A surface has its new size before it is laid out.
        let follow = glib::clone!(
            #[weak]
            window,
            move |_: &gtk::gdk::Surface| follow_size(&window)
        );
        surface.connect_width_notify(follow.clone());
        surface.connect_height_notify(follow);
    });
    window.connect_visible_dialog_notify(fit_visible_dialog);
}

fn follow_size(window: &adw::ApplicationWindow) {
    let Some(surface) = window.surface() else { return };
    let times = |pixels: i32, whole: f64| {
        f64::from(pixels) / adw::LengthUnit::Sp.to_px(whole, None).max(whole)
    };
    let room = times(surface.width(), WHOLE_SIZE.0).min(times(surface.height(), WHOLE_SIZE.1));
    let percent = PERCENTS.into_iter().rfind(|percent| f64::from(*percent) <= room * 100.0);
    set_percent(window, percent.unwrap_or(100));
    fit_visible_dialog(window);
}

/// Returns the zoom that the widget had before.
fn set_percent(widget: &impl IsA<gtk::Widget>, percent: i32) -> i32 {
    let before = percent_in(&widget.css_classes());
    if percent != before {
        widget.remove_css_class(&class(before));
        if percent > 100 {
            widget.add_css_class(&class(percent));
            widget.add_css_class("zoomed");
        } else {
            widget.remove_css_class("zoomed");
        }
        // GTK is about to measure, and would go on with old sizes.
        descendants(widget.as_ref()).for_each(|part| part.queue_resize());
    }
    before
}

/// Call before the dialog is shown, when libadwaita works out any size that it has not been given.
pub(super) fn prepare_dialog(dialog: &adw::Dialog) {
    dialog.connect_root_notify(fit_dialog);
}

fn fit_visible_dialog(window: &adw::ApplicationWindow) {
    window.visible_dialog().iter().for_each(fit_dialog);
}

fn fit_dialog(dialog: &adw::Dialog) {
    let Some(window) = dialog.root() else { return };
    let percent = percent_in(&window.css_classes());
    let before = set_percent(dialog, percent);
    if percent != before {
        // Below 0, the size is the content's own.
        let scaled = |size: i32| if size < 0 { size } else { size * percent / before };
        dialog.set_content_width(scaled(dialog.content_width()));
        dialog.set_content_height(scaled(dialog.content_height()));
    }
}
