use bisaat_app::features::{
    online,
    rooms::{
        Action as A, Destination, RoomAction as R, RoomSheet, Rooms, Screen, Sheet,
        TermsChange as T,
    },
    setup::{ClockChoice, PRESET_CLOCKS},
};
use bisaat_rooms::{Action as C, MemberId, Message, Offer};

use super::*;
use crate::random_player::chance::odds;

impl Random for Rooms {
    fn screens(phone: &Phone, rng: &mut SmallRng) -> Vec<Screen> {
        let any = phone.rooms().choose(rng).map(|it| it.id()).unwrap_or_default();
        vec![Screen::Friend, Screen::Room(any)]
    }

    fn sheets(phone: &Phone, rng: &mut SmallRng) -> Vec<Sheet> {
        use RoomSheet as S;
        let of_room = pick(
            &[S::Menu, S::Resign, S::Leave, S::Terms, S::Public, S::NewLink, S::Conduct, S::Result],
            rng,
        );
        vec![Sheet::Of(phone.room_id(), of_room), Sheet::Switch]
    }

    fn on_screen(_: Screen, phone: &Phone, rng: &mut SmallRng) -> Option<AnyAction> {
        let friends = phone.app.get::<Rooms>().friend_rows();
        if let Some(friend) = friends.choose(rng).map(|it| it.id).filter(|_| rng.random_ratio(1, 8))
        {
            return Some(among(
                &[A::Play(friend), A::Play(friend), A::Decline(friend), A::Forget(friend)],
                rng,
            ));
        }
        let (id, text, on) = (phone.room_id(), text(rng), rng.random_bool(0.5));
        if let Some(person) =
            phone.room().and_then(|room| room.others().pop()).filter(|_| rng.random_ratio(1, 30))
        {
            return Some(online::Action::Consider(person).into());
        }
        let offer = pick(&[Offer::Draw, Offer::Takeback, Offer::Rematch], rng);
        let say = C::Say { message: Message::Text { text: text.clone() } };
        let rare =
            [C::Decline { offer }, C::ClaimDraw, C::ClaimWin, C::Resign, C::Abort, C::Leave, say];
        let seats = [
            C::AllowText { allow: on },
            C::AskSeat,
            C::GiveSeat { member: on.then_some(MemberId(2)) },
        ];
        let rare = if rng.random_ratio(2, 3) { pick(&rare, rng) } else { pick(&seats, rng) };
        let often =
            [C::Ready { ready: true }, C::Start, C::Offer { offer }, C::Accept { offer }, rare];
        let command = id.command(pick(&often, rng));

        let control = pick(&PRESET_CLOCKS, rng);
        let clock =
            pick(&[ClockChoice::None, ClockChoice::Preset(control), ClockChoice::Custom], rng);
        let (days, odds) = (T::Days(pick(&[1, 3, 7], rng)), T::Odds(odds(rng)));
        let terms = id.change(pick(
            &[T::Chess960(on), T::Rated(on), T::CustomClock(control), T::Clock(clock), days, odds],
            rng,
        ));
        let code = "BRTWZL".parse().expect("it is a code");
        let listed = pick(
            &[
                Destination::Sit(code),
                Destination::Watch(code),
                Destination::CreateNearby,
                Destination::Join("BRTUZL".to_owned()),
                Destination::CreateServerless,
            ],
            rng,
        );
        let destinations = [
            Destination::Create,
            Destination::CreatePublic,
            Destination::Join(text.clone()),
            listed,
        ];
        let enter = A::Enter(pick(&destinations, rng));
        let entering = pick(
            &[
                enter,
                A::EnterAnyway,
                A::NewLink(id),
                id.act(R::Dismiss),
                A::SetServer(text.clone()),
            ],
            rng,
        );
        let aside = id.act(pick(
            &[R::IgnoreChat, R::AcceptConduct, R::IgnoreSeatRequest(MemberId(2)), R::Chat(on)],
            rng,
        ));
        let other = pick(&[A::Rename(text), A::Mute(on), aside.clone(), aside], rng);
        Some(among(&[command.clone(), command.clone(), command, terms, entering, other], rng))
    }
}
