//! Counts and rates with a limit, and what each address may still do.

mod account;
mod addresses;
mod count;
mod rate;

pub(crate) use self::account::{Account, Address};
pub(crate) use self::addresses::Addresses;
pub(crate) use self::count::{Limit, Permit};
pub(crate) use self::rate::{Rate, TokenBucket};
