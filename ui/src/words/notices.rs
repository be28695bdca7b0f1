//! The app's notices in words.

use bisaat_app::{DrawRefusal, ImportError, Notice, Subject, board::Refusal};
use bisaat_rules::Obstacle;

use super::chess::bot_name;

pub fn notice(notice: &Notice) -> String {
    match notice {
        Notice::Restored(subject) => t!("notice-restored", subject = subject_name(*subject)),
        Notice::Lost(subject) => t!("notice-lost", subject = subject_name(*subject)),
        Notice::Newer(subject) => t!("notice-newer", subject = subject_name(*subject)),
        Notice::Unreadable(cause) => t!("notice-unreadable", cause = cause),
        Notice::SaveFailed(cause) => t!("notice-save-failed", cause = cause),
        Notice::EngineFailed(cause) => t!("notice-engine-failed", cause = cause),
        Notice::DrawRefused(bot, DrawRefusal::TooEarly) => {
            t!("notice-draw-too-early", name = bot_name(*bot))
        }
        Notice::DrawRefused(bot, DrawRefusal::Better) => {
            t!("notice-draw-better", name = bot_name(*bot))
        }
        Notice::Room(notice) => super::rooms::notice(*notice),
        Notice::World(notice) => super::online::notice(notice),
        Notice::EngineLate => t!("notice-engine-late"),
        Notice::EndedBefore => t!("notice-ended-before"),
        Notice::ImportCutOff => t!("notice-import-cut-off"),
        Notice::LeftOut(subject) => t!("notice-left-out", subject = subject_name(*subject)),
        Notice::EngineBarred => t!("engine-barred"),
        Notice::Refused(refusal) => refused(*refusal),
        Notice::Exporting => t!("exporting"),
        Notice::Copied => t!("notice-copied"),
        Notice::CopyFailed(cause) => t!("notice-copy-failed", cause = cause),
        Notice::Exported => t!("notice-exported"),
        Notice::ExportFailed(cause) => t!("notice-export-failed", cause = cause),
        Notice::ExportTooLarge => t!("notice-export-too-large"),
        Notice::Checking => t!("notice-checking"),
        Notice::Importing => t!("notice-importing"),
        Notice::Imported => t!("notice-imported"),
        Notice::ImportFailed(error) => match error {
            ImportError::Unreadable(cause) => t!("import-unreadable", cause = cause),
            ImportError::NotOurs => t!("import-not-ours"),
            ImportError::Newer => t!("import-newer"),
            ImportError::Damaged(cause) => t!("import-damaged", cause = cause),
        },
        Notice::GameUnreadable(cause) => t!("notice-game-unreadable", cause = cause),
        Notice::GamesLeftOut(games) => t!("notice-games-left-out", games = *games),
        Notice::DeleteFailed(cause) => t!("notice-delete-failed", cause = cause),
        Notice::LanguageMissing => t!("notice-language-missing"),
        Notice::UnknownLink => t!("notice-unknown-link"),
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

fn subject_name(subject: Subject) -> String {
    match subject {
        Subject::Game => t!("subject-game"),
        Subject::Settings => t!("subject-settings"),
        Subject::Stats => t!("subject-stats"),
        Subject::Identity => t!("subject-identity"),
        Subject::Puzzles => t!("subject-puzzles"),
    }
}
