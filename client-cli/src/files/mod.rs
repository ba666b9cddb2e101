//! What the program keeps on this device, and the records that it reads.

mod history;
mod home;
mod identity;
mod preferences;

pub use history::History;
pub use home::{Home, Playing};
pub use identity::{Account, Identity};
pub use preferences::Preferences;
