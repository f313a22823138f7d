//! Lines or bars over an axis of points: the one chart of the statistics and the review.

use std::cell::RefCell;

use gtk::{prelude::*, subclass::prelude::*};

use super::plot;
use crate::{
    model::items::{ChartData, Plot},
    ui::{a11y::speech, style},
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
                && let Err(error) = plot::draw(self.obj().upcast_ref(), snapshot, &data.plot)
            {
                log::error!("cannot draw a chart: {error}");
            }
        }
    }
}

widget_wrapper!(Chart);
