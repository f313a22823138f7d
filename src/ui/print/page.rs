//! Draws the page.

use gtk::{gdk, pango, prelude::*};

use crate::{
    ui::{style, widgets::draw_die_outline},
    view::{PrintedColumn, PrintedLine, Printout},
};

/// In points, as are the other lengths here.
const MARGIN: f64 = 24.0;
const HEADING_HEIGHT: f64 = 72.0;
const NAMES_HEIGHT: f64 = 64.0;
/// A short sheet leaves the rest of the page empty.
const MAX_ROW_HEIGHT: f64 = 56.0;
const NOTES_PADDING: f64 = 16.0;
const INK: gdk::RGBA = gdk::RGBA::BLACK;
const GOLD: gdk::RGBA = gdk::RGBA::new(0.965, 0.827, 0.176, 1.0);
/// Icons are drawn at so many pixels, and then reduced.
const ICON_PIXELS: i32 = 128;
const PALE_INK: gdk::RGBA = gdk::RGBA::new(0.4, 0.4, 0.4, 1.0);

/// The start, the top, the width and the height. The start is on the right in Arabic.
type Area = [f64; 4];

pub(super) fn to_pdf(pad: &Printout, paper: &gtk::PageSetup) -> Result<Vec<u8>, cairo::Error> {
    let unit = gtk::Unit::Points;
    let surface = cairo::PdfSurface::for_stream(
        paper.paper_width(unit),
        paper.paper_height(unit),
        Vec::<u8>::new(),
    )?;
    let cr = cairo::Context::new(&surface)?;
    cr.translate(paper.left_margin(unit), paper.top_margin(unit));
    Page { cr, width: paper.page_width(unit), height: paper.page_height(unit) }.draw(pad)?;
    let stream = surface.finish_output_stream().map_err(|_| cairo::Error::WriteError)?;
    Ok(*stream.downcast().expect("the stream is the vector given above"))
}

/// What a printer can reach of the paper.
struct Page {
    cr: cairo::Context,
    width: f64,
    height: f64,
}

impl Page {
    fn draw(&self, pad: &Printout) -> Result<(), cairo::Error> {
        let seats = pad.columns.len() as f64;
        let start = MARGIN;
        let width = self.width - 2.0 * MARGIN;
        let cell = (width * 0.72 / seats).min(width * 0.45);
        let label = width - cell * seats;
        let top = MARGIN + HEADING_HEIGHT + NAMES_HEIGHT;
        let notes = self.layout(&pad.notes.join("\n"), "Sans 8", width, false);
        notes.set_ellipsize(pango::EllipsizeMode::None);
        let notes_height = f64::from(notes.pixel_size().1) + NOTES_PADDING;
        let height = (self.height - MARGIN - top - notes_height) / pad.lines.len() as f64;
        let height = height.min(MAX_ROW_HEIGHT);
        self.draw_heading(pad, start, width)?;
        for (row, line) in (0..).zip(&pad.lines) {
            self.draw_line(line, [start, top + f64::from(row) * height, label, height], cell)?;
        }
        let bottom = top + height * pad.lines.len() as f64;
        self.show(&notes, [start, bottom, width, notes_height]);
        for (index, column) in pad.columns.iter().enumerate() {
            let start = start + label + cell * index as f64;
            let color = style::player_color(column.color);
            let head = [start, top - NAMES_HEIGHT, cell, NAMES_HEIGHT];
            self.fill(head, &color.with_alpha(0.14))?;
            self.fill([start, top - 2.0, cell, 2.0], &color)?;
            self.fill([start, head[1], 0.4, bottom - head[1]], &PALE_INK)?;
            self.draw_head(column, head)?;
            if column.has_won {
                self.fill([start, bottom - height, cell, height], &GOLD.with_alpha(0.35))?;
            }
        }
        self.fill(
            [start + width, top - NAMES_HEIGHT, 0.4, bottom - top + NAMES_HEIGHT],
            &PALE_INK,
        )?;
        self.fill([start, bottom - height, width, 1.2], &INK)
    }

    fn draw_heading(&self, pad: &Printout, start: f64, width: f64) -> Result<(), cairo::Error> {
        self.die(5, false, [start, MARGIN + 8.0, 38.0, 38.0])?;
        self.text(&pad.heading, "Sans Bold 18", [start + 46.0, MARGIN, width - 46.0, 36.0], false);
        self.text(&pad.facts, "Sans 9", [start + 46.0, MARGIN + 32.0, width - 46.0, 22.0], false);
        Ok(())
    }

    fn draw_head(
        &self,
        column: &PrintedColumn,
        [start, top, width, _]: Area,
    ) -> Result<(), cairo::Error> {
        // The trophy stands beside the emblem.
        let shift = if column.has_won && !column.emblem.is_empty() { 11.0 } else { 0.0 };
        self.text(&column.emblem, "Sans Bold 14", [start - shift, top + 2.0, width, 22.0], true);
        if column.has_won {
            self.icon("trophy", [start + width / 2.0 - 8.0 + shift, top + 2.0, 16.0, 22.0])?;
        }
        self.text(
            &column.name,
            if width < 70.0 { "Sans Bold 9" } else { "Sans Bold 12" },
            [start, top + 22.0, width, 24.0],
            true,
        );
        self.text(&column.note, "Sans 6", [start, top + 45.0, width, 16.0], true);
        Ok(())
    }

    fn icon(&self, name: &str, area @ [_, top, width, height]: Area) -> Result<(), cairo::Error> {
        let Some(display) = gdk::Display::default() else { return Ok(()) };
        let icon = gtk::IconTheme::for_display(&display).lookup_icon(
            &format!("fivefold-{name}-symbolic"),
            &[],
            ICON_PIXELS,
            1,
            gtk::TextDirection::Ltr,
            gtk::IconLookupFlags::empty(),
        );
        let snapshot = gtk::Snapshot::new();
        icon.snapshot_symbolic(&snapshot, ICON_PIXELS.into(), ICON_PIXELS.into(), &[INK]);
        let Some(node) = snapshot.to_node() else { return Ok(()) };
        let picture = cairo::ImageSurface::create(cairo::Format::ARgb32, ICON_PIXELS, ICON_PIXELS)?;
        node.draw(&cairo::Context::new(&picture)?);
        self.cr.save()?;
        self.cr.translate(self.left_of(area), top + (height - width) / 2.0);
        self.cr.scale(width / f64::from(ICON_PIXELS), width / f64::from(ICON_PIXELS));
        self.cr.set_source_surface(&picture, 0.0, 0.0)?;
        self.cr.paint()?;
        self.cr.restore()
    }

    fn draw_line(
        &self,
        line: &PrintedLine,
        [start, top, label, height]: Area,
        cell: f64,
    ) -> Result<(), cairo::Error> {
        let width = label + cell * line.cells.len() as f64;
        if line.is_sum {
            self.fill([start, top, width, height], &INK.with_alpha(0.06))?;
        }
        self.fill([start, top + height, width, 0.4], &PALE_INK)?;
        let size = if label < 180.0 { 11 } else { 14 };
        let font = &format!("Sans {} {size}", if line.is_sum { "Bold" } else { "" });
        let mut indent = 0.0;
        if let Some(face) = &line.title.face {
            self.die(face.pips.into(), face.color.is_some(), [start + 4.0, top, 15.0, height])?;
            indent = 21.0;
        }
        if let Some(icon) = line.title.icon {
            self.icon(icon, [start + 4.0, top, 15.0, height])?;
            indent = 21.0;
        }
        self.text(
            &line.title.text,
            font,
            [start + indent, top, label - indent - 22.0, height],
            false,
        );
        self.text(&line.worth, "Sans Italic 8", [start + label - 26.0, top, 26.0, height], true);
        for (index, text) in (0..).zip(&line.cells) {
            self.text(
                text,
                font,
                [start + label + cell * f64::from(index), top, cell, height],
                true,
            );
        }
        Ok(())
    }

    fn left_of(&self, [start, _, width, _]: Area) -> f64 {
        if is_mirrored() { self.width - start - width } else { start }
    }

    fn fill(&self, area: Area, color: &gdk::RGBA) -> Result<(), cairo::Error> {
        self.cr.set_source_color(color);
        self.cr.rectangle(self.left_of(area), area[1], area[2], area[3]);
        self.cr.fill()
    }

    fn die(
        &self,
        face: u32,
        colored: bool,
        area @ [_, top, width, height]: Area,
    ) -> Result<(), cairo::Error> {
        self.cr.save()?;
        self.cr.translate(self.left_of(area) + width / 2.0, top + height / 2.0);
        self.cr.scale(width / 2.0, width / 2.0);
        self.cr.set_source_color(&INK);
        draw_die_outline(&self.cr, face, colored)?;
        self.cr.restore()
    }

    /// In the middle of the area or at its start.
    fn text(&self, text: &str, font: &str, area: Area, centered: bool) {
        self.show(&self.layout(text, font, area[2], centered), area);
    }

    /// Lays the text out on at most two lines.
    fn layout(&self, text: &str, font: &str, width: f64, centered: bool) -> pango::Layout {
        let context = pangocairo::functions::create_context(&self.cr);
        // A font's points are then the page's.
        pangocairo::functions::context_set_resolution(&context, 72.0);
        context.set_round_glyph_positions(false);
        context.set_base_dir(if is_mirrored() {
            pango::Direction::Rtl
        } else {
            pango::Direction::Ltr
        });
        let layout = pango::Layout::new(&context);
        layout.set_auto_dir(false);
        layout.set_font_description(Some(&pango::FontDescription::from_string(font)));
        layout.set_width(pango::units_from_double(width - 8.0));
        layout.set_height(-2);
        layout.set_wrap(pango::WrapMode::WordChar);
        layout.set_ellipsize(pango::EllipsizeMode::End);
        layout.set_alignment(match (centered, is_mirrored()) {
            (true, _) => pango::Alignment::Center,
            (false, true) => pango::Alignment::Right,
            (false, false) => pango::Alignment::Left,
        });
        layout.set_text(text);
        layout
    }

    fn show(&self, layout: &pango::Layout, area @ [_, top, _, height]: Area) {
        let cr = &self.cr;
        cr.set_source_color(&INK);
        cr.move_to(
            self.left_of(area) + 4.0,
            top + (height - f64::from(layout.pixel_size().1)) / 2.0,
        );
        pangocairo::functions::show_layout(cr, layout);
        cr.new_path();
    }
}

fn is_mirrored() -> bool {
    gtk::Widget::default_direction() == gtk::TextDirection::Rtl
}
