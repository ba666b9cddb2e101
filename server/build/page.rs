//! Prepares the browser page in `web/` for the binary to carry: bundled, compressed, and under a version that changes
//! with its content. `src/net/page.rs` includes the `page.rs` that this writes.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use flate2::write::GzEncoder;
use flate2::{Compression, Crc};

use crate::{bundle, shrink};

const WEB: &str = "web";

/// A file that the server will serve.
pub struct Asset {
    pub name: String,
    pub content: Vec<u8>,
}

pub fn prepare() -> Result<()> {
    println!("cargo::rerun-if-changed={WEB}");
    let web = Path::new(WEB);
    let mut assets = bundle::scripts(web)?;
    assets.push(style_sheet(&web.join("styles"))?);
    assets.extend(files_in(&web.join("static"))?);

    let version = version_of(&assets);
    let html = fs::read_to_string(web.join("index.html"))?.replace("{{assets}}", &format!("assets/{version}"));
    let out = PathBuf::from(env::var_os("OUT_DIR").context("cargo sets OUT_DIR")?);
    let entries = assets.iter().map(|asset| embed(asset, &out)).collect::<Result<String>>()?;
    let code = format!(
        "const VERSION: &str = {version:?};\nconst HTML: &str = {html:?};\nstatic ASSETS: &[Asset] = &[\n{entries}];\n"
    );
    Ok(fs::write(out.join("page.rs"), code)?)
}

/// In order of name, so that every build gives the same version.
fn files_in(folder: &Path) -> Result<Vec<Asset>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if !name.starts_with('.') {
            files.push(Asset { name, content: fs::read(entry.path())? });
        }
    }
    files.sort_by(|one, another| one.name.cmp(&another.name));
    Ok(files)
}

fn style_sheet(folder: &Path) -> Result<Asset> {
    let sheets = files_in(folder)?.into_iter().flat_map(|sheet| sheet.content).collect();
    Ok(Asset { name: "page.css".to_owned(), content: shrink::styles(&String::from_utf8(sheets)?).into_bytes() })
}

fn version_of(assets: &[Asset]) -> String {
    let mut checksum = Crc::new();
    for asset in assets {
        checksum.update(asset.name.as_bytes());
        checksum.update(&asset.content);
    }
    format!("{:08x}", checksum.sum())
}

/// Writes a file and its compressed form, and returns the Rust expression that includes both.
fn embed(Asset { name, content }: &Asset, out: &Path) -> Result<String> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(content)?;
    let (plain, gzipped) = (out.join(name), out.join(format!("{name}.gz")));
    fs::write(&plain, content)?;
    fs::write(&gzipped, encoder.finish()?)?;
    Ok(format!("Asset {{ name: {name:?}, plain: include_bytes!({plain:?}), gzipped: include_bytes!({gzipped:?}) }},\n"))
}
