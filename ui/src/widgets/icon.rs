//! The line icons, drawn inline so that they take the colour of their text.

use yew::prelude::*;

macro_rules! icons {
    ($($name:ident = $file:literal,)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum Icon {
            $($name,)*
        }

        impl Icon {
            fn svg(self) -> &'static str {
                match self {
                    $(Self::$name => include_str!(concat!("../../../assets/icons/", $file, ".svg")),)*
                }
            }
        }
    };
}

icons! {
    Analyse = "analyse",
    Arrow = "arrow",
    AutoFlip = "auto-flip",
    Back = "back",
    Block = "block",
    Branches = "branches",
    Calendar = "calendar",
    Chat = "chat",
    Check = "check",
    Clap = "clap",
    Clock = "clock",
    Close = "close",
    Computer = "computer",
    Copy = "copy",
    Delete = "delete",
    Draw = "draw",
    Edit = "edit",
    Engine = "engine",
    Eraser = "eraser",
    Export = "export",
    Eye = "eye",
    Filter = "filter",
    Fixed = "fixed",
    Flame = "flame",
    Flip = "flip",
    Globe = "globe",
    Hint = "hint",
    History = "history",
    Import = "import",
    Key = "key",
    Laugh = "laugh",
    Learn = "learn",
    Leave = "leave",
    Link = "link",
    Lock = "lock",
    Minus = "minus",
    More = "more",
    Mute = "mute",
    Nearby = "nearby",
    Next = "next",
    Pause = "pause",
    Pawn = "pawn",
    Person = "person",
    Picture = "picture",
    Play = "play",
    Plus = "plus",
    Previous = "previous",
    Promote = "promote",
    Puzzle = "puzzle",
    Random = "random",
    Rematch = "rematch",
    Resign = "resign",
    Review = "review",
    Search = "search",
    Sad = "sad",
    Send = "send",
    Settings = "settings",
    Share = "share",
    Star = "star",
    Stats = "stats",
    Tabletop = "tabletop",
    Takeback = "takeback",
    Target = "target",
    Think = "think",
    ThumbsUp = "thumbs-up",
    Trend = "trend",
    Trophy = "trophy",
    TwoPlayers = "two-players",
    Warning = "warning",
    Wow = "wow",
}

impl Icon {
    pub fn view(self) -> Html {
        html! { <Drawing icon={self} /> }
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    icon: Icon,
}

/// A component, so that the markup is parsed once and not at each redraw.
#[component]
fn Drawing(props: &Props) -> Html {
    let svg = Html::from_html_unchecked(AttrValue::Static(props.icon.svg().trim_end()));
    // These point the way that the text runs. Those that step through moves never turn.
    let is_pointing = matches!(props.icon, Icon::Back | Icon::Leave | Icon::Send);
    html! { <span class={if is_pointing { "icon pointing" } else { "icon" }} aria-hidden="true">{ svg }</span> }
}
