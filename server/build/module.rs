//! Rewrites one JavaScript module as a constant that holds its exports, so that several can share a file.
//!
//! It understands the forms that the page uses, and refuses any other:
//! `import { a, b } from './path.js';`, `export` before `const`, `class` or `function`, and `import('./path.js')`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::shrink;

const DECLARATIONS: [&str; 4] = ["const ", "class ", "function ", "async function "];

/// Paths are from `web/`, such as `ui/dom.js`.
#[derive(Default)]
pub(crate) struct Module {
    /// The modules that must run before this one.
    pub imports: Vec<String>,
    /// The modules that it loads when they are needed.
    pub lazy_imports: Vec<String>,
    pub code: String,
}

impl Module {
    pub fn read(web: &Path, path: &str) -> Result<Module> {
        let source = fs::read_to_string(web.join(path)).with_context(|| format!("can't read {path}"))?;
        let mut module = Module::default();
        let (mut body, mut exports) = (String::new(), Vec::new());
        let script = shrink::script(&source);
        let mut lines = script.lines();
        while let Some(line) = lines.next() {
            let unsupported = || format!("{path} has a line that can't be bundled: {line}");
            if let Some(import) = line.strip_prefix("import ") {
                let mut import = import.to_owned();
                while !import.ends_with(';') {
                    import += lines.next().with_context(unsupported)?;
                }
                body += &module.rewrite_import(path, &import).with_context(unsupported)?;
            } else if let Some(declaration) = line.strip_prefix("export ") {
                exports.push(declared_name(declaration).with_context(unsupported)?.to_owned());
                body += &module.rewrite_lazy_imports(path, declaration).with_context(unsupported)?;
            } else {
                body += &module.rewrite_lazy_imports(path, line).with_context(unsupported)?;
            }
            body.push('\n');
        }
        let (constant, exports) = (constant_for(path), exports.join(", "));
        module.code = format!("export const {constant} = (() => {{\n{body}return {{ {exports} }};\n}})();\n");
        Ok(module)
    }

    fn rewrite_import(&mut self, importer: &str, import: &str) -> Result<String> {
        let (names, target) = import.split_once(" from '").context("an import names its file")?;
        if !names.starts_with('{') || names.contains(" as ") {
            bail!("import names as they are exported");
        }
        let target = resolve(importer, target.trim_end_matches("';"));
        let rewritten = format!("const {names} = {};", constant_for(&target));
        self.imports.push(target);
        Ok(rewritten)
    }

    fn rewrite_lazy_imports(&mut self, importer: &str, line: &str) -> Result<String> {
        let Some((before, rest)) = line.split_once("import(") else { return Ok(line.to_owned()) };
        let (target, after) = rest.trim_start_matches('\'').split_once("')").context("the path must be a literal")?;
        let target = resolve(importer, target);
        let (file, constant) = (file_for(&target), constant_for(&target));
        self.lazy_imports.push(target);
        let after = self.rewrite_lazy_imports(importer, after)?;
        Ok(format!("{before}import('./{file}').then((file) => file.{constant}){after}"))
    }
}

/// `ui/move-list.js` becomes `$ui_move_list`.
pub(crate) fn constant_for(path: &str) -> String {
    format!("${}", path.trim_end_matches(".js").replace(['/', '-'], "_"))
}

/// The name of the file that ends with this module.
pub(crate) fn file_for(path: &str) -> String {
    path.replace('/', "-")
}

fn declared_name(declaration: &str) -> Option<&str> {
    let rest = DECLARATIONS.iter().find_map(|keyword| declaration.strip_prefix(keyword))?;
    rest.split(|c: char| !c.is_alphanumeric() && c != '_').next().filter(|name| !name.is_empty())
}

fn resolve(importer: &str, relative: &str) -> String {
    let mut parts: Vec<&str> = importer.split('/').collect();
    parts.pop();
    for part in relative.split('/') {
        match part {
            "." => {}
            ".." => parts.truncate(parts.len().saturating_sub(1)),
            name => parts.push(name),
        }
    }
    parts.join("/")
}
