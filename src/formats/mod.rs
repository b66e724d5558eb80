//! Links, saves, preferences and backups. Other programs' records are read and written by
//! the `xo-records` crate, in a worker, so that the page does not have to download them.

pub mod backup;
pub mod link;
mod numbers;
pub mod preferences;
pub mod records;
pub mod save;
pub mod sketch;
mod version;
mod version_1;

pub use numbers::{board_size, small_number, whole_number};
pub use version::{SaveError, VERSION};

/// Tells serde to leave a field out, which keeps saves short.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
