use super::names::{FIRST_MARK, LETTERS, WIN_LENGTH};
use super::syntax::escape;
use std::fmt::Write;
use xo::board::{Cell, Mark};
use xo::game::{Declared, Ending, Game, Move, NodeId, ROOT, Visit};

/// Writes a game whose board has at most 52 cells across. The starter is Black.
pub fn write(name: &str, game: &Game) -> String {
    let (rules, tree, size) = (game.rules(), game.tree(), game.rules().size());
    let colour = |mark: Mark| if mark == rules.first() { "B" } else { "W" };
    let letter = |index: u8| char::from(LETTERS.as_bytes()[usize::from(index)]);
    let point = |cell: Cell| format!("[{}{}]", letter(cell.col), letter(size - 1 - cell.row));
    let text_property = |name: &str, text: &str| {
        if text.is_empty() { String::new() } else { format!("{name}[{}]", escape(text)) }
    };
    let comment = |node: NodeId| text_property("C", &tree.notes(node).comment);

    let mut text = format!("(;FF[4]GM[4]CA[UTF-8]AP[XO]SZ[{size}]RU[{}]", rules.rule().gomocup_code());
    let _ = write!(text, "{WIN_LENGTH}[{}]", rules.k());
    if rules.first() != Mark::X {
        let _ = write!(text, "{FIRST_MARK}[{}]", rules.first().letter());
    }
    text += &text_property("GN", name);
    if let Some(Ending::Declared(declared)) = game.ending() {
        text += &match declared {
            Declared::Resignation(loser) => format!("RE[{}+R]", colour(loser.other())),
            Declared::Time(loser) => format!("RE[{}+T]", colour(loser.other())),
            Declared::Agreement => "RE[0]".into(),
        };
    }
    for mark in Mark::ALL {
        let points: String = game.setup().cells_of(mark).map(point).collect();
        if !points.is_empty() {
            let _ = write!(text, "A{}{points}", colour(mark));
        }
    }
    if !game.setup().stones.is_empty() {
        let _ = write!(text, "PL[{}]", colour(game.played().mover(0)));
    }
    text += &comment(ROOT);

    // Variations may go on from the last move played. An empty one before them ends the main line there.
    let end = game.played_node();
    let close_main_line =
        |node| if node == end && tree.children(node).next().is_some() { "\n(;)" } else { "" };
    let is_variation = |node| tree.parent(node) == end || tree.children(tree.parent(node)).nth(1).is_some();
    text += close_main_line(ROOT);
    let (mut turns, starter) = (0, game.played().mover(0));
    for visit in tree.walk() {
        match visit {
            Visit::Enter(node) => {
                let mover = colour(if turns % 2 == 0 { starter } else { starter.other() });
                text += if is_variation(node) {
                    "\n(;"
                } else if turns % 12 == 0 {
                    "\n;"
                } else {
                    ";"
                };
                match tree.move_at(node) {
                    Move::Place(cell) => text.extend([mover, &point(cell)]),
                    Move::Pass => text.extend([mover, "[]"]),
                    // SGF has no such move, so its node stays empty.
                    Move::Choose(_) => {}
                }
                text.extend([&comment(node), close_main_line(node)]);
                turns += usize::from(tree.move_at(node).passes_the_turn());
            }
            Visit::Leave(node) => {
                text.extend(is_variation(node).then_some(')'));
                turns -= usize::from(tree.move_at(node).passes_the_turn());
            }
        }
    }
    text + ")\n"
}
