use super::syntax::escape;
use super::{FIRST_MARK, LETTERS, WIN_LENGTH};
use std::fmt::Write;
use xo::board::{Cell, Mark};
use xo::history::{Game, NodeId, ROOT};

/// Writes a game whose board has at most 52 cells across. The starter is Black.
pub fn write(game: &Game) -> String {
    let (rules, tree, size) = (game.rules(), game.tree(), game.rules().size());
    let colour = |mark: Mark| if mark == rules.first() { "B" } else { "W" };
    let letter = |index: u8| char::from(LETTERS.as_bytes()[usize::from(index)]);
    let point = |cell: Cell| format!("[{}{}]", letter(cell.col), letter(size - 1 - cell.row));
    let text_property = |name: &str, text: &str| {
        if text.is_empty() { String::new() } else { format!("{name}[{}]", escape(text)) }
    };
    let comment = |node: NodeId| text_property("C", &tree.nodes()[node].comment);

    let mut text = format!("(;FF[4]GM[4]CA[UTF-8]AP[XO]SZ[{size}]RU[{}]", rules.rule().gomocup_code());
    if rules.k() != 5 {
        let _ = write!(text, "{WIN_LENGTH}[{}]", rules.k());
    }
    if rules.first() != Mark::X {
        let _ = write!(text, "{FIRST_MARK}[{}]", rules.first().letter());
    }
    text += &text_property("GN", &game.about.name);
    for mark in Mark::ALL {
        let points: String =
            game.setup().stones.iter().filter(|stone| stone.1 == mark).map(|stone| point(stone.0)).collect();
        if !points.is_empty() {
            let _ = write!(text, "A{}{points}", colour(mark));
        }
    }
    if !game.setup().stones.is_empty() {
        let _ = write!(text, "PL[{}]", colour(game.mover(0)));
    }
    text += &comment(ROOT);

    let (forks, mut ply) = (tree.forks(), 0);
    tree.walk(&mut |node, entering| {
        let is_variation = forks[tree.nodes()[node].parent];
        if entering {
            let opening = if is_variation {
                "\n("
            } else if ply % 12 == 0 {
                "\n"
            } else {
                ""
            };
            let _ = write!(
                text,
                "{opening};{}{}{}",
                colour(game.mover(ply)),
                point(game.cell(node)),
                comment(node)
            );
            ply += 1;
        } else {
            text.extend(is_variation.then_some(')'));
            ply -= 1;
        }
        true
    });
    text + ")\n"
}
