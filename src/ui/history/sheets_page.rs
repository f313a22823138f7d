//! The score pad of a finished game.

use std::cell::RefCell;

use adw::{prelude::*, subclass::prelude::*};

use crate::{
    model::{dates, game::GameModel},
    store::SavedGame,
    ui::{
        a11y::speech,
        blueprint::TemplateFunctions,
        input::stray_input,
        menus,
        player::{DailyCard, ScorePad},
        print,
        review::ReviewDialog,
    },
    view::Printout,
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/history/sheets_page.ui")]
    #[properties(wrapper_type = super::SheetsPage)]
    pub(crate) struct SheetsPage {
        #[template_child]
        pub(super) menu: TemplateChild<gtk::MenuButton>,
        #[template_child]
        daily: TemplateChild<DailyCard>,
        #[property(get, construct_only)]
        game: RefCell<Option<GameModel>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for SheetsPage {
        const NAME: &str = "FivefoldSheetsPage";
        type Type = super::SheetsPage;
        type ParentType = adw::NavigationPage;

        fn class_init(class: &mut Self::Class) {
            ScorePad::ensure_type();
            class.bind_template();
            class.bind_template_callbacks();
            TemplateFunctions::bind_template_callbacks(class);
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[gtk::template_callbacks]
    impl SheetsPage {
        #[template_callback]
        fn on_copy_clicked(&self) {
            self.daily.copy_result();
        }

        #[template_callback]
        fn on_review_clicked(&self) {
            stray_input::block_second_click();
            show_review(&self.obj().game().expect("set by new"), &*self.obj());
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for SheetsPage {}
    impl WidgetImpl for SheetsPage {}
    impl NavigationPageImpl for SheetsPage {}
}

glib::wrapper! {
    pub(crate) struct SheetsPage(ObjectSubclass<imp::SheetsPage>)
        @extends adw::NavigationPage, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl SheetsPage {
    pub(super) fn new(saved: &SavedGame) -> Self {
        let game = GameModel::of_saved(saved.clone());
        let page: Self = glib::Object::builder().property("game", &game).build();
        menus::attach_menu(&page.imp().menu, "print_menu");
        speech::name_all_in(&page);
        let saved = saved.clone();
        print::install_actions(&page, move |_| {
            Printout::of(
                &saved.game,
                dates::local_day(saved.updated),
                dates::local_date(saved.updated),
            )
        });
        page
    }
}

/// The review opens at the first person.
pub(super) fn show_review(model: &GameModel, parent: &impl IsA<gtk::Widget>) {
    let game = model.game();
    let person = game.remaining().find(|seat| game.setup().is_person(*seat));
    ReviewDialog::new(model, person.unwrap_or(game.seat())).present(Some(parent));
}
