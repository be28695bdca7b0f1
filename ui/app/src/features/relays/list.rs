//! Which relays are used: those that the app was started with, or else the player's, or else the
//! site's. An app that has never reached a site uses the list that it was built with.

use std::time::Duration;

use bisaat_nostr::{DEFAULT_RELAYS, RelayList};
use bisaat_protocol::{Environment, HttpError, HttpRequest, HttpResponse, RequestId};

use super::{Change, Relays, Screen};
use crate::prelude::*;

/// How long the site has to answer, if there is a list to go on with and if there is none.
const SITE_WAIT: Duration = Duration::from_secs(3);
const SITE_WAIT_WITHOUT_LIST: Duration = Duration::from_secs(15);
const MAX_LIST_BYTES: u32 = 16 * 1024;

#[derive(Default)]
pub(super) struct Source {
    /// What the app was started with, once that is known.
    given: Option<Option<RelayList>>,
    site: Site,
    /// What the gateway has been told.
    pub in_use: Option<RelayList>,
}

#[derive(Default, Clone, Copy)]
enum Site {
    #[default]
    Unasked,
    Asked(RequestId, Instant),
    Done,
}

impl Source {
    pub fn is_overridden(&self) -> bool {
        matches!(self.given, Some(Some(_)))
    }

    pub fn deadline(&self) -> Option<Instant> {
        if let Site::Asked(_, by) = self.site { Some(by) } else { None }
    }
}

impl Relays {
    /// A list that cannot be read is empty, so that a slip never leads to the public relays.
    pub(super) fn ask_for_override(&self, cx: &mut Context) {
        cx.ask_environment(|this: &mut Self, environment: Environment, _: &mut Scope<_>| {
            this.source.given =
                Some(environment.relays.map(|text| text.parse().unwrap_or_default()));
        });
    }

    pub(super) fn standard_list(&self, cx: &Context) -> RelayList {
        let built_in = || DEFAULT_RELAYS.parse().ok().filter(|_| !cx.surroundings.is_browser);
        let known =
            self.source.given.clone().flatten().or(self.records.record.get().from_site.clone());
        known.or_else(built_in).unwrap_or_default()
    }

    pub(super) fn settle_list(&mut self, cx: &mut Context) {
        let Some(given) = self.source.given.clone() else { return };
        let own = given.or(self.records.record.get().chosen.clone());
        // A page may ask its own site at any time, but an app contacts nobody without a room.
        let is_shown = cx.is_on(Screen::List) && cx.surroundings.is_browser;
        match (self.source.site, cx.surroundings.site.clone()) {
            (Site::Asked(id, by), _) if by <= cx.now.steady => {
                cx.close(id);
                self.source.site = Site::Done;
            }
            (Site::Unasked, Some(site)) if is_shown || self.gateway.is_some() && own.is_none() => {
                self.ask_site(&site, cx);
            }
            (Site::Done, _) if self.gateway.is_none() && !is_shown => {
                self.source.site = Site::Unasked;
            }
            _ => {}
        }
        if self.gateway.is_some() && (own.is_some() || self.source.deadline().is_none()) {
            let list = own.unwrap_or_else(|| self.standard_list(cx));
            if self.source.in_use.as_ref() != Some(&list) {
                self.gateway(cx).set_list(&list);
                self.source.in_use = Some(list);
            }
        }
    }

    fn ask_site(&mut self, site: &str, cx: &mut Context) {
        let headers = vec![("cache-control".to_owned(), "no-cache".to_owned())];
        let request = HttpRequest {
            headers,
            max_bytes: MAX_LIST_BYTES,
            ..HttpRequest::get(format!("{site}relays.json"))
        };
        let id = cx.http(
            request,
            |this: &mut Self, end: Result<HttpResponse, HttpError>, _: &mut Scope<_>| {
                this.source.site = Site::Done;
                let body = end.ok().filter(|it| it.status == 200 && it.body.contains('['));
                let list = body.and_then(|it| it.body.parse::<RelayList>().ok());
                if let Some(list) =
                    list.filter(|it| this.records.record.get().from_site.as_ref() != Some(it))
                {
                    this.records.record.change(Change::FromSite(list));
                }
            },
        );
        let has_list = !self.standard_list(cx).urls().is_empty();
        self.source.site = Site::Asked(
            id,
            cx.now.steady + if has_list { SITE_WAIT } else { SITE_WAIT_WITHOUT_LIST },
        );
    }
}
