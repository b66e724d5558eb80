//! Writing a game, and what each format cannot hold of it.

use crate::{psq, sgf};
use xo::board::{Mark, Rule, write_cells};
use xo::formats::errand::Export;
use xo::history::Game;
use xo::i18n::{Message, rule_name, text as t};

/// A format for records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Smart Game Format.
    Sgf,
    /// Piskvork's.
    Psq,
    /// `h8i9j10`.
    MoveList,
}

/// Something of a game that a format does not hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// The board's size.
    Size,
    /// This win length.
    WinLength(u8),
    /// This rule.
    Rule(Rule),
    /// That O started.
    Starter,
    /// The lines other than the chosen one.
    Variations,
    /// The comments.
    Comments,
    /// This win length is written, but in a property that only XO reads.
    PrivateWinLength(u8),
    /// So is that O started.
    PrivateStarter,
    /// The whole game, as its board is too large.
    TooLarge,
    /// The whole game, as it has set-up stones.
    SetUp,
    /// There is nothing to write.
    Blank,
}

impl Format {
    /// Every format.
    pub const ALL: [Format; 3] = [Format::Sgf, Format::Psq, Format::MoveList];

    /// What would be lost by writing a game.
    pub fn losses(self, game: &Game) -> Vec<Loss> {
        if let Some(whole) = self.refusal(game) {
            return vec![whole];
        }
        let (rules, nodes) = (game.rules(), game.tree().nodes());
        if self == Format::Sgf {
            let win_length = (rules.k() != 5).then_some(Loss::PrivateWinLength(rules.k()));
            return win_length
                .into_iter()
                .chain((rules.first() != Mark::X).then_some(Loss::PrivateStarter))
                .collect();
        }
        let is_list = self == Format::MoveList;
        let losses = [
            (is_list, Loss::Size),
            (rules.k() != 5, Loss::WinLength(rules.k())),
            (
                if is_list {
                    rules.rule() != Rule::Freestyle
                } else {
                    psq::league_of(rules.rule()).is_none()
                },
                Loss::Rule(rules.rule()),
            ),
            (game.mover(0) != Mark::X, Loss::Starter),
            (nodes.len() > game.line().len() + 1, Loss::Variations),
            (nodes.iter().any(|node| !node.comment.is_empty()), Loss::Comments),
        ];
        losses.into_iter().filter_map(|(is_lost, loss)| is_lost.then_some(loss)).collect()
    }

    /// The file's text, unless the format cannot hold the game at all.
    pub fn write(self, game: &Game) -> Option<String> {
        self.refusal(game).is_none().then(|| match self {
            Format::Sgf => sgf::write(game),
            Format::Psq => psq::write(game),
            Format::MoveList => write_cells(game.moves()) + "\n",
        })
    }

    fn refusal(self, game: &Game) -> Option<Loss> {
        match self {
            _ if game.is_blank() => Some(Loss::Blank),
            Format::Sgf => (usize::from(game.rules().size()) > sgf::LETTERS.len()).then_some(Loss::TooLarge),
            Format::Psq | Format::MoveList => (!game.setup().stones.is_empty()).then_some(Loss::SetUp),
        }
    }

    pub(crate) fn export(self, game: &Game) -> Export {
        let (format, extension) = match self {
            Format::Sgf => (Message::Verbatim("SGF".into()), "sgf"),
            Format::Psq => (Message::Verbatim("PSQ".into()), "psq"),
            Format::MoveList => (t::MOVE_LIST.into(), "txt"),
        };
        let losses = self.losses(game).into_iter().map(Message::from).collect();
        Export { format, extension: extension.into(), text: self.write(game).unwrap_or_default(), losses }
    }
}

impl From<Loss> for Message {
    fn from(loss: Loss) -> Message {
        match loss {
            Loss::Size => t::LOSES_SIZE.into(),
            Loss::WinLength(k) => t::LOSES_K.with(&[&k]),
            Loss::Rule(rule) => t::LOSES_RULE.around(&[], rule_name(rule).into()),
            Loss::Starter => t::LOSES_FIRST.into(),
            Loss::Variations => t::LOSES_VARIATIONS.into(),
            Loss::Comments => t::LOSES_COMMENTS.into(),
            Loss::PrivateWinLength(k) => t::ONLY_XO_READS_K.with(&[&k]),
            Loss::PrivateStarter => t::ONLY_XO_READS_FIRST.into(),
            Loss::TooLarge => t::CANNOT_HOLD_SIZE.with(&[&sgf::LETTERS.len()]),
            Loss::SetUp => t::CANNOT_HOLD_SETUP.into(),
            Loss::Blank => t::CANNOT_HOLD_NOTHING.into(),
        }
    }
}
