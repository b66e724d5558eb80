//! The turn indicator.

use super::tag::{group, line, tag};
use super::{Ui, ink};
use xo::board::{Illegal, Outcome};
use xo::history::Game;
use xo::i18n::{Message, describe_game, outcome_text, player_name, text as t};
use xo::state::Action;
use yew::prelude::*;

/// What the indicator shows: a sign, a headline, a line of detail, and a button or two.
struct Status {
    sign: Html,
    headline: Message,
    detail: Message,
    /// What a screen reader hears first, and others see on the board.
    spoken: Option<Message>,
    offer: Html,
}

pub fn status(ui: Ui) -> Html {
    let Status { sign, headline, detail, spoken, offer } =
        if ui.state.shows_bingo() { bingo(ui) } else { board(ui) };
    let words = [
        line("unseen", spoken.map(|spoken| ui.say(&spoken) + " ").unwrap_or_default()),
        sign,
        line("headline", ui.say(&headline) + " "),
        line("detail", ui.say(&detail)),
    ];
    let class = if ui.state.coach.is_thinking() { "turn thinking" } else { "turn" };
    group(class, [tag("div", "").set("role", "status").holding(words), offer])
}

fn board(ui: Ui) -> Status {
    let (game, coach) = (&ui.state.game, &ui.state.coach);
    let (position, outcome) = (game.position(), game.position().outcome());
    let (sign, headline) = match outcome {
        None => (ink::sign(position.to_move()), t::TO_MOVE.with(&[&position.to_move().letter()])),
        Some(outcome @ Outcome::Win(mark)) => (ink::sign(mark), outcome_text(outcome)),
        Some(outcome @ Outcome::Draw) => (group("both", [ink::logo()]), outcome_text(outcome)),
    };
    let [x, o, drawn] = game.score();
    let detail = match outcome {
        _ if coach.is_thinking() => t::THINKING.into(),
        Some(Outcome::Win(_)) if position.winning_runs().is_empty() => foul(game),
        _ if game.is_demonstrating() => t::DEMONSTRATING.into(),
        None if !game.is_at_end() && game.is_computers_turn() => {
            t::COMPUTERS_TURN.with(&[&game.ply(), &game.line().len()])
        }
        None if !game.is_at_end() => t::LOOKING_BACK.with(&[&game.ply(), &game.line().len()]),
        None if !position.has_live_line() => t::NO_LINE_LEFT.into(),
        _ if game.earlier_score != [0; 3] => t::SCORE.with(&[&x, &o, &drawn]),
        Some(Outcome::Win(mark)) if game.computer.is_some_and(|computer| computer.mark != mark) => {
            t::YOU_WIN.into()
        }
        _ => describe_game(game),
    };
    let offer = if game.is_demonstrating() {
        ui.button("small", t::BACK_TO_THE_GAME, Action::EndDemonstration).show()
    } else if outcome.is_some() {
        ui.button("primary", t::REMATCH, Action::Rematch).show()
    } else {
        let waits = game.is_computers_turn() && !coach.is_thinking() && !coach.failed && !ui.state.replaying;
        ui.button("small", t::COMPUTER_MOVE, Action::ComputerMove).show_if(waits)
    };
    let spoken = game.last_move().map(|cell| t::PLAYED.with(&[&game.mover(game.ply() - 1).letter(), &cell]));
    Status { sign, headline, detail, spoken, offer }
}

/// Why a game that shows no winning line was lost.
fn foul(game: &Game) -> Message {
    let cell = game.last_move().unwrap_or_default();
    let mut before = game.position().clone();
    before.take_back(cell);
    t::REFUSED.around(&[&cell], before.check(cell).err().unwrap_or(Illegal::Finished).into())
}

fn bingo(ui: Ui) -> Status {
    let bingo = &ui.state.bingo;
    let names = |players: &[usize]| {
        let names: Vec<String> = players.iter().map(|&player| ui.say(&player_name(bingo, player))).collect();
        names.join(", ")
    };
    let Some(number) = bingo.number() else {
        let (sign, offer) = (line("ball", "?"), Html::default());
        return Status {
            sign,
            headline: t::FIZZBUZZ_BINGO.into(),
            detail: t::BINGO_START.into(),
            spoken: None,
            offer,
        };
    };
    let (winners, waiting) = (bingo.winners(), bingo.waiting_for());
    let choosers: Vec<usize> =
        (0..bingo.players().len()).filter(|&player| !bingo.choices(player).is_empty()).collect();
    let mut headline = match number.call() {
        _ if bingo.practice => t::BINGO_QUESTION.into(),
        "" => t::BINGO_PLAIN.into(),
        call => Message::Verbatim(call.into()),
    };
    let detail = if !bingo.is_at_end() {
        t::BINGO_LOOKING_BACK.into()
    } else if !winners.is_empty() {
        headline = t::BINGO_CALL.into();
        let contenders = bingo.about_to_finish();
        match winners[..] {
            _ if bingo.players().len() == 1 => t::BINGO_SOLO_WON.with(&[&bingo.shown()]),
            _ if !contenders.is_empty() => {
                t::BINGO_STILL_CHOOSING.with(&[&names(&winners), &names(&contenders)])
            }
            [_] => t::WINS.with(&[&names(&winners)]),
            _ => t::BINGO_SHARED.with(&[&names(&winners)]),
        }
    } else if bingo.players().len() == 1 && bingo.players()[0].card.mark_of(bingo.shown()).is_some() {
        t::BINGO_MARKED.into()
    } else if bingo.practice {
        t::BINGO_DECIDE.into()
    } else if !waiting.is_empty() {
        t::BINGO_WAITING.with(&[&names(&waiting)])
    } else if choosers.is_empty() {
        t::BINGO_NOTHING.into()
    } else {
        t::BINGO_CHOOSE.into()
    };
    let sign = line("ball", format!("{} ", number.0));
    Status { sign, headline, detail, spoken: None, offer: Html::default() }
}
