//! Lines or bars over an axis of points: the one chart of the statistics and the review.

use std::cell::RefCell;

use gtk::{cairo, gdk, graphene, prelude::*, subclass::prelude::*};

use crate::{
    model::charts::{ChartData, Plot, Series},
    rules::MAX_PLAYERS,
    ui::{a11y::speech, style},
    words::numbers,
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Chart)]
    pub(crate) struct Chart {
        /// Without data the chart is hidden.
        #[property(get, set = Self::set_data, nullable)]
        data: RefCell<Option<ChartData>>,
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

    impl Chart {
        fn set_data(&self, data: Option<ChartData>) {
            let chart = self.obj();
            chart.set_visible(data.is_some());
            if let Some(data) = &data {
                style::set_class(&*chart, "faces", matches!(data.plot, Plot::Faces { .. }));
                speech::set_label(&*chart, &data.description);
            }
            self.data.replace(data);
            chart.queue_draw();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Chart {
        fn constructed(&self) {
            self.parent_constructed();
            self.obj().set_focusable(true);
        }
    }

    impl WidgetImpl for Chart {
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            if let Some(data) = &*self.data.borrow()
                && let Err(error) = draw(self.obj().upcast_ref(), snapshot, &data.plot)
            {
                log::error!("cannot draw a chart: {error}");
            }
        }
    }
}

glib::wrapper! {
    pub(crate) struct Chart(ObjectSubclass<imp::Chart>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

/// Lines differ by more than their color.
const DASHES: [&[f64]; MAX_PLAYERS] = [
    &[],
    &[7.0, 6.0],
    &[0.1, 5.0],
    &[9.0, 5.0, 0.1, 5.0],
    &[3.0, 5.0],
    &[14.0, 6.0],
    &[9.0, 5.0, 0.1, 5.0, 0.1, 5.0],
    &[0.1, 9.0],
];

const SHARE_TICKS: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];
const USUAL_TEXT_HEIGHT: f64 = 17.0;
const GAP: f64 = 6.0;

struct Canvas<'a> {
    widget: &'a gtk::Widget,
    snapshot: &'a gtk::Snapshot,
    width: f64,
    line_height: f64,
    axis_y: f64,
}

fn draw(widget: &gtk::Widget, snapshot: &gtk::Snapshot, plot: &Plot) -> Result<(), cairo::Error> {
    let line_height = f64::from(widget.create_pango_layout(Some("0")).pixel_size().1);
    let axis_y = f64::from(widget.height()) - line_height - GAP;
    let canvas = Canvas { widget, snapshot, width: widget.width().into(), line_height, axis_y };
    match plot {
        Plot::Lines { series, ends, are_shares, marked } => {
            canvas.lines(series, ends, *are_shares, *marked)
        }
        Plot::Faces { counts, expected } => canvas.bars(counts, *expected),
    }
}

/// A stretch of the line of `color`, for a legend.
pub(crate) fn draw_line_sample(cr: &cairo::Context, color: usize, width: i32, height: i32) {
    set_line_style(cr, color, f64::from(height));
    cr.move_to(2.0, f64::from(height) / 2.0);
    cr.rel_line_to(f64::from(width) - 4.0, 0.0);
    if let Err(error) = cr.stroke() {
        log::error!("cannot draw a legend: {error}");
    }
}

/// The line grows with the text, of which one line is `text_height` high.
fn set_line_style(cr: &cairo::Context, color: usize, text_height: f64) {
    let scale = (text_height / USUAL_TEXT_HEIGHT).max(1.0);
    let dashes: Vec<_> = DASHES[color % DASHES.len()].iter().map(|length| length * scale).collect();
    cr.set_source_color(&style::line_color(color));
    cr.set_dash(&dashes, 0.0);
    cr.set_line_width(2.5 * scale);
    cr.set_line_cap(cairo::LineCap::Round);
    cr.set_line_join(cairo::LineJoin::Round);
}

impl Canvas<'_> {
    fn foreground(&self, alpha: f32) -> gdk::RGBA {
        let boost = if adw::StyleManager::default().is_high_contrast() { 3.0 } else { 1.0 };
        self.widget.color().with_alpha((alpha * boost).min(1.0))
    }

    /// `anchor` is the part of the text that lies left of `x`.
    fn text(&self, text: &str, x: f64, top: f64, anchor: f64) {
        let layout = self.widget.create_pango_layout(Some(text));
        self.snapshot.save();
        self.snapshot.translate(&graphene::Point::new(
            (x - anchor * f64::from(layout.pixel_size().0)) as f32,
            top as f32,
        ));
        self.snapshot.append_layout(&layout, &self.foreground(0.75));
        self.snapshot.restore();
    }

    fn cairo(&self) -> cairo::Context {
        self.snapshot.append_cairo(&graphene::Rect::new(
            0.0,
            0.0,
            self.width as f32,
            self.widget.height() as f32,
        ))
    }

    fn lines(
        &self,
        series: &[Series],
        ends: &[String; 2],
        are_shares: bool,
        marked: Option<usize>,
    ) -> Result<(), cairo::Error> {
        let ticks = if are_shares {
            SHARE_TICKS.to_vec()
        } else {
            ticks(series.iter().flat_map(|series| &series.values).copied())
        };
        let label = |tick| if are_shares { numbers::percent(tick) } else { numbers::whole(tick) };
        let low = ticks[0];
        let high = ticks[ticks.len() - 1];
        let y = |value: f64| {
            self.axis_y - (value - low) / (high - low) * (self.axis_y - self.line_height / 2.0)
        };
        let left =
            f64::from(self.widget.create_pango_layout(Some(&label(high))).pixel_size().0) + GAP;
        for tick in &ticks {
            self.text(&label(*tick), left - GAP, y(*tick) - self.line_height / 2.0, 1.0);
            let grid_line = graphene::Rect::new(
                left as f32,
                y(*tick).round() as f32,
                (self.width - left) as f32,
                1.0,
            );
            self.snapshot.append_color(&self.foreground(0.13), &grid_line);
        }
        self.text(&ends[0], left, self.axis_y + GAP, 0.0);
        self.text(&ends[1], self.width, self.axis_y + GAP, 1.0);
        let count = series.iter().map(|series| series.values.len()).max().unwrap_or_default();
        let cr = self.cairo();
        let step = (self.width - left - 2.0 * GAP) / (count.max(2) - 1) as f64;
        if let Some(at) = marked {
            cr.set_source_color(&self.foreground(0.15));
            cr.rectangle(left + GAP + at as f64 * step, y(high), step, y(low) - y(high));
            cr.fill()?;
        }
        for series in series {
            set_line_style(&cr, series.color, self.line_height);
            for (at, value) in series.values.iter().enumerate() {
                cr.line_to(left + GAP + at as f64 * step, y(*value));
            }
            let (x, y) = cr.current_point()?;
            cr.stroke()?;
            cr.arc(x, y, 1.6 * cr.line_width(), 0.0, std::f64::consts::TAU);
            cr.fill()?;
        }
        Ok(())
    }

    fn bars(&self, counts: &[u32; 6], expected: f64) -> Result<(), cairo::Error> {
        let most = f64::from(counts.iter().copied().max().unwrap_or_default().max(1));
        let height = |count: f64| count / most * (self.axis_y - self.line_height - 2.0);
        let slot = self.width / 6.0;
        for (face, count) in (1..).zip(counts) {
            let middle = (f64::from(face) - 0.5) * slot;
            self.text(&numbers::whole(*count), middle, 0.0, 0.5);
            self.text(&face.to_string(), middle, self.axis_y + GAP, 0.5);
        }
        let cr = self.cairo();
        cr.set_source_color(&style::line_color(0));
        for (place, count) in (0..).zip(counts) {
            cr.rectangle(
                (f64::from(place) + 0.2) * slot,
                self.axis_y,
                0.6 * slot,
                -height((*count).into()),
            );
        }
        cr.fill()?;
        cr.set_source_color(&self.foreground(0.9));
        cr.set_dash(&[4.0, 4.0], 0.0);
        cr.set_line_width(1.5);
        cr.move_to(0.0, self.axis_y - height(expected));
        cr.rel_line_to(self.width, 0.0);
        cr.stroke()
    }
}

/// Two to six round numbers that enclose the values.
fn ticks(values: impl Iterator<Item = f64> + Clone) -> Vec<f64> {
    let low = values.clone().reduce(f64::min).unwrap_or_default();
    let high = values.fold(low, f64::max);
    let steps = [1.0, 2.0, 5.0, 10.0, 20.0, 50.0, 100.0, 200.0];
    let step = steps.into_iter().find(|step| (high - low) / step <= 4.0).unwrap_or(500.0);
    let first = (low / step).floor() as i32;
    let last = ((high / step).ceil() as i32).max(first + 1);
    (first..=last).map(|count| f64::from(count) * step).collect()
}

#[test]
fn ticks_enclose_even_a_single_value() {
    assert_eq!(ticks([200.0].into_iter()), [200.0, 201.0]);
    assert_eq!(ticks([163.0, 287.5].into_iter()), [150.0, 200.0, 250.0, 300.0]);
}
