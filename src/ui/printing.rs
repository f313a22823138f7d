//! All players' sheets on one page, for a printer or a PDF file.

use std::{fs, io, path::Path, rc::Rc};

use gtk::{cairo, gio, pango, prelude::*};

use super::{date, dialogs};
use crate::{
    i18n::{gettext, gettext_f, pgettext},
    rules::{Game, Sheet},
    store::SavedGame,
    words::{self, boxes, names, refusals, rule_sets, turn},
};

/// In points, as are the other lengths here.
const MARGIN: f64 = 24.0;
const HEADING: f64 = 64.0;

pub(super) fn print(window: &gtk::Window, saved: Rc<SavedGame>) {
    let operation = operation(saved);
    // Otherwise the dialog runs a loop of its own, and the program cannot quit behind it.
    operation.set_allow_async(true);
    operation.connect_done(glib::clone!(
        #[weak]
        window,
        move |operation, _| {
            if let Some(error) = operation.error() {
                dialogs::complain(&window, &gettext("Cannot Print"), error.message());
            }
        }
    ));
    // A failure arrives through `done` as well.
    let _ = operation.run(gtk::PrintOperationAction::PrintDialog, Some(window));
}

/// Not a future: exporting runs a main loop of its own, in which no other future could be polled.
pub(super) fn save_pdf(window: &gtk::Window, saved: Rc<SavedGame>) {
    let dialog =
        gtk::FileDialog::builder().initial_name(format!("{}.pdf", gettext("Score Sheets")));
    let parent = window.clone();
    dialog.build().save(Some(window), gio::Cancellable::NONE, move |chosen| {
        let Some(path) = chosen.ok().as_ref().and_then(gio::File::path) else { return };
        if let Err(error) = export(&parent, saved, &path) {
            let heading =
                gettext_f("Cannot Save “{file}”", &[("file", &refusals::file_name(&path))]);
            dialogs::complain(&parent, &heading, &refusals::io_error(&error));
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
        // A failure here has already ended the job with cairo's own error.
        let _ = Page(context).draw(&saved);
    });
    operation
}

/// A line of the table: its label, a cell for each player, and whether it stands out.
type Line = (String, Vec<String>, bool);

fn table(game: &Game) -> Vec<Line> {
    let line = |label: String, strong: bool, points: &dyn Fn(&Sheet) -> Option<u16>| {
        let cell =
            |seat| points(game.sheet(seat)).map(|points| points.to_string()).unwrap_or_default();
        (label, game.setup().seats().map(cell).collect(), strong)
    };
    let rules = game.rules();
    let boxes = |upper: bool| {
        let categories =
            rules.categories().filter(move |category| category.face().is_some() == upper);
        categories.map(|category| {
            line(boxes::name(rules, category), false, &|sheet| sheet.written(category))
        })
    };
    let names = game.setup().players().iter().map(|player| names::tidy(player.name()));
    let mut lines = vec![(String::new(), names.collect(), true)];
    lines.extend(boxes(true));
    lines.push(line(pgettext("sheet", "Subtotal"), true, &|sheet| Some(sheet.upper_subtotal())));
    if !rules.bonus_tiers().is_empty() {
        lines.push(line(pgettext("sheet", "Bonus"), true, &|sheet| Some(sheet.upper_bonus())));
    }
    lines.extend(boxes(false));
    if rules.joker().is_some() {
        lines.push(line(pgettext("sheet", "Yahtzee Bonus"), true, &|sheet| {
            Some(sheet.yahtzee_bonus())
        }));
    }
    lines.push(line(pgettext("sheet", "Total"), true, &|sheet| Some(sheet.total())));
    lines
}

struct Page<'a>(&'a gtk::PrintContext);

impl Page<'_> {
    fn draw(&self, saved: &SavedGame) -> Result<(), cairo::Error> {
        let (game, cr) = (&saved.game, self.0.cairo_context());
        let width = self.0.width() - 2.0 * MARGIN;
        let facts =
            [rule_sets::labels(game.rules()).title, date(saved.updated), turn::outcome(game)];
        self.text("Fivefold", "Sans Bold 20", [MARGIN, MARGIN, width, 28.0]);
        self.text(&words::facts(facts), "Sans 10", [MARGIN, MARGIN + 28.0, width, 28.0]);

        let lines = table(game);
        let height = ((self.0.height() - 2.0 * MARGIN - HEADING) / lines.len() as f64).min(32.0);
        let players = game.setup().players().len() as f64;
        let cell = (width * 0.76 / players).min(120.0);
        let label = (width - cell * players).min(160.0);
        let indent = (self.0.width() - label - cell * players) / 2.0;
        let mirrored = gtk::Widget::default_direction() == gtk::TextDirection::Rtl;
        cr.set_line_width(0.5);
        for (row, (name, cells, strong)) in (0..).zip(&lines) {
            let top = MARGIN + HEADING + f64::from(row) * height;
            let mut left = indent;
            for (text, width) in
                [(name, label)].into_iter().chain(cells.iter().map(|text| (text, cell)))
            {
                let x = if mirrored { self.0.width() - left - width } else { left };
                let grey = if *strong { 0.92 } else { 1.0 };
                cr.rectangle(x, top, width, height);
                cr.set_source_rgb(grey, grey, grey);
                cr.fill_preserve()?;
                cr.set_source_rgb(0.45, 0.45, 0.45);
                cr.stroke()?;
                self.text(
                    text,
                    if *strong { "Sans Bold 10" } else { "Sans 10" },
                    [x + 3.0, top, width - 6.0, height],
                );
                left += width;
            }
        }
        Ok(())
    }

    /// Centred in the rectangle, on at most two lines.
    fn text(&self, text: &str, font: &str, [x, y, width, height]: [f64; 4]) {
        let layout = self.0.create_pango_layout();
        layout.set_font_description(Some(&pango::FontDescription::from_string(font)));
        layout.set_width(pango::units_from_double(width));
        layout.set_height(-2);
        layout.set_wrap(pango::WrapMode::WordChar);
        layout.set_ellipsize(pango::EllipsizeMode::End);
        layout.set_alignment(pango::Alignment::Center);
        layout.set_text(text);
        let cr = self.0.cairo_context();
        cr.set_source_rgb(0.0, 0.0, 0.0);
        cr.move_to(x, y + (height - f64::from(layout.pixel_size().1)) / 2.0);
        pangocairo::functions::show_layout(&cr, &layout);
        cr.new_path();
    }
}
