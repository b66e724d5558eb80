use super::{Cursor, Game, IllegalMove, Move, ROOT, Tree, Visit};
use crate::board::{Rules, Setup};

/// A game as a save, a link or a file tells it. Nothing in it has been checked against the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The rules that it claims.
    pub rules: Rules,
    /// What stands on the board before the first move.
    pub setup: Setup,
    /// Its moves and variations.
    pub tree: Tree,
    /// How many moves of the main line were played. Any after them are a variation.
    pub played: usize,
}

impl Record {
    /// A record of one line of moves.
    pub fn of_line(rules: Rules, setup: Setup, moves: impl IntoIterator<Item = impl Into<Move>>) -> Record {
        let tree = Tree::from_line(moves);
        Record { rules, setup, played: tree.len(), tree }
    }

    /// The game, unless any of its moves is illegal.
    pub fn check(&self) -> Result<Game, IllegalMove> {
        let (game, illegal) = self.legal_part()?;
        illegal.first().map_or(Ok(game), |&illegal| Err(illegal))
    }

    /// The game without its illegal moves and what follows them, and those moves. A forbidden
    /// point stays, and loses. Only an illegal set-up stone leaves no game at all.
    pub fn legal_part(&self) -> Result<(Game, Vec<IllegalMove>), IllegalMove> {
        let mut cursor = Cursor::with_setup(self.rules, self.setup.clone())?;
        let (mut illegal, mut is_left_out) = (Vec::new(), vec![false; self.tree.len() + 1]);
        for visit in self.tree.walk() {
            match visit {
                Visit::Enter(node) if is_left_out[self.tree.parent(node)] => is_left_out[node] = true,
                Visit::Enter(node) => {
                    let play = self.tree.move_at(node);
                    if let Err(why) = cursor.play_recorded(play) {
                        illegal.push(IllegalMove { number: cursor.ply() + 1, play, why });
                        is_left_out[node] = true;
                    }
                }
                Visit::Leave(node) if is_left_out[node] => {}
                Visit::Leave(_) => cursor.seek(cursor.ply() - 1),
            }
        }
        // An illegal move ends the line that was played; no variation takes its place.
        let _ = cursor.continue_with(self.tree.main_line(ROOT).take(self.played));
        cursor.seek(usize::MAX);
        Ok((Game::from_checked(self.tree.without(&|node| is_left_out[node]), cursor), illegal))
    }
}
