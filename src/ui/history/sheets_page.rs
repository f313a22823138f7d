//! The score pad of a finished game.

use std::cell::RefCell;

use adw::{prelude::*, subclass::prelude::*};

use crate::{
    model::game::GameModel,
    store::SavedGame,
    ui::{
        a11y::{names, stray_input},
        menus,
        player::{DailyCard, ScorePad},
        print,
        review::ReviewDialog,
        widgets::ScrollingColumn,
    },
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

    template_subclass!(SheetsPage: adw::NavigationPage, callbacks, uses [ScorePad, ScrollingColumn]);

    #[gtk::template_callbacks]
    impl SheetsPage {
        #[template_callback]
        fn on_copy_clicked(&self) {
            self.daily.copy_result();
        }

        /// The review opens at the first person.
        #[template_callback]
        fn on_review_clicked(&self) {
            stray_input::block_second_click();
            let model = self.obj().game().expect("set by new");
            let game = model.game();
            let person = game.setup().seats().find(|seat| game.setup().is_person(*seat));
            ReviewDialog::new(&model, person.unwrap_or(game.seat())).present(Some(&*self.obj()));
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for SheetsPage {}
    impl WidgetImpl for SheetsPage {}
    impl NavigationPageImpl for SheetsPage {}
}

widget_wrapper!(SheetsPage: adw::NavigationPage);

impl SheetsPage {
    pub(super) fn new(saved: &SavedGame) -> Self {
        let game = GameModel::of_saved(saved);
        let page: Self = glib::Object::builder().property("game", &game).build();
        menus::attach(&page.imp().menu, "print_menu");
        names::name_all_in(&page);
        let saved = saved.clone();
        print::install_actions(&page, move |_| saved.clone());
        page
    }
}
