//! Tells the player when their data may not be safe: a browser may drop it, or an import was cut off.

use bisaat_protocol::Risk;
use bisaat_rules::Side;

use super::{
    achievements::Achievements, backup::Backup, history, inbox::Inbox, online::Online,
    openings::Openings, puzzles::Puzzles, review::Review,
};
use crate::{prelude::*, storage::DeviceChange};

/// By then there is more to lose.
const ADVISE_AGAIN_AFTER_DAYS: i32 = 30;

/// The feature.
#[derive(Default)]
pub struct Safety {
    pub(super) records: (),
    /// This window has an import, of a backup or of PGN, that is not all saved.
    is_importing: bool,
    risk: Option<Risk>,
    /// The screen on which the host was last asked about that.
    asked_on: Option<AnyScreen>,
}

/// The player puts the advice away for a while.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct AcceptRisk;

impl Feature for Safety {
    type Action = AcceptRisk;
    type Screen = NoScreens<Self>;
    type Sheet = NoSheets<Self>;
    type Notice = NoNotices<Self>;
    type Banner = NoBanners<Self>;

    fn handle(&mut self, _: AcceptRisk, cx: &mut Scope<Self>) {
        let today = cx.now.today();
        cx.device.change(DeviceChange::Advised(today));
    }

    fn settle(&mut self, cx: &mut Scope<Self>) {
        self.note_importing(cx);
        // The browser may since have promised to keep the store.
        if self.asked_on.replace(cx.screen()).is_some_and(|last| last != cx.screen()) {
            ask_risk(cx);
        }
    }

    fn hear(&mut self, event: &Event, cx: &mut Scope<Self>) {
        match event {
            Event::Launched => ask_risk(cx),
            Event::Loaded if cx.device.get().is_importing => {
                cx.device.change(DeviceChange::Importing(false));
                cx.tell(history::Notice::ImportCutOff);
            }
            _ => {}
        }
    }
}

impl Safety {
    /// Why the player's data may be dropped, if it may and there is something to lose.
    pub(super) fn risk(&self, app: &App) -> Option<Risk> {
        let has_earned = !app.get::<Achievements>().is_empty()
            || !app.get::<Review>().deck().is_empty()
            || Side::BOTH.iter().any(|&side| !app.get::<Openings>().repertoire(side).is_empty())
            || app.get::<Puzzles>().progress().tactics().tried() > 0
            || app.get::<Online>().identity().is_some();
        self.risk.filter(|_| has_earned)
    }

    /// The same, if it is likely enough to say on Home and was not put away lately.
    pub(super) fn pressing_risk(&self, app: &App) -> Option<Risk> {
        let quiet_until = app.cx.device.get().advised_on;
        let quiet_until = quiet_until.map(|day| day.plus_days(ADVISE_AGAIN_AFTER_DAYS));
        let is_due = quiet_until <= Some(app.now().today());
        self.risk(app).filter(|&risk| is_due && risk != Risk::LowSpace)
    }

    /// An import is done only once its last game is in the store. Until then a restart says so.
    fn note_importing(&mut self, cx: &mut Scope<Self>) {
        let is_importing = cx.get::<Backup>().is_importing()
            || cx.get::<Inbox>().is_importing()
            || self.is_importing && !cx.queue.is_empty();
        if std::mem::replace(&mut self.is_importing, is_importing) != is_importing {
            cx.device.change(DeviceChange::Importing(is_importing));
        }
    }
}

fn ask_risk(cx: &mut Context) {
    cx.ask_risk(|it: &mut Safety, risk, _: &mut Scope<_>| it.risk = risk);
}
