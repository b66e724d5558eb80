//! The list of moves or draws, and the ways through it.

use super::Ui;
use super::controls::icons;
use super::memo::{Part, memo};
use super::review::slip_name;
use super::tag::{group, line, tag, text, when};
use std::ops::Range;
use xo::advice::Level;
use xo::i18n::{level_name, text as t};
use xo::state::{Action, Field, Seek, State};
use yew::prelude::*;

/// A game up to this long, which is a full 20×20 board, has every move in the page.
const LIST_WHOLE: usize = 400;
/// A longer one has this many on either side of the move shown.
const NEARBY: usize = 40;
/// Likewise for the variations at a fork.
const NEARBY_VARIATIONS: usize = 6;

#[derive(PartialEq)]
struct Item {
    label: String,
    class: &'static str,
    /// What a review says of the move: a sign to see and a name to hear.
    remark: Option<(&'static str, &'static str)>,
}

/// An item in its place. The platform turns a click on it into a seek to its value.
#[derive(PartialEq)]
struct Step {
    item: Item,
    ply: usize,
    current: bool,
    tab_stop: bool,
}

impl Part for Step {
    fn view(&self) -> Html {
        let Item { label, class, remark } = &self.item;
        let (sign, name) = remark.unwrap_or_default();
        let sign = when(remark.is_some(), || tag("span", "remark").silent().set("data-label", sign).empty());
        let button = tag("button", class)
            .set("value", self.ply.to_string())
            .set("tabindex", if self.tab_stop { "0" } else { "-1" })
            .set_if(self.current, "aria-current", "step")
            .set_if(remark.is_some(), "title", name);
        tag("li", "").holding([button.holding([text(label.clone().into()), sign])])
    }
}

pub fn timeline(ui: Ui) -> Html {
    let (shown, last) = ui.state.cursor();
    let range =
        if last <= LIST_WHOLE { 0..last } else { shown.saturating_sub(NEARBY)..last.min(shown + NEARBY) };
    let items =
        if ui.state.shows_bingo() { draws(ui.state, range.clone()) } else { moves(ui, range.clone()) };
    let mut steps = Vec::new();
    for (item, ply) in items.into_iter().zip(range.start + 1..) {
        steps.push(memo(
            &ply.to_string(),
            Step { item, ply, current: ply == shown, tab_stop: ply == shown.max(1) },
        ));
    }
    let list = tag("ol", if ui.state.shows_bingo() { "moves draws" } else { "moves" })
        .set("role", "list")
        .set("aria-label", ui.text(t::MOVES))
        .set("data-roving", "");
    let is_board = !ui.state.shows_bingo();
    group(
        "timeline",
        [
            transport(ui),
            list.holding(steps),
            when(last == 0, || invitation(ui)),
            when(is_board, || variations(ui)),
            when(is_board, || comment(ui.state)),
        ],
    )
}

/// What stands in for the list before the first move.
fn invitation(ui: Ui) -> Html {
    let is_open = !ui.state.shows_bingo() && ui.state.game.computer.is_none();
    let opponent = |level: Level| {
        ui.button("chip", level_name(level), Action::Set(Field::Opponent, level.name().into())).show()
    };
    let words = if ui.state.shows_bingo() {
        t::NO_DRAWS_YET
    } else if is_open {
        t::TWO_OR_COMPUTER
    } else {
        t::NO_MOVES_YET
    };
    group(
        "invitation",
        [line("", ui.text(words)), when(is_open, || group("chips", Level::ALL.map(opponent)))],
    )
}

fn moves(ui: Ui, plies: Range<usize>) -> Vec<Item> {
    let game = &ui.state.game;
    let forks = game.tree().forks();
    let reviewed =
        ui.state.coach.reviewing.as_ref().map(|reviewing| (reviewing, reviewing.shared_with(game)));
    let item = |ply: usize| {
        let mark = game.mover(ply);
        let mistake =
            reviewed.filter(|&(_, shared)| ply < shared).and_then(|(reviewing, _)| reviewing.mistake(ply));
        Item {
            label: format!("{}. {} {}", ply + 1, mark.letter(), game.cell(game.line()[ply])),
            class: [["X", "O"], ["X fork", "O fork"]][usize::from(forks[game.node_at(ply)])][mark as usize],
            remark: mistake.map(|mistake| slip_name(mistake.slip)).map(|(sign, name)| (sign, ui.text(name))),
        }
    };
    plies.map(item).collect()
}

fn draws(State { bingo, .. }: &State, draws: Range<usize>) -> Vec<Item> {
    let item = |index: usize| {
        let number = bingo.draws()[index];
        let call = if bingo.practice { "" } else { number.call() };
        let (mut label, mut class) = (format!("{}) {} {call}", index + 1, number.0), "passed");
        for cell in bingo.players().iter().filter_map(|player| player.card.mark_of(index + 1)) {
            class = "used";
            if bingo.players().len() == 1 {
                label = format!("{label} {cell}");
            }
        }
        Item { label, class, remark: None }
    };
    draws.map(item).collect()
}

fn transport(ui: Ui) -> Html {
    let (shown, last) = ui.state.cursor();
    let can_redo = !ui.state.shows_bingo() && ui.state.game.can_redo();
    let redo = ui.button("bare", t::REDO, Action::Redo).icon(icons::REDO).show_if(can_redo);
    if last == 0 {
        return group("transport", [redo]);
    }
    let step = |label, icon, seek, enabled| {
        ui.button("bare", label, Action::Seek(seek)).icon(icon).enabled(enabled).show()
    };
    let replay = ui.button("bare", t::REPLAY, Action::Replay).pressed(ui.state.replaying);
    let spoken = ui.say(&t::POSITION_OF.with(&[&shown, &last]));
    group(
        "transport",
        [
            step(t::FIRST, icons::FIRST, Seek::FIRST, shown > 0),
            step(t::PREVIOUS, icons::PREVIOUS, Seek::Previous, shown > 0),
            replay.icon(if ui.state.replaying { icons::PAUSE } else { icons::PLAY }).show(),
            step(t::NEXT, icons::NEXT, Seek::Next, shown < last),
            step(t::LAST, icons::LAST, Seek::LAST, shown < last),
            ui.slider(t::POSITION, shown, last, spoken, |ply| Action::Seek(Seek::To(ply))),
            redo,
        ],
    )
}

fn variations(ui: Ui) -> Html {
    let game = &ui.state.game;
    let Some(ply) = game.nearest_fork() else { return Html::default() };
    let mut parts = vec![line("quiet", ui.say(&t::VARIATIONS.with(&[&(ply + 1)])))];
    let siblings: Vec<usize> = game.tree().children(game.node_at(ply)).collect();
    let chosen = siblings.iter().position(|&node| node == game.line()[ply]).unwrap_or(0);
    for &node in
        siblings.iter().skip(chosen.saturating_sub(NEARBY_VARIATIONS)).take(2 * NEARBY_VARIATIONS + 1)
    {
        let label = t::VARIATION.with(&[&game.cell(node)]);
        parts
            .push(ui.button("chip", label, Action::Variation(node)).pressed(node == game.line()[ply]).show());
    }
    parts.push(ui.button("bare", t::DELETE_VARIATION, Action::DeleteVariation).icon(icons::DELETE).show());
    group("variations", parts)
}

fn comment(State { game, .. }: &State) -> Html {
    let comment = &game.tree().nodes()[game.node_at(game.ply())].comment;
    if comment.is_empty() { Html::default() } else { line("comment", comment.clone()) }
}
