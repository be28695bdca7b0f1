//! The keyed store in IndexedDB. Each operation is one transaction, so tabs take turns.

use std::{cell::Cell, rc::Rc};

use bisaat_protocol::{Key, Record, SaveError, Slot, Slots, Which};
use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbObjectStore, IdbObjectStoreParameters, IdbRequest, IdbTransaction};

use crate::js::{self, Deferred};

const DATABASE: &str = "bisaat";
const LAYOUT_VERSION: u32 = 1;
const CURRENT: &str = "current";
const BACKUP: &str = "backup";
/// Holds `[key, text]` under a rising number.
const DAMAGED: &str = "damaged";

/// A frozen tab can block the database for ever, and Safari has been known never to open it.
const TIMEOUT_MS: i32 = 8000;
const NO_ANSWER: &str = "the browser's storage does not answer; another tab may be holding it";

#[wasm_bindgen]
extern "C" {
    // web-sys keeps a transaction's options behind its unstable flag.
    type Database;

    #[wasm_bindgen(catch, method)]
    fn transaction(
        this: &Database,
        stores: Array,
        mode: &str,
        options: JsValue,
    ) -> Result<IdbTransaction, JsValue>;
}

#[derive(Default)]
pub struct Store {
    connection: Cell<Option<Promise>>,
    asked_to_persist: Cell<bool>,
}

impl Store {
    pub async fn load(self: Rc<Self>, keys: Vec<Key>) -> Vec<Slots> {
        let read = async {
            let transaction = self.begin("readonly").await?;
            let mut requests = Vec::new();
            for key in &keys {
                let key = key.as_str().into();
                requests.push([transaction.current.get(&key)?, transaction.backup.get(&key)?]);
            }
            transaction.commit().await?;
            let slots =
                |[current, backup]: &[_; 2]| Slots { current: slot(current), backup: slot(backup) };
            Ok(requests.iter().map(slots).collect())
        };
        read.await.unwrap_or_else(|error| {
            let slot = Slot::Unreadable(explain(error));
            vec![Slots { current: slot.clone(), backup: slot }; keys.len()]
        })
    }

    pub async fn save(self: Rc<Self>, records: Vec<(Key, Record)>) -> Vec<Result<(), SaveError>> {
        let write = async {
            let (transaction, mut outcomes) = (self.begin("readwrite").await?, Vec::new());
            let get = |(key, _): &(Key, _)| transaction.current.get(&key.as_str().into());
            let stored = records.iter().map(get).collect::<Result<Vec<_>, _>>()?;
            // Requests end in their order.
            if let Some(last) = stored.last() {
                outcome(last, &transaction.deadline).await?;
            }
            for ((key, record), stored) in records.iter().zip(stored) {
                let (key, stored) = (key.as_str().into(), stored.result()?);
                let allowed = record.check_replaces(stored.as_string().as_deref());
                if allowed.is_ok() {
                    let text = serde_json::to_string(record).map_err(|error| error.to_string())?;
                    if !stored.is_undefined() {
                        transaction.backup.put_with_key(&stored, &key)?;
                    }
                    transaction.current.put_with_key(&text.into(), &key)?;
                }
                outcomes.push(allowed);
            }
            transaction.commit().await?;
            self.ask_to_persist();
            Ok(outcomes)
        };
        let failed = |error| vec![Err(SaveError::Failed(explain(error))); records.len()];
        write.await.unwrap_or_else(failed)
    }

    pub async fn set_aside(self: Rc<Self>, key: Key, which: Which) -> Result<(), String> {
        let work = async {
            let key = key.as_str().into();
            let transaction = self.begin("readwrite").await?;
            let copies = match which {
                Which::Current => &transaction.current,
                Which::Backup => &transaction.backup,
            };
            let stored = transaction.read(copies, &key).await?;
            if !stored.is_undefined() {
                transaction.inner.object_store(DAMAGED)?.add(&Array::of2(&key, &stored))?;
                copies.delete(&key)?;
            }
            transaction.commit().await
        };
        work.await.map_err(explain)
    }

    pub async fn remove(self: Rc<Self>, key: Key) -> Result<(), String> {
        let work = async {
            let (key, transaction) = (key.as_str().into(), self.begin("readwrite").await?);
            transaction.current.delete(&key)?;
            transaction.backup.delete(&key)?;
            transaction.commit().await
        };
        work.await.map_err(explain)
    }

    pub async fn keys(self: Rc<Self>) -> Result<Vec<Key>, String> {
        let list = async {
            let transaction = self.begin("readonly").await?;
            let (current, backup) =
                (transaction.current.get_all_keys()?, transaction.backup.get_all_keys()?);
            transaction.commit().await?;
            Ok(Array::from(&current.result()?).concat(&Array::from(&backup.result()?)).sort())
        };
        let names = list.await.map_err(explain)?;
        let mut keys: Vec<Key> =
            names.iter().filter_map(|name| name.as_string()?.try_into().ok()).collect();
        keys.dedup();
        Ok(keys)
    }

    async fn begin(&self, mode: &str) -> Result<Transaction, JsValue> {
        if let Ok(transaction) = Transaction::begin(&self.connect().await?, mode) {
            return Ok(transaction);
        }
        // Browsers close a connection when site data is cleared, and iOS in the background.
        self.connection.take();
        Transaction::begin(&self.connect().await?, mode)
    }

    async fn connect(&self) -> Result<Database, JsValue> {
        let connection = self.connection.take().unwrap_or_else(|| js::promise(Box::pin(open())));
        self.connection.set(Some(connection.clone()));
        let opened = JsFuture::from(connection).await;
        if opened.is_err() {
            self.connection.take();
        }
        opened.map(JsCast::unchecked_into)
    }

    /// Waits until there is something to keep, because Firefox puts the question to the player.
    fn ask_to_persist(&self) {
        if !self.asked_to_persist.replace(true) && js::navigator_has("storage") {
            js::attempt(async {
                JsFuture::from(js::window().navigator().storage().persist()?).await
            });
        }
    }
}

async fn open() -> Result<JsValue, JsValue> {
    let factory = js::window().indexed_db()?.ok_or("this browser has its storage turned off")?;
    let request = factory.open_with_u32(DATABASE, LAYOUT_VERSION)?;
    let upgrading = request.clone();
    let create_stores = Closure::once_into_js(move || -> Result<(), JsValue> {
        let database: IdbDatabase = upgrading.result()?.unchecked_into();
        let numbered = IdbObjectStoreParameters::new();
        numbered.set_auto_increment(true);
        database.create_object_store(CURRENT)?;
        database.create_object_store(BACKUP)?;
        database.create_object_store_with_optional_parameters(DAMAGED, &numbered).map(drop)
    });
    request.set_onupgradeneeded(Some(create_stores.unchecked_ref()));
    let database: IdbDatabase = outcome(&request, &js::delay(TIMEOUT_MS)).await?.unchecked_into();
    // Makes way for a newer version in another tab.
    let close: js_sys::Function = js::property(&database, "close").unchecked_into();
    database.set_onversionchange(Some(&close));
    Ok(database.into())
}

/// Waits for `request`, but not past `deadline`.
async fn outcome(request: &IdbRequest, deadline: &Promise) -> Result<JsValue, JsValue> {
    let ended = Deferred::new();
    request.set_onsuccess(Some(&ended.resolve));
    request.set_onerror(Some(&ended.resolve));
    if js::race(&[&ended.promise, deadline]).await?.is_undefined() {
        return Err(NO_ANSWER.into());
    }
    request.error()?.map_or_else(|| request.result(), |error| Err(error.into()))
}

/// A transaction over every store. It is rolled back unless it commits.
struct Transaction {
    inner: IdbTransaction,
    current: IdbObjectStore,
    backup: IdbObjectStore,
    deadline: Promise,
}

impl Transaction {
    fn begin(database: &Database, mode: &str) -> Result<Self, JsValue> {
        let stores = Array::of3(&CURRENT.into(), &BACKUP.into(), &DAMAGED.into());
        let inner =
            database.transaction(stores, mode, js::object("durability", &"strict".into()))?;
        let (current, backup) = (inner.object_store(CURRENT)?, inner.object_store(BACKUP)?);
        Ok(Self { inner, current, backup, deadline: js::delay(TIMEOUT_MS) })
    }

    async fn read(&self, copies: &IdbObjectStore, key: &JsValue) -> Result<JsValue, JsValue> {
        outcome(&copies.get(key)?, &self.deadline).await
    }

    async fn commit(self) -> Result<(), JsValue> {
        let ended = Deferred::new();
        self.inner.set_oncomplete(Some(&ended.resolve));
        self.inner.set_onabort(Some(&ended.resolve));
        let event = js::race(&[&ended.promise, &self.deadline]).await?;
        if js::property(&event, "type") == "complete" {
            return Ok(());
        }
        Err(self.inner.error().map_or_else(|| NO_ANSWER.into(), JsValue::from))
    }
}

impl Drop for Transaction {
    fn drop(&mut self) {
        // This fails, harmlessly, once the transaction has ended.
        let _ = self.inner.abort();
    }
}

fn slot(request: &IdbRequest) -> Slot {
    match request.result() {
        Ok(stored) if stored.is_undefined() => Slot::Missing,
        Ok(stored) => Slot::Text(stored.as_string().unwrap_or_default()),
        Err(error) => Slot::Unreadable(explain(error)),
    }
}

fn explain(error: JsValue) -> String {
    let known = [
        ("QuotaExceededError", "the browser's storage is full"),
        ("SecurityError", "the browser blocks this site's storage"),
        ("VersionError", "a newer version of Bisaat has used this storage; reload the page"),
    ];
    match known.into_iter().find(|(name, _)| js::is_named(&error, name)) {
        Some((_, meaning)) => meaning.to_owned(),
        None => js::cause(error),
    }
}
