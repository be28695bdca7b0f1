//! Plays the sounds. The audio device is let go in silence, so that an idle app uses no CPU.

mod synth;

use std::{
    cell::{Cell, OnceCell, RefCell},
    collections::{HashMap, hash_map::Entry},
    rc::Rc,
    time::Duration,
};

use bisaat_app::Sound;
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AudioBuffer, AudioContext, AudioContextState};

use crate::page;

/// Longer than a bot's think, so that its reply sounds without the delay of waking up.
const SLEEPS_AFTER: Duration = Duration::from_secs(5);
/// Opening the device takes a slow phone many frames, so it is done before a first touch can come.
const OPENS_AFTER: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Speaker {
    allowed: Cell<bool>,
    /// Before a first gesture, sounds would pile up in the device and then all play at once.
    is_unlocked: Cell<bool>,
    context: OnceCell<Option<AudioContext>>,
    buffers: RefCell<HashMap<Sound, AudioBuffer>>,
    /// For opening the device, and then for letting it go.
    timer: Cell<Option<Timeout>>,
}

impl Speaker {
    pub fn new() -> Rc<Self> {
        let speaker = Rc::new(Self::default());
        // Audio may only start in a gesture, and iOS stops it again whenever the app is hidden.
        for gesture in ["pointerup", "keydown"] {
            let speaker = Rc::clone(&speaker);
            let wake = move |_: &_| {
                if speaker.allowed.get() {
                    speaker.is_unlocked.set(true);
                    speaker.open();
                    speaker.wake();
                }
            };
            EventListener::new(&gloo_utils::document(), gesture, wake).forget();
        }
        speaker
    }

    pub fn allow(self: &Rc<Self>, allowed: bool) {
        if !self.allowed.replace(allowed) && allowed && self.context.get().is_none() {
            let speaker = Rc::clone(self);
            self.timer.set(Some(page::after(OPENS_AFTER, move || speaker.prepare())));
        }
    }

    fn open(&self) -> Option<&AudioContext> {
        self.context.get_or_init(|| AudioContext::new().ok()).as_ref()
    }

    fn prepare(&self) {
        if let Some(context) = self.open() {
            ignore(context.suspend());
            let _ = self.buffer(context, Sound::Move);
        }
    }

    /// A device with no audio stays silent, which is no error.
    pub fn play(&self, sound: Sound) {
        if let Some(context) = self.wake() {
            let _ = self.start(context, sound);
        }
    }

    fn wake(&self) -> Option<&AudioContext> {
        let context = self.context.get()?.as_ref().filter(|_| self.is_unlocked.get())?;
        if context.state() != AudioContextState::Running {
            ignore(context.resume());
        }
        let sleeper = context.clone();
        self.timer.set(Some(page::after(SLEEPS_AFTER, move || ignore(sleeper.suspend()))));
        Some(context)
    }

    fn buffer(&self, context: &AudioContext, sound: Sound) -> Result<AudioBuffer, JsValue> {
        Ok(match self.buffers.borrow_mut().entry(sound) {
            Entry::Occupied(made) => made.get().clone(),
            Entry::Vacant(unmade) => {
                let samples = synth::render(sound);
                let buffer = context.create_buffer(1, samples.len() as u32, synth::RATE)?;
                buffer.copy_to_channel(&samples, 0)?;
                unmade.insert(buffer).clone()
            }
        })
    }

    fn start(&self, context: &AudioContext, sound: Sound) -> Result<(), JsValue> {
        let source = context.create_buffer_source()?;
        source.set_buffer(Some(&self.buffer(context, sound)?));
        source.connect_with_audio_node(&context.destination())?;
        source.start()
    }
}

fn ignore(change: Result<Promise, JsValue>) {
    if let Ok(change) = change {
        spawn_local(async move { drop(JsFuture::from(change).await) });
    }
}
