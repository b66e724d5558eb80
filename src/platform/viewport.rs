//! Zooming and panning the board. A pan is the browser's own scrolling, which
//! needs no script and so keeps its frame rate; a zoom widens what is scrolled.

use super::dom::{around, find, listen};
use super::input::target;
use super::{Signal, later};
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, MouseEvent, PointerEvent, TouchEvent, WheelEvent};
use xo::board::Cell;
use xo::state::{Action, Camera, Sight, State, View};
use yew::Callback;

/// A touch on a cell narrower than this, in CSS pixels, only aims.
const FINGERTIP: f64 = 32.0;
/// The width of a cell when a board too large to show whole opens.
const OPENING_CELL: f64 = 34.0;
/// The closest zoom shows this many cells across.
const FEWEST_CELLS: f64 = 7.0;
/// A mouse that moves further than this with its button down is panning.
const DRAG_PIXELS: i32 = 6;
const REST_MILLIS: u32 = 120;
const ZOOM_STEP: f64 = 1.5;

type Point = (f64, f64);

/// The board's scrolling element, and the sheet of cells inside it.
struct Elements {
    scroller: HtmlElement,
    sheet: HtmlElement,
    _listeners: [EventListener; 4],
}

pub struct Viewport {
    send: Callback<Signal>,
    elements: Option<Elements>,
    size: u8,
    zoom: f64,
    /// The game and the cell that were last brought into view.
    followed: (String, Option<Cell>),
    /// A review takes room from the board.
    beside_a_review: bool,
    rest: Option<Timeout>,
    by_finger: bool,
    /// Where the mouse went down, or was last seen while panning.
    grip: Option<(i32, i32)>,
    panned: bool,
    /// The distance between two fingers, and the point between them.
    pinch: Option<(f64, Point)>,
}

impl Viewport {
    pub fn new(send: Callback<Signal>) -> Viewport {
        let (elements, followed, rest, by_finger, grip, panned, pinch) = Default::default();
        Viewport {
            send,
            elements,
            size: 0,
            zoom: 1.0,
            beside_a_review: false,
            followed,
            rest,
            by_finger,
            grip,
            panned,
            pinch,
        }
    }

    /// Fits a new board, and brings the latest move or a hint into view.
    pub fn rendered(&mut self, state: &State) {
        if !self.elements.as_ref().is_some_and(|elements| elements.scroller.is_connected()) {
            (self.elements, self.size) = (self.attach(), 0);
        }
        let size = state.game.rules().size();
        let cell = state.coach.hint.as_ref().map(|hint| hint.cell).or(state.game.last_move());
        if size != self.size || state.game.about.id != self.followed.0 {
            self.size = size;
            self.set_zoom(1.0);
            if View::holds_whole(size) {
                self.send.emit(Signal::Settled);
            } else {
                self.set_zoom(OPENING_CELL / self.frame().map_or(OPENING_CELL, |frame| frame.cell));
                self.centre_on(state.view.sight.centre);
            }
        } else if let Some(cell) = cell.filter(|_| cell != self.followed.1) {
            self.reveal(cell);
        }
        if std::mem::replace(&mut self.beside_a_review, state.coach.reviewing.is_some())
            != self.beside_a_review
        {
            self.wait_for_rest();
        }
        self.followed = (state.game.about.id.clone(), cell);
    }

    fn attach(&self) -> Option<Elements> {
        let (scroller, sheet) = find(".viewport").zip(find(".viewport .sheet"))?;
        let _listeners = ["scroll", "wheel", "touchstart", "touchmove"].map(|kind| {
            let send = self.send.clone();
            listen(&scroller, kind, Box::new(move |event| send.emit(Signal::Event(event.clone()))))
        });
        Some(Elements { scroller, sheet, _listeners })
    }

    /// What is in sight now.
    pub fn sight(&self) -> Option<Sight> {
        let frame = self.frame()?;
        let span = (f64::from(self.size) / self.zoom).ceil() as u8;
        Some(Sight { centre: self.cell_at(frame.middle)?, span, cell_pixels: frame.cell as u16 })
    }

    /// The action for a click on the sheet. `cell` is the element hit, where the page has one there.
    pub fn clicked(&mut self, click: &MouseEvent, cell: Option<Cell>) -> Option<Action> {
        if std::mem::take(&mut self.panned) {
            return None;
        }
        let cell = cell.or_else(|| self.cell_at((click.client_x().into(), click.client_y().into())))?;
        let unsure = std::mem::take(&mut self.by_finger) && self.frame()?.cell < FINGERTIP;
        Some(if unsure { Action::Aim(cell) } else { Action::Play(cell) })
    }

    /// Follows a gesture.
    pub fn handle(&mut self, event: &Event) {
        match event.type_().as_str() {
            "pointerdown" => self.press(event.unchecked_ref()),
            "pointermove" => self.drag(event.unchecked_ref()),
            "wheel" => self.turn_wheel(event.unchecked_ref()),
            "touchstart" | "touchmove" => self.pinch(event.unchecked_ref()),
            _ => self.wait_for_rest(),
        }
    }

    pub fn move_camera(&mut self, camera: Camera, state: &State) {
        let Some(frame) = self.frame() else { return };
        let subject = state.view.aim.or(state.game.last_move());
        match camera {
            Camera::In => {
                let anchor = subject
                    .filter(|_| self.zoom <= 1.0)
                    .map_or(frame.middle, |cell| self.point_of(cell, &frame));
                self.zoom_by(ZOOM_STEP, anchor, frame.middle);
            }
            Camera::Out => self.zoom_by(1.0 / ZOOM_STEP, frame.middle, frame.middle),
            Camera::Whole => self.set_zoom(1.0),
            Camera::LastMove => {
                self.set_zoom(self.zoom * (OPENING_CELL / frame.cell).max(1.0));
                self.centre_on(subject.unwrap_or(Cell::new(self.size / 2, self.size / 2)));
            }
        }
    }

    /// Scrolls to a cell unless it is in sight.
    pub fn reveal(&mut self, cell: Cell) {
        if self.zoom > 1.0
            && let Some(frame) = self.frame()
        {
            let (x, y) = self.point_of(cell, &frame);
            if (x - frame.middle.0).abs().max((y - frame.middle.1).abs()) > frame.reach {
                self.centre_on(cell);
            }
        }
    }

    fn press(&mut self, pointer: &PointerEvent) {
        self.by_finger = pointer.pointer_type() == "touch";
        self.panned = !pointer.is_primary();
        let on_board = target(pointer).and_then(|target| around(&target, ".viewport")).is_some();
        self.grip = (on_board && !self.by_finger && self.zoom > 1.0)
            .then(|| (pointer.client_x(), pointer.client_y()));
    }

    fn drag(&mut self, pointer: &PointerEvent) {
        self.grip = self.grip.filter(|_| pointer.buttons() != 0);
        let Some((x, y)) = self.grip else { return };
        let (across, down) = (x - pointer.client_x(), y - pointer.client_y());
        self.panned |= across.abs().max(down.abs()) > DRAG_PIXELS;
        if self.panned {
            self.grip = Some((pointer.client_x(), pointer.client_y()));
            self.scroll_by((across.into(), down.into()));
        }
    }

    fn turn_wheel(&mut self, wheel: &WheelEvent) {
        // A trackpad's pinch arrives as the wheel with Control; its sideways swipe is a pan.
        if View::can_zoom(self.size) && (wheel.ctrl_key() || (wheel.delta_x() == 0.0 && !wheel.shift_key())) {
            wheel.prevent_default();
            let turn = (wheel.delta_y().abs() / if wheel.ctrl_key() { 100.0 } else { 400.0 }).min(0.3) + 1.0;
            let point = (wheel.client_x().into(), wheel.client_y().into());
            self.zoom_by(if wheel.delta_y() < 0.0 { turn } else { 1.0 / turn }, point, point);
        }
    }

    fn pinch(&mut self, event: &TouchEvent) {
        let finger = |index| {
            event.touches().get(index).map(|touch| (f64::from(touch.client_x()), f64::from(touch.client_y())))
        };
        let before = self.pinch.take().filter(|_| event.type_() == "touchmove");
        let Some((a, b)) = finger(0).zip(finger(1)).filter(|_| View::can_zoom(self.size)) else { return };
        if event.cancelable() {
            event.prevent_default();
        }
        let (across, down) = (a.0 - b.0, a.1 - b.1);
        let (distance, between) =
            ((across * across + down * down).sqrt().max(1.0), (b.0 + across / 2.0, b.1 + down / 2.0));
        self.pinch = Some((distance, between));
        if let Some((old_distance, old_between)) = before {
            self.zoom_by(distance / old_distance, old_between, between);
        }
    }

    /// Zooms so that the spot of the board that was under `from` ends up under `to`.
    fn zoom_by(&mut self, factor: f64, from: Point, to: Point) {
        let Some(old) = self.frame() else { return };
        self.set_zoom(self.zoom * factor);
        let Some(new) = self.frame() else { return };
        let scale = new.cell / old.cell;
        self.scroll_by((
            new.corner.0 + (from.0 - old.corner.0) * scale - to.0,
            new.corner.1 + (from.1 - old.corner.1) * scale - to.1,
        ));
    }

    fn set_zoom(&mut self, zoom: f64) {
        let closest = if View::can_zoom(self.size) { f64::from(self.size) / FEWEST_CELLS } else { 1.0 };
        self.zoom = zoom.min(closest).max(1.0);
        if let Some(Elements { scroller, .. }) = &self.elements {
            // In whole thousandths, as printing a fraction would cost the page several kilobytes.
            let _ = scroller.style().set_property("--zoom", &((self.zoom * 1000.0) as u32).to_string());
        }
        self.wait_for_rest();
    }

    fn centre_on(&mut self, cell: Cell) {
        if let Some(frame) = self.frame() {
            let (x, y) = self.point_of(cell, &frame);
            self.scroll_by((x - frame.middle.0, y - frame.middle.1));
        }
    }

    fn scroll_by(&self, (across, down): Point) {
        if let Some(Elements { scroller, .. }) = &self.elements {
            scroller.scroll_by_with_x_and_y(across, down);
        }
    }

    fn wait_for_rest(&mut self) {
        self.rest = Some(later(REST_MILLIS, &self.send, Signal::Settled));
    }

    fn frame(&self) -> Option<Frame> {
        let Elements { scroller, sheet, .. } = self.elements.as_ref()?;
        let (outer, inner) = (scroller.get_bounding_client_rect(), sheet.get_bounding_client_rect());
        // The coordinates take a strip on the left and at the bottom.
        let half = inner.width() / self.zoom / 2.0;
        let cell = inner.width() / f64::from(self.size);
        let middle = (outer.right() - half, outer.top() + half);
        (cell > 0.0).then(|| Frame {
            corner: (inner.left(), inner.top()),
            cell,
            middle,
            reach: half - cell * 0.3,
        })
    }

    fn point_of(&self, cell: Cell, frame: &Frame) -> Point {
        let (across, down) = (f64::from(cell.col) + 0.5, f64::from(self.size) - f64::from(cell.row) - 0.5);
        (frame.corner.0 + across * frame.cell, frame.corner.1 + down * frame.cell)
    }

    fn cell_at(&self, (x, y): Point) -> Option<Cell> {
        let Frame { corner, cell, .. } = self.frame()?;
        let (col, down) = (((x - corner.0) / cell) as i32, ((y - corner.1) / cell) as i32);
        Cell::on_board(col, i32::from(self.size) - 1 - down, self.size)
    }
}

/// Where the board lies in the window, in CSS pixels.
struct Frame {
    /// The top left of the sheet, which may be scrolled out of sight.
    corner: Point,
    /// The side of a cell.
    cell: f64,
    /// The middle of what is in sight.
    middle: Point,
    /// How far from there a cell's centre can be with the cell in sight.
    reach: f64,
}
