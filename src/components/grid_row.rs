use crate::hooks::use_texts;
use xo::advice::Verdict;
use xo::bingo::Face;
use xo::board::{Cell, Mark};
use xo::i18n::{Message, Text, Texts, text as t};
use yew::prelude::*;

/// What a cell holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    Empty,
    Mark(Mark),
    Face(Face),
}

/// Small print in a cell.
#[derive(Clone, Copy, PartialEq)]
pub enum Badge {
    MoveNumber(usize),
    Verdict(Verdict),
}

/// Something that is true of a cell.
#[derive(Clone, Copy, PartialEq)]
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
    WinsHere(Mark),
    Threatens(Mark),
}

impl Flag {
    /// Its CSS class and its spoken name.
    fn names(self) -> (&'static str, Text) {
        match self {
            Flag::LastMove => ("last", t::CELL_LAST),
            Flag::Choosable => ("choosable", t::CELL_CHOOSABLE),
            Flag::Marked => ("marked", t::CELL_MARKED),
            Flag::Winning => ("winning", t::CELL_WINNING),
            Flag::Forbidden => ("forbidden", t::CELL_FORBIDDEN),
            Flag::Aimed => ("aimed", t::CELL_AIMED),
            Flag::Hinted => ("hinted", t::CELL_HINTED),
            Flag::Best => ("best", t::CELL_BEST),
            Flag::Better => ("better", t::CELL_BETTER),
            Flag::WinsHere(Mark::X) => ("x-wins", t::CELL_X_WINS),
            Flag::WinsHere(Mark::O) => ("o-wins", t::CELL_O_WINS),
            Flag::Threatens(Mark::X) => ("x-threat", t::CELL_X_THREAT),
            Flag::Threatens(Mark::O) => ("o-threat", t::CELL_O_THREAT),
        }
    }
}

/// How a cell looks. It holds no text, so that a thousand are quick to compare.
#[derive(Clone, PartialEq)]
pub struct CellLook {
    pub content: Content,
    /// In the order in which they are spoken.
    pub flags: Vec<Flag>,
    pub badge: Option<Badge>,
    pub is_disabled: bool,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The leftmost of its cells that is in the page.
    pub first: Cell,
    pub size: u8,
    pub looks: Vec<CellLook>,
    /// The column of the grid's tab stop, if it is in this row.
    pub tab_stop: Option<u8>,
}

/// A row of a grid. It is a component so that Yew skips the rows that a move leaves unchanged.
#[component]
pub fn GridRow(Props { first, size, looks, tab_stop }: &Props) -> Html {
    let texts = use_texts();
    let is_partial = looks.len() < usize::from(*size);
    let cells = looks.iter().zip(first.col..).map(|(look, col)| {
        let cell = Cell::new(col, first.row);
        let Described { class, spoken, shown } = describe(cell, look, &texts);
        html! {
            <div
                key={col}
                role="gridcell"
                class={class}
                data-cell={cell.to_string()}
                aria-label={spoken}
                aria-colindex={is_partial.then(|| (col + 1).to_string())}
                aria-disabled={look.is_disabled.then_some("true")}
                tabindex={if *tab_stop == Some(col) { "0" } else { "-1" }}
            >
                if let Some(shown) = shown {
                    <span>{shown}</span>
                }
            </div>
        }
    });
    html! { <div role="row" aria-rowindex={(size - first.row).to_string()}>{for cells}</div> }
}

struct Described {
    class: String,
    spoken: String,
    shown: Option<String>,
}

fn describe(cell: Cell, look: &CellLook, texts: &Texts) -> Described {
    let (class, content, mut shown) = match look.content {
        Content::Empty => ("empty", texts.say(t::CELL_EMPTY), None),
        Content::Mark(mark) => (mark.letter(), mark.letter().into(), None),
        Content::Face(face) => ("face", face.to_string(), Some(face.to_string())),
    };
    let (mut class, mut spoken) = (class.to_owned(), format!("{cell}, {content}"));
    let mut add = |name: &str, words: String| {
        class.extend([" ", name]);
        spoken.extend([", ", &words]);
    };
    for (name, text) in look.flags.iter().map(|flag| flag.names()) {
        add(name, texts.say(text));
    }
    match look.badge {
        Some(Badge::MoveNumber(number)) => {
            add("numbered", texts.say(t::CellNumber { number }));
            shown = Some(number.to_string());
        }
        Some(Badge::Verdict(verdict)) => {
            let (name, short): (_, Message) = match verdict {
                Verdict::Win(_) => ("verdict win", t::BADGE_WIN.into()),
                Verdict::Loss(_) => ("verdict loss", t::BADGE_LOSS.into()),
                Verdict::Draw => ("verdict draw", t::BADGE_DRAW.into()),
                Verdict::Estimate(percent) => ("verdict estimate", t::BadgeEstimate { percent }.into()),
            };
            let short = shown.insert(texts.say(short));
            add(name, format!("{short}: {}", texts.say(verdict)));
        }
        None => {}
    }
    Described { class, spoken, shown }
}
