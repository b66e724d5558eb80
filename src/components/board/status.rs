use crate::components::controls::Button;
use crate::components::drawing::{logo, sign};
use crate::components::turn_indicator::TurnIndicator;
use crate::hooks::{use_dispatch, use_texts};
use xo::board::{Illegal, Mark};
use xo::game::{Declared, Ending};
use xo::i18n::{Message, describe, result, text as t};
use xo::state::{Action, Session, SessionAction, WorkerStatus};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub session: Session,
    pub is_computer_thinking: bool,
    pub engine: WorkerStatus,
}

/// Whose turn it is in the position shown, or how it ended, and what to do next.
#[component]
pub fn BoardStatus(Props { session, is_computer_thinking, engine }: &Props) -> Html {
    let (texts, dispatch) = (use_texts(), use_dispatch());
    let (game, cursor) = (session.game(), session.cursor());
    let ending = if session.shows_present() { game.ending() } else { cursor.ending() };
    let owes_move = *is_computer_thinking && session.shows_present();
    let is_thinking = owes_move && *engine != WorkerStatus::Failed;

    let mark = cursor.position().to_move();
    let (sign, headline) = match ending {
        None => (sign(mark), t::ToMove { mark }.into()),
        Some(ending) => {
            (ending.winner().map_or_else(|| html! { <div class="both">{logo()}</div> }, sign), result(ending))
        }
    };
    let detail = match engine {
        WorkerStatus::Loading(bytes) if is_thinking => t::EngineLoading { kilobytes: bytes / 1000 }.into(),
        _ if is_thinking => t::THINKING.into(),
        _ => detail(session, ending),
    };
    let next_step: Option<(_, _, Action)> = if session.is_demonstrating() {
        Some(("small", t::BACK_TO_THE_GAME, SessionAction::BackToGame.into()))
    } else if game.ending().is_some() {
        Some(("primary", t::REMATCH, SessionAction::Rematch.into()))
    } else if session.shows_computers_turn() && !owes_move && !session.playhead().is_replaying {
        Some(("small", t::COMPUTER_MOVE, Action::LetComputerMove))
    } else {
        None
    };
    let spoken = cursor.last_turn().map(|turn| texts.say(t::Played { mark: turn.mark, play: turn.play }));
    html! {
        <TurnIndicator {sign} headline={texts.say(headline)} detail={texts.say(detail)} spoken={spoken.unwrap_or_default()} {is_thinking}>
            if let Some((class, label, action)) = next_step {
                // With a key of its own, a double tap on one button cannot press the next.
                <Button key={texts.say(label)} {class} label={texts.say(label)} onclick={dispatch.on(action)} />
            }
        </TurnIndicator>
    }
}

/// The line under the headline: the most useful of what is true.
fn detail(session: &Session, ending: Option<Ending>) -> Message {
    let (game, cursor, score) = (session.game(), session.cursor(), session.score());
    let (shown, last) = (cursor.ply(), cursor.line().len());
    let beat_computer = |winner: Mark| game.seats().computer().is_some_and(|(mark, _)| mark != winner);
    match ending {
        _ if session.is_demonstrating() => t::DEMONSTRATING.into(),
        _ if !session.shows_played_line() && game.ending().is_some() => t::IN_A_VARIATION.into(),
        _ if !session.shows_played_line() => t::LOOKING_AT_VARIATION.into(),
        None if shown < last && session.shows_computers_turn() => t::ComputersTurn { shown, last }.into(),
        None if shown < last => t::LookingBack { shown, last }.into(),
        None if !cursor.position().has_live_line() => t::NO_LINE_LEFT.into(),
        Some(Ending::Foul(_, foul)) => {
            t::Refused { cell: cursor.last_cell().unwrap_or_default(), why: Illegal::Forbidden(foul) }.into()
        }
        Some(Ending::Passes) => t::BOTH_PASSED.into(),
        Some(Ending::Declared(Declared::Resignation(mark))) => t::Resigned { mark }.into(),
        Some(Ending::Declared(Declared::Time(mark))) => t::OutOfTime { mark }.into(),
        Some(Ending::Declared(Declared::Agreement)) => t::DRAW_AGREED.into(),
        _ => {
            let is_win = ending.and_then(Ending::winner).is_some_and(beat_computer);
            let first = if is_win { t::YOU_WIN.into() } else { describe(game.rules(), game.seats()) };
            let second = t::Score { x: score[Mark::X].wins, o: score[Mark::O].wins, draws: score.draws() };
            if game.seats().have_score() { t::Both { first, second }.into() } else { first }
        }
    }
}
