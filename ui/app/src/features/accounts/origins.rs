//! Where the sites are. The app is told as it starts, and a page asks its own site, so that neither
//! contacts a real one when it has been given a stand-in.

use std::time::Duration;

use bisaat_protocol::{Environment, HttpError, HttpRequest, HttpResponse, Origins, RequestId};

use super::Accounts;
use crate::{game::Site, prelude::*};

const SITE_WAIT: Duration = Duration::from_secs(15);

#[derive(Default)]
pub(super) enum Lookup {
    #[default]
    Unasked,
    /// With the request to the page's site, and when that is given up.
    Asked(Option<(RequestId, Instant)>),
    /// `None` if that site could not be reached.
    Done(Option<Origins>),
}

impl Lookup {
    pub fn deadline(&self) -> Option<Instant> {
        if let Self::Asked(Some((_, by))) = *self { Some(by) } else { None }
    }

    /// The origin of `site`, once it is known whether it can be had.
    pub fn of(&mut self, site: Site, cx: &mut Context) -> Option<Option<String>> {
        match self {
            Self::Unasked => *self = Self::Asked(ask(cx)),
            Self::Asked(Some((id, by))) if *by <= cx.now.steady => {
                cx.close(*id);
                *self = Self::Done(None);
            }
            Self::Asked(_) | Self::Done(_) => {}
        }
        let Self::Done(origins) = self else { return None };
        Some(
            origins.clone().map(|it| if site == Site::Lichess { it.lichess } else { it.chess_com }),
        )
    }
}

fn ask(cx: &mut Context) -> Option<(RequestId, Instant)> {
    let Some(site) = cx.surroundings.site.clone().filter(|_| cx.surroundings.is_browser) else {
        cx.ask_environment(|it: &mut Accounts, environment: Environment, _: &mut Scope<_>| {
            it.origins = Lookup::Done(Some(environment.origins));
        });
        return None;
    };
    let take = |it: &mut Accounts, end: Result<HttpResponse, HttpError>, _: &mut Scope<_>| {
        it.origins = Lookup::Done(end.ok().and_then(|it| serde_json::from_str(&it.body).ok()));
    };
    Some((
        cx.http(HttpRequest::get(format!("{site}accounts.json")), take),
        cx.now.steady + SITE_WAIT,
    ))
}
