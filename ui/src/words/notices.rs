//! The notices that belong to no one feature, in words.

use bisaat_app::{GeneralNotice, board::Refusal};
use bisaat_rules::Obstacle;

use crate::draw::Words;

impl Words for GeneralNotice {
    fn words(&self) -> String {
        match self {
            Self::Restored(subject) => t!("notice-restored", subject = t!(subject.0)),
            Self::Lost(subject) => t!("notice-lost", subject = t!(subject.0)),
            Self::Newer(subject) => t!("notice-newer", subject = t!(subject.0)),
            Self::Unreadable(cause) => t!("notice-unreadable", cause = cause),
            Self::SaveFailed(cause) => t!("notice-save-failed", cause = cause),
            Self::EngineFailed(cause) => t!("notice-engine-failed", cause = cause),
            Self::EngineBarred => t!("engine-barred"),
            Self::PositionGuarded => t!("position-guarded"),
            Self::Refused(refusal) => refused(*refusal),
            Self::Copied => t!("notice-copied"),
            Self::CopyFailed(cause) => t!("notice-copy-failed", cause = cause),
            Self::Exported => t!("notice-exported"),
            Self::ExportUnsure => t!("notice-export-unsure"),
            Self::ExportFailed(cause) => t!("notice-export-failed", cause = cause),
            Self::UnknownLink => t!("notice-unknown-link"),
        }
    }
}

fn refused(Refusal { to, obstacle }: Refusal) -> String {
    match obstacle {
        Obstacle::OutOfReach => t!("refused-out-of-reach", square = to.to_string()),
        Obstacle::InCheck => t!("refused-in-check"),
        Obstacle::Pinned => t!("refused-pinned"),
        Obstacle::Guarded => t!("refused-guarded", square = to.to_string()),
        Obstacle::CastlingAttacked => t!("refused-castling-attacked"),
        Obstacle::CastlingLost => t!("refused-castling-lost"),
    }
}
