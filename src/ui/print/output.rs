//! Sends the page to a printer or to a PDF file.

use std::io::Write;

use gtk::gio;

use super::{pad::Pad, page};
use crate::{
    i18n::gettext,
    ui::{
        dialogs::alerts,
        files::{self, unless_dismissed},
    },
};

/// Without a page setup, the paper is the one that is usual here.
pub(super) type Output = fn(gtk::Window, Pad, Option<gtk::PageSetup>);

pub(super) fn print(window: gtk::Window, pad: Pad, paper: Option<gtk::PageSetup>) {
    glib::spawn_future_local(async move {
        if let Err(cause) = try_to_print(&window, &pad, paper).await {
            alerts::show_error(&window, &gettext("Cannot Print"), &cause);
        }
    });
}

pub(super) fn save_pdf(window: gtk::Window, pad: Pad, paper: Option<gtk::PageSetup>) {
    glib::spawn_future_local(async move {
        let name = format!("{}.pdf", gettext("Score Sheets"));
        files::save(&window, &name, || pdf(&pad, &paper.unwrap_or_default())).await;
    });
}

/// Not with `gtk::PrintOperation`, which never tells of a portal that refuses.
async fn try_to_print(
    window: &gtk::Window,
    pad: &Pad,
    paper: Option<gtk::PageSetup>,
) -> Result<(), String> {
    let dialog = gtk::PrintDialog::builder().title(gettext("Score Sheets")).build();
    if let Some(paper) = paper {
        dialog.set_page_setup(&paper);
    }
    let Some(setup) = unless_dismissed(dialog.setup_future(Some(window)).await)? else {
        return Ok(());
    };
    let pdf = pdf(pad, &setup.page_setup())?;
    let draft = files::on_worker(move || {
        let mut draft = tempfile::NamedTempFile::new()?;
        draft.write_all(&pdf).map(|()| draft)
    });
    let draft = draft.await?;
    let file = gio::File::for_path(draft.path());
    unless_dismissed(dialog.print_file_future(Some(window), Some(&setup), &file).await).map(drop)
}

fn pdf(pad: &Pad, paper: &gtk::PageSetup) -> Result<Vec<u8>, String> {
    page::to_pdf(pad, paper).map_err(|error| files::fault(&error))
}
