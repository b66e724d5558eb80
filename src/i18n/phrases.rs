//! The words for the core's values and errors.

use super::{Message, Text, text as t};
use crate::advice::{Level, Reason, Verdict};
use crate::bingo::{Bingo, Face, Number, Refusal, Seat};
use crate::board::{BadCell, BadRules, Foul, Illegal, MAX_SIZE, MIN_PLAYABLE, Outcome, Rule, Rules};
use crate::formats::link::{BadLink, MAX_LENGTH};
use crate::history::{Computer, Game, IllegalMove};

/// A rule's name.
pub fn rule_name(rule: Rule) -> Text {
    [t::FREESTYLE, t::EXACT, t::CARO, t::CARO_EXACT, t::RENJU][rule as usize]
}

/// A sentence that explains a rule at this win length.
pub fn rule_help(rule: Rule, k: u8) -> Message {
    [t::FREESTYLE_HELP, t::EXACT_HELP, t::CARO_HELP, t::CARO_EXACT_HELP, t::RENJU_HELP][rule as usize]
        .with(&[&k])
}

/// A level's name.
pub fn level_name(level: Level) -> Text {
    [t::EASY, t::MEDIUM, t::HARD, t::MASTER][level as usize]
}

/// "15×15, 5 in a row, Renju".
pub fn describe(rules: Rules) -> Message {
    let text = if rules.rule() == Rule::Freestyle { t::RULES_PLAIN } else { t::RULES_NAMED };
    text.around(&[&rules.size(), &rules.k()], rule_name(rules.rule()).into())
}

/// "You (X) against Easy · 3×3, 3 in a row", or the rules alone where two people play.
pub fn describe_game(game: &Game) -> Message {
    let rules = describe(game.rules());
    let Some(Computer { level, mark }) = game.computer else { return rules };
    Message::Filled(
        t::BOTH,
        vec![t::AGAINST.around(&[&mark.other().letter()], level_name(level).into()), rules],
    )
}

/// "Player 1" or "Computer 2".
pub fn player_name(bingo: &Bingo, player: usize) -> Message {
    let name = if bingo.players()[player].seat == Seat::Person { t::PLAYER } else { t::COMPUTER_PLAYER };
    name.with(&[&(player + 1)])
}

/// "X wins" or "Draw".
pub fn outcome_text(outcome: Outcome) -> Message {
    match outcome {
        Outcome::Win(mark) => t::WINS.with(&[&mark.letter()]),
        Outcome::Draw => t::DRAW.into(),
    }
}

impl From<BadRules> for Message {
    fn from(error: BadRules) -> Message {
        match error {
            BadRules::Size => t::BAD_SIZE.with(&[&MIN_PLAYABLE, &MAX_SIZE]),
            BadRules::WinLength(size) => t::BAD_K.with(&[&MIN_PLAYABLE, &size]),
            BadRules::RenjuNeedsFive => t::RENJU_NEEDS_FIVE.into(),
        }
    }
}

impl From<Illegal> for Message {
    fn from(why: Illegal) -> Message {
        Message::from(match why {
            Illegal::OffBoard => t::OFF_BOARD,
            Illegal::Taken => t::TAKEN,
            Illegal::Finished => t::FINISHED,
            Illegal::Forbidden(Foul::Overline) => t::OVERLINE,
            Illegal::Forbidden(Foul::DoubleFour) => t::DOUBLE_FOUR,
            Illegal::Forbidden(Foul::DoubleThree) => t::DOUBLE_THREE,
        })
    }
}

impl From<IllegalMove> for Message {
    fn from(IllegalMove { number, cell, why }: IllegalMove) -> Message {
        match number {
            0 => t::ILLEGAL_STONE.around(&[&cell], why.into()),
            _ => t::ILLEGAL_MOVE.around(&[&number, &cell], why.into()),
        }
    }
}

impl From<BadCell> for Message {
    fn from(error: BadCell) -> Message {
        t::NOT_A_CELL.with(&[&(error.before.len() + 1), &error.text])
    }
}

impl From<BadLink> for Message {
    fn from(error: BadLink) -> Message {
        let cause = match error {
            BadLink::TooLong => t::LINK_TOO_LONG.with(&[&MAX_LENGTH]),
            BadLink::Damaged => t::LINK_DAMAGED.into(),
            BadLink::UnknownKey(key) => t::LINK_UNKNOWN_KEY.with(&[&key]),
            BadLink::RepeatedKey(key) => t::LINK_REPEATED_KEY.with(&[&key]),
            BadLink::Value(key, value) => t::LINK_BAD_VALUE.with(&[&key, &value]),
            BadLink::Seed(seed) => t::BAD_SEED.with(&[&seed, &u64::MAX]),
            BadLink::Rules(error) => error.into(),
            BadLink::Cell(error) => error.into(),
            BadLink::Move(error) => error.into(),
        };
        t::LINK_REFUSED.around(&[], cause)
    }
}

impl From<Refusal> for Message {
    fn from(refusal: Refusal) -> Message {
        match refusal {
            Refusal::NoNumber => t::BINGO_START.into(),
            Refusal::LookingBack => t::BINGO_LOOKING_BACK.into(),
            Refusal::Unavailable => t::BINGO_NO_HINT.into(),
            Refusal::ChoiceUsed => t::BINGO_CHOICE_USED.into(),
            Refusal::Mismatch(Number(number), Face::Fizz) => t::NOT_A_MULTIPLE.with(&[&number, &3]),
            Refusal::Mismatch(Number(number), Face::Buzz) => t::NOT_A_MULTIPLE.with(&[&number, &5]),
            Refusal::Mismatch(Number(number), Face::Plain(face)) => {
                t::NOT_THAT_NUMBER.with(&[&number, &face])
            }
        }
    }
}

impl From<Reason> for Message {
    fn from(reason: Reason) -> Message {
        Message::from(match reason {
            Reason::ForcedWin(moves) => return t::REASON_FORCED_WIN.with(&[&moves]),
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
}

impl From<Verdict> for Message {
    fn from(verdict: Verdict) -> Message {
        match verdict {
            Verdict::Win(1) => t::REASON_WINS_NOW.into(),
            Verdict::Loss(1) => t::VERDICT_LOSS_NOW.into(),
            Verdict::Win(moves) => t::VERDICT_WIN.with(&[&moves]),
            Verdict::Loss(moves) => t::VERDICT_LOSS.with(&[&moves]),
            Verdict::Draw => t::VERDICT_DRAW.into(),
            Verdict::Estimate(percent) => t::VERDICT_ESTIMATE.with(&[&percent]),
        }
    }
}
