//! Counts and rates with a limit, and what each address may still do.

mod addresses;
mod count;
mod quota;
mod rate;
mod settings;

pub(crate) use self::addresses::Addresses;
pub(crate) use self::count::{Limit, Permit};
pub(crate) use self::quota::{Address, Quota};
pub(crate) use self::rate::{Rate, TokenBucket};
pub use self::settings::Limits;
