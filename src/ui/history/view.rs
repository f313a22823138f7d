//! What the views of the history share.

use std::{cell::Cell, rc::Rc};

use adw::prelude::*;
use gtk::gio;

use crate::{
    i18n::gettext,
    model::{Library, Shelf},
    rules::{Game, RuleSet},
    ui::{rows, spoken::Spoken, waiting},
    words::rule_sets,
};

/// Fills `place` when it is looked at, and again only if the games have changed since.
pub(super) fn follow(place: &adw::Bin, library: &Library, fill: fn(&adw::Bin, Shelf)) {
    let shown = Rc::new(Cell::new(0));
    let update = move |place: &adw::Bin, library: &Library| {
        if !place.is_mapped() {
        } else if library.revision() == 0 {
            place.set_child(Some(&waiting::spinner()));
        } else if shown.replace(library.revision()) != library.revision() {
            fill(place, library.shelf());
        }
    };
    let on_change = update.clone();
    place.connect_map(glib::clone!(
        #[weak]
        library,
        move |place| update(place, &library)
    ));
    library.watch(place, on_change);
}

pub(super) fn empty(icon: &str, title: &str, description: &str) -> gtk::Widget {
    let page = adw::StatusPage::builder()
        .icon_name(icon)
        .title(title)
        .description(glib::markup_escape_text(description));
    let stop = Spoken::stop([title, description].map(str::to_owned));
    stop.add_css_class("empty");
    stop.append(&page.vexpand(true).can_focus(false).css_classes(["compact"]).build());
    stop.upcast()
}

pub(super) fn latest_finished(shelf: &Shelf) -> Option<&Game> {
    shelf.games().map(|saved| &saved.game).find(|game| game.is_over())
}

/// Starts at the rule set of the latest finished game.
pub(super) fn rules_chooser(shelf: &Shelf) -> adw::ComboRow {
    let latest = latest_finished(shelf).map(Game::rules);
    let selected = RuleSet::all().iter().position(|rules| Some(rules) == latest);
    let titles = RuleSet::all().iter().map(|rules| rule_sets::labels(rules).title);
    rows::chooser(&gettext("Rules"), titles, selected.unwrap_or_default())
}

pub(super) fn chosen_rules(chooser: &adw::ComboRow) -> &'static RuleSet {
    RuleSet::all().get(chooser.selected() as usize).unwrap_or(RuleSet::standard())
}

/// A list that stays quick however long it is.
pub(super) fn long_list(
    items: &gio::ListStore,
    factory: &gtk::SignalListItemFactory,
) -> (gtk::ListView, gtk::ScrolledWindow) {
    let list =
        gtk::ListView::new(Some(gtk::NoSelection::new(Some(items.clone()))), Some(factory.clone()));
    list.add_css_class("cards");
    list.set_tab_behavior(gtk::ListTabBehavior::Item);
    let clamp = adw::ClampScrollable::builder().maximum_size(620).child(&list).build();
    (
        list,
        gtk::ScrolledWindow::builder()
            .hscrollbar_policy(gtk::PolicyType::Never)
            .focusable(false)
            .child(&clamp)
            .build(),
    )
}
