//! A piece in the player's hand. It follows the pointer through the styles alone, with no redraw.

use bisaat_rules::{Piece, Side, Square};
use web_sys::{DomRect, Element};
use yew::prelude::*;

use super::geometry;
use crate::{page::set_property, widgets::piece_name};

/// A finger wobbles by less than this many pixels in a tap.
const SLOP: f64 = 5.0;

pub struct Drag {
    pointer: i32,
    start: (f64, f64),
    /// Read once, since reading it at each move would force a layout.
    bounds: DomRect,
    begun: bool,
}

impl Drag {
    pub fn start(event: &PointerEvent, board: &NodeRef) -> Option<Self> {
        let board = board.cast::<Element>()?;
        // A finger stays with its square by itself. A screen reader's pointer cannot be captured,
        // and does not move.
        if event.pointer_type() != "touch" {
            let _ = board.set_pointer_capture(event.pointer_id());
        }
        let bounds = board.get_bounding_client_rect();
        Some(Self { pointer: event.pointer_id(), start: point(event), bounds, begun: false })
    }

    pub fn is_by(&self, event: &PointerEvent) -> bool {
        event.pointer_id() == self.pointer
    }

    pub fn has_begun(&self) -> bool {
        self.begun
    }

    /// Moves the floating piece. Returns whether the drag has only now begun.
    pub fn follow(&mut self, event: &PointerEvent, floating: &NodeRef) -> bool {
        let (true, Some(floating)) = (self.is_drag(event), floating.cast::<Element>()) else {
            return false;
        };
        let (x, y) = self.offset(event);
        let (column, row) = self.cell(event).unwrap_or_default();
        let touch = event.pointer_type() == "touch";
        let set = |name, value: i32| set_property(&floating, name, &value.to_string());
        set("--x", x as i32);
        set("--y", y as i32);
        set("--column", column as i32);
        set("--row", row as i32);
        set("--over-board", self.cell(event).is_some().into());
        set("--finger", touch.into());
        !std::mem::replace(&mut self.begun, true)
    }

    /// The square on which the piece from `from` is let go, if that is on the board.
    pub fn target(&self, event: &PointerEvent, from: Square, bottom: Side) -> Option<Square> {
        if !self.is_drag(event) {
            return Some(from);
        }
        self.cell(event).map(|(column, row)| geometry::square(column, row, bottom))
    }

    fn is_drag(&self, event: &PointerEvent) -> bool {
        let (x, y) = point(event);
        self.is_by(event) && (self.begun || (x - self.start.0).hypot(y - self.start.1) >= SLOP)
    }

    fn offset(&self, event: &PointerEvent) -> (f64, f64) {
        let (x, y) = point(event);
        (x - self.bounds.left(), y - self.bounds.top())
    }

    fn cell(&self, event: &PointerEvent) -> Option<(usize, usize)> {
        let (x, y) = self.offset(event);
        let index = |offset: f64| {
            let squares = offset / self.bounds.width() * 8.0;
            (0.0..8.0).contains(&squares).then_some(squares as usize)
        };
        index(x).zip(index(y))
    }
}

fn point(event: &PointerEvent) -> (f64, f64) {
    (event.client_x().into(), event.client_y().into())
}

pub fn floating(node: &NodeRef, is_dragging: bool, carried: Option<Piece>) -> Html {
    html! {
        <span ref={node} class="floating">
            if is_dragging { <span class="drop-target" /> }
            if let Some(piece) = carried {
                <span class="carried" data-piece={piece_name(piece)} />
            }
        </span>
    }
}
