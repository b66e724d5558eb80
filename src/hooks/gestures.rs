//! Feeds a board's pointer events to the gesture recogniser.

use super::listener::{Target, use_listener};
use wasm_bindgen::JsCast;
use web_sys::Element;
use xo::formats::save::GameId;
use xo::input::{Device, Frame, Gesture, Point, Recogniser};
use yew::prelude::*;

/// Where the sheet of a board of this size lies in the window.
pub fn frame_of(sheet: &NodeRef, size: u8) -> Option<Frame> {
    let bounds = sheet.cast::<Element>()?.get_bounding_client_rect();
    let frame = Frame {
        corner: Point::new(bounds.left(), bounds.top()),
        cell_pixels: bounds.width() / f64::from(size),
        size,
    };
    (frame.cell_pixels > 0.0).then_some(frame)
}

pub fn point_of(event: &MouseEvent) -> Point {
    Point::new(event.client_x(), event.client_y())
}

/// The board whose gestures are wanted.
#[derive(Clone)]
pub struct GestureBoard {
    /// The element that is exactly as large as the cells.
    pub sheet: NodeRef,
    pub size: u8,
    /// A press that began on another game is void.
    pub game: GameId,
    pub can_zoom: bool,
    pub is_zoomed: bool,
    pub has_aim: bool,
}

/// Reports each gesture on a board.
#[hook]
pub fn use_gestures(board: GestureBoard, ongesture: Callback<Gesture>) {
    // With the game that its press began on.
    let recogniser = use_mut_ref(|| (board.game.clone(), Recogniser::default()));
    if recogniser.borrow().0 != board.game {
        recogniser.replace((board.game.clone(), Recogniser::default()));
    }
    let handler = |handle: fn(&mut Recogniser, &Event, &GestureBoard) -> Option<Gesture>| {
        let (recogniser, board, ongesture) = (recogniser.clone(), board.clone(), ongesture.clone());
        Callback::from(move |event: Event| {
            let gesture = handle(&mut recogniser.borrow_mut().1, &event, &board);
            gesture.into_iter().for_each(|gesture| ongesture.emit(gesture));
        })
    };
    let sheet = || Target::Element(board.sheet.clone());
    // Any press voids the one before it. The board's own listener then starts a new one.
    use_listener(Target::WindowFirst, "pointerdown", handler(cancel));
    use_listener(sheet(), "pointerdown", handler(press));
    use_listener(Target::Window, "pointermove", handler(move_to));
    use_listener(Target::Window, "pointerup", handler(release));
    use_listener(Target::Window, "pointercancel", handler(cancel));
    use_listener(sheet(), "click", handler(click));
    use_listener(sheet(), "touchstart", handler(touch));
    use_listener(sheet(), "touchmove", handler(touch));
}

fn cancel(recogniser: &mut Recogniser, _: &Event, _: &GestureBoard) -> Option<Gesture> {
    recogniser.cancel();
    None
}

fn press(recogniser: &mut Recogniser, event: &Event, board: &GestureBoard) -> Option<Gesture> {
    let pointer =
        event.dyn_ref::<PointerEvent>().filter(|pointer| pointer.is_primary() && pointer.button() == 0)?;
    let device = if pointer.pointer_type() == "touch" { Device::Finger } else { Device::Mouse };
    recogniser.press(device, precise_point(pointer), frame_of(&board.sheet, board.size)?);
    None
}

fn move_to(recogniser: &mut Recogniser, event: &Event, board: &GestureBoard) -> Option<Gesture> {
    recogniser.move_to(
        point_of(event.dyn_ref::<MouseEvent>().filter(|mouse| mouse.buttons() != 0)?),
        board.is_zoomed,
    )
}

fn release(recogniser: &mut Recogniser, event: &Event, board: &GestureBoard) -> Option<Gesture> {
    recogniser.release(precise_point(event.dyn_ref()?), frame_of(&board.sheet, board.size)?);
    None
}

fn click(recogniser: &mut Recogniser, event: &Event, board: &GestureBoard) -> Option<Gesture> {
    // A click without a count comes from a screen reader, and the grid handles it.
    event.dyn_ref::<MouseEvent>().filter(|click| click.detail() > 0)?;
    recogniser.click(frame_of(&board.sheet, board.size)?, board.has_aim)
}

fn touch(recogniser: &mut Recogniser, event: &Event, board: &GestureBoard) -> Option<Gesture> {
    let touches = event.unchecked_ref::<TouchEvent>().touches();
    let finger = |index| touches.get(index).map(|touch| Point::new(touch.client_x(), touch.client_y()));
    let fingers = [finger(0)?, finger(1).filter(|_| board.can_zoom)?];
    if event.cancelable() {
        event.prevent_default();
    }
    recogniser.two_fingers(fingers, event.type_() == "touchmove")
}

/// web-sys rounds coordinates to whole pixels, which matters where a cell is three pixels wide.
fn precise_point(pointer: &PointerEvent) -> Point {
    let coordinate = |name: &str| js_sys::Reflect::get(pointer, &name.into()).ok()?.as_f64();
    coordinate("clientX")
        .zip(coordinate("clientY"))
        .map_or_else(|| point_of(pointer), |(x, y)| Point { x, y })
}
