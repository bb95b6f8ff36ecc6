//! A picture as SVG.

use super::{
    geometry::{Point, cell_centres},
    picture::Picture,
    shape::{FONT, Painted, Shape},
};

impl Picture {
    pub fn to_svg(&self) -> String {
        let Self { margin, size: (width, height), pixels_per_cell, .. } = *self;
        let [across, down] = [width, height].map(|cells| (cells * pixels_per_cell).round());
        let shapes: String =
            self.shapes.iter().map(|painted| self.element(painted) + "\n").collect();
        let offset = self.pixels(margin);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{across}\" height=\"{down}\" viewBox=\"-{offset} -{offset} {across} {down}\" font-family=\"{FONT}\" font-weight=\"600\" text-anchor=\"middle\" stroke-linejoin=\"round\">\n{shapes}</svg>\n"
        )
    }

    fn pixels(&self, cells: f64) -> f64 {
        (cells * self.pixels_per_cell * 10.0).round() / 10.0
    }

    fn outline(&self, (x, y): Point, reach: f64, corner: f64) -> String {
        let [x, y, side, r] = [x - reach + corner, y - reach, 2.0 * (reach - corner), corner]
            .map(|it| self.pixels(it));
        let arc = format!("a{r},{r} 0 0 1");
        format!(
            "M{x},{y}h{side}{arc} {r},{r}v{side}{arc} -{r},{r}h-{side}{arc} -{r},-{r}v-{side}{arc} {r},-{r}z"
        )
    }

    fn element(&self, Painted { shape, colour, opacity }: &Painted) -> String {
        let at = |(x, y): Point| (self.pixels(x), self.pixels(y));
        let filled = format!("fill=\"{colour}\" opacity=\"{opacity}\"");
        let stroked = |width| {
            let width = self.pixels(width);
            format!(
                "fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width}\" opacity=\"{opacity}\""
            )
        };
        let circle = |centre, radius, paint| {
            let ((x, y), radius) = (at(centre), self.pixels(radius));
            format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" {paint}/>")
        };
        match *shape {
            Shape::Block { corner, size } => {
                let ((x, y), (width, height)) = (at(corner), at(size));
                format!(
                    "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" {filled}/>"
                )
            }
            Shape::Outline { centre, reach, corner, width } => {
                format!("<path d=\"{}\" {}/>", self.outline(centre, reach, corner), stroked(width))
            }
            Shape::Plate { columns, rows, reach, corner } => {
                let (width, height) = at((columns.into(), rows.into()));
                let holes: String = cell_centres(columns, rows)
                    .map(|centre| self.outline(centre, reach, corner))
                    .collect();
                format!(
                    "<path d=\"M0,0H{width}V{height}H0z{holes}\" fill-rule=\"evenodd\" {filled}/>"
                )
            }
            Shape::Ring { centre, radius, width } => circle(centre, radius, stroked(width)),
            Shape::Dot { centre, radius } => circle(centre, radius, filled),
            // The words are our own numbers and labels, with nothing to escape.
            Shape::Text { centre, size, ref text } => {
                let ((x, y), size) = (at(centre), self.pixels(size));
                format!(
                    "<text x=\"{x}\" y=\"{y}\" dy=\"0.36em\" font-size=\"{size}\" {filled}>{text}</text>"
                )
            }
            Shape::Stroke { width, .. }
            | Shape::Cross { width, .. }
            | Shape::Frame { width, .. } => {
                let (strokes, ends) = shape.strokes();
                let point = |&point: &Point| format!(" {},{}", at(point).0, at(point).1);
                let stroke = |points: &Vec<Point>| {
                    format!("M{}", points.iter().map(point).collect::<String>())
                };
                let path: String = strokes.iter().map(stroke).collect();
                format!("<path d=\"{path}\" stroke-linecap=\"{ends}\" {}/>", stroked(width))
            }
        }
    }
}
