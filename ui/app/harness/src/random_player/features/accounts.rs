use bisaat_app::{
    features::accounts::{Account, Accounts, Action as A, Screen},
    game::Site,
};

use super::*;

impl Random for Accounts {
    fn screens(_: &Phone, _: &mut SmallRng) -> Vec<Screen> {
        vec![Screen::Accounts]
    }

    fn on_screen(_: Screen, _: &Phone, rng: &mut SmallRng) -> Option<AnyAction> {
        let (site, name) = (pick(&Site::ALL, rng), "sana".to_owned());
        let typed = pick(&["Sana".to_owned(), "@SANA, nobody".to_owned(), text(rng)], rng);
        let rare = pick(
            &[A::Stop, A::Dismiss, A::Remove(Account { site, name }), A::Automatic(rng.random())],
            rng,
        );
        Some(among(&[A::Add(site, typed), A::FetchAll, rare], rng))
    }
}
