//! The interface's files. The largest is unpacked while the web view starts, which is otherwise
//! done on the main thread while the page waits for it.

use std::{
    borrow::Cow,
    sync::{Arc, Mutex},
    thread::{self, JoinHandle},
};

use tauri::{
    Assets, Wry,
    utils::assets::{AssetKey, AssetsIter, CspHash},
};

use crate::lock;

const PROGRAM: &str = "/bisaat-ui_bg.wasm";

pub struct Prefetched {
    packed: Arc<dyn Assets<Wry>>,
    /// Only the first page takes it, so that it is not held for good.
    program: Mutex<Option<JoinHandle<Option<Vec<u8>>>>>,
}

impl Prefetched {
    pub fn new(packed: Box<dyn Assets<Wry>>) -> Self {
        let packed = Arc::<dyn Assets<Wry>>::from(packed);
        let source = Arc::clone(&packed);
        let program = thread::spawn(move || {
            let (path, _) = source.iter().find(|(path, _)| path.ends_with(PROGRAM))?;
            source.get(&AssetKey::from(&*path)).map(Cow::into_owned)
        });
        Self { packed, program: Mutex::new(Some(program)) }
    }
}

impl Assets<Wry> for Prefetched {
    fn get(&self, key: &AssetKey) -> Option<Cow<'_, [u8]>> {
        let program = lock(&self.program).take_if(|_| key.as_ref().ends_with(PROGRAM));
        program.and_then(|it| it.join().ok()?).map(Cow::Owned).or_else(|| self.packed.get(key))
    }

    fn iter(&self) -> Box<AssetsIter<'_>> {
        self.packed.iter()
    }

    fn csp_hashes(&self, page: &AssetKey) -> Box<dyn Iterator<Item = CspHash<'_>> + '_> {
        self.packed.csp_hashes(page)
    }
}
