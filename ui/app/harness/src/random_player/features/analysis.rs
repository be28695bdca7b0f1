use bisaat_app::features::{
    analysis::{Action as A, Analysis, Annotate, Castling, Edit, Screen, Sheet},
    play::Mode,
};
use bisaat_rules::{
    Piece, Role, Side,
    tree::{Ink, NodeId},
};

use super::*;

impl Random for Analysis {
    fn screens(_: &Phone, _: &mut SmallRng) -> Vec<Screen> {
        vec![Screen::Board, Screen::Editor]
    }

    fn sheets(_: &Phone, _: &mut SmallRng) -> Vec<Sheet> {
        vec![Sheet::Menu, Sheet::Note]
    }

    fn on_screen(screen: Screen, _: &Phone, rng: &mut SmallRng) -> Option<AnyAction> {
        let (side, on) = (pick(&Side::BOTH, rng), rng.random::<bool>());
        Some(match screen {
            Screen::Board => {
                let words = pick(&[Annotate::Comment(text(rng)), Annotate::Lead(text(rng))], rng);
                let line = pick(&[Annotate::Promote, Annotate::MakeMain, Annotate::Delete], rng);
                let change = pick(&[words, line, Annotate::Mark(rng.random_range(1..20))], rng);
                let ink = on.then_some(pick(&Ink::ALL, rng));
                let edit = pick(
                    &[A::Annotate(change.clone()), A::Annotate(change), A::Undo, A::Draw(ink)],
                    rng,
                );
                let away =
                    pick(&[A::Open, A::OpenEditor, A::New, A::Find, A::Review, A::Send], rng);
                let rare = pick(
                    &[
                        A::Engine(on),
                        A::Explore(on),
                        A::Learn(side),
                        A::PlayOn(pick(&Mode::ALL, rng)),
                        A::CopyFen,
                        A::CopyPgn,
                    ],
                    rng,
                );
                among(&[away, A::Go(NodeId(rng.random_range(0..8))), edit.clone(), edit, rare], rng)
            }
            Screen::Editor if rng.random_ratio(1, 7) => A::EditDone.into(),
            Screen::Editor => {
                let right = Edit::Castling(pick(&Castling::ALL, rng), on);
                let brush = Edit::Brush(on.then_some(Piece { side, role: pick(&Role::ALL, rng) }));
                among(
                    &[
                        brush,
                        Edit::Turn(side),
                        right,
                        Edit::Fen(text(rng)),
                        Edit::Clear,
                        Edit::Reset,
                    ],
                    rng,
                )
            }
        })
    }
}
