//! A position as a PNG, in the player's own board and pieces.

use bisaat_app::{GeneralNotice, board::BoardView};
use bisaat_protocol::Attachment;
use bisaat_rules::{BitBoard, Square};
use gloo_utils::{document, document_element, window};
use js_sys::{Promise, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement, Path2d};

use crate::{
    board::{Outline, cell},
    prelude::*,
};

/// In units of a hundred to the square, as on the board's layer of arrows.
const BOARD: f64 = 800.0;
const CAPTION: f64 = 72.0;
/// Pixels to the unit.
const SCALE: f64 = 1.28;

/// A listener that sends it, with `caption` under the board.
pub fn send(view: &BoardView, caption: String, send: &Dispatch) -> Callback<MouseEvent> {
    let (view, send) = (view.clone(), send.clone());
    Callback::from(move |_| {
        let (view, caption, send) = (view.clone(), caption.clone(), send.clone());
        spawn_local(async move {
            let (name, media_type) = ("position.png".to_owned(), "image/png".to_owned());
            send.emit(AnyAction::Back);
            send.emit(match draw(&view, &caption).await {
                Ok(bytes) => AnyAction::Send(Attachment { name, media_type, bytes }),
                Err(_) => AnyAction::Tell(GeneralNotice::ExportFailed(t!("picture-failed")).into()),
            });
        });
    })
}

async fn draw(view: &BoardView, caption: &str) -> Result<Vec<u8>, JsValue> {
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width((BOARD * SCALE) as u32);
    canvas.set_height(((BOARD + CAPTION) * SCALE) as u32);
    let pen: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    pen.scale(SCALE, SCALE)?;
    let root = document_element();
    let style = window().get_computed_style(&root)?.ok_or(JsValue::NULL)?;
    let token = |name: &str| style.get_property_value(name).unwrap_or_default();
    let theme = |name| root.get_attribute(name).unwrap_or_default();
    let corner =
        |square| <[_; 2]>::from(cell(square, view.bottom)).map(|steps| steps as f64 * 100.0);

    let board = image(&format!("boards/{}.svg", theme("data-board"))).await?;
    pen.draw_image_with_html_image_element_and_dw_and_dh(&board, 0.0, 0.0, BOARD, BOARD)?;
    pen.set_fill_style_str(&token("--last-move"));
    view.last_move
        .into_iter()
        .flatten()
        .map(corner)
        .for_each(|[x, y]| pen.fill_rect(x, y, 100.0, 100.0));
    pen.set_font(&format!("700 20px {}", token("--text")));
    pen.set_text_align("center");
    for square in Square::ALL {
        let is_dark = BitBoard::DARK_SQUARES.has(square);
        pen.set_fill_style_str(&token(if is_dark {
            "--coordinate-on-dark"
        } else {
            "--coordinate-on-light"
        }));
        let [x, y] = corner(square);
        if x == 0.0 {
            pen.fill_text(&square.rank().to_string(), 10.0, y + 21.0)?;
        }
        if y == BOARD - 100.0 {
            pen.fill_text(&square.file().to_string(), x + 91.0, y + 94.0)?;
        }
    }
    for &(square, piece) in &view.pieces {
        let (art, [x, y]) =
            (format!("pieces/{}/{}.svg", theme("data-pieces"), piece_name(piece)), corner(square));
        pen.draw_image_with_html_image_element_and_dw_and_dh(
            &image(&art).await?,
            x + 2.5,
            y + 2.5,
            95.0,
            95.0,
        )?;
    }
    for shape in &view.shapes {
        let Outline { path, x, y, degrees } = Outline::of(shape.from, shape.to, view.bottom);
        pen.save();
        pen.translate(f64::from(x + 50), f64::from(y + 50))?;
        pen.rotate(f64::from(degrees).to_radians())?;
        pen.set_global_alpha(0.85);
        pen.set_fill_style_str(&token(&format!("--shape-{}", shape.ink.name())));
        pen.fill_with_path_2d(&Path2d::new_with_path_string(&path)?);
        pen.restore();
    }
    pen.set_fill_style_str(&token("--ebony"));
    pen.fill_rect(0.0, BOARD, BOARD, CAPTION + 1.0);
    pen.set_fill_style_str(&token("--ivory"));
    pen.set_font(&format!("600 32px {}", token("--text")));
    pen.fill_text(caption, BOARD / 2.0, BOARD + 47.0)?;

    let encoded = Promise::new(&mut |done, failed| {
        drop(canvas.to_blob(&done).map_err(|it| failed.call1(&it, &it)));
    });
    let png: Blob = JsFuture::from(encoded).await?.dyn_into()?;
    Ok(Uint8Array::new(&JsFuture::from(png.array_buffer()).await?).to_vec())
}

async fn image(path: &str) -> Result<HtmlImageElement, JsValue> {
    let image = HtmlImageElement::new()?;
    image.set_src(path);
    JsFuture::from(image.decode()).await.map(|_| image)
}
