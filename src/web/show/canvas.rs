//! Paints a scene at the screen's own resolution.

use std::f64::consts::TAU;

use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::{
    Rules,
    view::{
        geometry::Point,
        scene::{Painted, Shape},
    },
    web::{dom, id::Id},
};

pub fn paint(rules: Rules, shapes: &[Painted]) {
    let canvas: HtmlCanvasElement = dom::get(Id::Board);
    let (on_page, ratio) = (canvas.get_bounding_client_rect(), dom::window().device_pixel_ratio());
    let (width, height) = ((on_page.width() * ratio).round(), (on_page.height() * ratio).round());
    if (canvas.width(), canvas.height()) != (width as u32, height as u32) {
        canvas.set_width(width as u32);
        canvas.set_height(height as u32);
    }
    let context = canvas.get_context("2d").ok().flatten().unwrap_throw().unchecked_into();
    let pen = Pen {
        context,
        cell: (width / f64::from(rules.width()), height / f64::from(rules.height())),
    };
    shapes.iter().try_for_each(|painted| pen.draw(painted)).unwrap_throw();
}

struct Pen {
    context: CanvasRenderingContext2d,
    /// A cell's size in pixels.
    cell: Point,
}

impl Pen {
    fn pixels(&self, (x, y): Point) -> Point {
        (x * self.cell.0, y * self.cell.1)
    }

    fn draw(&self, &Painted { shape, colour, opacity }: &Painted) -> Result<(), JsValue> {
        let context = &self.context;
        context.set_global_alpha(opacity);
        context.set_fill_style_str(colour);
        context.set_stroke_style_str(colour);
        context.begin_path();
        match shape {
            Shape::Block { corner, size } => {
                let ((x, y), (width, height)) = (self.pixels(corner), self.pixels(size));
                let (width, height) = (width.round().max(1.0), height.round().max(1.0));
                let canvas = context.canvas().unwrap_throw();
                let inside =
                    |at: f64, length: f64, end: u32| at.round().min(f64::from(end) - length);
                context.fill_rect(
                    inside(x, width, canvas.width()),
                    inside(y, height, canvas.height()),
                    width,
                    height,
                );
            }
            Shape::Stroke { from, to, width } => {
                self.trace(&[from, to]);
                self.stroke(width, "round");
            }
            Shape::Cross { centre: (x, y), reach, width } => {
                self.trace(&[(x - reach, y - reach), (x + reach, y + reach)]);
                self.trace(&[(x + reach, y - reach), (x - reach, y + reach)]);
                self.stroke(width, "butt");
            }
            Shape::Ring { centre, radius, width } => {
                self.circle(centre, radius)?;
                self.stroke(width, "butt");
            }
            Shape::Dot { centre, radius } => {
                self.circle(centre, radius)?;
                context.fill();
            }
            Shape::Frame { centre: (x, y), width } => {
                const CORNER: f64 = 0.42;
                const ARM_END: f64 = 0.22;
                for (right, down) in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)] {
                    let at = |across: f64, along: f64| (x + right * across, y + down * along);
                    self.trace(&[at(ARM_END, CORNER), at(CORNER, CORNER), at(CORNER, ARM_END)]);
                }
                self.stroke(width, "round");
            }
        }
        Ok(())
    }

    fn trace(&self, points: &[Point]) {
        for (index, (x, y)) in points.iter().map(|&point| self.pixels(point)).enumerate() {
            if index == 0 { self.context.move_to(x, y) } else { self.context.line_to(x, y) }
        }
    }

    fn circle(&self, centre: Point, radius: f64) -> Result<(), JsValue> {
        let (x, y) = self.pixels(centre);
        self.context.arc(x, y, radius * self.cell.0, 0.0, TAU)
    }

    fn stroke(&self, width: f64, ends: &str) {
        self.context.set_line_width(width * self.cell.0);
        self.context.set_line_cap(ends);
        self.context.set_line_join("round");
        self.context.stroke();
    }
}
