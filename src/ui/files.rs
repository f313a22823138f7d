//! The file chooser, and what is said when it or the disk refuses.

use std::{fs, io, path::PathBuf};

use gtk::{gio, prelude::*};

use super::{dialogs::alerts, toasts};
use crate::{
    i18n::{gettext_f, pgettext},
    model::worker,
    words::errors,
};

/// Asks where to, writes what `content` gives, and says how it went. A failure leaves any earlier
/// file whole.
pub(super) async fn save(
    window: &gtk::Window,
    name: &str,
    content: impl FnOnce() -> Result<Vec<u8>, String>,
) {
    let heading = |name: &str| gettext_f("Cannot Save “{file}”", &[("file", &name)]);
    let dialog = gtk::FileDialog::builder().initial_name(name).build();
    let file = match unless_dismissed(dialog.save_future(Some(window)).await) {
        Ok(Some(file)) => file,
        Ok(None) => return,
        Err(cause) => return alerts::show_error(window, &heading(name), &cause),
    };
    let name = errors::file_name(&file.basename().unwrap_or_default());
    let path = file.path();
    let written = async {
        let content = content()?;
        on_worker(move || replace(path.ok_or(io::ErrorKind::NotFound)?, &content)).await
    };
    match written.await {
        Ok(()) => offer_to_open(window, &file, &name),
        Err(cause) => alerts::show_error(window, &heading(&name), &cause),
    }
}

fn offer_to_open(window: &gtk::Window, file: &gio::File, name: &str) {
    let toast = toasts::with_button(
        window,
        &gettext_f("Saved “{file}”", &[("file", &name)]),
        &pgettext("file", "Open"),
    );
    let launcher = gtk::FileLauncher::new(Some(file));
    let heading = gettext_f("Cannot Open “{file}”", &[("file", &name)]);
    toast.connect_button_clicked(glib::clone!(
        #[weak]
        window,
        move |_| {
            let launch = launcher.launch_future(Some(&window));
            let heading = heading.clone();
            glib::spawn_future_local(async move {
                if let Err(cause) = unless_dismissed(launch.await) {
                    alerts::show_error(&window, &heading, &cause);
                }
            });
        }
    ));
}

/// `gio::File::replace_contents` would leave an empty file on a full disk.
fn replace(path: PathBuf, content: &[u8]) -> io::Result<()> {
    // A symbolic link stays one.
    let target = fs::canonicalize(&path).unwrap_or(path);
    glib::file_set_contents(target, content).map_err(io_error)
}

fn io_error(error: glib::Error) -> io::Error {
    let kind = match error.kind::<glib::FileError>() {
        Some(glib::FileError::Nospc) => io::ErrorKind::StorageFull,
        Some(glib::FileError::Rofs) => io::ErrorKind::ReadOnlyFilesystem,
        Some(glib::FileError::Acces | glib::FileError::Perm) => io::ErrorKind::PermissionDenied,
        Some(glib::FileError::Noent) => io::ErrorKind::NotFound,
        _ => io::ErrorKind::Other,
    };
    io::Error::new(kind, error)
}

/// `None` if the person chooses none. The error is a sentence for them, here and below.
pub(super) async fn choose(window: &gtk::Window) -> Result<Option<PathBuf>, String> {
    let file = unless_dismissed(gtk::FileDialog::new().open_future(Some(window)).await)?;
    let missing = || errors::io_error(&io::ErrorKind::NotFound.into());
    file.map(|file| file.path().ok_or_else(missing)).transpose()
}

pub(super) async fn on_worker<Output: Send + 'static>(
    work: impl FnOnce() -> io::Result<Output> + Send + 'static,
) -> Result<Output, String> {
    let output = worker::run(work).await.map_err(|error| fault(&error))?;
    output.map_err(|error| errors::io_error(&error))
}

/// Logs what is no fault of the person's.
pub(super) fn fault(error: &dyn std::error::Error) -> String {
    log::error!("cannot read or write a file: {error}");
    errors::program_fault()
}

/// A dialog's answer; `None` if the person has closed it.
pub(super) fn unless_dismissed<Answer>(
    answer: Result<Answer, glib::Error>,
) -> Result<Option<Answer>, String> {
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
