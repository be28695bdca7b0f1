use bisaat_app::features::reminders::{Action, HOURS, Reminders};
use bisaat_protocol::{HostEvent, REMINDER_LINK};

use super::*;

impl Random for Reminders {
    fn screens(_: &Phone, _: &mut SmallRng) -> Vec<Self::Screen> {
        Vec::new()
    }

    fn from_anywhere(rng: &mut SmallRng) -> Vec<AnyAction> {
        let setting = among(
            &[
                Action::Turn(rng.random()),
                Action::Warn(rng.random()),
                Action::At(pick(&HOURS, rng)),
            ],
            rng,
        );
        let tapped = AnyAction::Host(HostEvent::Link(REMINDER_LINK.to_owned()));
        vec![pick(&[setting.clone(), setting, tapped], rng)]
    }
}
