//! A piece in the player's hand. It follows the pointer on a layer of its own, with no redraw.

use std::{cell::Cell, rc::Rc};

use bisaat_rules::{Piece, Side, Square};
use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{DomRect, Element};
use yew::prelude::*;

use super::geometry::{self, digit};
use crate::{page::set_property, widgets::piece_name};

/// A finger wobbles by less than this many pixels in a tap.
const SLOP: f64 = 5.0;

/// The two elements that a drag moves.
#[derive(Clone, Default)]
pub struct Floating {
    hand: NodeRef,
    target: NodeRef,
}

pub struct Drag {
    path: Rc<Path>,
    _moves: EventListener,
}

struct Path {
    pointer: i32,
    is_finger: bool,
    start: (f64, f64),
    /// Read once, since reading it at each move would force a layout.
    bounds: DomRect,
    has_begun: Cell<bool>,
    /// The cell that is marked.
    over: Cell<Option<(usize, usize)>>,
}

impl Drag {
    /// `on_begin` is called once the pointer has really moved.
    pub fn start(
        event: &PointerEvent,
        board: &NodeRef,
        floating: &Floating,
        on_begin: Callback<()>,
    ) -> Option<Self> {
        let (board, is_finger) = (board.cast::<Element>()?, event.pointer_type() == "touch");
        // A finger stays with its square by itself. A screen reader's pointer cannot be captured,
        // and does not move.
        if !is_finger {
            let _ = board.set_pointer_capture(event.pointer_id());
        }
        let path = Rc::new(Path {
            pointer: event.pointer_id(),
            is_finger,
            start: point(event),
            bounds: board.get_bounding_client_rect(),
            has_begun: Cell::new(false),
            over: Cell::new(None),
        });
        let (followed, floating) = (Rc::clone(&path), floating.clone());
        let _moves = EventListener::new(&board, "pointermove", move |event| {
            let event = event.unchecked_ref();
            if followed.is_drag(event) {
                followed.follow(event, &floating);
                if !followed.has_begun.replace(true) {
                    on_begin.emit(());
                }
            }
        });
        Some(Self { path, _moves })
    }

    pub fn is_by(&self, event: &PointerEvent) -> bool {
        event.pointer_id() == self.path.pointer
    }

    pub fn has_begun(&self) -> bool {
        self.path.has_begun.get()
    }

    /// The square on which the piece from `from` is let go, if that is on the board.
    pub fn target(&self, event: &PointerEvent, from: Square, bottom: Side) -> Option<Square> {
        if !self.path.is_drag(event) {
            return Some(from);
        }
        let cell = self.path.cell(self.path.offset(event));
        cell.map(|(column, row)| geometry::square(column, row, bottom))
    }
}

impl Path {
    /// Custom properties would be neater, but restyling them takes a slow phone most of a frame.
    fn follow(&self, event: &PointerEvent, Floating { hand, target }: &Floating) -> Option<()> {
        let (x, y) = self.offset(event);
        let place = format!("translate({}px,{}px)", x as i32, y as i32);
        set_property(&hand.cast::<Element>()?, "transform", &place);
        let cell = self.cell((x, y));
        if self.over.replace(cell) != cell || !self.has_begun.get() {
            let target = target.cast::<Element>()?;
            target.toggle_attribute_with_force("hidden", cell.is_none()).ok()?;
            let (column, row) = cell?;
            target.set_attribute("data-column", digit(column)).ok()?;
            target.set_attribute("data-row", digit(row)).ok()?;
        }
        Some(())
    }

    fn is_drag(&self, event: &PointerEvent) -> bool {
        let distance = |(x, y): (f64, f64)| (x - self.start.0).hypot(y - self.start.1);
        event.pointer_id() == self.pointer
            && (self.has_begun.get() || distance(point(event)) >= SLOP)
    }

    fn offset(&self, event: &PointerEvent) -> (f64, f64) {
        let (x, y) = point(event);
        (x - self.bounds.left(), y - self.bounds.top())
    }

    fn cell(&self, (x, y): (f64, f64)) -> Option<(usize, usize)> {
        let width = self.bounds.width();
        let index = |offset: f64| {
            let squares = offset / width * 8.0;
            (0.0..8.0).contains(&squares).then_some(squares as usize)
        };
        index(x).zip(index(y))
    }
}

fn point(event: &PointerEvent) -> (f64, f64) {
    (event.client_x().into(), event.client_y().into())
}

impl Floating {
    pub fn view(&self, drag: Option<&Drag>, carried: Option<Piece>) -> Html {
        let drag = drag.filter(|drag| drag.has_begun());
        let class = match drag {
            Some(drag) if drag.path.is_finger => "floating finger",
            _ => "floating",
        };
        html! {
            <span class={AttrValue::Static(class)}>
                <span ref={&self.target} class={drag.map(|_| "drop-target")} />
                <span ref={&self.hand} class={carried.map(|_| "hand")}>
                    if let Some(piece) = carried {
                        <span class="carried" data-piece={piece_name(piece)} />
                    }
                </span>
            </span>
        }
    }
}
