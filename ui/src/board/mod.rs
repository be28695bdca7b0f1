//! The board that games, puzzles and lessons share. It draws a view, and reports what is done on it.

mod arrows;
mod diagram;
mod drag;
mod geometry;
mod picker;
mod pieces;
mod roll;
mod squares;

use std::time::Duration;

use bisaat_app::board::{BoardEvent, BoardView, Input, Placement};
use bisaat_rules::{Move, Square};
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use yew::prelude::*;

pub use self::{arrows::Outline, diagram::Diagram, geometry::cell};
use self::{
    drag::{Drag, Floating},
    roll::Roll,
};
use crate::{dispatch::Dispatch, pace::PaceEvent, page};

/// If the app has not shown a move after this long, it has refused it.
const PATIENCE: Duration = Duration::from_millis(350);

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: BoardView,

    pub send: Dispatch,
}

pub enum Message {
    Down(PointerEvent),
    DragBegun,
    Up(PointerEvent),
    Lost(PointerEvent),
    Click(MouseEvent),
    Key(KeyboardEvent),
    /// The app has had its turn to show the move that was foreseen, and may have refused it.
    Answered,
}

#[derive(Default)]
pub struct Board {
    input: Input,
    placement: Placement,
    drag: Option<Drag>,
    /// The piece that was just dropped, which is already where it is going and must not slide.
    dropped: Option<u32>,
    settled: Option<u32>,
    /// The start of the move that is foreseen. Its marks stay until the app answers, so that the
    /// move's first frame redraws no square.
    foreseen: Option<Square>,
    patience: Option<Timeout>,
    /// The square that the keyboard is on.
    cursor: Option<Square>,
    focus_cursor: bool,
    /// The next click only repeats a mouse's gesture, however late it comes. A finger's has none.
    echo_due: bool,
    root: NodeRef,
    floating: Floating,
    listeners: Vec<EventListener>,
}

impl Component for Board {
    type Message = Message;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let mut board = Self::default();
        board.placement.update(&ctx.props().view.pieces);
        board
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        let view = &ctx.props().view;
        self.input.follow(&old.view, view);
        if view.bottom != old.view.bottom {
            // The buttons keep their places, so the focused one is now another square.
            self.focus_cursor |= page::find("[data-square]:focus").is_some();
        }
        self.forget_stale_drag();
        self.foreseen = None;
        if view.pieces != old.view.pieces {
            self.patience = None;
            self.placement.update(&view.pieces);
            self.settled = self.dropped.take();
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let props = ctx.props();
        let is_down = matches!(message, Message::Down(_));
        let event = match message {
            Message::DragBegun => return true,
            Message::Answered => {
                return self.foreseen.take().is_some() | self.placement.update(&props.view.pieces);
            }
            Message::Up(_) | Message::Lost(_) if self.drag.is_none() => return false,
            Message::Down(event) => self.press(&event, ctx),
            Message::Up(event) => self.release(&event, &props.view, true),
            Message::Lost(event) => self.release(&event, &props.view, false),
            Message::Click(event) => self.click(&event, &props.view),
            Message::Key(event) => self.key(&event, &props.view),
        };
        if let Some(event) = event {
            if let BoardEvent::Moved(mv) = event {
                self.set_off(mv, ctx);
            }
            let is_move_under_finger = is_down && matches!(event, BoardEvent::Moved(_));
            props.send.pace.emit(PaceEvent::Touched(event, is_move_under_finger));
        }
        self.forget_stale_drag();
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (Props { view, .. }, link) = (ctx.props(), ctx.link());
        let is_dragging = self.drag.as_ref().is_some_and(Drag::has_begun);
        let carried = self.input.origin().filter(|_| is_dragging && !view.draws);
        let promoting = if let Input::Promoting(mv) = self.input { Some(mv) } else { None };
        let lifted = carried.or(promoting.map(|mv| mv.from));
        let picker =
            promoting.and_then(|mv| Some(picker::view(mv.to, view.mover?, view.bottom, view.far)));
        // The default must be prevented during the event, and messages are handled after it.
        let onkeydown = link.batch_callback(|event: KeyboardEvent| {
            is_ours(&event).then(|| event.prevent_default()).map(|()| Message::Key(event))
        });
        html! {
            <div
                ref={&self.root}
                class="board playable"
                dir="ltr"
                // A pointer gives no square the focus, so the arrow keys still step through the moves.
                onmousedown={|event: MouseEvent| event.prevent_default()}
                oncontextmenu={|event: MouseEvent| event.prevent_default()}
                onclick={link.callback(Message::Click)}
                {onkeydown}
            >
                { squares::playable(view, self.input.origin().or(self.foreseen), self.cursor(view)) }
                { pieces::layer(self.placement.pieces(), view, lifted, self.settled) }
                <Roll pieces={view.pieces.clone()} />
                { arrows::layer(view) }
                { self.floating.view(self.drag.as_ref(), carried.and_then(|from| view.piece_on(from))) }
                // Always one child, or Yew would make the squares afresh under the finger.
                { picker.unwrap_or_default() }
            </div>
        }
    }

    fn rendered(&mut self, ctx: &Context<Self>, is_first: bool) {
        if is_first {
            self.listen(ctx);
        }
        if std::mem::take(&mut self.focus_cursor) {
            match self.input {
                Input::Promoting(_) => page::focus(".picker button"),
                _ => page::focus(&format!("[data-square={}]", self.cursor(&ctx.props().view))),
            }
        }
    }
}

impl Board {
    /// Yew's own listeners would walk the page for a handler at every touch.
    fn listen(&mut self, ctx: &Context<Self>) {
        let Some(root) = self.root.get() else { return };
        let on = |name, message: fn(PointerEvent) -> Message| {
            let link = ctx.link().clone();
            EventListener::new(&root, name, move |event| {
                link.send_message(message(event.clone().unchecked_into()));
            })
        };
        self.listeners = vec![
            on("pointerdown", Message::Down),
            on("pointerup", Message::Up),
            on("pointercancel", Message::Lost),
        ];
        self.listeners.extend(page::prevent_gestures(&self.root));
    }

    /// The keyboard starts on the near king's pawn.
    fn cursor(&self, view: &BoardView) -> Square {
        self.cursor.unwrap_or(Square::E2.relative_to(view.bottom.into()))
    }

    /// Starts the piece on its way at once, before the app has answered.
    fn set_off(&mut self, mv: Move, ctx: &Context<Self>) {
        let Some(pieces) = ctx.props().view.foresee(mv) else { return };
        self.placement.update(&pieces);
        self.settled = self.dropped.take();
        let link = ctx.link().clone();
        self.patience = Some(page::after(PATIENCE, move || link.send_message(Message::Answered)));
        self.foreseen = Some(mv.from);
    }

    fn forget_stale_drag(&mut self) {
        self.drag.take_if(|_| !matches!(self.input, Input::Holding { .. } | Input::Drawing(_)));
    }

    fn press(&mut self, event: &PointerEvent, ctx: &Context<Self>) -> Option<BoardEvent> {
        self.echo_due = event.pointer_type() != "touch";
        if event.button() != 0 || !event.is_primary() {
            return self.input.call_off().or((event.button() != 0).then_some(BoardEvent::Cleared));
        }
        if let Input::Promoting(_) = self.input {
            return self.pick(event);
        }
        let pressed = self.input.press(&ctx.props().view, squares::of_event(event)?);
        self.drag = self.input.origin().and_then(|_| {
            let on_begin = ctx.link().callback(|()| Message::DragBegun);
            Drag::start(event, &self.root, &self.floating, on_begin)
        });
        pressed
    }

    fn release(
        &mut self,
        event: &PointerEvent,
        view: &BoardView,
        lifted: bool,
    ) -> Option<BoardEvent> {
        let drag = self.drag.take_if(|drag| drag.is_by(event))?;
        let from = self.input.origin()?;
        let target = drag.target(event, from, view.bottom).filter(|_| lifted);
        let held = self.placement.pieces().iter().find(|held| held.square == from && !held.taken);
        self.dropped =
            held.filter(|_| target.is_some_and(|to| view.offers(from, to))).map(|held| held.id);
        self.input.release(view, target)
    }

    fn click(&mut self, event: &MouseEvent, view: &BoardView) -> Option<BoardEvent> {
        if std::mem::take(&mut self.echo_due) && event.detail() != 0 {
            return None;
        }
        self.activate(event, view)
    }

    fn key(&mut self, event: &KeyboardEvent, view: &BoardView) -> Option<BoardEvent> {
        self.focus_cursor = true;
        let key = event.key();
        if key == "Escape" {
            self.input = Input::Idle;
            return Some(BoardEvent::Cleared);
        }
        let Some((right, down)) = geometry::direction(&key) else {
            return self.activate(event, view);
        };
        let from = squares::of_event(event)?;
        self.cursor = Some(geometry::step(from, right, down, view.bottom));
        None
    }

    /// A whole tap on whatever the event is aimed at, from a key or a screen reader.
    fn activate(&mut self, event: &Event, view: &BoardView) -> Option<BoardEvent> {
        if let Input::Promoting(_) = self.input {
            self.focus_cursor = true;
            return self.pick(event);
        }
        let square = squares::of_event(event)?;
        self.cursor = Some(square);
        let activated = self.input.activate(view, square);
        self.focus_cursor |= matches!(self.input, Input::Promoting(_));
        activated
    }

    /// Anywhere but on one of the picker's pieces calls the move off.
    fn pick(&mut self, event: &Event) -> Option<BoardEvent> {
        let moved = picker::of_event(event).and_then(|role| self.input.promote(role));
        moved.or_else(|| self.input.call_off())
    }
}

fn is_ours(event: &KeyboardEvent) -> bool {
    let key = event.key();
    let on_square = squares::of_event(event).is_some();
    let plain = !(event.alt_key() || event.ctrl_key() || event.meta_key());
    plain
        && (["Enter", " ", "Escape"].contains(&key.as_str())
            || on_square && geometry::direction(&key).is_some())
}
