//! The sheets of a finished game.

use std::rc::Rc;

use adw::prelude::*;

use crate::{
    i18n::{gettext, pgettext},
    model::GameModel,
    rules::Game,
    store::SavedGame,
    ui::{dialogs, game_actions, guard, review, rows, sheet_view::SheetView},
    words::turn,
};

pub(super) fn page(saved: &SavedGame) -> adw::NavigationPage {
    let model = GameModel::new(saved.game.clone());
    let sheets = saved.game.ranking().into_iter().map(|seat| {
        let player = &model.players()[seat.index()];
        let sheet: SheetView = glib::Object::builder().property("player", player).build();
        rows::group(&player.title(), [sheet]).upcast()
    });
    let headline = rows::paragraph(&turn::outcome(&saved.game), "title-2");
    let menu = gtk::MenuButton::builder()
        .icon_name("printer-symbolic")
        .tooltip_text(gettext("Print or Save"))
        .build();
    dialogs::attach_menu(&menu, "paper_menu");
    let header = adw::HeaderBar::new();
    header.pack_end(&menu);
    let content = rows::scrolling(&rows::column(
        [headline.upcast::<gtk::Widget>(), review_button(&saved.game).upcast()]
            .into_iter()
            .chain(sheets),
    ));
    let page = rows::navigation_page(&gettext("Score Sheets"), &header, &content);
    let saved = Rc::new(saved.clone());
    game_actions::install(&page, move |_| saved.clone());
    page
}

/// The review opens at the first person.
fn review_button(game: &Game) -> gtk::Button {
    let button = gtk::Button::with_mnemonic(&pgettext("button", "Re_view"));
    button.set_css_classes(&["pill", "suggested-action"]);
    button.set_halign(gtk::Align::Start);
    let person = game.setup().seats().find(|seat| game.setup().is_person(*seat));
    let game = game.clone();
    button.connect_clicked(move |button| {
        guard::arm();
        review::dialog(&game, person.unwrap_or(game.seat())).present(Some(button));
    });
    button
}
