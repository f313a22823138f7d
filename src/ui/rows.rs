//! The parts of pages that are made from data. Text stays text: libadwaita's rows would take it
//! for markup.

use adw::prelude::*;
use gtk::{AccessibleTristate, accessible::State};

pub(super) fn text_row(title: &str, subtitle: &str) -> adw::ActionRow {
    row_with_role(gtk::AccessibleRole::ListItem, title, subtitle)
}

/// To the keyboard and a screen reader the whole row is the radio button: a list cannot be entered
/// backwards unless its rows take the focus.
pub(super) fn radio_row(title: &str, subtitle: &str) -> (adw::ActionRow, gtk::CheckButton) {
    let row = row_with_role(gtk::AccessibleRole::Radio, title, subtitle);
    let mark = gtk::CheckButton::builder().can_focus(false).valign(gtk::Align::Center).build();
    mark.update_state(&[State::Hidden(true)]);
    row.add_prefix(&mark);
    row.set_activatable_widget(Some(&mark));
    mark.connect_active_notify(glib::clone!(
        #[weak]
        row,
        move |mark| {
            let checked =
                if mark.is_active() { AccessibleTristate::True } else { AccessibleTristate::False };
            row.upcast_ref::<gtk::Widget>().update_state(&[State::Checked(checked)]);
        }
    ));
    mark.notify("active");
    (row, mark)
}

fn row_with_role(role: gtk::AccessibleRole, title: &str, subtitle: &str) -> adw::ActionRow {
    let row = adw::ActionRow::builder().accessible_role(role).use_markup(false).build();
    row.set_title(title);
    row.set_subtitle(subtitle);
    row
}

pub(super) fn group(
    title: &str,
    rows: impl IntoIterator<Item = impl IsA<gtk::Widget>>,
) -> adw::PreferencesGroup {
    let group = adw::PreferencesGroup::builder().title(glib::markup_escape_text(title)).build();
    for row in rows {
        group.add(&row);
    }
    group
}

pub(super) fn described(group: adw::PreferencesGroup, description: &str) -> adw::PreferencesGroup {
    group.set_description(Some(&glib::markup_escape_text(description)));
    group
}

/// A row that ends in a number.
pub(super) fn figure_row(title: &str, subtitle: &str, figure: &str) -> adw::ActionRow {
    let row = text_row(title, subtitle);
    row.add_suffix(
        &gtk::Label::builder().label(figure).css_classes(["heading", "numeric"]).build(),
    );
    super::set_description(&row, &crate::words::sentences([figure, subtitle].map(str::to_owned)));
    row
}

pub(super) fn chooser(
    title: &str,
    choices: impl IntoIterator<Item = String>,
    selected: usize,
) -> adw::ComboRow {
    let choices: gtk::StringList = choices.into_iter().collect();
    let row = adw::ComboRow::builder()
        .use_markup(false)
        .model(&choices)
        .selected(selected as u32)
        .build();
    row.set_title(title);
    row
}

pub(super) fn paragraph(text: &str, style: &str) -> gtk::Label {
    let label = gtk::Label::builder().label(text).xalign(0.0).css_classes([style]);
    label.wrap(true).wrap_mode(gtk::pango::WrapMode::WordChar).build()
}

pub(super) fn column(parts: impl IntoIterator<Item = impl IsA<gtk::Widget>>) -> gtk::Box {
    let column = gtk::Box::new(gtk::Orientation::Vertical, 18);
    for part in parts {
        column.append(&part);
    }
    column
}

pub(super) fn card(parts: impl IntoIterator<Item = impl IsA<gtk::Widget>>) -> gtk::Box {
    let card = column(parts);
    card.set_spacing(6);
    card.set_css_classes(&["card", "padded"]);
    card
}

pub(super) fn scrolling(content: &impl IsA<gtk::Widget>) -> gtk::ScrolledWindow {
    content.add_css_class("padded");
    let clamp = adw::Clamp::builder().maximum_size(620).child(content).build();
    gtk::ScrolledWindow::builder()
        .hscrollbar_policy(gtk::PolicyType::Never)
        .focusable(false)
        .child(&clamp)
        .build()
}

pub(super) fn navigation_page(
    title: &str,
    header: &adw::HeaderBar,
    content: &impl IsA<gtk::Widget>,
) -> adw::NavigationPage {
    let view = adw::ToolbarView::builder().content(content).build();
    view.add_top_bar(header);
    adw::NavigationPage::new(&view, title)
}
