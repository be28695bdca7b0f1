//! What a host holds while it travels in pieces: files on their way in and out, and downloads.

use std::collections::{BTreeMap, VecDeque};

use bisaat_mock_sites::{Ending, Sites};
use bisaat_protocol::{
    FileId, HttpError, HttpRequest, HttpResponse, OpenedFile, Part, RequestId, piece_of,
};

/// Where the stand-ins are said to be.
pub const SITES: &str = "http://sites.test";
/// Less than a game, and no multiple of one.
const PART_BYTES: usize = 997;

#[derive(Default)]
pub struct Transfers {
    pub files: BTreeMap<FileId, String>,
    pub downloads: Vec<(RequestId, VecDeque<Result<Part, HttpError>>)>,
    opened: u32,
}

impl Transfers {
    pub fn open(&mut self, text: &str) -> OpenedFile {
        let start = piece_of(text, 0).unwrap().to_owned();
        self.opened += 1;
        let rest = (start.len() < text.len()).then_some(FileId::Opened(self.opened));
        self.files.extend(rest.map(|id| (id, text.to_owned())));
        OpenedFile { start, rest, bytes: text.len() as u64 }
    }

    pub(super) fn read(&self, file: FileId, offset: u64) -> String {
        piece_of(&self.files[&file], offset).unwrap().to_owned()
    }

    /// With no `sites` there is no network.
    pub(super) fn start_download(
        &mut self,
        id: RequestId,
        request: &HttpRequest,
        sites: Option<&mut Sites>,
    ) {
        assert!(self.downloads.is_empty(), "a site takes one request at a time");
        let target = request.url.strip_prefix(SITES).expect("only the stand-ins are asked");
        let lost = Err(HttpError::Unreachable("no network".into()));
        let Some(response) = sites.map(|sites| sites.answer(target, &request.headers)) else {
            return self.downloads.push((id, [lost].into()));
        };
        let head = HttpResponse {
            status: response.status,
            headers: response.headers,
            body: String::new(),
        };
        let mut rest = response.body.as_str();
        let texts = std::iter::from_fn(|| {
            let text;
            (text, rest) = rest.split_at(rest.floor_char_boundary(PART_BYTES));
            (!text.is_empty()).then(|| Part::Text(text.to_owned()))
        });
        let parts = [Part::Head(head)].into_iter().chain(texts);
        let end = match response.ending {
            Ending::Clean => Some(Ok(Part::End)),
            Ending::Broken => Some(lost),
            Ending::Silent => None,
        };
        self.downloads.push((id, parts.map(Ok).chain(end).collect()));
    }

    pub(super) fn next_part(&mut self, id: RequestId) -> Option<Result<Part, HttpError>> {
        self.downloads.iter_mut().find(|it| it.0 == id).unwrap().1.pop_front()
    }
}
