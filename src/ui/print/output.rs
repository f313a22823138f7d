//! Sends the page to a printer or to a PDF file.

use std::{fs, io, path::Path, rc::Rc};

use gtk::{gio, prelude::*};

use super::page;
use crate::{
    i18n::{gettext, gettext_f},
    store::SavedGame,
    ui::dialogs::alerts,
    words::errors,
};

pub(super) fn print(window: &gtk::Window, saved: Rc<SavedGame>) {
    let operation = operation(saved);
    // Otherwise the dialog runs a loop of its own, and the program cannot quit behind it.
    operation.set_allow_async(true);
    operation.connect_done(glib::clone!(
        #[weak]
        window,
        move |operation, _| {
            if let Some(error) = operation.error() {
                alerts::show_error(&window, &gettext("Cannot Print"), error.message());
            }
        }
    ));
    // `done` is emitted for this failure too, and shows it.
    if let Err(error) = operation.run(gtk::PrintOperationAction::PrintDialog, Some(window)) {
        log::warn!("cannot start printing: {error}");
    }
}

/// Not a future: exporting runs a main loop of its own, in which no other future could be polled.
pub(super) fn save_pdf(window: &gtk::Window, saved: Rc<SavedGame>) {
    let dialog =
        gtk::FileDialog::builder().initial_name(format!("{}.pdf", gettext("Score Sheets")));
    let parent = window.clone();
    dialog.build().save(Some(window), gio::Cancellable::NONE, move |chosen| {
        let file = match chosen {
            Ok(file) => file,
            Err(error) if error.matches(gtk::DialogError::Dismissed) => return,
            Err(error) => return log::warn!("no file was chosen: {error}"),
        };
        let Some(path) = file.path() else { return log::warn!("{} is no local file", file.uri()) };
        if let Err(error) = export(&parent, saved, &path) {
            let heading = gettext_f("Cannot Save “{file}”", &[("file", &errors::file_name(&path))]);
            alerts::show_error(&parent, &heading, &errors::io_error(&error));
        }
    });
}

/// GTK reports no failure to write, so it only gets a file of our own.
fn export(window: &gtk::Window, saved: Rc<SavedGame>, path: &Path) -> io::Result<()> {
    let draft = tempfile::NamedTempFile::new()?;
    let operation = operation(saved);
    operation.set_export_filename(draft.path());
    operation.run(gtk::PrintOperationAction::Export, Some(window)).map_err(io::Error::other)?;
    fs::write(path, fs::read(draft)?)
}

fn operation(saved: Rc<SavedGame>) -> gtk::PrintOperation {
    let operation = gtk::PrintOperation::builder()
        .n_pages(1)
        .unit(gtk::Unit::Points)
        .job_name(gettext("Score Sheets"))
        .build();
    operation.connect_draw_page(move |_, context, _| {
        // The job ends with cairo's own error then, which is shown.
        if let Err(error) = page::draw(context, &saved) {
            log::warn!("cannot draw the page: {error}");
        }
    });
    operation
}
