//! Joins the page's modules into few files, since on a slow link each request costs more than its bytes.
//!
//! `main.js` holds all that it imports. Each module that is loaded with `import()` gets a file, with whatever only it
//! needs. Modules that the same several of those need share another, so no module runs twice.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Result, ensure};

use crate::module::{Module, constant_for, file_for};
use crate::page::Asset;

const MAIN: &str = "main.js";

pub(crate) fn scripts(web: &Path) -> Result<Vec<Asset>> {
    let graph = Graph::read(web)?;
    let mut groups: BTreeMap<&BTreeSet<String>, Vec<&str>> = BTreeMap::new();
    for path in &graph.order {
        groups.entry(&graph.needed_by[path]).or_default().push(path);
    }
    let mut file_of = BTreeMap::new();
    for paths in groups.values() {
        file_of.extend(paths.iter().map(|&path| (path, file_for(paths[paths.len() - 1]))));
    }
    for entry in &graph.entries {
        ensure!(file_of[entry.as_str()] == file_for(entry), "{entry} is loaded with import(), so {MAIN} can't need it");
    }
    Ok(groups.values().map(|paths| graph.join(paths, &file_of)).collect())
}

#[derive(Default)]
struct Graph {
    modules: BTreeMap<String, Module>,
    /// `main.js`, and every module that is loaded with `import()`.
    entries: Vec<String>,
    /// Each module comes after its imports.
    order: Vec<String>,
    /// The entries that need each module. What `main.js` needs is always there, so no other is listed beside it.
    needed_by: BTreeMap<String, BTreeSet<String>>,
}

impl Graph {
    fn read(web: &Path) -> Result<Graph> {
        let mut graph = Graph { entries: vec![MAIN.to_owned()], ..Graph::default() };
        let mut done = 0;
        while let Some(entry) = graph.entries.get(done).cloned() {
            graph.load(web, &entry)?;
            graph.mark_needed(&entry, &entry);
            done += 1;
        }
        Ok(graph)
    }

    fn load(&mut self, web: &Path, path: &str) -> Result<()> {
        if self.modules.contains_key(path) {
            ensure!(self.order.iter().any(|loaded| loaded == path), "{path} is part of a cycle of imports");
            return Ok(());
        }
        let module = Module::read(web, path)?;
        for entry in &module.lazy_imports {
            if !self.entries.contains(entry) {
                self.entries.push(entry.clone());
            }
        }
        let imports = module.imports.clone();
        self.modules.insert(path.to_owned(), module);
        for import in &imports {
            self.load(web, import)?;
        }
        self.order.push(path.to_owned());
        Ok(())
    }

    fn mark_needed(&mut self, path: &str, entry: &str) {
        let entries = self.needed_by.entry(path.to_owned()).or_default();
        if !entries.contains(MAIN) && entries.insert(entry.to_owned()) {
            for import in self.modules[path].imports.clone() {
                self.mark_needed(&import, entry);
            }
        }
    }

    /// One file: what it takes from other files, then its own modules.
    fn join(&self, paths: &[&str], file_of: &BTreeMap<&str, String>) -> Asset {
        let modules = || paths.iter().map(|&path| &self.modules[path]);
        let imports: BTreeSet<&str> = modules().flat_map(|module| &module.imports).map(String::as_str).collect();
        let mut code = String::new();
        for import in imports.into_iter().filter(|import| !paths.contains(import)) {
            code += &format!("import {{ {} }} from './{}';\n", constant_for(import), file_of[import]);
        }
        code.extend(modules().map(|module| module.code.as_str()));
        Asset { name: file_of[paths[0]].clone(), content: code.into_bytes() }
    }
}
