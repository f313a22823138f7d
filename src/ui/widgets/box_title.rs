//! The title of a box, wherever a sheet is shown.

use gtk::{pango, prelude::*};

use super::DieFace;
use crate::{
    rules::{BoxRule, RuleSet},
    ui::blueprint::Blueprint,
    view::Row,
    words::{boxes, numbers},
};

pub(crate) enum TitleShape {
    /// As on the pad.
    OneLine,
    /// The worth stands under the name.
    Wrapping,
    /// Where the worth is being chosen.
    WithoutWorth,
}

/// A box's picture, its name and any fixed worth.
pub(crate) fn box_title(rules: &RuleSet, rule: &BoxRule, shape: TitleShape) -> gtk::Box {
    let parts = Blueprint::load("widgets/box_title");
    let title = Row::Box(*rule).title(rules);
    let die: DieFace = parts.get("face");
    die.set_visible(title.face.is_some());
    if let Some(face) = title.face {
        die.set_face(u32::from(face.pips));
        die.set_colored(face.color.is_some());
    }
    let picture: gtk::Image = parts.get("picture");
    picture.set_visible(title.icon.is_some());
    picture.set_icon_name(title.icon.map(|icon| format!("fivefold-{icon}-symbolic")).as_deref());

    let whole: gtk::Box = parts.get("box");
    let name: gtk::Label = parts.get("title");
    let worth: gtk::Label = parts.get("worth");
    let points = rule.fixed_worth();
    name.set_label(&title.text);
    worth.set_visible(points.is_some());
    match shape {
        TitleShape::OneLine => {
            name.set_ellipsize(pango::EllipsizeMode::End);
            worth.set_ellipsize(pango::EllipsizeMode::None);
            worth.set_label(&points.unwrap_or_default().to_string());
            whole.set_tooltip_text(Some(&boxes::explanation(rule)));
        }
        TitleShape::Wrapping => {
            parts.get::<gtk::Box>("texts").set_orientation(gtk::Orientation::Vertical);
            name.set_wrap(true);
            name.set_max_width_chars(8);
            worth.set_label(&numbers::points(points.unwrap_or_default()));
        }
        TitleShape::WithoutWorth => {
            name.set_wrap(true);
            worth.set_visible(false);
        }
    }
    whole
}
