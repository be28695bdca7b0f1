//! Naming what a puzzle trains, and the ideas behind a mate.

mod combination;
mod motif;
mod pattern;

use bisaat_puzzles::{Idea, Theme};
use cozy_chess::Board;

pub use self::motif::is_trapped;
use self::pattern::Mate;
use crate::{
    geometry::non_pawn_pieces,
    line::{Aim, PuzzleLine},
};

/// An endgame has at most this many knights, bishops, rooks and queens.
const ENDGAME_PIECES: u32 = 6;

/// Every theme, the most telling first.
const THEMES: [Theme; Theme::ALL.len()] = {
    use Theme::*;
    [
        Defence,
        BackRank,
        Skewer,
        TrappedPiece,
        Attraction,
        RemoveDefender,
        DiscoveredAttack,
        Promotion,
        Deflection,
        Pin,
        Fork,
        HangingPiece,
        Sacrifice,
        Combination,
        MateIn1,
        MateIn2,
        MateIn3,
        MateIn4,
        Endgame,
    ]
};

/// Every idea, the most telling first.
const IDEAS: [Idea; Idea::ALL.len()] = {
    use Idea::*;
    [
        Smothered,
        UnderPromotion,
        Zugzwang,
        Anastasia,
        DoubleCheck,
        Arabian,
        Hook,
        TwoBishops,
        OpenFile,
        Attraction,
        XRay,
        RemoveDefender,
        Deflection,
        Morphy,
        Greco,
        Opera,
        SeventhRank,
        BackRank,
        Epaulette,
        SwallowsTail,
        Dovetail,
        PawnMate,
        Promotion,
        DiscoveredCheck,
        Pin,
        SelfBlock,
        QueenSacrifice,
        Clearance,
        WeakF7,
        KingHunt,
        Ladder,
        Lolli,
        Battery,
        QueenAndKnight,
        Kiss,
        QuietMove,
    ]
};

/// The themes of `line`, the most telling first.
pub fn themes(line: &PuzzleLine) -> Vec<Theme> {
    THEMES.into_iter().filter(|&theme| has_theme(line, theme)).collect()
}

/// The ideas that a mate shows, the most telling first.
pub fn ideas(line: &PuzzleLine) -> Vec<Idea> {
    let Some(mate) = Mate::ending(line) else { return Vec::new() };
    IDEAS.into_iter().filter(|&idea| has_idea(line, &mate, idea)).collect()
}

pub fn is_endgame(board: &Board) -> bool {
    non_pawn_pieces(board).len() <= ENDGAME_PIECES
}

/// Whether `theme` is a way to win material, which a mate is never said to have.
pub fn wins_material(theme: Theme) -> bool {
    matches!(theme, Theme::HangingPiece | Theme::Fork | Theme::Skewer | Theme::TrappedPiece)
}

fn has_theme(line: &PuzzleLine, theme: Theme) -> bool {
    let mate_in = |moves| line.is_mate() && line.length() == moves;
    match theme {
        Theme::Defence => line.aim == Aim::Hold,
        Theme::Endgame => is_endgame(line.start()),
        // The other themes promise a win.
        _ if line.aim == Aim::Hold => false,
        Theme::Combination => {
            let mut motifs = THEMES.into_iter().take_while(|&other| other != theme);
            !line.is_mate() && line.length() > 1 && !motifs.any(|motif| has_theme(line, motif))
        }
        _ if wins_material(theme) && line.is_mate() => false,
        Theme::HangingPiece => motif::hanging_piece(line),
        Theme::Fork => motif::fork(line),
        Theme::Pin => motif::pin(line),
        Theme::Skewer => line.turns().any(motif::skewer),
        Theme::DiscoveredAttack => motif::discovered_attack(line),
        Theme::TrappedPiece => line.turns().any(motif::trapped_piece),
        Theme::RemoveDefender => line.turns().any(combination::removes_defender),
        Theme::Deflection => line.turns().any(combination::deflects),
        Theme::Attraction => combination::attraction(line),
        Theme::Sacrifice => combination::sacrifice(line),
        Theme::Promotion => line.own().any(|step| step.mv.promotion.is_some()),
        Theme::BackRank => Mate::ending(line).is_some_and(|mate| mate.back_rank()),
        Theme::MateIn1 => mate_in(1),
        Theme::MateIn2 => mate_in(2),
        Theme::MateIn3 => mate_in(3),
        Theme::MateIn4 => mate_in(4),
    }
}

fn has_idea(line: &PuzzleLine, mate: &Mate, idea: Idea) -> bool {
    use cozy_chess::Piece::{Bishop, King, Knight, Pawn, Queen};
    match idea {
        Idea::BackRank => mate.back_rank(),
        Idea::Ladder => mate.ladder(),
        Idea::Kiss => mate.queen_backed_by(King),
        Idea::WeakF7 => mate.weak_f7(),
        Idea::Battery => mate.queen_backed_by(Bishop),
        Idea::QueenAndKnight => mate.queen_backed_by(Knight),
        Idea::Lolli => mate.queen_backed_by(Pawn),
        Idea::Dovetail => mate.dovetail(),
        Idea::SwallowsTail => mate.swallows_tail(),
        Idea::Epaulette => mate.epaulette(),
        Idea::Opera => mate.opera(),
        Idea::Arabian => mate.arabian(),
        Idea::Hook => mate.hook(),
        Idea::Anastasia => mate.anastasia(),
        Idea::Greco => mate.greco(),
        Idea::SeventhRank => mate.seventh_rank(),
        Idea::Smothered => mate.smothered(),
        Idea::TwoBishops => mate.two_bishops(),
        Idea::Morphy => mate.morphy(),
        Idea::PawnMate => mate.is_by(Pawn),
        Idea::Promotion => line.own().any(|step| step.mv.promotion == Some(Queen)),
        Idea::UnderPromotion => line.own().any(|step| step.mv.promotion == Some(Knight)),
        Idea::DiscoveredCheck => line.own().any(motif::discovers_check),
        Idea::DoubleCheck => line.own().any(|step| step.after.checkers().len() > 1),
        Idea::Pin => line.own().any(motif::leans_on_king_pin),
        Idea::XRay => line.turns().any(combination::x_ray),
        Idea::RemoveDefender => line.turns().any(combination::trades_for_guard),
        Idea::Deflection => line.turns().any(|turn| turn.is_taken() && combination::deflects(turn)),
        Idea::Attraction => line.turns().any(combination::drags_king),
        Idea::SelfBlock => combination::self_block(line),
        Idea::Clearance => line.turns().any(combination::clears),
        Idea::OpenFile => line.turns().any(combination::opens_file),
        Idea::QueenSacrifice => line.turns().any(combination::gives_queen),
        Idea::KingHunt => combination::king_hunt(line),
        Idea::QuietMove => line.key().is_quiet() && combination::threatens_mate(line) == Some(true),
        Idea::Zugzwang => line.key().is_quiet() && combination::threatens_mate(line) == Some(false),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn examples(kind: &str) -> Vec<(&str, PuzzleLine)> {
        let lines = include_str!("examples.tsv").lines().filter_map(|line| line.strip_prefix(kind));
        let pairs = lines.map(|line| line.trim_start().split_once('\t').unwrap());
        pairs.map(|(name, line)| (name, line.parse().unwrap())).collect()
    }

    #[test]
    fn each_idea_is_seen_in_its_example_and_in_few_of_the_others() {
        let examples = examples("idea");
        for idea in Idea::ALL {
            let showing = examples.iter().filter(|(_, line)| ideas(line).contains(&idea));
            let names: Vec<_> = showing.map(|&(name, _)| name).collect();
            assert!(names.contains(&idea.name()) && names.len() <= 8, "{idea:?} is in {names:?}");
        }
    }

    #[test]
    fn a_tactic_gets_exactly_its_themes() {
        let examples = examples("themes");
        assert!(!examples.is_empty());
        for (expected, line) in examples {
            let found: Vec<_> = themes(&line).into_iter().map(Theme::name).collect();
            assert_eq!(found.join(" "), expected, "{line}");
        }
    }
}
