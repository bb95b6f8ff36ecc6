//! Repaints the canvas when something about it changes, and each frame only while pieces move.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use gloo_render::{AnimationFrame, request_animation_frame};
use wasm_bindgen::UnwrapThrowExt;

use super::canvas;
use crate::{
    controller::Screen,
    library::Colours,
    view::{look::Look, motion::Motion, palette::Palette, scene::Scene},
    web::{dom, id::Id},
};

pub const DARK: &str = "(prefers-color-scheme: dark)";
pub const FORCED: &str = "(forced-colors: active)";

pub fn is_dark(colours: Colours) -> bool {
    colours == Colours::Dark || colours == Colours::System && dom::prefers(DARK)
}

pub fn palette(colours: Colours) -> Palette {
    match (dom::prefers(FORCED), is_dark(colours)) {
        (true, _) => Palette::FORCED,
        (false, true) => Palette::DARK,
        (false, false) => Palette::LIGHT,
    }
}

#[derive(Default)]
pub struct Painter {
    screen: RefCell<Option<Rc<Screen>>>,
    motion: RefCell<Motion>,
    /// Dropping it calls the frame off.
    next_frame: Cell<Option<AnimationFrame>>,
}

impl Painter {
    /// Paints, and again whenever the browser loses or rescales the pixels.
    pub fn connect(&'static self) {
        // A browser may drop the pixels of a page that is out of sight.
        dom::on(Id::Board, "contextrestored", |_| self.paint());
        self.follow_pixel_ratio();
    }

    /// Zooming, or moving to another screen, can change the ratio without changing the board's size.
    fn follow_pixel_ratio(&'static self) {
        self.paint();
        let ratio = js_sys::Number::from(dom::window().device_pixel_ratio())
            .to_string_with_radix(10)
            .unwrap_throw();
        if let Ok(Some(query)) =
            dom::window().match_media(&format!("(resolution: {}dppx)", String::from(ratio)))
        {
            gloo_events::EventListener::once(&query, "change", |_| self.follow_pixel_ratio())
                .forget();
        }
    }

    pub fn set_screen(&self, screen: &Rc<Screen>) {
        let still = dom::prefers("(prefers-reduced-motion: reduce)");
        self.motion.borrow_mut().show(screen.board.game.position(), dom::now(), still);
        self.screen.replace(Some(Rc::clone(screen)));
    }

    /// Milliseconds until the last piece has landed.
    pub fn time_to_land(&self) -> u32 {
        self.motion.borrow().time_to_land(dom::now()).ceil() as u32
    }

    pub fn paint(&'static self) {
        let (screen, motion, now) = (self.screen.borrow(), self.motion.borrow(), dom::now());
        let Some(Screen { board, colours, .. }) = screen.as_deref() else { return };
        let scene = Scene {
            game: &board.game,
            motion: &motion,
            palette: palette(*colours),
            look: Look::of(&board.game, board.has_pieces),
            now,
            pointed: board.pointed,
            aiming: board.is_aiming,
            advised: board.advised,
            signs: &board.signs,
            parities: board.parities,
        };
        canvas::paint(board.game.rules(), &scene.shapes());
        self.next_frame
            .set(motion.is_moving(now).then(|| request_animation_frame(|_| self.paint())));
    }
}
