//! The board game's stage and main actions.

use super::Ui;
use super::controls::icons;
use super::grid::{Badge, Content, Flag, Look, grid};
use super::ink::ink;
use super::memo::{Part, memo};
use super::tag::{group, list, tag};
use xo::board::{Cell, Mark};
use xo::i18n::text as t;
use xo::state::{Action, Camera, Command, State, View, Window};
use yew::prelude::*;

/// The room that a coordinate needs, in CSS pixels.
const LABEL_PIXELS: u16 = 14;

pub fn board(ui: Ui) -> Html {
    let State { game, view, coach, .. } = ui.state;
    let size = game.rules().size();
    let window = view.window(size);
    let hinted = coach.hint.as_ref().map_or(&[][..], |hint| &hint.lines);
    let cells = grid(ui, 0, ui.text(t::BOARD).into(), size, window, looks(ui.state, window));
    let pixels = view.sight.cell_pixels;
    let every =
        [1, 2, 5].into_iter().find(|&every| pixels == 0 || pixels * every >= LABEL_PIXELS).unwrap_or(10);
    let page = vec![
        memo("", Coordinates { size, every }),
        group(if every > 2 { "sheet dense" } else { "sheet" }, [ink(game, hinted, view.aim), cells]),
    ];
    let viewport =
        tag("div", if View::can_zoom(size) { "viewport zoomable" } else { "viewport" }).set("tabindex", "-1");
    group("paper board", [viewport.holding([group("page", page)])])
}

/// The labels along the edges, thinned out where cells are too small for all of them.
#[derive(PartialEq)]
struct Coordinates {
    size: u8,
    every: u16,
}

impl Part for Coordinates {
    fn view(&self) -> Html {
        let edge = |class, name: fn(u8) -> String| {
            let label = |line: u8| {
                if (u16::from(line) + 1).is_multiple_of(self.every) { name(line) } else { String::new() }
            };
            let labels = (0..self.size).map(|line| tag("span", "").set("data-label", label(line)).empty());
            tag("div", class).silent().holding(labels.collect::<Vec<_>>())
        };
        list([edge("rows", |row| (row + 1).to_string()), edge("columns", Cell::column_name)])
    }
}

fn looks(State { game, view, coach, preferences, .. }: &State, window: Window) -> Vec<Look> {
    let position = game.position();
    let over = position.outcome().is_some();
    let look = |cell| match position.at(cell) {
        Some(mark) => Look::of(Content::Mark(mark), true),
        None if over => Look::of(Content::Empty, true),
        None => {
            let mut look = Look::of(Content::Empty, false);
            look.flag(Flag::Forbidden, position.foul(cell, position.to_move()).is_some());
            for (mark, wins, threatens) in
                [(Mark::X, Flag::XWinsHere, Flag::XThreatens), (Mark::O, Flag::OWinsHere, Flag::OThreatens)]
            {
                let moves = preferences.threats.then(|| position.moves_to_win(cell, mark)).flatten();
                look.flag(wins, moves == Some(1));
                look.flag(threatens, moves == Some(2));
            }
            look
        }
    };
    let mut looks: Vec<Look> = window.cells().map(look).collect();
    let mut flag = |cell: Option<Cell>, flag| {
        if let Some(index) = cell.and_then(|cell| window.index(cell)) {
            looks[index].flag(flag, true);
        }
    };
    flag(game.last_move(), Flag::LastMove);
    flag(view.aim, Flag::Aimed);
    flag(coach.hint.as_ref().map(|hint| hint.cell), Flag::Hinted);
    flag(coach.analysis.as_ref().and_then(|analysis| Some(analysis.candidates.first()?.cell)), Flag::Best);
    flag(
        coach.reviewing.as_ref().and_then(|reviewing| Some(reviewing.mistake_shown(game)?.better)),
        Flag::Better,
    );
    for cell in position.winning_runs().iter().flat_map(|run| run.cells()) {
        flag(Some(cell), Flag::Winning);
    }
    let mut badge = |cell, badge| {
        if let Some(index) = window.index(cell) {
            looks[index].badge = badge;
        }
    };
    if preferences.numbers {
        for (&node, number) in game.line()[..game.ply()].iter().zip(1..) {
            badge(game.cell(node), Badge::MoveNumber(number));
        }
    }
    for candidate in coach.analysis.iter().flat_map(|analysis| &analysis.candidates) {
        badge(candidate.cell, Badge::Verdict(candidate.verdict));
    }
    looks
}

pub fn actions(ui: Ui) -> Html {
    list([
        ui.button("action", t::NEW_GAME, Action::NewGame).icon(icons::NEW).show(),
        ui.button("action", t::UNDO, Action::Undo).icon(icons::UNDO).enabled(ui.state.can_undo()).show(),
        ui.button("action", t::HINT, Action::Hint).icon(icons::HINT).show(),
        ui.button("action", t::REVIEW, Action::Review).icon(icons::REVIEW).show(),
    ])
}

/// Zoom, once cells are small or the board is zoomed, and the confirmation of an aimed move.
pub fn tools(ui: Ui) -> Html {
    let State { game, view, .. } = ui.state;
    let size = game.rules().size();
    let zoomed = view.sight.span < size;
    if !View::can_zoom(size) || !(zoomed || view.aim.is_some() || (1..32).contains(&view.sight.cell_pixels)) {
        return Html::default();
    }
    let camera = |label, icon, camera| ui.command("bare", label, Command::Camera(camera)).icon(icon);
    let confirm = view.aim.map(|cell| {
        ui.button("primary", t::PLACE.with(&[&game.position().to_move().letter(), &cell]), Action::Play(cell))
            .show()
    });
    group(
        "tools",
        [
            camera(t::ZOOM_IN, icons::NEW, Camera::In).show(),
            camera(t::ZOOM_OUT, icons::LESS, Camera::Out).enabled(zoomed).show(),
            camera(t::ZOOM_WHOLE, icons::WHOLE, Camera::Whole).enabled(zoomed).show(),
            camera(t::ZOOM_LAST_MOVE, icons::TARGET, Camera::LastMove).enabled(game.ply() > 0).show(),
            confirm.unwrap_or_default(),
        ],
    )
}
