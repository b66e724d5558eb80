//! The words for rules, players, results and the engine's advice.

use super::{Message, text as t};
use crate::advice::{Level, Reason, Verdict};
use crate::bingo::{Bingo, Holder};
use crate::board::{Cell, Mark, Rule, Rules};
use crate::formats::sketch::Pen;
use crate::game::{Ending, Move, Player, Seat, Seats};

impl From<Cell> for Message {
    fn from(cell: Cell) -> Message {
        cell.to_string().into()
    }
}

impl From<Mark> for Message {
    fn from(mark: Mark) -> Message {
        mark.letter().into()
    }
}

impl From<Move> for Message {
    fn from(play: Move) -> Message {
        play.to_string().into()
    }
}

impl From<Rule> for Message {
    fn from(rule: Rule) -> Message {
        Message::from(match rule {
            Rule::Freestyle => t::FREESTYLE,
            Rule::Exact => t::EXACT,
            Rule::Caro => t::CARO,
            Rule::CaroExact => t::CARO_EXACT,
            Rule::Renju => t::RENJU,
        })
    }
}

/// A sentence that explains a rule at this win length.
pub fn rule_help(rule: Rule, k: u8) -> Message {
    match rule {
        Rule::Freestyle => t::FreestyleHelp { k }.into(),
        Rule::Exact => t::ExactHelp { k }.into(),
        Rule::Caro => t::CaroHelp { k }.into(),
        Rule::CaroExact => t::CaroExactHelp { k }.into(),
        Rule::Renju => t::RenjuHelp { k }.into(),
    }
}

impl From<Level> for Message {
    fn from(level: Level) -> Message {
        match level {
            Level::EASY => t::EASY.into(),
            Level::MEDIUM => t::MEDIUM.into(),
            Level::HARD => t::HARD.into(),
            Level::MASTER => t::MASTER.into(),
            _ => t::Level { number: level.number() }.into(),
        }
    }
}

impl From<Rules> for Message {
    fn from(rules: Rules) -> Message {
        let (size, k) = (rules.size(), rules.k());
        match rules.rule() {
            Rule::Freestyle => t::RulesPlain { size, k }.into(),
            rule => t::RulesNamed { size, k, rule }.into(),
        }
    }
}

/// "You (X) against Easy · 3×3, 3 in a row", or the rules alone where two people without names play.
pub fn describe(rules: Rules, seats: &Seats) -> Message {
    let name = |mark: Mark| Some(seats[mark].name.as_str()).filter(|name| !name.is_empty());
    let first: Message = match (seats.computer(), name(Mark::X), name(Mark::O)) {
        (Some((mark, level)), ..) => t::Against { mark: mark.other(), level }.into(),
        (None, None, None) => return rules.into(),
        (None, x, o) => t::Versus { x: x.unwrap_or("X"), o: o.unwrap_or("O") }.into(),
    };
    t::Both { first, second: rules }.into()
}

/// What a player is called: by their level, by their name, by their stones, or by their mark.
pub fn seat_name(seat: &Seat, pen: Pen) -> Message {
    match (seat.player, pen) {
        (Player::Computer(level), _) => level.into(),
        _ if !seat.name.is_empty() => seat.name.as_str().into(),
        (_, Pen::Ink(mark)) => mark.into(),
        (_, Pen::Black) => t::BLACK.into(),
        _ => t::WHITE.into(),
    }
}

/// "X wins" or "Draw".
pub fn result(ending: Ending) -> Message {
    ending.winner().map_or(t::DRAW.into(), |winner| t::Wins { winner }.into())
}

/// "Player 1" or "Computer 2".
pub fn player_name(bingo: &Bingo, player: usize) -> Message {
    match bingo.players()[player].holder {
        Holder::Person => t::Player { number: player + 1 }.into(),
        Holder::Computer => t::ComputerPlayer { number: player + 1 }.into(),
    }
}

/// Why a move is suggested to this player.
pub fn hint_reason(reason: Reason, mark: Mark) -> Message {
    Message::from(match reason {
        Reason::ForcedWin(moves) => return t::ReasonForcedWin { mark, count: moves.into() }.into(),
        Reason::WinsNow => t::REASON_WINS_NOW,
        Reason::BlocksWin => t::REASON_BLOCKS_WIN,
        Reason::DoubleThreat => t::REASON_DOUBLE_THREAT,
        Reason::OnlyMove => t::REASON_ONLY_MOVE,
        Reason::StopsThreat => t::REASON_STOPS_THREAT,
        Reason::HoldsDraw => t::REASON_HOLDS_DRAW,
        Reason::HoldsOut => t::REASON_HOLDS_OUT,
        Reason::LooksBest => t::REASON_LOOKS_BEST,
    })
}

impl From<Verdict> for Message {
    fn from(verdict: Verdict) -> Message {
        match verdict {
            Verdict::Win(moves) => t::VerdictWin { count: moves.into() }.into(),
            Verdict::Loss(moves) => t::VerdictLoss { count: moves.into() }.into(),
            Verdict::Draw => t::VERDICT_DRAW.into(),
            Verdict::Estimate(percent) => t::VerdictEstimate { percent }.into(),
        }
    }
}
