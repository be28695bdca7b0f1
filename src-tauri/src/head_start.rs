//! Unpacks the interface's wasm while the window opens. Tauri keeps it compressed, and would
//! otherwise begin only when the page asks for it, and then waits.

use std::{
    borrow::Cow,
    sync::{Arc, Mutex},
    thread::{self, JoinHandle},
};

use tauri::{
    App, Assets, Wry,
    utils::assets::{AssetKey, AssetsIter, CspHash},
};

use crate::lock;

const PROGRAM: &str = "/bisaat-ui_bg.wasm";

pub struct HeadStart {
    assets: Arc<dyn Assets<Wry>>,
    /// Handed over once, so that it takes no memory after the start.
    unpacking: Mutex<Option<JoinHandle<Option<Vec<u8>>>>>,
}

impl HeadStart {
    pub fn new(assets: Box<dyn Assets<Wry>>) -> Self {
        let assets = Arc::<dyn Assets<Wry>>::from(assets);
        let source = Arc::clone(&assets);
        let unpack = move || {
            let (path, _) = source.iter().find(|(path, _)| path.ends_with(PROGRAM))?;
            source.get(&AssetKey::from(&*path)).map(Cow::into_owned)
        };
        Self { assets, unpacking: Mutex::new(thread::Builder::new().spawn(unpack).ok()) }
    }

    fn unpacked(&self) -> Option<Vec<u8>> {
        let unpacking = lock(&self.unpacking).take()?;
        unpacking.join().ok()?
    }
}

impl Assets<Wry> for HeadStart {
    fn setup(&self, app: &App) {
        self.assets.setup(app);
    }

    fn get(&self, key: &AssetKey) -> Option<Cow<'_, [u8]>> {
        let unpacked = key.as_ref().ends_with(PROGRAM).then(|| self.unpacked()).flatten();
        unpacked.map(Cow::Owned).or_else(|| self.assets.get(key))
    }

    fn iter(&self) -> Box<AssetsIter<'_>> {
        self.assets.iter()
    }

    fn csp_hashes(&self, page: &AssetKey) -> Box<dyn Iterator<Item = CspHash<'_>> + '_> {
        self.assets.csp_hashes(page)
    }
}

#[cfg(test)]
mod tests {
    use std::{
        iter,
        sync::mpsc::{self, Sender},
        time::Duration,
    };

    use super::*;

    const FILES: [&str; 2] = ["/v/1/app.css", "/v/1/bisaat-ui_bg.wasm"];

    /// Each file holds its own path, which is also reported when it is read.
    struct Packed(Sender<String>);

    impl Assets<Wry> for Packed {
        fn get(&self, key: &AssetKey) -> Option<Cow<'_, [u8]>> {
            let path = FILES.into_iter().find(|&path| path == key.as_ref())?;
            self.0.send(path.into()).unwrap();
            Some(path.as_bytes().into())
        }

        fn iter(&self) -> Box<AssetsIter<'_>> {
            Box::new(FILES.into_iter().map(|path| (path.into(), Cow::default())))
        }

        fn csp_hashes(&self, _: &AssetKey) -> Box<dyn Iterator<Item = CspHash<'_>> + '_> {
            Box::new(iter::empty())
        }
    }

    #[test]
    fn the_program_is_unpacked_unasked_and_again_only_for_a_reload() {
        let (report, reads) = mpsc::channel();
        let assets = HeadStart::new(Box::new(Packed(report)));
        let [styles, program] = FILES;
        assert_eq!(reads.recv_timeout(Duration::from_secs(60)).unwrap(), program);

        for path in [styles, program, program] {
            assert_eq!(assets.get(&path.into()).as_deref(), Some(path.as_bytes()));
        }
        assert_eq!(Vec::from_iter(reads.try_iter()), [styles, program]);
    }
}
