//! The one way in which the interface speaks to the app.

use bisaat_app::AnyAction;
use yew::Callback;

use crate::pace::PaceEvent;

/// Sends actions. Its copies are equal, so a component that takes one is not redrawn for it.
#[derive(Debug, Clone, PartialEq)]
pub struct Dispatch {
    pub act: Callback<AnyAction>,
    /// For the board, whose own drawing comes before the app's.
    pub pace: Callback<PaceEvent>,
}

impl Dispatch {
    pub fn emit(&self, action: impl Into<AnyAction>) {
        self.act.emit(action.into());
    }

    /// A listener that sends `action`, whatever the event.
    pub fn on<Event: 'static>(&self, action: impl Into<AnyAction>) -> Callback<Event> {
        self.on_any(action.into())
    }

    /// A listener that makes an action of its event.
    pub fn with<Event: 'static, A: Into<AnyAction>>(
        &self,
        action: impl Fn(Event) -> A + 'static,
    ) -> Callback<Event> {
        self.act.reform(move |event| action(event).into())
    }

    // Apart from `on`, so that there is one closure in the download and not one for each type.
    fn on_any<Event: 'static>(&self, action: AnyAction) -> Callback<Event> {
        self.act.reform(move |_| action.clone())
    }
}
