//! Rooms in the real database: crashes, old versions, expiry and secrets.

use std::{fs, sync::mpsc, thread};

use bisaat_room_host::system_time;
use bisaat_rooms::{
    Refusal,
    wire::{Event, Reply, Update},
};
use rusqlite::Connection;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    player::moves_in,
    program::{Server, command, folder_with_page, read_all, relay},
};

const TOKENS: [&str; 2] = ["11111111111111111111111111111111", "22222222222222222222222222222222"];
/// The room of `fixtures/rooms-1.sql`, in which those two have played 1. e4 e5 2. Nf3.
const STORED_ROOM: &str = "BRTWZL";

fn send_as(address: &str, code: &str, who: usize, commands: Value) -> Option<Reply> {
    let hello = json!({"version": 1, "token": TOKENS[who], "code": code});
    relay(address, &json!({"hello": hello, "commands": commands}))
}

fn act(address: &str, code: &str, who: usize, id: usize, action: Value) -> Option<Update> {
    let commands = json!([{"id": id, "seen": u32::MAX, "action": action}]);
    let update = send_as(address, code, who, commands)?.update?;
    assert_eq!(update.rejected, None);
    Some(update)
}

fn start_game(server: &Server) -> String {
    let clock = json!({"base_seconds": 60, "increment_seconds": 0});
    let hello = json!({"version": 1, "token": TOKENS[0], "create": {"clock": clock}});
    let update = relay(&server.address, &json!({"hello": hello})).unwrap().update.unwrap();
    let code = update.welcome.unwrap().code.to_string();
    act(&server.address, &code, 1, 1, json!({"type": "ready", "ready": true})).unwrap();
    act(&server.address, &code, 0, 1, json!({"type": "start"})).unwrap();
    code
}

fn database(home: &TempDir) -> Connection {
    fs::create_dir_all(home.path().join("data")).unwrap();
    Connection::open(home.path().join("data/bisaat.sqlite")).unwrap()
}

/// The first version's database, as if its server had stopped this many hours ago.
fn stopped_hours_ago(hours: u64) -> TempDir {
    let (home, then) = (folder_with_page(""), system_time().0 - hours * 3_600_000);
    let dump = include_str!("../fixtures/rooms-1.sql")
        .replace("1700000000000", &then.to_string())
        .replace("1700086400000", &(then + 86_400_000).to_string());
    database(&home).execute_batch(&dump).unwrap();
    home
}

#[test]
fn a_killed_server_loses_no_acknowledged_move() {
    let server = Server::with_options(&[]);
    let (code, address) = (start_game(&server), server.address.clone());
    let pawn_moves = ('a'..='h').flat_map(|f| [format!("{f}2{f}3"), format!("{f}7{f}6")]);
    let (sender, acknowledged) = mpsc::channel();
    let (room, to_play) = (code.clone(), pawn_moves.clone());
    thread::spawn(move || {
        for (ply, mv) in to_play.enumerate() {
            act(&address, &room, ply % 2, ply + 2, json!({"type": "move", "move": mv}))?;
            sender.send(()).ok()?;
        }
        Some(())
    });
    acknowledged.iter().take(5).for_each(drop);
    let home = server.kill();
    let count = 5 + acknowledged.iter().count();

    let server = Server::start_in(home, &[]);
    let update = send_as(&server.address, &code, 0, json!([])).unwrap().update.unwrap();
    assert!(moves_in(&update.events).starts_with(&pawn_moves.take(count).collect::<Vec<_>>()));
    let last = update.events.last().unwrap();
    assert!(matches!(last.event, Event::Resumed { .. }));
    assert!(last.clocks.unwrap().left_ms.white > 60_000);
}

#[test]
fn a_game_stored_by_the_first_version_goes_on_with_its_downtime_uncharged() {
    let server = Server::start_in(stopped_hours_ago(5), &[]);
    let reply = json!({"type": "move", "move": "b8c6"});
    let update = act(&server.address, STORED_ROOM, 1, 9, reply).unwrap();
    assert_eq!(moves_in(&update.events), ["e2e4", "e7e5", "g1f3", "b8c6"]);
    assert_eq!(update.events.last().unwrap().clocks.unwrap().left_ms.white, 320_000);
    assert_eq!(update.chat.len(), 1);
}

#[test]
fn an_old_room_is_deleted_with_its_chat_and_is_known_to_have_expired() {
    let server = Server::start_in(stopped_hours_ago(26), &[]);
    let refusal = |code| send_as(&server.address, code, 0, json!([])).unwrap().refused;
    assert_eq!(refusal(STORED_ROOM), Some(Refusal::Expired));
    assert_eq!(refusal("QQQQQQ"), Some(Refusal::UnknownRoom));
    let (home, query) = (server.kill(), |table| format!("SELECT count(*) FROM {table}"));
    for table in ["rooms", "events", "members", "chat"] {
        assert_eq!(database(&home).query_row(&query(table), [], |row| row.get(0)), Ok(0));
    }
}

#[test]
fn a_later_versions_database_is_left_alone() {
    let home = folder_with_page("");
    database(&home).pragma_update(None, "user_version", 999).unwrap();
    let mut command = command("127.0.0.1:0", &home.path().join("data"));
    let output = command.arg("--interface").arg(home.path()).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("a later version"));
}

#[test]
fn neither_the_log_nor_the_database_holds_a_token() {
    let mut server = Server::with_options(&["--log", "debug"]);
    let code = start_game(&server);
    server.get(&format!("/j/{code}"), &[]);
    assert!(server.text("/metrics").contains("\nbisaat_events_total 4\n"));
    server.terminate();
    let log: String = server.log.by_ref().map(Result::unwrap).collect();
    assert!(log.contains("stopped") && !log.contains(&code) && !log.contains(TOKENS[0]), "{log}");
    let stored = read_all(fs::File::open(server.data().join("bisaat.sqlite")).unwrap());
    let stored = String::from_utf8_lossy(&stored);
    assert!(stored.contains(&code) && !stored.contains(TOKENS[0]));
}

#[test]
fn a_backup_taken_in_mid_game_is_a_whole_database() {
    let server = Server::with_options(&[]);
    let (code, home) = (start_game(&server), folder_with_page(""));
    fs::create_dir(home.path().join("data")).unwrap();
    let mut backup = command("127.0.0.1:0", &server.data());
    backup.arg("--backup").arg(home.path().join("data/bisaat.sqlite"));
    assert!(backup.output().unwrap().status.success());
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let copy = fs::metadata(home.path().join("data/bisaat.sqlite")).unwrap();
        assert_eq!(copy.permissions().mode() & 0o077, 0, "it is its owner's alone");
    }
    let restored = Server::start_in(home, &[]);
    act(&restored.address, &code, 0, 2, json!({"type": "move", "move": "e2e4"})).unwrap();
}

#[cfg(unix)]
#[test]
fn a_new_data_folder_is_its_owners_alone() {
    use std::os::unix::fs::PermissionsExt;
    let server = Server::with_options(&[]);
    assert_eq!(fs::metadata(server.data()).unwrap().permissions().mode() & 0o077, 0);
}
