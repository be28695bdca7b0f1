//! The features, one folder each.

/// The one list of features, as `folder: Type`. The app, the interface, its strings and the tests
/// each hand it a macro of their own, so a feature that lacks one of those parts does not compile.
///
/// Features settle and save in this order, and You lists their shortcuts in it. One that hands
/// work to another, as `play` hands games to `history`, comes before it.
#[macro_export]
macro_rules! with_features {
    ($then:ident) => {
        $then! {
            settings: Settings,
            inbox: Inbox,
            rooms: Rooms,
            relays: Relays,
            online: Online,
            play: Play,
            setup: Setup,
            puzzles: Puzzles,
            runs: Runs,
            lessons: Lessons,
            endgames: Endgames,
            coordinates: Coordinates,
            learn: Learn,
            review: Review,
            coach: Coach,
            accounts: Accounts,
            analysis: Analysis,
            history: History,
            insights: Insights,
            openings: Openings,
            sharing: Sharing,
            today: Today,
            achievements: Achievements,
            stats: Stats,
            backup: Backup,
            safety: Safety,
            reminders: Reminders,
            about: About,
            you: You,
            home: Home,
        }
    };
}

macro_rules! declare {
    ($($name:ident: $Feature:ident,)*) => {
        $(pub mod $name;)*
    };
}

with_features!(declare);

pub(crate) mod registry;
