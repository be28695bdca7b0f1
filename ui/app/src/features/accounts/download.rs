//! A response that is read as it comes, and no faster than it is used.

use std::{cell::Cell, rc::Rc, time::Duration};

use bisaat_protocol::{HttpError, HttpRequest, HttpResponse, Part, RequestId};

use crate::{Reply, prelude::*};

/// After this long with not a byte, the connection is taken for broken.
const SILENCE: Duration = Duration::from_secs(30);
/// Far more than a month of games.
const MAX_UNUSED_BYTES: usize = 64 << 20;

pub(super) struct Download {
    id: RequestId,
    /// Where a part is put when it comes.
    arrived: Rc<Cell<Option<Result<Part, HttpError>>>>,
    /// When the part that is awaited is given up.
    pub deadline: Option<Instant>,
    pub head: Option<HttpResponse>,
    /// What has come and is not yet used.
    pub body: String,
    /// Whether it came to its end or broke, once it has done either.
    pub is_whole: Option<bool>,
}

impl Download {
    pub fn start(request: HttpRequest, cx: &mut Context) -> Self {
        let arrived = Rc::<Cell<_>>::default();
        let slot = Rc::clone(&arrived);
        let id = cx.expect_reply(move |_, reply| slot.set(Reply::try_into(reply).ok()));
        cx.push(Effect::StartDownload(id, request));
        Self { id, arrived, deadline: None, head: None, body: String::new(), is_whole: None }
    }

    /// Takes the part that has come. Gives whether there is anything new.
    pub fn take_part(&mut self, cx: &Context) -> bool {
        match self.arrived.take() {
            Some(Ok(Part::Head(head))) => self.head = Some(head),
            Some(Ok(Part::Text(text))) if self.body.len() < MAX_UNUSED_BYTES => {
                self.body.push_str(&text);
            }
            Some(Ok(Part::End)) => self.is_whole = Some(true),
            None if self.deadline.is_none_or(|at| at > cx.now.steady) => return false,
            _ => self.is_whole = Some(false),
        }
        self.deadline = None;
        true
    }

    pub fn ask_for_more(&mut self, cx: &mut Context) {
        if self.deadline.is_none() && self.is_whole.is_none() {
            self.deadline = Some(cx.now.steady + SILENCE);
            cx.push(Effect::ReadDownload(self.id));
        }
    }

    pub fn close(self, cx: &mut Context) {
        cx.close(self.id);
    }
}
