//! The cells of a board or card: what keys, pointers and screen readers meet.
//! It is told what to show and knows no rules.

use super::Ui;
use super::memo::{Part, memo};
use super::tag::{tag, when};
use std::rc::Rc;
use xo::advice::Verdict;
use xo::bingo::Face;
use xo::board::{Cell, Mark};
use xo::i18n::{Text, Words, text as t};
use xo::state::Window;
use yew::prelude::*;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Content {
    #[default]
    Empty,
    Mark(Mark),
    Face(Face),
}

/// Small print in a cell.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Badge {
    #[default]
    None,
    MoveNumber(u16),
    Verdict(Verdict),
}

/// Something that is true of a cell, in the order in which it is spoken.
#[derive(Clone, Copy)]
pub enum Flag {
    LastMove,
    Choosable,
    Marked,
    Winning,
    Forbidden,
    Aimed,
    Hinted,
    Best,
    Better,
    XWinsHere,
    OWinsHere,
    XThreatens,
    OThreatens,
}

/// Each flag's class and spoken name.
const FLAGS: [(&str, Text); 13] = [
    ("last", t::CELL_LAST),
    ("choosable", t::CELL_CHOOSABLE),
    ("marked", t::CELL_MARKED),
    ("winning", t::CELL_WINNING),
    ("forbidden", t::CELL_FORBIDDEN),
    ("aimed", t::CELL_AIMED),
    ("hinted", t::CELL_HINTED),
    ("best", t::CELL_BEST),
    ("hinted", t::CELL_BETTER),
    ("x-wins", t::CELL_X_WINS),
    ("o-wins", t::CELL_O_WINS),
    ("x-threat", t::CELL_X_THREAT),
    ("o-threat", t::CELL_O_THREAT),
];

/// How a cell looks. It holds no text, so that a thousand are quick to compare.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Look {
    pub content: Content,
    pub badge: Badge,
    pub disabled: bool,
    flags: u16,
    tab_stop: bool,
}

impl Look {
    pub fn of(content: Content, disabled: bool) -> Look {
        Look { content, disabled, ..Look::default() }
    }

    pub fn flag(&mut self, flag: Flag, on: bool) {
        self.flags |= u16::from(on) << flag as u16;
    }
}

/// The `window` of a board of `size`, whose cells look as `looks` say, in the window's order.
pub fn grid(ui: Ui, index: usize, label: String, size: u8, window: Window, mut looks: Vec<Look>) -> Html {
    if let Some(stop) = window.index(ui.state.view.tab_stop(index, size)) {
        looks[stop].tab_stop = true;
    }
    let mut rows = Vec::new();
    for (looks, row) in looks.chunks(window.span.into()).zip(window.corner.row..size).rev() {
        let (first, words) = (Cell::new(window.corner.col, row), ui.state.words.clone());
        rows.push(memo(&row.to_string(), Row { first, size, looks: looks.to_vec(), words }));
    }
    let Window { corner, span } = window;
    tag("div", "")
        .set("role", "grid")
        .set("aria-label", label)
        .set("aria-rowcount", size.to_string())
        .set("aria-colcount", size.to_string())
        .set("data-grid", index.to_string())
        .set("data-roving", "")
        .set(
            "data-style",
            format!("--size: {size}; --span: {span}; --col: {}; --row: {};", corner.col, corner.row),
        )
        .holding(rows)
}

#[derive(PartialEq)]
struct Row {
    first: Cell,
    size: u8,
    looks: Vec<Look>,
    words: Rc<Words>,
}

impl Part for Row {
    fn view(&self) -> Html {
        let Row { first, size, looks, words } = self;
        let is_partial = looks.len() < usize::from(*size);
        let cells = looks
            .iter()
            .zip(first.col..*size)
            .map(|(look, col)| cell(Cell::new(col, first.row), look, is_partial, words));
        tag("div", "")
            .set("role", "row")
            .set("aria-rowindex", (size - first.row).to_string())
            .holding(cells.collect::<Vec<_>>())
    }
}

fn cell(cell: Cell, look: &Look, in_partial_row: bool, words: &Words) -> Html {
    let (mut class, spoken, mut shown) = match look.content {
        Content::Empty => (String::from("empty"), words.get(t::CELL_EMPTY).into(), String::new()),
        Content::Mark(mark) => (mark.letter().into(), mark.letter().into(), String::new()),
        Content::Face(face) => (String::from("face"), face.to_string(), face.to_string()),
    };
    let mut label = format!("{cell}, {spoken}");
    for (bit, (name, text)) in FLAGS.into_iter().enumerate() {
        if look.flags >> bit & 1 == 1 {
            class = format!("{class} {name}");
            label = format!("{label}, {}", words.get(text));
        }
    }
    match look.badge {
        Badge::None => {}
        Badge::MoveNumber(number) => {
            (class, shown) = (class + " numbered", number.to_string());
            label = format!("{label}, {}", words.fill(t::CELL_NUMBER, &[&number]));
        }
        Badge::Verdict(verdict) => {
            let (name, short) = match verdict {
                Verdict::Win(_) => ("win", t::BADGE_WIN.into()),
                Verdict::Loss(_) => ("loss", t::BADGE_LOSS.into()),
                Verdict::Draw => ("draw", t::BADGE_DRAW.into()),
                Verdict::Estimate(percent) => ("estimate", t::BADGE_ESTIMATE.with(&[&percent])),
            };
            (class, shown) = (format!("{class} verdict {name}"), words.say(&short));
            label = format!("{label}, {shown}: {}", words.say(&verdict.into()));
        }
    }
    let element = tag("div", "");
    let element =
        if in_partial_row { element.set("aria-colindex", (cell.col + 1).to_string()) } else { element };
    element
        .set("role", "gridcell")
        .set("class", class)
        .set("data-cell", cell.to_string())
        .set("aria-label", label)
        .set("tabindex", if look.tab_stop { "0" } else { "-1" })
        .set_if(look.disabled, "aria-disabled", "true")
        .holding([when(!shown.is_empty(), || tag("span", "").text(shown))])
}
