//! Hands each of the app's effects to the host, and reports back what came of it.

use std::rc::Rc;

use bisaat_app::{Action, Effect, Notice, RoomAction, RoomEffect};
use bisaat_host::Host;
use bisaat_protocol::{Key, Shared, Slots};
use wasm_bindgen_futures::spawn_local;

use crate::{dispatch::Dispatch, sound::Speaker};

pub struct Effects {
    host: Rc<dyn Host>,
    send: Dispatch,
    speaker: Rc<Speaker>,
}

impl Effects {
    pub fn new(host: Rc<dyn Host>, send: Dispatch) -> Self {
        Self { host, send, speaker: Speaker::new() }
    }

    pub fn allow_sound(&self, allowed: bool) {
        self.speaker.allow(allowed);
    }

    pub fn ask_risk(&self) {
        self.report(self.host.risk(), |risk| Some(Action::AtRisk(risk)));
    }

    pub fn carry_out(&self, effect: Effect) {
        let host = Rc::clone(&self.host);
        match effect {
            Effect::Think(request) => {
                let id = request.id;
                self.report(host.think(request), move |answer| Some(Action::Answered(id, answer)));
            }
            Effect::Cancel(id) => host.cancel(id),
            Effect::Load(keys) => self.report(load(host, keys), |all| Some(Action::Loaded(all))),
            Effect::Fetch(errand, keys) => {
                self.report(load(host, keys), move |all| Some(Action::Fetched(errand, all)));
            }
            Effect::ListKeys => self.report(host.keys(), |keys| Some(Action::Listed(keys))),
            Effect::Remove(key) => {
                self.tell(host.remove(key), |end| end.err().map(Notice::DeleteFailed));
            }
            Effect::Save(key, record) => {
                self.report(host.save(key.clone(), record), |end| Some(Action::Saved(key, end)));
            }
            Effect::SetAside(key, copies) => {
                let named = key.clone();
                let moving = async move {
                    for which in copies {
                        host.set_aside(named.clone(), which).await?;
                    }
                    Ok(())
                };
                self.report(moving, |end| Some(Action::SetAside(key, end)));
            }
            Effect::SaveFile { name, text } => self.tell(host.save_file(name, text), |end| {
                end.map_or_else(
                    |cause| Some(Notice::ExportFailed(cause)),
                    |saved| saved.then_some(Notice::Exported),
                )
            }),
            Effect::OpenFile(kind) => self.report(host.open_file(kind.max_bytes()), move |end| {
                end.transpose().map(|file| kind.report(file))
            }),
            Effect::Copy(text) => self.tell(host.copy(text), |end| {
                Some(end.map_or_else(Notice::CopyFailed, |()| Notice::Copied))
            }),
            Effect::Share(text) => self.tell(host.share(text), |end| match end {
                Ok(Shared::Sheet) => None,
                Ok(Shared::Copied) => Some(Notice::Copied),
                Err(cause) => Some(Notice::CopyFailed(cause)),
            }),
            Effect::Room(effect) => self.carry_out_for_room(effect),
            Effect::Sound(sound) => self.speaker.play(sound),
            Effect::Feel(haptic) => host.feel(haptic),
            Effect::KeepAwake(awake) => host.keep_awake(awake),
        }
    }

    fn carry_out_for_room(&self, effect: RoomEffect) {
        match effect {
            RoomEffect::Talk(order) => {
                let send = self.send.clone();
                self.host.talk(order, Rc::new(move |input| send.emit(RoomAction::Heard(input))));
            }
            RoomEffect::Nearby(order) => self.report(self.host.nearby(order), |end| {
                Some(RoomAction::NearbyOpened(end.transpose()?).into())
            }),
            RoomEffect::WhatsApp(text) => {
                self.tell(self.host.open_whatsapp(text), |end| end.err().map(Notice::CopyFailed));
            }
            RoomEffect::Visit(link) => drop(gloo_utils::window().location().assign(&link)),
        }
    }

    fn report<T>(
        &self,
        work: impl Future<Output = T> + 'static,
        action: impl FnOnce(T) -> Option<Action> + 'static,
    ) {
        let send = self.send.clone();
        spawn_local(async move {
            if let Some(action) = action(work.await) {
                send.emit(action);
            }
        });
    }

    fn tell<T>(
        &self,
        work: impl Future<Output = T> + 'static,
        notice: impl FnOnce(T) -> Option<Notice> + 'static,
    ) {
        self.report(work, |end| notice(end).map(Action::Tell));
    }
}

/// Asks at once, so that the host takes reads and saves in the order that the app gave them.
fn load(host: Rc<dyn Host>, keys: Vec<Key>) -> impl Future<Output = Vec<(Key, Slots)>> {
    let slots = host.load(keys.clone());
    async { keys.into_iter().zip(slots.await).collect() }
}
