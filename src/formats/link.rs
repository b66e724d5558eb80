//! The part of a link after its `#`. `docs/formats.md` describes the keys.

use super::save::{read_setup, write_stones};
use super::{board_size, small_number, whole_number};
use crate::advice::Level;
use crate::board::{BadCell, BadRules, Illegal, Mark, Rule, Rules, parse_cells, write_cells};
use crate::history::{About, Computer, Game, IllegalMove, Tree};
use crate::i18n::Language;
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

/// The longest fragment that is read. A full 100×100 game takes 37,000 characters.
pub const MAX_LENGTH: usize = 100_000;
const KEYS: [&str; 13] =
    ["id", "size", "k", "rule", "first", "opponent", "x", "o", "turn", "moves", "mode", "seed", "lang"];

/// What a link asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// The language to show.
    pub language: Option<Language>,
    /// The game to open.
    pub target: Option<Target>,
}

/// The game in a link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    /// A board game. Its id is empty unless the link has one.
    Board(Box<Game>),
    /// Bingo, with this seed or with whichever card is there.
    Bingo(Option<u64>),
}

/// Why a link is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadLink {
    /// It is longer than [`MAX_LENGTH`].
    TooLong,
    /// The game wrote it, and it has been cut or changed since.
    Damaged,
    /// It has a key that links do not have.
    UnknownKey(String),
    /// It has a key twice.
    RepeatedKey(&'static str),
    /// A key has a value that it cannot have.
    Value(&'static str, String),
    /// The seed is no whole number that fits 64 bits.
    Seed(String),
    /// Its size, win length and rule make no game.
    Rules(BadRules),
    /// Its moves hold text that is no cell.
    Cell(BadCell),
    /// It holds an illegal move.
    Move(IllegalMove),
}

/// The fragment for a game's chosen line.
pub fn write_board(game: &Game) -> String {
    let (rules, setup) = (game.rules(), game.setup());
    let side = |mark: Mark| mark.letter().to_ascii_lowercase();
    let mut body =
        format!("id={}&size={}&k={}&rule={}", game.about.id, rules.size(), rules.k(), rules.rule().name());
    for (key, value) in [
        ("first", side(rules.first())),
        ("x", write_stones(setup, Mark::X)),
        ("o", write_stones(setup, Mark::O)),
        ("turn", if setup.second_to_move { side(game.mover(0)) } else { String::new() }),
        ("moves", write_cells(game.moves())),
    ] {
        if !value.is_empty() {
            body += &format!("&{key}={value}");
        }
    }
    sealed(&body)
}

/// The fragment for a Bingo card and its draws.
pub fn write_bingo(seed: u64) -> String {
    sealed(&format!("mode=bingo&seed={seed}"))
}

/// The check comes first, so that a link cut anywhere still shows that it had one.
fn sealed(body: &str) -> String {
    format!("c={:08x}&{body}", Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC).checksum(body.as_bytes()))
}

/// Reads a fragment, without its `#`.
pub fn read(fragment: &str) -> Result<Link, BadLink> {
    if fragment.len() > MAX_LENGTH {
        return Err(BadLink::TooLong);
    }
    // Chats leave a sentence's punctuation on the end of a link.
    let fragment = fragment.trim().trim_end_matches(['.', ',', ')', '!', '?']);
    // Only the game writes an id, and always behind a check.
    let has_id = fragment.split('&').any(|field| field.starts_with("id="));
    let checked = has_id || fragment.starts_with("c=") || "c=".starts_with(fragment);
    let body = match fragment.split_once('&') {
        _ if !checked => fragment,
        Some((_, body)) if sealed(body) == fragment => body,
        _ => return Err(BadLink::Damaged),
    };
    let fields = Fields::parse(body)?;
    let is_bingo = |mode: &str| ["board", "bingo"].iter().position(|name| name.eq_ignore_ascii_case(mode));
    let target = if fields.read("mode", is_bingo)?.map_or(fields.get("seed").is_some(), |mode| mode == 1) {
        let seed =
            fields.get("seed").map(|seed| whole_number(seed).ok_or_else(|| BadLink::Seed(excerpt(seed))));
        Some(Target::Bingo(seed.transpose()?))
    } else if fields.0.iter().any(|field| field.0 != "lang") {
        Some(Target::Board(Box::new(fields.game(checked)?)))
    } else {
        None
    };
    Ok(Link { language: fields.read("lang", Language::from_tag)?, target })
}

fn excerpt(text: &str) -> String {
    text.chars().take(24).collect()
}

struct Fields(Vec<(&'static str, String)>);

impl Fields {
    fn parse(body: &str) -> Result<Fields, BadLink> {
        let mut fields = Fields(Vec::new());
        for (key, value) in form_urlencoded::parse(body.as_bytes()) {
            let known = KEYS.into_iter().find(|known| known.eq_ignore_ascii_case(key.trim()));
            let key = known.ok_or_else(|| BadLink::UnknownKey(excerpt(&key)))?;
            if fields.get(key).is_some() {
                return Err(BadLink::RepeatedKey(key));
            }
            fields.0.push((key, value.trim().into()));
        }
        Ok(fields)
    }

    fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|field| field.0 == key).map(|field| field.1.as_str())
    }

    fn read<T>(&self, key: &'static str, parse: impl Fn(&str) -> Option<T>) -> Result<Option<T>, BadLink> {
        self.get(key).map(|value| parse(value).ok_or_else(|| self.bad(key))).transpose()
    }

    fn bad(&self, key: &'static str) -> BadLink {
        BadLink::Value(key, excerpt(self.get(key).unwrap_or_default()))
    }

    fn rules(&self) -> Result<Rules, BadLink> {
        let is_gomoku = ["k", "rule", "moves"].iter().any(|key| self.get(key).is_some());
        let size = self.get("size").map_or(if is_gomoku { 15 } else { 3 }, board_size);
        let k = self.get("k").map_or(Rules::usual_k(size), small_number);
        let rule = self.read("rule", Rule::from_name)?.unwrap_or_default();
        let first = self.read("first", Mark::from_letter)?.unwrap_or_default();
        Ok(Rules::playable(size, k, rule).map_err(BadLink::Rules)?.with_first(first))
    }

    fn game(&self, checked: bool) -> Result<Game, BadLink> {
        let rules = self.rules()?;
        let text = |key| self.get(key).unwrap_or_default();
        let second_to_move = self.read("turn", Mark::from_letter)?.is_some_and(|turn| turn != rules.first());
        let setup = read_setup([text("x"), text("o")], second_to_move)
            .ok_or_else(|| self.bad(if parse_cells(text("x")).is_err() { "x" } else { "o" }))?;
        let moves = parse_cells(text("moves")).map_err(BadLink::Cell)?;
        let id = self.read("id", |id| About::is_id(id).then(|| id.to_owned()))?.unwrap_or_default();
        let (mut game, illegal) =
            Game::from_tree(About { id, ..About::default() }, rules, setup, Tree::from_line(&moves))
                .map_err(BadLink::Move)?;
        // A foul can end an imported game, and so a link that the game wrote, but no other.
        if !checked && let Some(number) = game.ply().checked_sub(1) {
            game.seek(number);
            if let Err(why @ Illegal::Forbidden(_)) = game.position().check(moves[number]) {
                return Err(BadLink::Move(IllegalMove { number: number + 1, cell: moves[number], why }));
            }
            game.seek(number + 1);
        }
        if let Some(&illegal) = illegal.first() {
            return Err(BadLink::Move(illegal));
        }
        let level = |name: &str| {
            if name.eq_ignore_ascii_case("human") { Some(None) } else { Level::from_name(name).map(Some) }
        };
        let mark = game.position().to_move().other();
        game.computer = self.read("opponent", level)?.flatten().map(|level| Computer { level, mark });
        Ok(game)
    }
}
