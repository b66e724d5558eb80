//! Putting a game's moves in the order of their numbers, up to the first gap or contradiction.

use super::entries::{Entry, Turn, gather};
use super::games::Draft;
use xo::board::Mark;
use xo::formats::records::Problem;
use xo::game::Move;

pub struct Ordered {
    pub moves: Vec<Move>,
    /// Who starts, if marks say so.
    pub first: Option<Mark>,
    pub problems: Vec<Problem>,
}

pub fn arrange(draft: Draft) -> Ordered {
    let mut entries = gather(&draft);
    entries.sort_by_key(|entry| (entry.number, entry.is_second_half));
    let (singly, in_pairs) = (line_up(&entries, 1), line_up(&entries, 2));
    // `1. h8 i9 3. i7 g9` may count single moves, or lack its second pair. A third number tells.
    let could_be_pairs = entries.first().is_some_and(|first| first.turns.len() == 2) && singly.0.len() <= 4;
    let rank = |(turns, fault): &(Vec<Turn>, Option<Problem>)| (fault.is_none(), turns.len());
    let (turns, mut fault) =
        if could_be_pairs || rank(&in_pairs) > rank(&singly) { in_pairs } else { singly };

    let (mut moves, mut first) = (Vec::new(), None);
    for (play, mark) in turns.into_iter().filter_map(|turn| Some((turn.play?, turn.mark))) {
        let starter = mark.map(|mark| if moves.len() % 2 == 0 { mark } else { mark.other() });
        if starter.is_some_and(|starter| *first.get_or_insert(starter) != starter) {
            fault = Some(Problem::OutOfTurn(moves.len() + 1));
            break;
        }
        moves.push(play);
    }
    Ordered { moves, first, problems: fault.into_iter().chain(draft.titles).collect() }
}

/// The turns of sorted entries, if each number counts `per_number` of them. Every entry must
/// start where the one before it ends.
fn line_up(entries: &[Entry], per_number: usize) -> (Vec<Turn>, Option<Problem>) {
    let lowest = entries.first().map_or(1, |entry| entry.number.min(1));
    let start = |entry: &Entry| {
        let pairs = ((entry.number - lowest) as usize).saturating_mul(per_number);
        pairs.saturating_add(usize::from(entry.is_second_half && per_number == 2))
    };
    let longest = entries.iter().rev().skip(1).map(|entry| entry.turns.len().max(per_number)).max();
    let mut turns: Vec<Turn> = Vec::new();
    let missing =
        |turns: &[Turn]| Problem::Missing(turns.iter().filter(|turn| turn.play.is_some()).count() + 1);
    for (index, entry) in entries.iter().enumerate() {
        if start(entry) > turns.len() {
            let problem = missing(&turns);
            return (turns, Some(problem));
        }
        let next = entries.get(index + 1);
        // The last entry has no number after it, so the others show how long it may be.
        let room = next.map_or(longest.unwrap_or(usize::MAX), |next| start(next) - start(entry));
        if room == 0 {
            return (turns, Some(Problem::RepeatedNumber(next.unwrap_or(entry).place, entry.number)));
        }
        // Where a move is lacking, a word may stand in its place.
        if let Some((word, place, before)) = entry.word
            && entry.turns.len() < room.min(per_number)
            && longest.is_some()
            && (next.is_some() || before == 0)
        {
            turns.extend(entry.turns.iter().take(before));
            return (turns, Some(Problem::unreadable(place, word)));
        }
        // A choice of side fills a turn only where the numbers leave one for it.
        let counted = || entry.turns.iter().filter(|turn| turn.play.is_some() || entry.turns.len() <= room);
        turns.extend(counted().take(room));
        if counted().count() > room {
            return (turns, Some(Problem::SurplusMoves(entry.place.max(1), entry.number)));
        } else if entry.fault.is_some() {
            return (turns, entry.fault.clone());
        }
    }
    (turns, None)
}
