use bisaat_app::features::backup::{Action, Backup, Sheet};

use super::*;

impl Random for Backup {
    fn screens(_: &Phone, _: &mut SmallRng) -> Vec<Self::Screen> {
        Vec::new()
    }

    fn sheets(_: &Phone, _: &mut SmallRng) -> Vec<Sheet> {
        vec![Sheet::Import]
    }

    fn from_anywhere(_: &mut SmallRng) -> Vec<AnyAction> {
        [Action::Export, Action::Import, Action::ConfirmImport].map(Into::into).into()
    }
}
