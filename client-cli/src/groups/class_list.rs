//! A class list: from its file to the requests that add it.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use noughts_protocol::api::{ClassList, WhySkipped};

use crate::words::{count, printable};

const MAX_FILE_BYTES: u64 = 1 << 20;
/// A server takes messages of 4096 bytes. This leaves space for the rest of the request.
const MAX_BATCH_BYTES: usize = 3800;

/// Reads a file, or standard input if the path is `-`.
pub fn read_text(path: &Path) -> Result<String> {
    let (source, title): (io::Result<Box<dyn Read>>, _) = match path.to_str() {
        Some("-") => (Ok(Box::new(io::stdin())), "standard input".to_owned()),
        _ => (File::open(path).map(|file| Box::new(file) as _), path.display().to_string()),
    };
    let mut bytes = Vec::new();
    source
        .and_then(|source| source.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes))
        .with_context(|| format!("can't read {title} (give the list's file, or - for standard input)"))?;
    ensure!(bytes.len() as u64 <= MAX_FILE_BYTES, "{title} is over 1 MB, which is too long to be a class list.");
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(
        !is_malformed && !text.contains('\0'),
        "{title} isn't UTF-8 text. In your spreadsheet, save it as \"CSV UTF-8\"; or give - as the file, and paste the \
         names."
    );
    Ok(text.into_owned())
}

/// What was understood, and what was left out.
pub fn preview(list: &ClassList) -> Vec<String> {
    let mut lines = vec![format!("{} to add", count(list.names.len() as u64, "name", "names"))];
    lines.extend(list.names.iter().map(|pupil| match pupil.is_numbered {
        true => format!("  {}: numbered, since another pupil has that name", pupil.name),
        false => format!("  {}", pupil.name),
    }));
    if !list.skipped.is_empty() {
        lines.push(format!("{} left out", count(list.skipped.len() as u64, "line", "lines")));
    }
    lines.extend(list.skipped.iter().map(|line| format!("  {}: {}", printable(&line.text), reason(line.why))));
    lines
}

fn reason(why: WhySkipped) -> &'static str {
    match why {
        WhySkipped::Heading => "a heading or a total",
        WhySkipped::NoName => "it has no name",
        WhySkipped::UnfitName => "over 32 characters, or not a name that a player can have",
        WhySkipped::AlreadyMember => "a member already",
    }
}

/// The names in order, in lots that each fit one message.
pub fn batches(list: &ClassList) -> Vec<Vec<String>> {
    let (mut batches, mut bytes) = (Vec::<Vec<String>>::new(), 0);
    for pupil in &list.names {
        let size = serde_json::json!(pupil.name).to_string().len() + ",".len();
        bytes += size;
        match batches.last_mut() {
            Some(batch) if bytes <= MAX_BATCH_BYTES => batch.push(pupil.name.to_string()),
            _ => {
                batches.push(vec![pupil.name.to_string()]);
                bytes = size;
            }
        }
    }
    batches
}
