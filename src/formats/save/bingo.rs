use crate::bingo::{Bingo, CELLS, Holder, MAX_PLAYERS};
use crate::formats::{SaveError, is_default};
use serde::{Deserialize, Serialize};

/// Far more than any game needs. It bounds the work that a damaged save can ask for.
const MAX_DRAWS: usize = 100_000;

/// A stored game of Bingo. The cards and the numbers follow from the seed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BingoSave {
    /// The seed.
    pub seed: u64,
    /// Who holds each card.
    pub holders: Vec<Holder>,
    /// Whether it is practice.
    #[serde(default, skip_serializing_if = "is_default")]
    pub practice: bool,
    /// How many numbers were drawn.
    pub draws: usize,
    /// For each cell of each card, the draw on which it was marked, or 0.
    pub marks: Vec<u32>,
    /// The players who passed on the latest draw, counted from 0.
    #[serde(default, skip_serializing_if = "is_default")]
    pub passed: Vec<usize>,
}

impl From<&Bingo> for BingoSave {
    fn from(bingo: &Bingo) -> BingoSave {
        let players = bingo.players();
        BingoSave {
            seed: bingo.seed(),
            holders: bingo.holders(),
            practice: bingo.is_practice(),
            draws: bingo.draws().len(),
            marks: players.iter().flat_map(|player| player.card.marked_on).collect(),
            passed: (0..players.len()).filter(|&player| players[player].has_passed).collect(),
        }
    }
}

impl BingoSave {
    pub(super) fn open(&self) -> Result<Bingo, SaveError> {
        if !(1..=MAX_PLAYERS).contains(&self.holders.len()) {
            return Err(SaveError::Field("holders"));
        }
        if self.draws > MAX_DRAWS {
            return Err(SaveError::Field("draws"));
        }
        let (marks, []) = self.marks.as_chunks::<CELLS>() else { return Err(SaveError::Field("marks")) };
        let dealt = Bingo::new(self.seed, &self.holders, self.practice);
        let mut bingo = dealt.replay(self.draws, marks).ok_or(SaveError::Field("marks"))?;
        self.passed.iter().for_each(|&player| bingo.pass(player));
        Ok(bingo)
    }
}
