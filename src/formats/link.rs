//! The part of a link after its `#`. `docs/formats.md` describes the keys.

use super::preferences::Language;
use super::records::excerpt;
use super::save::GameId;
use super::{board_size, small_number, whole_number};
use crate::advice::Level;
use crate::board::{BadCell, BadRules, Illegal, Mark, Rule, Rules, Setup, parse_cells, write_cells};
use crate::game::{Cursor, Ending, Game, IllegalMove, Player, Seats, parse_moves, write_moves};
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
    /// A board game, and its id if the game wrote the link.
    Board(Box<Game>, Option<GameId>),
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

/// The fragment for the line that was played in a game.
pub fn write_board(id: &GameId, game: &Game) -> String {
    let (rules, setup) = (game.rules(), game.setup());
    let side = |mark: Mark| mark.letter().to_ascii_lowercase();
    let mut body = format!("id={id}&size={}&k={}&rule={}", rules.size(), rules.k(), rules.rule().name());
    for (key, value) in [
        ("first", side(rules.first())),
        ("x", write_cells(setup.cells_of(Mark::X))),
        ("o", write_cells(setup.cells_of(Mark::O))),
        ("turn", if setup.second_to_move { side(game.played().mover(0)) } else { String::new() }),
        ("moves", write_moves(game.played().moves())),
    ] {
        if !value.is_empty() {
            body += &format!("&{key}={value}");
        }
    }
    with_check(&body)
}

/// The fragment for a Bingo card and its draws.
pub fn write_bingo(seed: u64) -> String {
    with_check(&format!("mode=bingo&seed={seed}"))
}

/// The check comes first, so that a link cut anywhere still shows that it had one.
fn with_check(body: &str) -> String {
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
        Some((_, body)) if with_check(body) == fragment => body,
        _ => return Err(BadLink::Damaged),
    };
    let fields = Fields::parse(body)?;
    let is_bingo = fields.read("mode", |mode| match mode.to_ascii_lowercase().as_str() {
        "bingo" => Some(true),
        "board" => Some(false),
        _ => None,
    })?;
    let target = if is_bingo.unwrap_or(fields.get("seed").is_some()) {
        let seed =
            fields.get("seed").map(|seed| whole_number(seed).ok_or_else(|| BadLink::Seed(excerpt(seed))));
        Some(Target::Bingo(seed.transpose()?))
    } else if fields.0.iter().any(|field| field.0 != "lang") {
        let id = fields.read("id", |id| id.to_owned().try_into().ok())?;
        Some(Target::Board(Box::new(fields.game(checked)?), id))
    } else {
        None
    };
    Ok(Link { language: fields.read("lang", Language::from_tag)?, target })
}

/// The fragment of a link that stands alone or in a message, as pasted from a chat.
/// One that a record only cites, in a comment or a tag, does not count.
pub fn find_in(text: &str) -> Option<&str> {
    let starts_with_key = |fragment: &str| {
        let key = fragment.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
        let is_known = key == "c" || KEYS.iter().any(|known| known.eq_ignore_ascii_case(key));
        is_known && fragment[key.len()..].starts_with('=')
    };
    let (at, _) = text.match_indices('#').find(|&(at, _)| starts_with_key(&text[at + 1..]))?;
    let (before, rest) = (text[..at].replace("\\]", ""), &text[at + 1..]);
    let length = rest.find(|c: char| c.is_whitespace() || "\"'<>[]()`*|“”„‘’«»「」".contains(c));
    let (fragment, after) = rest.split_at(length.unwrap_or(rest.len()));
    let in_brackets = before.rsplit(']').next().and_then(|since_last| since_last.split_once('['));
    let is_property = |name: &str| name.ends_with(|c: char| c.is_ascii_alphabetic());
    let is_cited = in_brackets.is_some_and(|(name, _)| is_property(name) || after.starts_with("\"]"));
    (!is_cited).then_some(fragment)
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
        let stones = |key| self.read(key, |list| parse_cells(list).ok()).map(Option::unwrap_or_default);
        let second_to_move = self.read("turn", Mark::from_letter)?.is_some_and(|turn| turn != rules.first());
        let setup = Setup::new(&stones("x")?, &stones("o")?, second_to_move);
        let moves = parse_moves(self.get("moves").unwrap_or_default()).map_err(BadLink::Cell)?;
        let mut cursor = Cursor::with_setup(rules, setup).map_err(BadLink::Move)?;
        let legal = cursor.continue_with(moves);
        cursor.seek(usize::MAX);
        // A foul can end an imported game, and so a link that the game wrote, but no other.
        if !checked && let (Some(Ending::Foul(_, foul)), Some(last)) = (cursor.ending(), cursor.last_turn()) {
            let why = Illegal::Forbidden(foul);
            return Err(BadLink::Move(IllegalMove { number: cursor.ply(), play: last.play, why }));
        }
        legal.map_err(BadLink::Move)?;
        let opponent = self.read("opponent", |name| match name.eq_ignore_ascii_case("human") {
            true => Some(Player::Here),
            false => Level::from_name(name).map(Player::Computer),
        })?;
        let seats =
            Seats::default().with_player(cursor.position().to_move().other(), opponent.unwrap_or_default());
        Ok(Game::up_to(&cursor, seats))
    }
}
