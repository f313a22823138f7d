//! Draws the page.

use gtk::pango;

use crate::{
    i18n::pgettext,
    model::dates::local_date,
    rules::{Game, Sheet},
    store::SavedGame,
    words::{boxes, join, players, rule_sets, status},
};

/// In points, as are the other lengths here.
const MARGIN: f64 = 24.0;
const HEADING_HEIGHT: f64 = 64.0;

pub(super) fn to_pdf(saved: &SavedGame, paper: &gtk::PageSetup) -> Result<Vec<u8>, cairo::Error> {
    let unit = gtk::Unit::Points;
    let surface = cairo::PdfSurface::for_stream(
        paper.paper_width(unit),
        paper.paper_height(unit),
        Vec::<u8>::new(),
    )?;
    let cr = cairo::Context::new(&surface)?;
    cr.translate(paper.left_margin(unit), paper.top_margin(unit));
    Page { cr, width: paper.page_width(unit), height: paper.page_height(unit) }.draw(saved)?;
    let stream = surface.finish_output_stream().map_err(|_| cairo::Error::WriteError)?;
    Ok(*stream.downcast().expect("the stream is the vector given above"))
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
    let names = game.setup().seats().map(|seat| players::name(game, seat));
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

/// What a printer can reach of the paper.
struct Page {
    cr: cairo::Context,
    width: f64,
    height: f64,
}

impl Page {
    fn draw(&self, saved: &SavedGame) -> Result<(), cairo::Error> {
        let (game, cr) = (&saved.game, &self.cr);
        let width = self.width - 2.0 * MARGIN;
        let facts =
            [rule_sets::title(game.rules()), local_date(saved.updated), status::outcome(game)];
        self.text("Fivefold", "Sans Bold 20", [MARGIN, MARGIN, width, 28.0]);
        self.text(&join::with_dots(facts), "Sans 10", [MARGIN, MARGIN + 28.0, width, 28.0]);

        let lines = table(game);
        let height = ((self.height - 2.0 * MARGIN - HEADING_HEIGHT) / lines.len() as f64).min(32.0);
        let seats = game.setup().players().len() as f64;
        let cell = (width * 0.76 / seats).min(120.0);
        let label = (width - cell * seats).min(160.0);
        let indent = (self.width - label - cell * seats) / 2.0;
        let mirrored = gtk::Widget::default_direction() == gtk::TextDirection::Rtl;
        cr.set_line_width(0.5);
        for (row, (name, cells, strong)) in (0..).zip(&lines) {
            let top = MARGIN + HEADING_HEIGHT + f64::from(row) * height;
            let mut left = indent;
            for (text, width) in
                [(name, label)].into_iter().chain(cells.iter().map(|text| (text, cell)))
            {
                let x = if mirrored { self.width - left - width } else { left };
                let gray = if *strong { 0.92 } else { 1.0 };
                cr.rectangle(x, top, width, height);
                cr.set_source_rgb(gray, gray, gray);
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

    /// Centered in the rectangle, on at most two lines.
    fn text(&self, text: &str, font: &str, [x, y, width, height]: [f64; 4]) {
        let cr = &self.cr;
        let context = pangocairo::functions::create_context(cr);
        // A font's points are then the page's.
        pangocairo::functions::context_set_resolution(&context, 72.0);
        context.set_round_glyph_positions(false);
        let layout = pango::Layout::new(&context);
        layout.set_font_description(Some(&pango::FontDescription::from_string(font)));
        layout.set_width(pango::units_from_double(width));
        layout.set_height(-2);
        layout.set_wrap(pango::WrapMode::WordChar);
        layout.set_ellipsize(pango::EllipsizeMode::End);
        layout.set_alignment(pango::Alignment::Center);
        layout.set_text(text);
        cr.set_source_rgb(0.0, 0.0, 0.0);
        cr.move_to(x, y + (height - f64::from(layout.pixel_size().1)) / 2.0);
        pangocairo::functions::show_layout(cr, &layout);
        cr.new_path();
    }
}
