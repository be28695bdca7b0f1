//! Hands each of the app's effects to the host, and reports back what came of it.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use bisaat_app::{
    AnyAction, Effect, GeneralNotice, Reply, View,
    features::{reminders::Reminder, settings::Appearance},
};
use bisaat_host::Host;
use bisaat_protocol::{Key, RequestId, Scheme, Shared, Slots};
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use crate::{
    dispatch::Dispatch,
    features::{FeatureId, reminders},
    page::{self, LanguageEvent},
    sound::Speaker,
};

pub struct Effects {
    host: Rc<dyn Host>,
    send: Dispatch,
    on_language: Callback<LanguageEvent>,
    speaker: Rc<Speaker>,
    appearance: Cell<Option<Appearance>>,
    reminders: RefCell<Vec<Reminder>>,
}

impl Effects {
    pub fn new(host: Rc<dyn Host>, send: Dispatch, on_language: Callback<LanguageEvent>) -> Self {
        let (appearance, reminders) = Default::default();
        Self { host, send, on_language, speaker: Speaker::new(), appearance, reminders }
    }

    /// Keeps the speaker, the system's bars and a browser's address bar in step with the view.
    pub fn follow(&self, view: &View) {
        self.speaker.allow(view.settings.sounds);
        if self.appearance.replace(Some(view.settings.appearance)) != Some(view.settings.appearance)
        {
            self.host.show_scheme(match view.settings.appearance {
                Appearance::System => Scheme::System,
                Appearance::Light => Scheme::Light,
                Appearance::Dark => Scheme::Dark,
            });
        }
        if !self.host.is_app() {
            page::show_path(view.path.as_deref());
        }
    }

    /// The phone holds the reminders' words, so it needs them again in a new language.
    pub fn reword(&self) {
        if !self.reminders.borrow().is_empty() {
            self.remind();
        }
    }

    fn remind(&self) {
        self.host.remind(self.reminders.borrow().iter().map(reminders::notification).collect());
    }

    pub fn carry_out(&self, effect: Effect) {
        let host = Rc::clone(&self.host);
        match effect {
            Effect::Think(request) => self.reply(request.id, host.think(request), Reply::Answer),
            Effect::Cancel(id) => host.cancel(id),
            Effect::Load(keys) => self.report(load(host, keys), |all| Some(AnyAction::Loaded(all))),
            Effect::Save(records) => {
                let keys: Vec<_> = records.iter().map(|(key, _)| key.clone()).collect();
                let saved = |ends| Some(AnyAction::Saved(keys.into_iter().zip(ends).collect()));
                self.report(host.save(records), saved);
            }
            Effect::SetAside(key, copies) => {
                let named = key.clone();
                let moving = async move {
                    for which in copies {
                        host.set_aside(named.clone(), which).await?;
                    }
                    Ok(())
                };
                self.report(moving, |end| Some(AnyAction::SetAside(key, end)));
            }
            Effect::Fetch(id, keys) => self.reply(id, load(host, keys), Reply::Records),
            Effect::Write(id, key, record) => {
                self.reply(id, host.save(vec![(key, record)]), |mut ends| {
                    Reply::Written(ends.remove(0))
                });
            }
            Effect::AskEnvironment(id) => self.reply(id, host.environment(), Reply::Environment),
            Effect::FetchLogic(place) => self.report(FeatureId::ALL[place].fetch(), move |code| {
                Some(AnyAction::Logic(code.map(|it| it.logic).ok_or(place)))
            }),
            Effect::ListKeys(id) => self.reply(id, host.keys(), Reply::Keys),
            Effect::Remove(id, key) => self.reply(id, host.remove(key), Reply::Removed),
            Effect::AskRisk(id) => self.reply(id, host.risk(), Reply::Risk),
            Effect::OpenFile { id, max_bytes } => {
                self.reply(id, host.open_file(max_bytes), Reply::File);
            }
            Effect::ReadFile(id, file, offset) => {
                self.reply(id, host.read_file(file, offset), Reply::Piece);
            }
            Effect::WriteFile(draft, text) => host.write_file(draft, text),
            Effect::SaveFile { id, name, draft } => {
                self.reply(id, host.save_file(name, draft), Reply::FileSaved);
            }
            Effect::CloseFile(file) => host.close_file(file),
            Effect::SendFile(id, file) => self.reply(id, host.send_file(file), Reply::FileSaved),
            Effect::StartDownload(id, request) => host.start_download(id, request),
            Effect::ReadDownload(id) => self.reply(id, host.read_download(id), Reply::Part),
            Effect::Http(id, request) => self.reply(id, host.http(id, request), Reply::Http),
            Effect::OpenSocket(id, url) => {
                let send = self.send.clone();
                let report = move |event| send.emit(AnyAction::Reply(id, Reply::Socket(event)));
                host.open_socket(id, url, Rc::new(report));
            }
            Effect::Send(id, text) => host.send(id, text),
            Effect::Close(id) => host.close(id),
            Effect::Nearby(id, order) => self.reply(id, host.nearby(order), Reply::Nearby),
            Effect::Copy(text) => self.tell(host.copy(text), |()| Some(GeneralNotice::Copied)),
            Effect::Share(text) => self.tell(host.share(text), |to| {
                (to == Shared::Copied).then_some(GeneralNotice::Copied)
            }),
            Effect::Visit(link) => self.tell(host.open_link(link), |()| None),
            Effect::MayRemind(id, request) => {
                self.reply(id, host.may_remind(request), Reply::Permission);
            }
            Effect::Remind(reminders) => {
                self.reminders.replace(reminders);
                self.remind();
            }
            Effect::Navigate(link) => drop(gloo_utils::window().location().assign(&link)),
            Effect::RetryLanguage => self.on_language.emit(LanguageEvent::Changed),
            Effect::Sound(sound) => self.speaker.play(sound),
            Effect::Feel(haptic) => host.feel(haptic),
            Effect::KeepAwake(awake) => host.keep_awake(awake),
        }
    }

    fn report<T>(
        &self,
        work: impl Future<Output = T> + 'static,
        action: impl FnOnce(T) -> Option<AnyAction> + 'static,
    ) {
        let send = self.send.clone();
        spawn_local(async move {
            if let Some(action) = action(work.await) {
                send.emit(action);
            }
        });
    }

    fn reply<T: 'static>(
        &self,
        id: RequestId,
        work: impl Future<Output = T> + 'static,
        reply: fn(T) -> Reply,
    ) {
        self.report(work, move |end| Some(AnyAction::Reply(id, reply(end))));
    }

    /// Says how handing text to the clipboard or another app went.
    fn tell<T: 'static>(
        &self,
        work: impl Future<Output = Result<T, String>> + 'static,
        done: fn(T) -> Option<GeneralNotice>,
    ) {
        self.report(work, move |end| {
            let notice = end.map_or_else(|cause| Some(GeneralNotice::CopyFailed(cause)), done)?;
            Some(AnyAction::Tell(notice.into()))
        });
    }
}

/// Asks at once, so that the host takes reads and saves in the order that the app gave them.
fn load(host: Rc<dyn Host>, keys: Vec<Key>) -> impl Future<Output = Vec<(Key, Slots)>> {
    let slots = host.load(keys.clone());
    async { keys.into_iter().zip(slots.await).collect() }
}
