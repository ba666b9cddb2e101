//! What the server needs before it is compiled: its browser page, and on Linux a cheaper way to sync.

mod bundle;
mod module;
mod page;
mod shrink;

fn main() -> anyhow::Result<()> {
    if std::env::var("CARGO_CFG_TARGET_OS")? == "linux" {
        use_fdatasync()?;
    }
    page::prepare()
}

/// SQLite's own build syncs with `fdatasync`, so that a commit doesn't also write the log's modification time. The
/// bundled one does so only with a flag in the environment, which `cargo install` wouldn't have. The linker needs none.
fn use_fdatasync() -> Result<(), cc::Error> {
    println!("cargo::rerun-if-changed=build/fdatasync.c");
    println!("cargo::rustc-link-arg-bins=-Wl,--wrap=fsync");
    cc::Build::new().file("build/fdatasync.c").link_lib_modifier("+whole-archive").try_compile("fdatasync")
}
