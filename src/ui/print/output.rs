//! Sends the page to a printer or to a PDF file.

use std::{fs, io, io::Write};

use gtk::{gio, prelude::*};

use super::page;
use crate::{
    i18n::{gettext, gettext_f},
    model::worker,
    store::SavedGame,
    ui::{dialogs::alerts, toasts},
    words::errors,
};

pub(super) fn print(window: gtk::Window, saved: SavedGame) {
    glib::spawn_future_local(async move {
        if let Err(cause) = try_to_print(&window, saved).await {
            alerts::show_error(&window, &gettext("Cannot Print"), &cause);
        }
    });
}

pub(super) fn save_pdf(window: gtk::Window, saved: SavedGame) {
    glib::spawn_future_local(async move {
        let name = format!("{}.pdf", gettext("Score Sheets"));
        let heading = |name: &str| gettext_f("Cannot Save “{file}”", &[("file", &name)]);
        let dialog = gtk::FileDialog::builder().initial_name(&name).build();
        let file = match unless_dismissed(dialog.save_future(Some(&window)).await) {
            Ok(Some(file)) => file,
            Ok(None) => return,
            Err(cause) => return alerts::show_error(&window, &heading(&name), &cause),
        };
        let name = errors::file_name(&file.basename().unwrap_or_default());
        let path = file.path().ok_or(io::ErrorKind::NotFound);
        let write = move |pdf: &[u8]| fs::write(path?, pdf);
        match write_pdf(&saved, &gtk::PageSetup::new(), write).await {
            Ok(()) => drop(toasts::show(&window, &gettext_f("Saved “{file}”", &[("file", &name)]))),
            Err(cause) => alerts::show_error(&window, &heading(&name), &cause),
        }
    });
}

/// Not with `gtk::PrintOperation`, which never tells of a portal that refuses.
async fn try_to_print(window: &gtk::Window, saved: SavedGame) -> Result<(), String> {
    let dialog = gtk::PrintDialog::builder().title(gettext("Score Sheets")).build();
    let Some(setup) = unless_dismissed(dialog.setup_future(Some(window)).await)? else {
        return Ok(());
    };
    let paper = setup.page_setup();
    let draft = write_pdf(&saved, &paper, |pdf| {
        let mut draft = tempfile::NamedTempFile::new()?;
        draft.write_all(pdf).map(|()| draft)
    });
    let draft = draft.await?;
    let file = gio::File::for_path(draft.path());
    unless_dismissed(dialog.print_file_future(Some(window), Some(&setup), &file).await).map(drop)
}

/// Draws the page here, and has a worker `write` it.
async fn write_pdf<Written: Send + 'static>(
    saved: &SavedGame,
    paper: &gtk::PageSetup,
    write: impl FnOnce(&[u8]) -> io::Result<Written> + Send + 'static,
) -> Result<Written, String> {
    let fault = |error: &dyn std::error::Error| {
        log::error!("cannot make a PDF: {error}");
        errors::program_fault()
    };
    let pdf = page::to_pdf(saved, paper).map_err(|error| fault(&error))?;
    let written = worker::run(move || write(&pdf)).await.map_err(|error| fault(&error))?;
    written.map_err(|error| errors::io_error(&error))
}

/// A dialog's answer; `None` if the person has closed it. The error is a sentence for them.
fn unless_dismissed<Answer>(answer: Result<Answer, glib::Error>) -> Result<Option<Answer>, String> {
    match answer {
        Ok(answer) => Ok(Some(answer)),
        Err(error) if error.matches(gtk::DialogError::Dismissed) => Ok(None),
        Err(error) if error.matches(gtk::DialogError::Cancelled) => Ok(None),
        Err(error) => {
            // The part before this is the error's name on D-Bus.
            let cause =
                error.message().split_once(": ").filter(|(name, _)| name.starts_with("GDBus"));
            let cause = cause.map_or(error.message(), |(_, cause)| cause);
            // Translators: {cause} comes from the desktop, and may be in English.
            Err(gettext_f("The system refused: {cause}", &[("cause", &cause)]))
        }
    }
}
