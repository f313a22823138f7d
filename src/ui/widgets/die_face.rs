//! A picture of one die. Its least size comes from CSS.

use std::{
    cell::{Cell, OnceCell},
    f64::consts::{PI, TAU},
};

use adw::{prelude::*, subclass::prelude::*};
use gtk::{cairo, graphene};

use super::{die_drawing, die_drawing::Tilt};
use crate::{model::items::DicePicture, ui::style};

/// The face, heading and angle of each die that waits. No side is on top, so none reads as a result.
const POSES: [(u32, f64, f64); 5] =
    [(5, 0.5, 1.0), (3, 2.2, 0.95), (6, 3.7, 1.05), (1, 5.2, 1.0), (4, 0.9, -1.0)];

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::DieFace)]
    pub(crate) struct DieFace {
        /// 0 is a die that waits to be rolled, standing on a corner.
        #[property(get, set, maximum = 6)]
        face: Cell<u32>,
        /// A line drawing in the color of the text, for use as an icon.
        #[property(get, set)]
        symbolic: Cell<bool>,
        /// Whether the faces have the colors and pip shapes of the Colors game.
        #[property(get, set)]
        colored: Cell<bool>,
        /// Dice that wait side by side each stand in another way.
        #[property(get, set)]
        pose: Cell<u32>,
        /// Whether it would be as high as it is wide.
        #[property(get, set)]
        fills_width: Cell<bool>,
        /// How much of the tumble is left: 1 at the throw, 0 at rest.
        #[property(get, set)]
        airborne: Cell<f64>,
        /// The direction of this tumble, in radians.
        pub(super) heading: Cell<f64>,
        pub(super) tumble: OnceCell<adw::TimedAnimation>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for DieFace {
        const NAME: &str = "FivefoldDieFace";
        type Type = super::DieFace;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("die");
            class.set_accessible_role(gtk::AccessibleRole::Presentation);
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for DieFace {
        fn constructed(&self) {
            self.parent_constructed();
            self.obj().connect_notify(None, |die, _| die.queue_draw());
        }
    }

    impl WidgetImpl for DieFace {
        fn request_mode(&self) -> gtk::SizeRequestMode {
            if self.fills_width.get() {
                gtk::SizeRequestMode::HeightForWidth
            } else {
                gtk::SizeRequestMode::ConstantSize
            }
        }

        fn measure(&self, orientation: gtk::Orientation, width: i32) -> (i32, i32, i32, i32) {
            let is_height = self.fills_width.get() && orientation == gtk::Orientation::Vertical;
            (0, if is_height { width.max(0) } else { 0 }, -1, -1)
        }

        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let width = self.obj().width() as f32;
            let height = self.obj().height() as f32;
            let half = width.min(height) / 2.0;
            if half < 1.0 {
                return;
            }
            let above = if self.airborne.get() > 0.0 { 0.6 } else { 0.25 };
            let with_room_to_hop =
                graphene::Rect::new(0.0, 0.0, width, height).inset_r(-half * 0.25, -half * above);
            let cr = snapshot.append_cairo(&with_room_to_hop);
            cr.translate(f64::from(width) / 2.0, f64::from(height) / 2.0);
            cr.scale(half.into(), half.into());
            if let Err(error) = self.draw(&cr) {
                log::error!("cannot draw a die: {error}");
            }
        }
    }

    impl DieFace {
        fn draw(&self, cr: &cairo::Context) -> Result<(), cairo::Error> {
            let face = self.face.get();
            let airborne = self.airborne.get();
            if self.symbolic.get() {
                cr.set_source_color(&self.obj().color());
                return die_drawing::draw_outline(cr, face, self.colored.get());
            }
            if face == 0 {
                let (face, heading, angle) = POSES[self.pose.get() as usize % POSES.len()];
                cr.scale(0.66, 0.66);
                return die_drawing::draw_solid(
                    cr,
                    face,
                    self.colored.get(),
                    Tilt { heading, angle },
                );
            }
            // A turning cube looks wider than a lying one, and would touch its neighbors.
            let shrink = 1.0 - 0.24 * (airborne * 9.0).min(1.0);
            cr.translate(0.0, -0.45 * airborne.sqrt() * (airborne.sqrt() * 2.0 * PI).sin().abs());
            cr.scale(shrink, shrink);
            die_drawing::draw_solid(
                cr,
                face,
                self.colored.get(),
                Tilt { heading: self.heading.get(), angle: airborne * 1.3 * TAU },
            )
        }
    }
}

glib::wrapper! {
    pub(crate) struct DieFace(ObjectSubclass<imp::DieFace>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl DieFace {
    /// Does nothing while animations are off or motion is reduced.
    pub(crate) fn tumble(&self, milliseconds: u32) {
        if style::is_motion_reduced() {
            return;
        }
        let animation = self.imp().tumble.get_or_init(|| {
            let target = adw::PropertyAnimationTarget::new(self, "airborne");
            adw::TimedAnimation::new(self, 1.0, 0.0, 0, target)
        });
        self.imp().heading.set(glib::random_double_range(0.0, TAU));
        animation.set_easing(adw::Easing::EaseOutQuad);
        animation.set_duration(milliseconds);
        animation.play();
    }
}

mod dice_strip_imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/widgets/dice_strip.ui")]
    pub(crate) struct DiceStrip {}

    #[glib::object_subclass]
    impl ObjectSubclass for DiceStrip {
        const NAME: &str = "FivefoldDiceStrip";
        type Type = super::DiceStrip;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for DiceStrip {}
    impl WidgetImpl for DiceStrip {}
    impl BoxImpl for DiceStrip {}
}

glib::wrapper! {
    /// Small dice in a row, as an illustration. It is hidden until it has some.
    pub(crate) struct DiceStrip(ObjectSubclass<dice_strip_imp::DiceStrip>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Orientable, gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl DiceStrip {
    pub(crate) fn show_dice(&self, picture: &DicePicture) {
        self.set_visible(true);
        while let Some(earlier) = self.first_child() {
            self.remove(&earlier);
        }
        for (place, face) in picture.dice.faces().iter().enumerate() {
            let die: DieFace = glib::Object::new();
            die.set_face(u32::from(face.pips()));
            die.set_colored(picture.colored);
            style::set_class(&die, "faded", picture.faded.contains(place));
            self.append(&die);
        }
    }
}
