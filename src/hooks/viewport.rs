//! Zooming and panning the board. A pan is the browser's own scrolling, which needs no script
//! and so keeps its frame rate. A zoom widens what is scrolled.

use super::focus::has_focus;
use super::gestures::{frame_of, point_of};
use super::layout::use_resize;
use super::listener::{Target, use_listener};
use gloo_timers::callback::Timeout;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use xo::board::Cell;
use xo::formats::save::GameId;
use xo::input::{Camera, FINGERTIP_PIXELS, Frame, Point, Sight, Window};
use yew::prelude::*;

/// The width of a cell when the view goes to one, in CSS pixels.
const CLOSE_CELL_PIXELS: f64 = 34.0;
/// Aiming at a cell narrower than this zooms in on it.
const LEGIBLE_CELL_PIXELS: f64 = 12.0;
/// The closest zoom shows this many cells across.
const FEWEST_CELLS: f64 = 7.0;
/// About how many cells across a desktop shows of a large board, until that has been measured.
const OPENING_SPAN: u8 = 20;
const ZOOM_STEP: f64 = 1.5;
/// The cells in the page catch up once the board has been still for this long.
const REST_MILLIS: u32 = 120;

/// The part of a board that is in sight, and the ways to change it.
#[derive(Clone, PartialEq)]
pub struct Viewport {
    /// The element that scrolls.
    pub scroller: NodeRef,
    /// What it scrolls: the sheet and its coordinates.
    pub page: NodeRef,
    /// The element that is exactly as large as the cells.
    pub sheet: NodeRef,
    pub size: u8,
    pub sight: Sight,
    /// The cell that the keyboard is on.
    pub focus: Cell,
    shared: Shared,
}

/// What lasts from one render to the next.
#[derive(Clone)]
struct Shared(Rc<RefCell<Lasting>>, UseForceUpdateHandle);

struct Lasting {
    game: Option<GameId>,
    size: u8,
    zoom: f64,
    sight: Sight,
    focus: Cell,
    rest: Option<Timeout>,
}

impl PartialEq for Shared {
    fn eq(&self, other: &Shared) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// The viewport of a game's board. It starts afresh for each game, and brings each new `subject` into view.
#[hook]
pub fn use_viewport(game: &GameId, size: u8, subject: Option<Cell>) -> Viewport {
    let blank = || Lasting {
        game: None,
        size,
        zoom: 1.0,
        sight: Sight::default(),
        focus: Cell::default(),
        rest: None,
    };
    let shared = Shared(use_mut_ref(blank), use_force_update());
    let (scroller, page, sheet) = (use_node_ref(), use_node_ref(), use_node_ref());
    let (sight, focus) = shared.0.borrow_mut().follow(game, size, subject);
    let viewport = Viewport { scroller, page, sheet, size, sight, focus, shared };

    let handler = |handle: fn(&Viewport, Event)| {
        let viewport = viewport.clone();
        Callback::from(move |event| handle(&viewport, event))
    };
    use_listener(
        Target::Element(viewport.scroller.clone()),
        "scroll",
        handler(|viewport, _| viewport.measure_at_rest()),
    );
    use_listener(Target::Element(viewport.scroller.clone()), "wheel", handler(Viewport::turn_wheel));
    use_resize(&viewport.scroller, {
        let viewport = viewport.clone();
        Callback::from(move |()| viewport.measure_at_rest())
    });
    use_effect_with((game.clone(), size), {
        let viewport = viewport.clone();
        move |_| viewport.open()
    });
    use_effect_with(subject, {
        let viewport = viewport.clone();
        move |subject| subject.iter().for_each(|&cell| viewport.reveal(cell))
    });
    viewport
}

impl Lasting {
    /// For a new game, guesses what will be in sight, so that its cells are rendered only once.
    fn follow(&mut self, game: &GameId, size: u8, subject: Option<Cell>) -> (Sight, Cell) {
        if self.game.as_ref() != Some(game) || self.size != size {
            let middle = Cell::new(size / 2, size / 2);
            (self.sight, self.focus) = if Window::holds_whole(size) {
                (Sight { centre: middle, span: size, cell_pixels: 0 }, Cell::new(0, size - 1))
            } else {
                let centre = subject.unwrap_or(middle);
                (Sight { centre, span: OPENING_SPAN, cell_pixels: 0 }, centre)
            };
            (self.game, self.size) = (Some(game.clone()), size);
        }
        (self.sight, self.focus)
    }
}

impl Viewport {
    /// Whether the board's cells can be small enough to be worth zooming.
    pub fn can_zoom(&self) -> bool {
        self.size > 8
    }

    /// Whether zooming is worth its buttons: the board is zoomed, or its cells are too small for a finger.
    pub fn needs_zoom(&self) -> bool {
        self.can_zoom() && (self.is_zoomed() || (1..FINGERTIP_PIXELS).contains(&self.sight.cell_pixels))
    }

    pub fn is_zoomed(&self) -> bool {
        self.sight.span < self.size
    }

    /// Notes the cell that has the keyboard.
    pub fn set_focus(&self, cell: Cell) {
        if std::mem::replace(&mut self.shared.0.borrow_mut().focus, cell) != cell {
            self.shared.1.force_update();
        }
    }

    /// Scrolls to a cell unless it is in sight.
    pub fn reveal(&self, cell: Cell) {
        if self.zoom() > 1.0 && self.place_in_sight(cell).is_none() {
            self.centre_on(cell);
        }
    }

    /// Zooms or pans. `subject` is the cell aimed at, or else the last move.
    pub fn move_camera(&self, camera: Camera, subject: Option<Cell>) {
        let Some((frame, middle)) = self.frame().zip(self.middle()) else { return };
        let focus = Some(self.shared.0.borrow().focus).filter(|_| has_focus(&self.sheet));
        match camera {
            Camera::In => {
                let wanted = focus.or(subject.filter(|_| self.zoom() <= 1.0));
                self.zoom_by(
                    ZOOM_STEP,
                    wanted.and_then(|cell| self.place_in_sight(cell)).unwrap_or(middle),
                    middle,
                );
            }
            Camera::Out => self.zoom_by(1.0 / ZOOM_STEP, middle, middle),
            Camera::Whole => self.set_zoom(1.0),
            Camera::LastMove => {
                self.set_zoom(self.zoom() * (CLOSE_CELL_PIXELS / frame.cell_pixels).max(1.0));
                self.centre_on(subject.unwrap_or(Cell::new(self.size / 2, self.size / 2)));
                subject.into_iter().for_each(|cell| self.set_focus(cell));
            }
        }
        self.measure();
    }

    /// Makes a cell that is too small to see large enough, and keeps it under the finger.
    pub fn enlarge(&self, cell: Cell, finger: Point) {
        if let Some(frame) = self.frame().filter(|frame| frame.cell_pixels < LEGIBLE_CELL_PIXELS) {
            // Near an edge the cell stands off centre, so that all of it is in sight.
            let reach = self.half_side(frame) - CLOSE_CELL_PIXELS / 2.0;
            let middle = self.middle().unwrap_or(finger);
            let Point { x, y } = finger - middle;
            let to = middle + Point { x: x.min(reach).max(-reach), y: y.min(reach).max(-reach) };
            self.zoom_by(CLOSE_CELL_PIXELS / frame.cell_pixels, frame.centre_of(cell), to);
            self.measure();
        }
    }

    /// Zooms so that the spot of the board that was under `from` ends up under `to`.
    pub fn zoom_by(&self, factor: f64, from: Point, to: Point) {
        let Some(old) = self.frame() else { return };
        self.set_zoom(self.zoom() * factor);
        if let Some(new) = self.frame() {
            self.pan(to - (new.corner + (from - old.corner) * (new.cell_pixels / old.cell_pixels)));
        }
        self.measure_at_rest();
    }

    /// Moves the board by so many pixels.
    pub fn pan(&self, by: Point) {
        if let Some(scroller) = self.scroller.cast::<Element>() {
            scroller.scroll_by_with_x_and_y(-by.x, -by.y);
        }
    }

    /// A small board opens whole, and a large one close enough to play on.
    fn open(&self) {
        self.set_zoom(1.0);
        if !Window::holds_whole(self.size) {
            self.set_zoom(self.frame().map_or(1.0, |frame| CLOSE_CELL_PIXELS / frame.cell_pixels));
            self.centre_on(self.sight.centre);
        }
        self.measure();
    }

    fn turn_wheel(&self, event: Event) {
        let wheel: &WheelEvent = event.unchecked_ref();
        // A trackpad's pinch arrives as the wheel with Control, and its sideways swipe is a pan.
        if self.can_zoom() && (wheel.ctrl_key() || (wheel.delta_x() == 0.0 && !wheel.shift_key())) {
            wheel.prevent_default();
            let turn = (wheel.delta_y().abs() / if wheel.ctrl_key() { 100.0 } else { 400.0 }).min(0.3) + 1.0;
            self.zoom_by(
                if wheel.delta_y() < 0.0 { turn } else { 1.0 / turn },
                point_of(wheel),
                point_of(wheel),
            );
        }
    }

    fn zoom(&self) -> f64 {
        self.shared.0.borrow().zoom
    }

    fn set_zoom(&self, zoom: f64) {
        let closest = if self.can_zoom() { f64::from(self.size) / FEWEST_CELLS } else { 1.0 };
        let thousandths = (zoom.min(closest).max(1.0) * 1000.0) as u32;
        self.shared.0.borrow_mut().zoom = f64::from(thousandths) / 1000.0;
        if let Some(page) = self.page.cast::<HtmlElement>() {
            // The width itself, as a custom property would make the browser restyle every cell.
            let width = format!("calc(var(--strip) + (100% - var(--strip)) * {thousandths} / 1000)");
            let _ = page.style().set_property("width", &width);
        }
    }

    fn centre_on(&self, cell: Cell) {
        if let Some((frame, middle)) = self.frame().zip(self.middle()) {
            self.pan(middle - frame.centre_of(cell));
            self.measure();
        }
    }

    fn measure_at_rest(&self) {
        let viewport = self.clone();
        self.shared.0.borrow_mut().rest = Some(Timeout::new(REST_MILLIS, move || viewport.measure()));
    }

    fn measure(&self) {
        let Some((frame, middle)) = self.frame().zip(self.middle()) else { return };
        let Some(centre) = frame.cell_at(middle) else { return };
        let span = (f64::from(frame.size) / self.zoom()).ceil() as u8;
        let sight = Sight { centre, span, cell_pixels: frame.cell_pixels as u16 };
        if std::mem::replace(&mut self.shared.0.borrow_mut().sight, sight) != sight {
            self.shared.1.force_update();
        }
    }

    /// By the latest size, as a timer may hold the viewport of an earlier render.
    fn frame(&self) -> Option<Frame> {
        frame_of(&self.sheet, self.shared.0.borrow().size)
    }

    /// Half the side of what is in sight, in pixels.
    fn half_side(&self, frame: Frame) -> f64 {
        frame.cell_pixels * f64::from(frame.size) / self.zoom() / 2.0
    }

    /// The middle of what is in sight. The coordinates take a strip on the left and at the bottom.
    fn middle(&self) -> Option<Point> {
        let (bounds, half) =
            (self.scroller.cast::<Element>()?.get_bounding_client_rect(), self.half_side(self.frame()?));
        Some(Point::new(bounds.right() - half, bounds.top() + half))
    }

    /// Where the middle of a cell is, if the cell is in sight.
    fn place_in_sight(&self, cell: Cell) -> Option<Point> {
        let frame = self.frame()?;
        let Point { x, y } = frame.centre_of(cell) - self.middle()?;
        (x.abs().max(y.abs()) <= self.half_side(frame) - frame.cell_pixels * 0.3)
            .then(|| frame.centre_of(cell))
    }
}
