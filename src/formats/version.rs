use crate::game::IllegalMove;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The version of saves, preferences and backups that is written.
pub const VERSION: u32 = 2;

/// Why stored text cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    /// It is of this version, which is unknown and so presumably newer.
    #[error("it is of version {0}")]
    Newer(u32),
    /// It is not JSON of the right shape, for this reason.
    #[error("{0}")]
    Malformed(String),
    /// This field does not agree with the others.
    #[error("`{0}` does not fit the game")]
    Field(&'static str),
    /// The rules refuse one of its moves.
    #[error("move {} is illegal", .0.number)]
    Illegal(IllegalMove),
}

/// The version that stored text claims.
pub(super) fn version_of(json: &str) -> Result<u32, SaveError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    parse(json).map(|Versioned { version }| version)
}

pub(super) fn parse<T: DeserializeOwned>(json: &str) -> Result<T, SaveError> {
    serde_json::from_str(json).map_err(|error| SaveError::Malformed(error.to_string()))
}

pub(super) fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value)
        .expect("the stored types have no maps and no floats, so they always fit JSON")
}
