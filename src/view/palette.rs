use crate::{Mark, Rules};

/// CSS colours for the canvas. `www/style.css` has the same ones for the rest of the page.
#[derive(Clone, Copy)]
pub struct Palette {
    pub paper: &'static str,
    pub ink: &'static str,
    pub ruling: &'static str,
    pub highlight: &'static str,
    pub advice: &'static str,
    pub warning: &'static str,
    o: &'static str,
    x: &'static str,
}

impl Palette {
    /// The paper, ink and red are the original demo's.
    pub const LIGHT: Self = Self {
        paper: "#ffffff",
        ink: "#000000",
        ruling: "#b4c3d3",
        highlight: "#f0c63c",
        advice: "#17744a",
        warning: "#f0823c",
        o: "#dd3344",
        x: "#1f5fbf",
    };
    pub const DARK: Self = Self {
        paper: "#22252b",
        ink: "#e6e2d8",
        ruling: "#4b5461",
        highlight: "#b9a25a",
        advice: "#6fd6a0",
        warning: "#c9763a",
        o: "#ff7480",
        x: "#7db4ff",
    };
    /// The user's own system colours.
    pub const FORCED: Self = Self {
        paper: "Canvas",
        ink: "CanvasText",
        ruling: "CanvasText",
        highlight: "Highlight",
        advice: "Highlight",
        warning: "Mark",
        o: "CanvasText",
        x: "LinkText",
    };

    /// Tic-tac-toe has one colour for both marks, like the demo.
    pub fn mark(&self, rules: Rules, mark: Mark) -> &'static str {
        if mark == Mark::O || rules == Rules::TIC_TAC_TOE { self.o } else { self.x }
    }
}
