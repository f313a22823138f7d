//! The body of a page: its children in Blueprint, one below the other, at a readable width.

use adw::{prelude::*, subclass::prelude::*};

use crate::ui::blueprint::TemplateFunctions;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/widgets/scrolling_column.ui")]
    pub(crate) struct ScrollingColumn {
        #[template_child]
        column: TemplateChild<gtk::Box>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ScrollingColumn {
        const NAME: &str = "FivefoldScrollingColumn";
        type Type = super::ScrollingColumn;
        type ParentType = gtk::Box;
        type Interfaces = (gtk::Buildable,);

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            TemplateFunctions::bind_template_callbacks(class);
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl BuildableImpl for ScrollingColumn {
        fn add_child(&self, builder: &gtk::Builder, child: &glib::Object, kind: Option<&str>) {
            // The template's own child arrives before `column` is bound.
            match (self.column.try_get(), child.downcast_ref::<gtk::Widget>()) {
                (Some(column), Some(child)) => column.append(child),
                _ => self.parent_add_child(builder, child, kind),
            }
        }
    }

    impl ObjectImpl for ScrollingColumn {}
    impl WidgetImpl for ScrollingColumn {}
    impl BoxImpl for ScrollingColumn {}
}

glib::wrapper! {
    pub(crate) struct ScrollingColumn(ObjectSubclass<imp::ScrollingColumn>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Orientable, gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}
