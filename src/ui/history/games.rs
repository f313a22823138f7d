//! The list of games.

use adw::prelude::*;

use super::{HistoryWindow, game_row::GameRow, view};
use crate::{
    i18n::gettext,
    model::{Entry, Library},
};

pub(super) fn fill(place: &adw::Bin, library: &Library) {
    let factory = gtk::SignalListItemFactory::new();
    factory.connect_setup(|_, item| {
        if let Some(item) = item.downcast_ref::<gtk::ListItem>() {
            GameRow::fill(item);
        }
    });
    let (list, scroller) = view::long_list(&library.items(), &factory);
    list.set_single_click_activate(true);
    list.connect_activate(|list, position| {
        let entry = list.model().and_then(|items| Entry::of(&items.item(position)?));
        if let (Some(window), Some(entry)) = (list.root().and_downcast::<HistoryWindow>(), entry) {
            window.open(&entry);
        }
    });
    let show = move |place: &adw::Bin, library: &Library| {
        if library.revision() > 0 && library.items().n_items() == 0 {
            let advice = gettext("Every game is kept here from its first roll");
            place.set_child(Some(&view::empty(
                "fivefold-clock-symbolic",
                &gettext("No Games Yet"),
                &advice,
            )));
        } else if scroller.parent().is_none() {
            place.set_child(Some(&scroller));
        }
    };
    show(place, library);
    library.watch(place, show);
}
