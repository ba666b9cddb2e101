//! Prepares the browser page, which the server embeds.

mod bundle;
mod module;
mod page;
mod shrink;

fn main() -> anyhow::Result<()> {
    page::prepare()
}
