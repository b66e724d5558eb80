//! The list of moves or draws, and the ways through it.

use super::Ui;
use super::controls::{group, icons, line};
use super::review::slip_name;
use std::ops::Range;
use xo::i18n::text as t;
use xo::state::{Action, Seek, State};
use yew::prelude::*;

/// A game up to this long, which is a full 20×20 board, has every move in the page.
const LIST_WHOLE: usize = 400;
/// A longer one has this many on either side of the move shown.
const NEARBY: usize = 40;
/// Likewise for the variations at a fork.
const NEARBY_VARIATIONS: usize = 6;

struct Item {
    label: String,
    class: &'static str,
    /// What a review says of the move: a sign to see and a name to hear.
    remark: Option<(&'static str, &'static str)>,
}

pub fn timeline(ui: Ui) -> Html {
    let (shown, last) = ui.state.cursor();
    let range =
        if last <= LIST_WHOLE { 0..last } else { shown.saturating_sub(NEARBY)..last.min(shown + NEARBY) };
    let items =
        if ui.state.shows_bingo() { draws(ui.state, range.clone()) } else { moves(ui, range.clone()) };
    let mut buttons = Vec::new();
    for (Item { label, class, remark }, ply) in items.into_iter().zip(range.start + 1..) {
        buttons.push(html! {
            <li key={ply}>
                <button
                    type="button" {class} aria-current={(ply == shown).then_some("step")}
                    tabindex={if ply == shown.max(1) { "0" } else { "-1" }}
                    title={remark.map(|remark| remark.1)} onclick={ui.on(Action::Seek(Seek::To(ply)))}
                >
                    {label}
                    if let Some((sign, _)) = remark { <span class="remark" aria-hidden="true" data-label={sign} /> }
                </button>
            </li>
        });
    }
    let invitation = if ui.state.shows_bingo() { t::NO_DRAWS_YET } else { t::NO_MOVES_YET };
    html! {
        <div class="timeline">
            {transport(ui)}
            <ol class="moves" role="list" aria-label={ui.text(t::MOVES)} data-roving="" data-empty={ui.text(invitation)}>
                {buttons}
            </ol>
            if !ui.state.shows_bingo() { {variations(ui)}{comment(ui.state)} }
        </div>
    }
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
        let (mut label, mut class) = (format!("{}. {} {call}", index + 1, number.0), "passed");
        for cell in bingo.players().iter().filter_map(|player| player.card.mark_of(index + 1)) {
            (label, class) = (format!("{label} {cell}"), "used");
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
        return group("transport", vec![redo]);
    }
    let step = |label, icon, seek, enabled| {
        ui.button("bare", label, Action::Seek(seek)).icon(icon).enabled(enabled).show()
    };
    let replay = ui.button("bare", t::REPLAY, Action::Replay).pressed(ui.state.replaying);
    let spoken = ui.say(&t::POSITION_OF.with(&[&shown, &last]));
    group(
        "transport",
        vec![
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
