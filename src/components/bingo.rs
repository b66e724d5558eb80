//! Bingo's cards, main actions and tally.

use super::Ui;
use super::controls::icons;
use super::grid::{Content, Flag, Look, grid};
use super::ink::{path, picture, strikes};
use super::tag::{group, line, list};
use xo::bingo::{Player, SIDE, Seat};
use xo::board::Cell;
use xo::formats::sketch::ruling;
use xo::i18n::{player_name, text as t};
use xo::state::{Action, Window};
use yew::prelude::*;

pub fn cards(ui: Ui) -> Html {
    let seats = ui.state.bingo.seats();
    let class = match (seats.len(), seats.iter().filter(|&&seat| seat == Seat::Person).count()) {
        (1, _) => "cards solo",
        (_, 1) => "cards one-person",
        (2, _) => "cards",
        _ => "cards many",
    };
    group(class, (0..seats.len()).map(|player| card(ui, player)).collect::<Vec<_>>())
}

fn card(ui: Ui, player: usize) -> Html {
    let bingo = &ui.state.bingo;
    let is_computers = bingo.players()[player].seat == Seat::Computer;
    let is_deciding =
        |other: &Player| other.seat == Seat::Person && other.card.mark_of(bingo.shown()).is_none();
    // In practice the computer's mark would give the answer away.
    let holds_back = is_computers
        && bingo.practice
        && bingo.is_at_end()
        && bingo.winners().is_empty()
        && bingo.players().iter().any(is_deciding);
    let card = bingo.players()[player].card.after(bingo.shown().saturating_sub(holds_back.into()));
    let finished = card.finished_lines();
    let choices = if bingo.is_at_end() { bingo.choices(player) } else { Vec::new() };
    let hint = ui.state.bingo_hint(player);
    let look = |cell| {
        let offered = choices.contains(&cell) && !bingo.practice;
        let mut look = Look::of(Content::Face(card.face(cell)), card.is_marked(cell) || is_computers);
        look.flag(Flag::Choosable, offered);
        look.flag(Flag::Marked, card.is_marked(cell));
        look.flag(Flag::Winning, finished.iter().any(|line| line.contains(cell)));
        look.flag(Flag::Hinted, hint == Some(cell));
        look
    };
    let name = player_name(bingo, player);
    let label = if player == 0 { t::CARD.into() } else { t::CARD_OF.around(&[], name.clone()) };
    let mut parts = Vec::new();
    if bingo.players().len() > 1 {
        let pass =
            ui.button("small", t::PASS, Action::Pass(player)).show_if(bingo.waiting_for().contains(&player));
        parts.push(group("holder", [line("name", ui.say(&name)), pass]));
    }
    let cells =
        grid(ui, player, ui.say(&label), SIDE, Window::whole(SIDE), Cell::all(SIDE).map(look).collect());
    let ink = picture(
        "ink",
        SIDE,
        vec![path("ruling", ruling(SIDE)), strikes("bingo-line fresh", &finished, SIDE)],
    );
    parts.push(group("sheet", [ink, cells]));
    group(if is_computers { "paper card" } else { "paper card own" }, parts)
}

pub fn actions(ui: Ui) -> Html {
    let bingo = &ui.state.bingo;
    let draw = |class, label, icon, until_a_choice| {
        ui.button(class, label, Action::Draw { until_a_choice }).icon(icon).enabled(bingo.can_draw())
    };
    list([
        ui.button("action", t::NEW_CARD, Action::NewGame).icon(icons::NEW).show(),
        ui.button("action", t::HINT, Action::Hint).icon(icons::HINT).show(),
        // Skipping to a choice would answer practice's question.
        draw("action", t::DRAW_ON, icons::SKIP, true).show_if(!bingo.practice),
        draw("action primary", t::NEXT_NUMBER, icons::NEXT, false).show(),
    ])
}

pub fn tally(ui: Ui) -> Html {
    let (bingo, best) = (&ui.state.bingo, ui.state.preferences.bingo_best);
    let mut figures = vec![line("figure", ui.say(&t::DRAWS.with(&[&bingo.shown()])))];
    if best > 0 {
        figures.push(line("figure", ui.say(&t::BEST.with(&[&best]))));
    }
    figures.push(line("quiet", ui.say(&t::SEED.with(&[&bingo.seed()]))));
    group("tally", figures)
}
