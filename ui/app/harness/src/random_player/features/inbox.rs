use bisaat_app::features::inbox::{Action as A, Inbox, Sheet};
use bisaat_protocol::HostEvent;

use super::*;

impl Random for Inbox {
    fn screens(_: &Phone, _: &mut SmallRng) -> Vec<Self::Screen> {
        Vec::new()
    }

    fn sheets(_: &Phone, _: &mut SmallRng) -> Vec<Sheet> {
        vec![Sheet::Import]
    }

    fn from_anywhere(rng: &mut SmallRng) -> Vec<AnyAction> {
        let file = pick(&[Ok(text(rng)), Ok(GAME.repeat(2)), Err("gone".to_owned())], rng);
        vec![
            AnyAction::Host(pick(
                &[HostEvent::Text(text(rng)), HostEvent::File(file.map(Into::into))],
                rng,
            )),
            among(&[A::Open, A::Paste(text(rng)), A::PickFile, A::Stop], rng),
        ]
    }
}
