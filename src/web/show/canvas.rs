//! Paints a scene at the screen's own resolution.

use std::f64::consts::TAU;

use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{CanvasRenderingContext2d, CanvasWindingRule, HtmlCanvasElement, HtmlElement};

use crate::view::shape::FONT;
use crate::{
    game::Game,
    rules::Rules,
    teacher::Sign,
    view::{
        geometry::{Point, cell_centres},
        motion::Motion,
        palette::Palette,
        picture::Picture,
        scene::Scene,
        shape::{Painted, Shape},
        style::BoardStyle,
    },
    web::dom,
};

pub fn paint(canvas: &HtmlCanvasElement, rules: Rules, shapes: &[Painted]) {
    let (on_page, ratio) = (canvas.get_bounding_client_rect(), dom::window().device_pixel_ratio());
    let (width, height) = ((on_page.width() * ratio).round(), (on_page.height() * ratio).round());
    if (canvas.width(), canvas.height()) != (width as u32, height as u32) {
        canvas.set_width(width as u32);
        canvas.set_height(height as u32);
    }
    let cell = (width / f64::from(rules.width()), height / f64::from(rules.height()));
    Pen::new(canvas, cell, 0.0).draw_all(shapes);
}

/// How small pictures of games are drawn.
#[derive(Clone, Copy, PartialEq)]
pub struct Thumbnails {
    pub palette: Palette,
    pub has_pieces: bool,
    /// About as many CSS pixels as they get. Scaled down much further, thin lines would vanish.
    pub size: f64,
}

impl Thumbnails {
    /// With no game, the canvas is hidden.
    pub fn paint(self, canvas: &HtmlElement, game: Option<&Game>, signs: &[Sign]) {
        canvas.set_hidden(game.is_none());
        let Some(game) = game else { return };
        let (canvas, rules): (&HtmlCanvasElement, _) = (canvas.unchecked_ref(), game.rules());
        let pixels = (self.size * dom::window().device_pixel_ratio()) as u32;
        let cell = pixels.div_ceil(rules.width().max(rules.height()).into());
        canvas.set_width(cell * u32::from(rules.width()));
        canvas.set_height(cell * u32::from(rules.height()));
        // A set-up has no numbers, and no mark on its last move.
        let (look, plain) =
            (BoardStyle::of(game, self.has_pieces), game.clone().starting_after(usize::MAX));
        let shapes =
            Scene { signs, ..Scene::still(&plain, &Motion::default(), self.palette, look) }
                .shapes();
        dom::set_attribute(canvas, "data-look", Some(look.into()));
        Pen::new(canvas, (cell.into(), cell.into()), 0.0).draw_all(&shapes);
    }
}

/// The picture as the address of a PNG file.
pub fn png(picture: &Picture) -> String {
    let canvas: HtmlCanvasElement =
        dom::document().create_element("canvas").unwrap_throw().unchecked_into();
    let cell = picture.pixels_per_cell;
    canvas.set_width((picture.size.0 * cell) as u32);
    canvas.set_height((picture.size.1 * cell) as u32);
    Pen::new(&canvas, (cell, cell), picture.margin).draw_all(&picture.shapes);
    canvas.to_data_url().unwrap_throw()
}

struct Pen {
    context: CanvasRenderingContext2d,
    /// A cell's size in pixels.
    cell: Point,
    /// From the canvas's corner to the grid's, in cells.
    margin: f64,
}

impl Pen {
    fn new(canvas: &HtmlCanvasElement, cell: Point, margin: f64) -> Self {
        let context = canvas.get_context("2d").ok().flatten().unwrap_throw().unchecked_into();
        Self { context, cell, margin }
    }

    fn draw_all(&self, shapes: &[Painted]) {
        shapes.iter().try_for_each(|painted| self.draw(painted)).unwrap_throw();
    }

    fn place(&self, (x, y): Point) -> Point {
        self.pixels((x + self.margin, y + self.margin))
    }

    fn pixels(&self, (x, y): Point) -> Point {
        (x * self.cell.0, y * self.cell.1)
    }

    fn draw(&self, &Painted { ref shape, colour, opacity }: &Painted) -> Result<(), JsValue> {
        let context = &self.context;
        context.set_global_alpha(opacity);
        context.set_fill_style_str(colour);
        context.set_stroke_style_str(colour);
        context.begin_path();
        match *shape {
            Shape::Block { corner, size } => {
                let ((x, y), (width, height)) = (self.place(corner), self.pixels(size));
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
            Shape::Stroke { width, .. }
            | Shape::Cross { width, .. }
            | Shape::Frame { width, .. } => {
                let (strokes, ends) = shape.strokes();
                strokes.iter().for_each(|points| self.trace(points));
                self.stroke(width, ends);
            }
            Shape::Outline { centre, reach, corner, width } => {
                self.outline(centre, reach, corner)?;
                self.stroke(width, "butt");
            }
            Shape::Plate { columns, rows, reach, corner } => {
                let ((x, y), (width, height)) =
                    (self.place((0.0, 0.0)), self.pixels((columns.into(), rows.into())));
                context.rect(x, y, width, height);
                cell_centres(columns, rows)
                    .try_for_each(|centre| self.outline(centre, reach, corner))?;
                context.fill_with_canvas_winding_rule(CanvasWindingRule::Evenodd);
            }
            Shape::Ring { centre, radius, width } => {
                self.circle(centre, radius)?;
                self.stroke(width, "butt");
            }
            Shape::Dot { centre, radius } => {
                self.circle(centre, radius)?;
                context.fill();
            }
            Shape::Text { centre, size, ref text } => {
                let ((x, y), size) = (self.place(centre), size * self.cell.0);
                context.set_font(&format!("600 {}px {FONT}", size.round() as u32));
                context.set_text_align("center");
                context.fill_text(text, x, y + 0.36 * size)?;
            }
        }
        Ok(())
    }

    fn trace(&self, points: &[Point]) {
        for (index, (x, y)) in points.iter().map(|&point| self.place(point)).enumerate() {
            if index == 0 { self.context.move_to(x, y) } else { self.context.line_to(x, y) }
        }
    }

    fn outline(&self, (x, y): Point, reach: f64, corner: f64) -> Result<(), JsValue> {
        let ((x, y), (width, height)) =
            (self.place((x - reach, y - reach)), self.pixels((2.0 * reach, 2.0 * reach)));
        self.context.round_rect_with_f64(x, y, width, height, corner * self.cell.0)
    }

    fn circle(&self, centre: Point, radius: f64) -> Result<(), JsValue> {
        let (x, y) = self.place(centre);
        self.context.arc(x, y, radius * self.cell.0, 0.0, TAU)
    }

    fn stroke(&self, width: f64, ends: &str) {
        self.context.set_line_width(width * self.cell.0);
        self.context.set_line_cap(ends);
        self.context.set_line_join("round");
        self.context.stroke();
    }
}
