//! The sheets of a finished game.

use std::rc::Rc;

use adw::prelude::*;

use crate::{
    i18n::gettext,
    model::GameModel,
    store::SavedGame,
    ui::{dialogs, game_actions, rows, sheet_view::SheetView},
    words::turn,
};

pub(super) fn page(saved: &SavedGame) -> adw::NavigationPage {
    let model = GameModel::new(saved.game.clone());
    let mut players = model.players().to_vec();
    players.sort_by_key(|player| player.rank());
    let sheets = players.iter().map(|player| {
        let sheet: SheetView = glib::Object::builder().property("player", player).build();
        rows::group(&player.name(), [sheet]).upcast()
    });
    let headline = rows::paragraph(&turn::outcome(&saved.game), "title-2");
    let menu = gtk::MenuButton::builder()
        .icon_name("printer-symbolic")
        .tooltip_text(gettext("Print or Save"));
    let header = adw::HeaderBar::new();
    header.pack_end(&menu.menu_model(&dialogs::menu("paper_menu")).build());
    let content = rows::scrolling(&rows::column(
        [headline.upcast::<gtk::Widget>()].into_iter().chain(sheets),
    ));
    let page = rows::navigation_page(&gettext("Score Sheets"), &header, &content);
    let saved = Rc::new(saved.clone());
    game_actions::install(&page, move || saved.clone());
    page
}
