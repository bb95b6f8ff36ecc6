//! Soft notes, made on the spot.

use std::cell::OnceCell;

use wasm_bindgen::JsValue;
use web_sys::AudioContext;

use crate::rules::{Mark, Outcome};

/// The audio device is opened only once sound is switched on.
#[derive(Default)]
pub struct Sound(OnceCell<Option<AudioContext>>);

impl Sound {
    /// A note for `mark`'s move, and a few more if it ended the game.
    pub fn play(&self, mark: Mark, outcome: Option<&Outcome>) {
        let Some(context) = self.0.get_or_init(|| AudioContext::new().ok()) else { return };
        let first = if mark == Mark::O { 523.0 } else { 392.0 };
        let more: &[f32] = match outcome {
            Some(Outcome::Win { .. }) => &[1.25, 1.5, 2.0],
            Some(Outcome::Draw) => &[1.0, 0.75],
            None => &[],
        };
        // Silence is all that a refusal costs.
        drop(context.resume());
        for (ratio, step) in [1.0].iter().chain(more).zip(0..) {
            drop(note(context, first * ratio, context.current_time() + 0.13 * f64::from(step)));
        }
    }
}

fn note(context: &AudioContext, hertz: f32, start: f64) -> Result<(), JsValue> {
    let (oscillator, volume) = (context.create_oscillator()?, context.create_gain()?);
    let end = start + 0.25;
    oscillator.frequency().set_value(hertz);
    let gain = volume.gain();
    gain.set_value_at_time(0.0, start)?;
    gain.linear_ramp_to_value_at_time(0.09, start + 0.008)?;
    gain.exponential_ramp_to_value_at_time(0.0005, end)?;
    oscillator.connect_with_audio_node(&volume)?.connect_with_audio_node(&context.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(end)
}
