//! Removes comments and indentation. It doesn't parse, so no string in the page may contain the start of a block
//! comment, or span lines. ESLint checks both.

pub(crate) fn script(source: &str) -> String {
    let code = without_block_comments(source, "/**");
    lines(&code).filter(|line| !line.starts_with("//")).flat_map(|line| [line, "\n"]).collect()
}

pub(crate) fn styles(source: &str) -> String {
    lines(&without_block_comments(source, "/*")).flat_map(|line| [line, "\n"]).collect()
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

fn without_block_comments(mut source: &str, opening: &str) -> String {
    let mut kept = String::new();
    while let Some((before, comment)) = source.split_once(opening) {
        kept.push_str(before);
        source = comment.split_once("*/").map_or("", |(_, after)| after);
    }
    kept + source
}
