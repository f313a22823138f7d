//! House rules to and from a file, through the file chooser.

use gtk::prelude::*;

use crate::{
    i18n::gettext,
    rules::RuleSet,
    ui::{dialogs::alerts, files},
    words::errors,
};

pub(super) fn export(owner: &impl IsA<gtk::Widget>, rules: &'static RuleSet) {
    let Some(window) = owner.root().and_downcast() else { return };
    glib::spawn_future_local(async move {
        let name = format!("{}.json", gettext("House Rules"));
        files::save(&window, &name, || Ok(rules.to_json().into_bytes())).await;
    });
}

pub(super) fn import<Owner: IsA<gtk::Widget>>(owner: &Owner, add: fn(&Owner, &'static RuleSet)) {
    let (Some(window), owner) = (owner.root().and_downcast(), owner.clone()) else { return };
    glib::spawn_future_local(async move {
        match read(&window).await {
            Ok(Some(rules)) => add(&owner, rules),
            Ok(None) => {}
            Err(cause) => alerts::show_error(&window, &gettext("Cannot Import the Rules"), &cause),
        }
    });
}

async fn read(window: &gtk::Window) -> Result<Option<&'static RuleSet>, String> {
    let Some(path) = files::choose(window).await? else { return Ok(None) };
    let load = move || Ok(RuleSet::load(&path).map_err(|error| errors::cannot_open(&path, &error)));
    files::on_worker(load).await?.map(Some)
}
