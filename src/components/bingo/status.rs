use crate::components::turn_indicator::TurnIndicator;
use crate::hooks::use_texts;
use xo::bingo::Holder;
use xo::i18n::{Message, Texts, player_name, text as t};
use xo::state::BingoSession;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub session: BingoSession,
}

/// The number shown, what it allows, and what to do next.
#[component]
pub fn BingoStatus(Props { session }: &Props) -> Html {
    let (texts, bingo) = (use_texts(), session.game());
    let headline: Message = match session.number().map(|number| number.call()) {
        None => t::FIZZBUZZ_BINGO.into(),
        Some(_) if session.shows_present() && !bingo.winners().is_empty() => t::BINGO_CALL.into(),
        Some(_) if bingo.is_practice() => t::BINGO_QUESTION.into(),
        Some("") => t::BINGO_PLAIN.into(),
        Some(call) => call.into(),
    };
    let ball = session.number().map_or("?".into(), |number| format!("{} ", number.0));
    html! {
        <TurnIndicator sign={html! { <p class="ball">{ball}</p> }} headline={texts.say(headline)} detail={texts.say(detail(session, &texts))} />
    }
}

fn detail(session: &BingoSession, texts: &Texts) -> Message {
    let (bingo, draws) = (session.game(), session.game().draws().len());
    let names = |players: &[usize]| {
        players.iter().map(|&player| texts.say(player_name(bingo, player))).collect::<Vec<_>>().join(", ")
    };
    let (winners, waiting, contenders) = (bingo.winners(), bingo.waiting_for(), bingo.about_to_finish());
    let can_choose = (0..bingo.players().len()).any(|player| !bingo.choices(player).is_empty());
    let people = || bingo.players().iter().filter(|player| player.holder == Holder::Person);
    let marks_made = people().filter(|player| player.card.mark_of(draws).is_some()).count();
    match winners[..] {
        _ if !session.shows_present() => t::BINGO_LOOKING_BACK.into(),
        _ if draws == 0 => t::BINGO_START.into(),
        [_] if bingo.players().len() == 1 => t::BingoSoloWon { count: draws }.into(),
        [_, ..] if !contenders.is_empty() => {
            t::BingoStillChoosing { winners: names(&winners), players: names(&contenders) }.into()
        }
        [_] => t::Wins { winner: names(&winners) }.into(),
        [_, ..] => t::BingoShared { winners: names(&winners) }.into(),
        // In practice the words must not show whether anyone has a choice left.
        [] if bingo.is_practice() && marks_made < people().count() => t::BINGO_DECIDE.into(),
        [] if !waiting.is_empty() => t::BingoWaiting { players: names(&waiting) }.into(),
        [] if can_choose => t::BINGO_CHOOSE.into(),
        [] if marks_made > 0 => t::BINGO_MARKED.into(),
        [] => t::BINGO_NOTHING.into(),
    }
}
