//! What the program keeps on this device, and the records that it reads.

mod history;
mod home;
mod identity;
pub mod transcript;

pub use history::History;
pub use home::Home;
pub use identity::{Account, Identity};
