use crate::support::{cell, seeded};
use proptest::prelude::*;
use xo::board::Cell;
use xo::input::*;
use xo::state::TimelineAction;

/// A 10×10 board at the window's corner.
fn frame(cell_pixels: f64) -> Frame {
    Frame { corner: Point::default(), cell_pixels, size: 10 }
}

fn press_and_release(device: Device, frame: Frame, from: Point, to: Point, has_aim: bool) -> Option<Gesture> {
    let mut recogniser = Recogniser::default();
    recogniser.press(device, from, frame);
    recogniser.move_to(to, false);
    recogniser.release(to, frame);
    recogniser.click(frame, has_aim)
}

#[test]
fn a_mouse_taps_and_a_finger_aims_at_small_cells_or_while_there_is_an_aim() {
    let at = Point::new(5, 5);
    let (tap, aim) = (Gesture::Tap(cell("a10")), Gesture::Aim(cell("a10"), at));
    for (device, pixels, has_aim, gesture) in [
        (Device::Mouse, 10.0, true, tap),
        (Device::Finger, 40.0, false, tap),
        (Device::Finger, 20.0, false, aim),
        (Device::Finger, 40.0, true, aim),
    ] {
        assert_eq!(press_and_release(device, frame(pixels), at, at, has_aim), Some(gesture));
    }
}

#[test]
fn a_press_on_one_cell_and_a_release_on_another_or_off_the_board_is_nothing() {
    for (from, to) in [((39, 5), (41, 5)), ((2, 2), (-1, 2)), ((-1, 2), (2, 2)), ((-5, 2), (-5, 2))] {
        let (from, to) = (Point::new(from.0, from.1), Point::new(to.0, to.1));
        assert_eq!(press_and_release(Device::Mouse, frame(40.0), from, to, false), None);
    }
}

#[test]
fn a_drag_pans_a_zoomed_board_and_plays_nothing_even_if_it_comes_back() {
    let (mut recogniser, start) = (Recogniser::default(), Point::new(20, 20));
    recogniser.press(Device::Mouse, start, frame(40.0));
    assert_eq!(recogniser.move_to(Point::new(23, 20), true), None);
    assert_eq!(recogniser.move_to(Point::new(30, 20), true), Some(Gesture::Drag(Point::new(10, 0))));
    assert_eq!(recogniser.move_to(start, true), Some(Gesture::Drag(Point::new(-10, 0))));
    recogniser.release(start, frame(40.0));
    assert_eq!(recogniser.click(frame(40.0), false), None);
}

#[test]
fn a_pinch_zooms_about_the_point_between_the_fingers() {
    let mut recogniser = Recogniser::default();
    assert_eq!(recogniser.two_fingers([Point::new(90, 50), Point::new(110, 50)], false), None);
    let pinch = recogniser.two_fingers([Point::new(80, 60), Point::new(140, 60)], true);
    assert_eq!(
        pinch,
        Some(Gesture::Pinch { factor: 3.0, from: Point::new(100, 50), to: Point::new(110, 60) })
    );
}

#[test]
fn arrows_move_in_the_grid_and_browse_outside_it() {
    let key = |name: &str| Key { name: name.into(), control: false, shift: false };
    assert_eq!(grid_step(cell("b2"), &key("ArrowLeft"), 3), Some(cell("a2")));
    assert_eq!(grid_step(cell("b3"), &key("ArrowUp"), 3), Some(cell("b3")));
    assert_eq!(shortcut(&key("ArrowLeft")), Some(Shortcut::Timeline(TimelineAction::Previous)));
}

proptest! {
    #![proptest_config(seeded(5000))]

    /// Whatever the events, and however the board moves between them, a cell is chosen only if
    /// the last press and the release after it were both on it, and nothing else came between.
    #[test]
    fn a_cell_is_chosen_only_by_a_press_and_release_on_it(events in prop::collection::vec((0..7, 0..60, 0..8), 1..14), by_finger: bool) {
        let (mut recogniser, mut history) = (Recogniser::default(), Vec::new());
        for (kind, x, scroll) in events {
            let shift = if scroll == 0 { -40 } else { 0 };
            let (point, frame) = (Point::new(x, 5), Frame { corner: Point::new(shift, 0), ..frame(40.0) });
            let under = Cell::new(((x - shift) / 40) as u8, 9);
            match kind {
                0 => recogniser.press(if by_finger { Device::Finger } else { Device::Mouse }, point, frame),
                1 => recogniser.release(point, frame),
                2 => recogniser.cancel(),
                3 => _ = recogniser.two_fingers([point, Point::new(300, 300)], true),
                4 => {
                    recogniser.move_to(point, false);
                    continue;
                }
                _ => {
                    let expected = history.ends_with(&[(0, history.last().map_or(under, |last: &(i32, Cell)| last.1)), (1, history.last().map_or(under, |last| last.1))]);
                    prop_assert_eq!(recogniser.click(frame, false), expected.then(|| Gesture::Tap(history[history.len() - 1].1)));
                }
            }
            history.push((kind, under));
        }
    }

    #[test]
    fn the_window_holds_the_focus_whenever_that_is_in_sight(size in 33..=100u8, span in 7..=100u8, places: [u8; 4]) {
        let [centre, focus] = [0, 2].map(|at| Cell::new(places[at] % size, places[at + 1] % size));
        let sight = Sight { centre, span: span.min(size), cell_pixels: 10 };
        let window = Window::around(size, sight, focus);
        prop_assert!(window.span <= 32 && window.cells().all(|cell| cell.fits(size)));
        let wanted = if sight.shows(focus) { focus } else { centre };
        prop_assert!(window.index(wanted).is_some());
    }
}
