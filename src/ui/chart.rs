//! Lines or bars over an axis of points: the one chart of the statistics and the review.

mod plot;

use std::cell::OnceCell;

use gtk::{prelude::*, subclass::prelude::*};

pub(super) struct Series {
    /// Gives the colour and the dashes.
    pub(super) seat: usize,
    pub(super) values: Vec<f64>,
}

pub(super) enum Figure {
    Lines {
        series: Vec<Series>,
        /// Under the left and the right end.
        ends: [String; 2],
    },
    /// One for each face of a die, with a dashed line at what is expected.
    Faces { counts: [u32; 6], expected: f64 },
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub(crate) struct Chart {
        pub(super) figure: OnceCell<Figure>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Chart {
        const NAME: &str = "FivefoldChart";
        type Type = super::Chart;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("chart");
            class.set_accessible_role(gtk::AccessibleRole::Img);
        }
    }

    impl WidgetImpl for Chart {
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            if let Some(figure) = self.figure.get() {
                plot::draw(self.obj().upcast_ref(), snapshot, figure);
            }
        }
    }

    impl ObjectImpl for Chart {}
}

widget!(Chart);

impl Chart {
    /// `in_words` is what a screen reader says instead.
    pub(super) fn new(figure: Figure, in_words: &str) -> Self {
        let chart: Self = glib::Object::builder().property("focusable", true).build();
        super::set_class(&chart, "faces", matches!(figure, Figure::Faces { .. }));
        super::set_spoken(&chart, in_words);
        chart.imp().figure.get_or_init(|| figure);
        chart
    }
}

/// A stretch of the line of `seat`, for a legend.
pub(super) fn swatch(seat: usize) -> gtk::DrawingArea {
    let area = gtk::DrawingArea::builder()
        .content_width(28)
        .accessible_role(gtk::AccessibleRole::Presentation)
        .build();
    area.set_draw_func(move |_, cr, width, height| {
        plot::take_pen(cr, seat);
        cr.move_to(2.0, f64::from(height) / 2.0);
        cr.rel_line_to(f64::from(width) - 4.0, 0.0);
        let _ = cr.stroke();
    });
    area
}
