use super::player_card::PlayerCard;
use crate::components::controls::Button;
use crate::components::turn_indicator::TurnIndicator;
use crate::hooks::{use_dispatch, use_texts};
use xo::board::{Illegal, Mark};
use xo::formats::sketch::Look;
use xo::game::{Declared, Ending, Player, Seat};
use xo::i18n::{Message, describe, result, seat_name, text as t};
use xo::state::{Action, Session, SessionAction, WorkerStatus};
use yew::prelude::*;

/// How many characters of a name the headline has room for.
const HEADLINE_NAME: usize = 12;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub session: Session,
    pub look: Look,
    pub is_computer_thinking: bool,
    pub engine: WorkerStatus,
    /// Whether the panel suggests something better than a rematch.
    pub has_next_step: bool,
}

/// The two players, whose turn it is in the position shown or how it ended, and what to do next.
#[component]
pub fn BoardStatus(
    &Props { ref session, look, is_computer_thinking, engine, has_next_step }: &Props,
) -> Html {
    let (texts, dispatch) = (use_texts(), use_dispatch());
    let (game, cursor, score) = (session.game(), session.cursor(), session.score());
    let ending = session.ending_shown();
    let owes_move = is_computer_thinking && session.shows_present();
    let is_thinking = owes_move && engine != WorkerStatus::Failed;
    // The player whose turn it is, or who has won.
    let active = ending.map_or(Some(cursor.position().to_move()), Ending::winner);
    let plays_computer = game.seats().computer().is_some();

    let plain: Message = ending.map_or(t::ToMove { mark: cursor.position().to_move() }.into(), result);
    let headline = match active.map(|mark| (mark, &game.seats()[mark])) {
        None => plain.clone(),
        Some(_) if is_thinking => t::THINKING.into(),
        Some((_, seat)) if session.shows_present() && plays_computer && seat.player == Player::Here => {
            if ending.is_some() {
                t::YOU_WIN.into()
            } else {
                t::YOUR_TURN.into()
            }
        }
        Some((mark, seat)) => {
            // Away from the game's own position, it is the side that moves or wins and not the player.
            let seat = if session.shows_present() { with_short_name(seat) } else { Seat::default() };
            let name = seat_name(&seat, look.pen(mark, game.rules()));
            if ending.is_some() { t::Wins { winner: name }.into() } else { t::ToMove { mark: name }.into() }
        }
    };
    let (plain, headline) = (texts.say(plain), texts.say(headline));
    let detail = match engine {
        WorkerStatus::Loading(bytes) if is_thinking => t::EngineLoading { kilobytes: bytes / 1000 }.into(),
        _ => detail(session, ending),
    };
    let (x, o) = (score[Mark::X].wins, score[Mark::O].wins);
    let spoken = [
        cursor.last_turn().map(|turn| texts.say(t::Played { mark: turn.mark, play: turn.play })),
        score.have_score().then(|| texts.say(t::Score { x, o, draws: score.draws() }) + "."),
        (plain != headline).then(|| plain + "."),
    ];

    let button: Option<(_, _, Action)> = if session.is_demonstrating() {
        Some(("small", t::BACK_TO_THE_GAME, SessionAction::BackToGame.into()))
    } else if game.ending().is_some() {
        Some((if has_next_step { "small" } else { "primary" }, t::REMATCH, SessionAction::Rematch.into()))
    } else if session.shows_computers_turn() && !owes_move && !session.playhead().is_replaying {
        Some(("small", t::COMPUTER_MOVE, Action::LetComputerMove))
    } else {
        None
    };
    html! {
        <>
            <div class="players">
                for mark in Mark::ALL {
                    <PlayerCard
                        {mark}
                        pen={look.pen(mark, game.rules())}
                        seat={score[mark].clone()}
                        {plays_computer}
                        is_active={active == Some(mark)}
                        is_thinking={is_thinking && active == Some(mark)}
                    />
                }
            </div>
            <TurnIndicator {headline} detail={texts.say(detail)} spoken={spoken.into_iter().flatten().collect::<Vec<_>>().join(" ")}>
                if let Some((class, label, action)) = button {
                    // With a key of its own, a double tap on one button cannot press the next.
                    <Button key={texts.say(label)} {class} label={texts.say(label)} onclick={dispatch.on(action)} />
                }
            </TurnIndicator>
        </>
    }
}

/// A long name would push the verb out of the headline.
fn with_short_name(seat: &Seat) -> Seat {
    let first_word = seat.name.split(' ').next().unwrap_or_default().chars().take(HEADLINE_NAME);
    let is_short = seat.name.chars().count() <= HEADLINE_NAME;
    Seat { name: if is_short { seat.name.clone() } else { first_word.collect() }, ..*seat }
}

/// The line under the headline: the most useful of what is true.
fn detail(session: &Session, ending: Option<Ending>) -> Message {
    let (game, cursor) = (session.game(), session.cursor());
    let (shown, last, k) = (cursor.ply(), cursor.line().len(), game.rules().k());
    match (ending, cursor.spoilt_run()) {
        _ if session.is_demonstrating() => t::DEMONSTRATING.into(),
        (None, Some((_, run))) if run.len == k => t::RunBlocked { k }.into(),
        (None, Some((_, run))) => t::RunTooLong { length: run.len, k }.into(),
        _ if !session.shows_played_line() && game.ending().is_some() => t::IN_A_VARIATION.into(),
        _ if !session.shows_played_line() => t::LOOKING_AT_VARIATION.into(),
        (None, _) if shown < last && session.shows_computers_turn() => {
            t::ComputersTurn { shown, last }.into()
        }
        (None, _) if shown < last => t::LookingBack { shown, last }.into(),
        (None, _) if !cursor.position().has_live_line() => t::NO_LINE_LEFT.into(),
        (Some(Ending::Foul(_, foul)), _) => {
            t::Refused { cell: cursor.last_cell().unwrap_or_default(), why: Illegal::Forbidden(foul) }.into()
        }
        (Some(Ending::Passes), _) => t::BOTH_PASSED.into(),
        (Some(Ending::Declared(Declared::Resignation(mark))), _) => t::Resigned { mark }.into(),
        (Some(Ending::Declared(Declared::Time(mark))), _) => t::OutOfTime { mark }.into(),
        (Some(Ending::Declared(Declared::Agreement)), _) => t::DRAW_AGREED.into(),
        _ => describe(game.rules(), game.seats()),
    }
}
