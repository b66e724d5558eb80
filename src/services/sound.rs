//! Synthesised sounds, and a short vibration with each. Nothing is downloaded for them.

use super::navigator_has;
use wasm_bindgen::JsValue;
use web_sys::{
    AudioBuffer, AudioContext, AudioNode, AudioScheduledSourceNode, BiquadFilterType, OscillatorType,
};
use xo::board::Mark;
use xo::state::Cue;

/// The notes of each tune, in hertz: a rising major chord, and two soft falling notes.
const WIN_NOTES: [f32; 4] = [523.3, 659.3, 784.0, 1046.5];
const END_NOTES: [f32; 2] = [392.0, 329.6];
/// A tune waits for the last stroke, and then has a note every so many seconds.
const TUNE_START: f64 = 0.25;
const NOTE_SECONDS: f64 = 0.11;

/// The speaker. Browsers let it start only after a tap, so it is made for the first sound.
#[derive(Default)]
pub struct Sound(Option<Synth>);

struct Synth {
    context: AudioContext,
    noise: AudioBuffer,
}

impl Sound {
    /// Plays a cue. A device without sound stays silent, which is no failure.
    pub fn play(&mut self, cue: Cue) {
        if navigator_has("vibrate") {
            gloo_utils::window().navigator().vibrate_with_duration(if cue == Cue::Win { 60 } else { 8 });
        }
        if self.0.is_none() {
            self.0 = Synth::new().ok();
        }
        if let Some(synth) = &self.0 {
            let _ = synth.play(cue);
        }
    }
}

impl Synth {
    fn new() -> Result<Synth, JsValue> {
        let context = AudioContext::new()?;
        let samples: Vec<f32> = (0..context.sample_rate() as usize / 2)
            .map(|_| js_sys::Math::random() as f32 * 2.0 - 1.0)
            .collect();
        let noise = context.create_buffer(1, samples.len() as u32, context.sample_rate())?;
        noise.copy_to_channel(&samples, 0)?;
        Ok(Synth { context, noise })
    }

    fn play(&self, cue: Cue) -> Result<(), JsValue> {
        // A phone suspends it while the page is in the background.
        let _ = self.context.resume()?;
        match cue {
            Cue::Pen(Mark::X) => {
                self.scratch(0.0, 0.08, 2600.0, 3800.0).and(self.scratch(0.11, 0.08, 3400.0, 2400.0))
            }
            Cue::Pen(Mark::O) => self.scratch(0.0, 0.2, 1900.0, 3300.0),
            Cue::Stone => self.scratch(0.0, 0.03, 1800.0, 1200.0).and(self.note(0.0, 0.06, 330.0)),
            Cue::Win => self.tune(&WIN_NOTES),
            Cue::End => self.tune(&END_NOTES),
        }
    }

    fn tune(&self, notes: &[f32]) -> Result<(), JsValue> {
        (0..).zip(notes).try_for_each(|(index, &hertz)| {
            self.note(TUNE_START + f64::from(index) * NOTE_SECONDS, 0.4, hertz)
        })
    }

    fn note(&self, delay: f64, seconds: f64, hertz: f32) -> Result<(), JsValue> {
        let oscillator = self.context.create_oscillator()?;
        oscillator.set_type(OscillatorType::Triangle);
        oscillator.frequency().set_value(hertz);
        self.sound(&oscillator, &oscillator, delay, seconds)
    }

    /// A pen on paper: noise in a band of pitch that slides as the pen moves.
    fn scratch(&self, delay: f64, seconds: f64, from_hertz: f32, to_hertz: f32) -> Result<(), JsValue> {
        let (source, band) = (self.context.create_buffer_source()?, self.context.create_biquad_filter()?);
        let start = self.context.current_time() + delay;
        source.set_buffer(Some(&self.noise));
        source.connect_with_audio_node(&band)?;
        band.set_type(BiquadFilterType::Bandpass);
        band.frequency()
            .set_value_at_time(from_hertz, start)?
            .linear_ramp_to_value_at_time(to_hertz, start + seconds)?;
        self.sound(&source, &band, delay, seconds)
    }

    /// Runs a source for a while, with what comes of it at `output` fading in and out.
    fn sound(
        &self,
        source: &AudioScheduledSourceNode,
        output: &AudioNode,
        delay: f64,
        seconds: f64,
    ) -> Result<(), JsValue> {
        let (volume, start) = (self.context.create_gain()?, self.context.current_time() + delay);
        let rise =
            volume.gain().set_value_at_time(0.0, start)?.linear_ramp_to_value_at_time(0.2, start + 0.01)?;
        rise.exponential_ramp_to_value_at_time(0.01, start + seconds)?;
        output.connect_with_audio_node(&volume)?.connect_with_audio_node(&self.context.destination())?;
        source.start_with_when(start)?;
        source.stop_with_when(start + seconds)
    }
}
