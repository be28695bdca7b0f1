use bisaat_app::{
    features::{
        history::{Action as A, Filter, History, Screen, Sheet},
        inbox, review, sharing,
    },
    game::GameId,
};
use bisaat_rules::{Position, Side};

use super::*;

impl Random for History {
    fn screens(_: &Phone, _: &mut SmallRng) -> Vec<Screen> {
        vec![Screen::Games]
    }

    fn sheets(phone: &Phone, rng: &mut SmallRng) -> Vec<Sheet> {
        listed(phone, rng)
            .into_iter()
            .flat_map(|id| [Sheet::Game(id), Sheet::Study(id)])
            .chain([Sheet::Filters])
            .collect()
    }

    fn on_screen(_: Screen, phone: &Phone, rng: &mut SmallRng) -> Option<AnyAction> {
        let import = AnyAction::from(inbox::Action::Paste(pick(&[text(rng), GAME.into()], rng)));
        let Some(id) = listed(phone, rng) else { return Some(import) };
        let filter = A::Filter(Filter {
            words: pick(&[String::new(), text(rng)], rng),
            side: pick(&[None, None, Some(Side::White)], rng),
            ..Filter::default()
        });
        let study = pick(
            &[
                A::Unfold("Traps".into(), rng.random()),
                A::ExportStudy(id),
                A::DeleteStudy(id),
                A::Learn(id, Side::White),
            ],
            rng,
        );
        let find = A::Find(Position::default());
        let rare =
            among(&[filter, find, study, A::Delete(id), A::Undelete, A::Export, A::Stop], rng);
        let other = pick(&[A::Open(id).into(), sharing::Action::OfferKept(id).into()], rng);
        Some(pick(&[import, review::Action::Open(id).into(), other, rare], rng))
    }

    fn from_anywhere(rng: &mut SmallRng) -> Vec<AnyAction> {
        vec![A::Own(text(rng), rng.random()).into()]
    }
}

fn listed(phone: &Phone, rng: &mut SmallRng) -> Option<GameId> {
    phone.history().listed().choose(rng).map(|entry| entry.id)
}
