//! The pictures in Help. The rules themselves judge each one, so none can say what is not so.

use crate::components::drawing::cropped;
use xo::bingo::{Face, Number};
use xo::board::{Cell, Mark, Position, Rule, Rules, Setup, parse_cells};
use xo::formats::sketch::{self, Look, Sketch};
use xo::i18n::{Text, Texts, text as t};
use yew::prelude::*;

const SIZE: u8 = 8;

/// X's marks, O's marks, and the cell that X is about to play.
type Example = (&'static str, &'static str, &'static str);

const FIVE: Example = ("b1c1d1e1", "a1", "f1");
const SIX: Example = ("b1c1d1f1g1", "", "e1");
const BLOCKED: Example = ("b1c1d1e1", "a1g1", "f1");
const TWO_THREES: Example = ("c2d2e3e4", "", "e2");

/// A few positions that set a rule apart.
pub fn rule_diagrams(rule: Rule, texts: &Texts) -> Html {
    let examples: &[Example] = match rule {
        Rule::Freestyle | Rule::Exact => &[FIVE, SIX],
        Rule::Caro => &[FIVE, BLOCKED],
        Rule::CaroExact => &[BLOCKED, SIX],
        Rule::Renju => &[TWO_THREES, SIX],
    };
    examples.iter().filter_map(|&example| diagram(rule, example, texts)).collect()
}

fn diagram(rule: Rule, (x, o, last): Example, texts: &Texts) -> Option<Html> {
    let (rules, last) = (Rules::new(SIZE, 5, rule).ok()?, last.parse().ok()?);
    let setup = Setup::new(&parse_cells(x).ok()?, &parse_cells(o).ok()?, false);
    let mut position = Position::with_setup(rules, &setup).ok()?;
    let is_forbidden = position.play(last).is_err();
    let caption = match position.spoilt_run(last) {
        _ if is_forbidden => t::DIAGRAM_FORBIDDEN,
        Some((_, run)) if run.len == rules.k() => t::DIAGRAM_BLOCKED,
        Some(_) => t::DIAGRAM_TOO_LONG,
        None => position.would_win(last, Mark::X).then_some(t::DIAGRAM_WINS)?,
    };
    let rows =
        setup.stones.iter().map(|stone| stone.0.row).max().filter(|&top| top > 0).map_or(1, |top| top + 2);
    let (x, y) = sketch::centre(last, SIZE);
    let no_entry = html! { if is_forbidden { <path class="ring" d={format!("M{x} {y}m-22 22 44-44a31 31 0 1 0 .1.1")} /> } };
    Some(html! {
        <figure class={if caption == t::DIAGRAM_WINS { "yes" } else { "no" }}>
            {cropped(&Sketch::new(&position, Look::of(rules, None)), Cell::new(0, rows - 1), (SIZE, rows), no_entry)}
            <figcaption>{texts.say(caption)}</figcaption>
        </figure>
    })
}

/// A ball of each kind, with the cells that it allows.
pub fn bingo_diagrams(texts: &Texts) -> Html {
    let kinds: [(u8, Text); 4] =
        [(9, t::HELP_FIZZ), (10, t::HELP_BUZZ), (15, t::HELP_FIZZBUZZ), (7, t::HELP_PLAIN)];
    html! {
        for (number, caption) in kinds {
            <figure class="allows">
                <span class="ball">{number}</span>
                for face in [Face::Fizz, Face::Buzz, Face::Plain(7)].into_iter().filter(|&face| Number(number).allows(face)) {
                    <span class="allowed">{face.to_string()}</span>
                }
                <figcaption>{texts.say(caption)}</figcaption>
            </figure>
        }
    }
}
