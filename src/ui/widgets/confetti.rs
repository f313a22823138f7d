//! A short shower of paper over a window.

use std::cell::{Cell, OnceCell};

use adw::{prelude::*, subclass::prelude::*};
use gtk::{gdk, graphene};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use crate::ui::style;

const PIECES: usize = 90;
const DURATION_MS: u32 = 2400;
const COLORS: [gdk::RGBA; 5] = [
    gdk::RGBA::new(0.98, 0.83, 0.18, 1.0),
    gdk::RGBA::new(0.96, 0.38, 0.32, 1.0),
    gdk::RGBA::new(0.34, 0.89, 0.54, 1.0),
    gdk::RGBA::new(0.6, 0.76, 0.95, 1.0),
    gdk::RGBA::new(0.86, 0.54, 0.87, 1.0),
];

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Confetti)]
    pub(crate) struct Confetti {
        /// From 0 to 1; nothing is drawn at either end.
        #[property(get, set)]
        progress: Cell<f64>,
        pub(super) animation: OnceCell<adw::TimedAnimation>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Confetti {
        const NAME: &str = "FivefoldConfetti";
        type Type = super::Confetti;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_accessible_role(gtk::AccessibleRole::Presentation);
        }
    }

    impl WidgetImpl for Confetti {
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let time = self.progress.get() as f32;
            if time <= 0.0 || time >= 1.0 {
                return;
            }
            let width = self.obj().width() as f32;
            let height = self.obj().height() as f32;
            let size = (width.min(height) / 500.0).max(1.0);
            // The same numbers in every frame give each piece its own path.
            let mut random = ChaCha8Rng::seed_from_u64(5);
            for color in COLORS.iter().cycle().take(PIECES) {
                let [spread, lift, spin]: [f32; 3] = random.random();
                let burst = 1.0 - (1.0 - time).powi(5);
                let x = 0.5 + (spread - 0.5) * 1.2 * burst;
                let y = 0.25 - lift * 0.35 * burst + (0.6 + spin * 0.5) * time * time;
                let flutter = 5.0 * (time * 25.0 + spin * 9.0).sin().abs() + 1.0;
                snapshot.save();
                snapshot.translate(&graphene::Point::new(x * width, y * height));
                snapshot.rotate((spin - 0.5) * 1400.0 * time + lift * 360.0);
                snapshot.scale(size, size);
                let faded = color.with_alpha(((1.0 - time) * 4.0).min(1.0));
                snapshot.append_color(&faded, &graphene::Rect::new(-5.0, 0.0, 10.0, flutter));
                snapshot.restore();
            }
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Confetti {}
}

glib::wrapper! {
    pub(crate) struct Confetti(ObjectSubclass<imp::Confetti>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Confetti {
    /// Does nothing while animations are off or motion is reduced.
    pub(crate) fn play(&self) {
        if style::is_motion_reduced() {
            return;
        }
        let animation = self.imp().animation.get_or_init(|| {
            self.connect_progress_notify(Self::queue_draw);
            let target = adw::PropertyAnimationTarget::new(self, "progress");
            adw::TimedAnimation::new(self, 0.0, 1.0, DURATION_MS, target)
        });
        animation.set_easing(adw::Easing::Linear);
        animation.play();
    }
}
