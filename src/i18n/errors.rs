//! The words for refused moves, rules, links and saves.

use super::{Message, text as t};
use crate::bingo::{Face, Number, Refusal};
use crate::board::{BadCell, BadRules, Foul, Illegal, MAX_SIZE, MIN_PLAYABLE};
use crate::formats::SaveError;
use crate::formats::link::{BadLink, MAX_LENGTH};
use crate::game::IllegalMove;

impl From<BadRules> for Message {
    fn from(error: BadRules) -> Message {
        match error {
            BadRules::Size => t::BadSize { least: MIN_PLAYABLE, most: MAX_SIZE }.into(),
            BadRules::WinLength(size) => t::BadK { least: MIN_PLAYABLE, most: size }.into(),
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
            Illegal::NotInRules => t::NOT_IN_RULES,
            Illegal::Forbidden(Foul::Overline) => t::OVERLINE,
            Illegal::Forbidden(Foul::DoubleFour) => t::DOUBLE_FOUR,
            Illegal::Forbidden(Foul::DoubleThree) => t::DOUBLE_THREE,
        })
    }
}

impl From<IllegalMove> for Message {
    fn from(IllegalMove { number, play, why }: IllegalMove) -> Message {
        match number {
            0 => t::IllegalStone { cell: play, why }.into(),
            _ => t::IllegalMove { number, play, why }.into(),
        }
    }
}

impl From<BadCell> for Message {
    fn from(error: BadCell) -> Message {
        t::NotACell { number: error.before.len() + 1, text: error.text }.into()
    }
}

impl From<BadLink> for Message {
    fn from(error: BadLink) -> Message {
        let cause: Message = match error {
            BadLink::TooLong => t::LinkTooLong { limit: MAX_LENGTH }.into(),
            BadLink::Damaged => t::LINK_DAMAGED.into(),
            BadLink::UnknownKey(key) => t::LinkUnknownKey { key }.into(),
            BadLink::RepeatedKey(key) => t::LinkRepeatedKey { key }.into(),
            BadLink::Value(key, value) => t::LinkBadValue { key, value }.into(),
            BadLink::Seed(text) => t::BadSeed { text, most: u64::MAX }.into(),
            BadLink::Rules(error) => error.into(),
            BadLink::Cell(error) => error.into(),
            BadLink::Move(error) => error.into(),
        };
        t::LinkRefused { cause }.into()
    }
}

impl From<SaveError> for Message {
    fn from(error: SaveError) -> Message {
        match error {
            SaveError::Newer(_) => t::SAVE_NEWER.into(),
            damage => t::SaveDamaged { cause: damage.to_string() }.into(),
        }
    }
}

impl From<Refusal> for Message {
    fn from(refusal: Refusal) -> Message {
        match refusal {
            Refusal::NoNumber => t::BINGO_START.into(),
            Refusal::Over => t::BINGO_OVER.into(),
            Refusal::Unavailable => t::BINGO_NO_HINT.into(),
            Refusal::ChoiceUsed => t::BINGO_CHOICE_USED.into(),
            Refusal::Mismatch(Number(number), Face::Fizz) => t::NotAMultiple { number, divisor: 3u8 }.into(),
            Refusal::Mismatch(Number(number), Face::Buzz) => t::NotAMultiple { number, divisor: 5u8 }.into(),
            Refusal::Mismatch(Number(number), Face::Plain(face)) => t::NotThatNumber { number, face }.into(),
        }
    }
}
