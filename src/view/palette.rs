/// CSS colours for the canvas. `www/source/board.css` has the same ones for the rest of the page.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Palette {
    pub paper: &'static str,
    pub ink: &'static str,
    pub wood: &'static str,
    /// Lines on the wood.
    pub grain: &'static str,
    /// Behind a winning line.
    pub glow: &'static str,
    pub highlight: &'static str,
    pub advice: &'static str,
    pub warning: &'static str,
    pub o: &'static str,
    pub x: &'static str,
}

impl Palette {
    /// The paper, ink and red are the original demo's.
    pub const LIGHT: Self = Self {
        paper: "#ffffff",
        ink: "#000000",
        wood: "#ebcf9a",
        grain: "#8a6a38",
        glow: "#ffe566",
        highlight: "#f0b81e",
        advice: "#17744a",
        warning: "#f0823c",
        o: "#dd3344",
        x: "#1f5fbf",
    };
    #[cfg(any(target_arch = "wasm32", test))]
    pub const DARK: Self = Self {
        paper: "#22252b",
        ink: "#e6e2d8",
        wood: "#4f4130",
        grain: "#a08a66",
        glow: "#7d6a14",
        highlight: "#e3bf4f",
        advice: "#6fd6a0",
        warning: "#c9763a",
        o: "#ff7480",
        x: "#7db4ff",
    };
    /// The user's own system colours.
    #[cfg(target_arch = "wasm32")]
    pub const FORCED: Self = Self {
        paper: "Canvas",
        ink: "CanvasText",
        wood: "Canvas",
        grain: "CanvasText",
        glow: "Mark",
        highlight: "Highlight",
        advice: "Highlight",
        warning: "Mark",
        o: "CanvasText",
        x: "LinkText",
    };
}
