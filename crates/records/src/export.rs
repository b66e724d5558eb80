//! Writing a game, and what each format cannot hold of it.

use crate::{psq, sgf};
use xo::board::{Mark, Rule, write_cells};
use xo::formats::records::{Export, Format, Loss};
use xo::game::{Game, Move, Player, ROOT};

/// A game as a file of this format.
pub fn export(format: Format, name: &str, game: &Game) -> Export {
    if let Some(whole) = refusal(format, game) {
        return Export { format, text: None, losses: vec![whole] };
    }
    let text = match format {
        Format::Sgf => sgf::write(name, game),
        Format::Psq => psq::write(game),
        Format::MoveList => write_cells(game.played().moves().filter_map(Move::cell)) + "\n",
    };
    Export { format, text: Some(text), losses: losses(format, game) }
}

/// Why a format cannot hold a game at all.
fn refusal(format: Format, game: &Game) -> Option<Loss> {
    let largest = sgf::LETTERS.len() as u8;
    match format {
        _ if game.is_blank() => Some(Loss::Blank),
        Format::Sgf => (game.rules().size() > largest).then_some(Loss::TooLarge(largest)),
        _ if !game.setup().stones.is_empty() => Some(Loss::SetUp),
        _ if game.played().ply() == 0 => Some(Loss::Blank),
        _ => game.played().moves().any(|play| play == Move::Pass).then_some(Loss::Pass),
    }
}

fn losses(format: Format, game: &Game) -> Vec<Loss> {
    let (rules, tree) = (game.rules(), game.tree());
    let is_list = format == Format::MoveList;
    let holds_rule =
        if is_list { rules.rule() == Rule::Freestyle } else { psq::league_of(rules.rule()).is_some() };
    let has_comments =
        [ROOT].into_iter().chain(tree.depth_first()).any(|node| !tree.notes(node).comment.is_empty());
    let losses = match format {
        Format::Sgf => vec![
            (rules.k() != 5, Loss::PrivateWinLength(rules.k())),
            (rules.first() != Mark::X, Loss::PrivateStarter),
        ],
        Format::Psq | Format::MoveList => vec![
            (is_list, Loss::Size),
            (rules.k() != 5, Loss::WinLength(rules.k())),
            (!holds_rule, Loss::Rule(rules.rule())),
            (game.played().mover(0) != Mark::X, Loss::Starter),
            (tree.len() > game.played().ply(), Loss::Variations),
            (has_comments, Loss::Comments),
        ],
    };
    let has_names = Mark::ALL
        .iter()
        .any(|&mark| game.seats()[mark].player == Player::Here && !game.seats()[mark].name.is_empty());
    losses
        .into_iter()
        .chain([(has_names, Loss::Names)])
        .filter_map(|(is_lost, loss)| is_lost.then_some(loss))
        .collect()
}
