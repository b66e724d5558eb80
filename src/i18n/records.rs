//! The words for what the records worker reports.

use super::{Message, text as t};
use crate::board::Illegal;
use crate::formats::records::{Format, Loss, MAX_GAMES, MAX_MOVES, MAX_NESTING, Problem, Refusal};
use crate::formats::save::BadTerms;

fn cause(problem: Problem) -> Message {
    match problem {
        Problem::NotSquare(width, height) => t::NotSquare { width, height }.into(),
        Problem::Rules(error) => error.into(),
        Problem::Illegal(illegal) => illegal.into(),
        Problem::OffBoard(number, play) => t::IllegalMove { number, play, why: Illegal::OffBoard }.into(),
        Problem::OutOfTurn(number) => t::OutOfTurn { number }.into(),
        Problem::Missing(number) => t::MoveMissing { number }.into(),
        Problem::RepeatedNumber(line, number) => {
            t::AtLine { line, message: t::NumberRepeated { number } }.into()
        }
        Problem::SurplusMoves(line, number) => t::AtLine { line, message: t::SurplusMoves { number } }.into(),
        Problem::LateSetup(number) => t::LateSetup { number }.into(),
        Problem::Unreadable(line, text) => t::AtLine { line, message: t::BadValue { text } }.into(),
        Problem::Title(line, text) => t::AtLine { line, message: t::TakenForTitle { text } }.into(),
        Problem::CutShort => t::CUT_SHORT.into(),
    }
}

impl From<Problem> for Message {
    fn from(problem: Problem) -> Message {
        match problem {
            Problem::CutShort | Problem::Title(..) => cause(problem),
            Problem::Missing(_) | Problem::RepeatedNumber(..) | Problem::SurplusMoves(..) => {
                t::OpenedUpToThere { cause: cause(problem) }.into()
            }
            _ => t::LeftOut { cause: cause(problem) }.into(),
        }
    }
}

impl From<Refusal> for Message {
    fn from(refusal: Refusal) -> Message {
        match refusal {
            Refusal::TooLarge(limit) => t::FileTooLarge { limit }.into(),
            Refusal::TooDeep => t::TooDeep { limit: MAX_NESTING }.into(),
            Refusal::TooManyGames => t::TooManyGames { limit: MAX_GAMES }.into(),
            Refusal::TooManyMoves => t::TooManyMoves { limit: MAX_MOVES }.into(),
            Refusal::Unreadable => t::FILE_UNREADABLE.into(),
            Refusal::NotARecord => t::NOT_A_RECORD.into(),
            Refusal::Because(problem) => t::NotOpened { cause: cause(problem) }.into(),
            Refusal::BackupDamaged(line) => t::BackupDamaged { line }.into(),
            Refusal::BackupNewer => t::BACKUP_NEWER.into(),
        }
    }
}

impl From<BadTerms> for Message {
    fn from(error: BadTerms) -> Message {
        match error {
            BadTerms::Rules(error) => error.into(),
            BadTerms::TooSmall(size) => t::NeedsSize { size }.into(),
            BadTerms::Illegal(illegal) => illegal.into(),
            BadTerms::Save(error) => error.into(),
        }
    }
}

impl From<Format> for Message {
    fn from(format: Format) -> Message {
        match format {
            Format::Sgf => "SGF".into(),
            Format::Psq => "PSQ".into(),
            Format::MoveList => t::MOVE_LIST.into(),
        }
    }
}

impl From<Loss> for Message {
    fn from(loss: Loss) -> Message {
        match loss {
            Loss::Size => t::LOSES_SIZE.into(),
            Loss::WinLength(k) => t::LosesK { k }.into(),
            Loss::Rule(rule) => t::LosesRule { rule }.into(),
            Loss::Starter => t::LOSES_FIRST.into(),
            Loss::Variations => t::LOSES_VARIATIONS.into(),
            Loss::Names => t::LOSES_NAMES.into(),
            Loss::Comments => t::LOSES_COMMENTS.into(),
            Loss::PrivateWinLength(k) => t::OnlyXoReadsK { k }.into(),
            Loss::PrivateStarter => t::ONLY_XO_READS_FIRST.into(),
            Loss::TooLarge(size) => t::CannotHoldSize { size }.into(),
            Loss::SetUp => t::CANNOT_HOLD_SETUP.into(),
            Loss::Pass => t::CANNOT_HOLD_PASS.into(),
            Loss::Blank => t::CANNOT_HOLD_NOTHING.into(),
        }
    }
}
