//! The page's files are embedded, and a new one must cause a rebuild as a changed one does.

fn main() {
    println!("cargo::rerun-if-changed=web");
}
