//! Draws a die, lying or in mid-air, as a rounded cube seen straight on.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use gtk::cairo::{self, Context, Error};

use crate::rules::Face;

type Vector = [f64; 3];
type Color = [f64; 3];

/// The radius of the edges, in a cube that reaches from −1 to 1.
const ROUNDING: f64 = 0.38;
const IVORY: Color = [1.0, 0.992, 0.965];
const INK: Color = [0.14, 0.12, 0.19];

/// The body of each color. Their pips differ in shape too, for those who cannot tell them apart.
const COLORED: [Color; 3] = [[1.0, 0.68, 0.64], [0.62, 0.94, 0.68], [0.68, 0.83, 1.0]];

fn color_of(pips: u32, colored: bool) -> Option<usize> {
    Face::new(pips as u8).filter(|_| colored).map(Face::color)
}

/// A rotation about an axis, away from lying flat.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tilt {
    /// The axis's direction on the table.
    pub(super) heading: f64,
    pub(super) angle: f64,
}

impl Tilt {
    fn axes(self) -> [Vector; 3] {
        [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]].map(|axis| self.rotate(axis))
    }

    /// Rodrigues' rotation. The axis leans out of the table, so that the die also spins.
    fn rotate(self, vector: Vector) -> Vector {
        let axis = [0.92 * self.heading.cos(), 0.92 * self.heading.sin(), 0.392];
        let along: f64 = (0..3).map(|at| axis[at] * vector[at]).sum();
        let (sin, cos) = self.angle.sin_cos();
        std::array::from_fn(|at| {
            let next = (at + 1) % 3;
            let last = (at + 2) % 3;
            let across = axis[next] * vector[last] - axis[last] * vector[next];
            vector[at] * cos + across * sin + axis[at] * along * (1.0 - cos)
        })
    }
}

/// One side that faces the viewer: its pips, and the matrix that lays a square onto it.
struct Side {
    pips: u32,
    normal: Vector,
    across: Vector,
    down: Vector,
}

impl Side {
    fn matrix(&self) -> cairo::Matrix {
        let distance = 0.9;
        let Self { across, down, normal, .. } = self;
        cairo::Matrix::new(
            across[0],
            across[1],
            down[0],
            down[1],
            normal[0] * distance,
            normal[1] * distance,
        )
    }
}

fn visible_sides(face: u32, tilt: Tilt) -> Vec<Side> {
    let axes = tilt.axes();
    let mut others = (1..=3).filter(|pips| *pips != face.min(7 - face));
    let fronts = [others.next().unwrap_or(1), others.next().unwrap_or(2), face];
    let sides = (0..3).map(|at| {
        let facing = axes[at][2].signum();
        Side {
            pips: if facing > 0.0 { fronts[at] } else { 7 - fronts[at] },
            normal: axes[at].map(|part| part * facing),
            across: axes[(at + 1) % 3],
            down: axes[(at + 2) % 3],
        }
    });
    // A side seen edge-on has no area, and cairo refuses its matrix.
    sides.filter(|side| side.normal[2] > 0.02).collect()
}

fn set_color(cr: &Context, [red, green, blue]: Color, light: f64) {
    cr.set_source_rgb(red * light, green * light, blue * light);
}

fn rounded_square(cr: &Context, half: f64, radius: f64) {
    let inner = half - radius;
    cr.new_sub_path();
    for (quarter, (x, y)) in
        [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)].into_iter().enumerate()
    {
        let start = quarter as f64 * FRAC_PI_2;
        cr.arc(x * inner, y * inner, radius, start, start + FRAC_PI_2);
    }
    cr.close_path();
}

fn trace_pips(cr: &Context, pips: u32, colored: bool) {
    let radius = if pips == 1 { 0.27 } else { 0.19 };
    let pairs: &[(f64, f64)] = &[(1.0, -1.0), (1.0, 1.0), (1.0, 0.0)][..pips as usize / 2];
    let mirrored = pairs.iter().flat_map(|(x, y)| [(*x, *y), (-x, -y)]);
    for (x, y) in mirrored.chain((pips % 2 == 1).then_some((0.0, 0.0))) {
        cr.new_sub_path();
        let x = x * 0.47;
        let y = y * 0.5;
        match color_of(pips, colored) {
            Some(1) => cr.rectangle(x - radius, y - radius, 2.0 * radius, 2.0 * radius),
            Some(2) => {
                for (across, down) in [(1.35, 0.0), (0.0, 1.35), (-1.35, 0.0), (0.0, -1.35)] {
                    cr.line_to(x + across * radius, y + down * radius);
                }
            }
            _ => cr.arc(x, y, radius, 0.0, TAU),
        }
    }
}

/// The cube's outline, `drop` lower: that of a smaller cube, with an arc round each corner.
fn fill_outline(cr: &Context, tilt: Tilt, drop: f64, grow: f64) -> Result<(), Error> {
    // Seen from the front, the outline has two edges along each axis. Here is the half that goes down.
    let mut edges = tilt.axes().map(|[x, y, _]| {
        let length = 2.0 * (1.0 - ROUNDING) * y.signum();
        (x * length, y * length)
    });
    let direction = |(x, y): (f64, f64)| y.atan2(x);
    edges.sort_by(|one, other| direction(*one).total_cmp(&direction(*other)));
    let start = edges.iter().fold((0.0, 0.0), |(x, y), edge| (x - edge.0 / 2.0, y - edge.1 / 2.0));
    for (side, turn) in [(1.0, -FRAC_PI_2), (-1.0, FRAC_PI_2)] {
        let (mut x, mut y) = start;
        let mut from = direction(edges[2]) - PI;
        for edge in edges {
            let to = direction(edge);
            cr.arc(side * x, side * y + drop, ROUNDING + grow, from.min(to) + turn, to + turn);
            x += edge.0;
            y += edge.1;
            from = to;
        }
    }
    cr.fill()
}

/// Draws a die that reaches from −1 to 1, with its shadow a little beyond.
pub(super) fn draw_solid(cr: &Context, face: u32, colored: bool, tilt: Tilt) -> Result<(), Error> {
    let body = |pips| color_of(pips, colored).map_or(IVORY, |color| COLORED[color]);
    for grow in [0.01, 0.04, 0.08] {
        cr.set_source_rgba(0.0, 0.0, 0.0, 0.09);
        fill_outline(cr, tilt, 0.14, grow)?;
    }
    cr.set_source_rgba(0.0, 0.0, 0.0, 0.22);
    fill_outline(cr, tilt, 0.0, 0.02)?;
    for (drop, light) in [(0.1, 0.74), (0.0, 0.93)] {
        set_color(cr, body(face), light);
        fill_outline(cr, tilt, drop, 0.0)?;
    }
    for side in visible_sides(face, tilt) {
        cr.save()?;
        cr.transform(side.matrix());
        let inset = 0.72 + 0.21 * side.normal[2].powi(8);
        rounded_square(cr, inset, ROUNDING - 0.05);
        // The light comes from above and a little from the left, so that no two sides look alike.
        let [right, down, front] = side.normal;
        set_color(cr, body(side.pips), (0.8 + 0.2 * front - 0.14 * down - 0.08 * right).min(1.0));
        cr.fill()?;
        trace_pips(cr, side.pips, colored);
        set_color(cr, INK, 1.0);
        cr.fill()?;
        cr.restore()?;
    }
    Ok(())
}

/// Draws a die as a line drawing in the current color.
pub(crate) fn draw_outline(cr: &Context, face: u32, colored: bool) -> Result<(), Error> {
    let line = 0.14;
    rounded_square(cr, 1.0 - line / 2.0, ROUNDING);
    cr.set_line_width(line);
    cr.stroke()?;
    cr.scale(0.88, 0.88);
    trace_pips(cr, face, colored);
    cr.fill()
}
