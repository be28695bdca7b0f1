//! Friends whom the player has played, and challenges to them.

use bisaat_app::features::{
    home,
    rooms::{Action, Destination, Screen},
};
use bisaat_harness::{
    network::{GUEST, HOST, Pair},
    phone::FOOLS_MATE,
};
use bisaat_rooms::{Action as Command, FriendId};

/// On a server and with none: the guest has won a game, and both have left its room.
fn after_a_game() -> [Pair; 2] {
    [Pair::apart(), Pair::serverless()].map(|mut pair| {
        pair.act(HOST, Action::Enter(Destination::Create));
        pair.start();
        pair.play(FOOLS_MATE);
        [HOST, GUEST].into_iter().for_each(|who| pair.confirm(who, Command::Leave));
        pair.wait(15);
        pair
    })
}

fn friend(pair: &mut Pair, who: usize) -> (FriendId, [String; 2]) {
    pair.act(who, Screen::Friend);
    let [row] = &pair.phones[who].friend().friends[..] else { panic!("not one friend") };
    (row.id, row.score.sides.clone().map(|it| it.1))
}

fn challengers(pair: &mut Pair, who: usize) -> usize {
    pair.act(who, home::Screen::Home);
    pair.phones[who].home().challengers.len()
}

#[test]
fn a_challenge_waits_for_a_closed_app_and_its_game_adds_to_the_score() {
    for mut pair in after_a_game() {
        let [(guest, hosts), (host, guests)] = [HOST, GUEST].map(|who| friend(&mut pair, who));
        assert_eq!([hosts, guests], [["0", "1"], ["1", "0"]]);
        pair.kill(GUEST);
        (0..2).for_each(|_| pair.act(HOST, Action::Play(guest)));
        pair.wait(3);
        assert_eq!(pair.phones[HOST].rooms().len(), 1);

        pair.reopen(GUEST);
        pair.wait(3);
        assert_eq!(challengers(&mut pair, GUEST), 1);
        pair.act(GUEST, Action::Play(host));
        pair.begin();
        pair.play(FOOLS_MATE);
        assert_eq!(
            (friend(&mut pair, HOST).1, challengers(&mut pair, GUEST)),
            (["0", "2"].map(String::from), 0)
        );
    }
}

#[test]
fn a_declined_challenge_stays_away_and_a_forgotten_friend_is_not_heard() {
    for (mut pair, forgets) in
        [false, true].into_iter().flat_map(|forgets| after_a_game().map(|it| (it, forgets)))
    {
        let [(guest, _), (host, _)] = [HOST, GUEST].map(|who| friend(&mut pair, who));
        pair.act(HOST, Action::Play(guest));
        pair.wait(3);
        // This server has no sockets, and a line is never polled.
        pair.reopen(GUEST);
        pair.wait(3);
        assert_eq!(challengers(&mut pair, GUEST), 1);
        (0..2).for_each(|_| {
            pair.act(GUEST, if forgets { Action::Forget(host) } else { Action::Decline(host) });
        });
        pair.reopen(GUEST);
        pair.wait(3);
        assert_eq!(challengers(&mut pair, GUEST), 0);
        pair.act(GUEST, Screen::Friend);
        assert_eq!(pair.phones[GUEST].friend().friends.is_empty(), forgets);
    }
}
