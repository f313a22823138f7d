//! Sends the page to a printer or to a PDF file.

use std::io::Write;

use gtk::{gio, prelude::*};

use super::page;
use crate::{
    i18n::gettext,
    ui::{
        dialogs::alerts,
        files,
        files::unless_dismissed,
        input::{actions::Action, shortcuts, shortcuts::Scope},
    },
    view::Printout,
};

/// Without a page setup, the paper is the one that is usual here.
pub(super) type Output = fn(gtk::Window, Printout, Option<gtk::PageSetup>);

pub(super) fn print(window: gtk::Window, pad: Printout, paper: Option<gtk::PageSetup>) {
    glib::spawn_future_local(async move {
        if let Err(cause) = try_to_print(&window, &pad, paper).await {
            alerts::show_error(&window, &gettext("Cannot Print"), &cause);
        }
    });
}

pub(super) fn save_pdf(window: gtk::Window, pad: Printout, paper: Option<gtk::PageSetup>) {
    glib::spawn_future_local(async move {
        let day = pad.day.map(|day| format!(" {day}")).unwrap_or_default();
        let name = format!("{}{day}.pdf", gettext("Score Sheets"));
        files::save(&window, &name, || pdf(&pad, &paper.unwrap_or_default())).await;
    });
}

/// Not with `gtk::PrintOperation`, which never tells of a portal that refuses.
async fn try_to_print(
    window: &gtk::Window,
    pad: &Printout,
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

fn pdf(pad: &Printout, paper: &gtk::PageSetup) -> Result<Vec<u8>, String> {
    page::to_pdf(pad, paper).map_err(|error| files::fault(&error))
}

/// The `game.` actions, for whatever shows a game. `printout` must not hold a model: GTK's tooltip keeps a closed window's actions alive.
pub(crate) fn install_actions<Owner: IsA<gtk::Widget>>(
    widget: &Owner,
    printout: impl Fn(&Owner) -> Printout + Clone + 'static,
) {
    let group = gio::SimpleActionGroup::new();
    let outputs: [(Action, Output); 2] = [(Action::Print, print), (Action::SavePdf, save_pdf)];
    for (action, output) in outputs {
        let widget = widget.downgrade();
        let printout = printout.clone();
        action.add_to(&group, move |_| {
            if let Some(widget) = widget.upgrade()
                && let Some(window) = widget.root().and_downcast()
            {
                output(window, printout(&widget), None);
            }
        });
    }
    widget.insert_action_group("game", Some(&group));
    shortcuts::install(widget, Scope::PrintableGame);
}
