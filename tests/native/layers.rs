//! The source's shape: each layer uses only those above it, and no files import each other.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use syn::{Item, UseTree};

const LAYERS: [&str; 15] = [
    "rules",
    "game",
    "record",
    "live",
    "engine",
    "teacher",
    "library",
    "text",
    "controller",
    "view",
    "summary",
    "server",
    "package",
    "cli",
    "web",
];

/// A module, or an item in one, from the crate's root.
type Name = Vec<String>;

#[derive(Default)]
struct Module {
    imports: Vec<Name>,
    /// What its `pub use` lines pass on, by the last word.
    exports: BTreeMap<String, Name>,
    has_code: bool,
}

fn leaves(tree: &UseTree, path: &[String]) -> Vec<Name> {
    let with = |word: &syn::Ident| [path, &[word.to_string()]].concat();
    match tree {
        UseTree::Path(step) => leaves(&step.tree, &with(&step.ident)),
        UseTree::Name(leaf) => vec![with(&leaf.ident)],
        UseTree::Rename(leaf) => vec![with(&leaf.ident)],
        UseTree::Glob(_) => vec![path.to_vec()],
        UseTree::Group(group) => group.items.iter().flat_map(|tree| leaves(tree, path)).collect(),
    }
}

fn read(path: &Path, name: Name, modules: &mut BTreeMap<Name, Module>) {
    let file = syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap();
    let (mut module, mut children, mut uses) = (Module::default(), BTreeSet::new(), Vec::new());
    for item in &file.items {
        match item {
            Item::Mod(child) if child.ident == "tests" => {}
            Item::Mod(child) if child.content.is_none() => {
                _ = children.insert(child.ident.to_string())
            }
            Item::Use(line) => uses.push(line),
            _ => module.has_code = true,
        }
    }
    for line in uses {
        for leaf in leaves(&line.tree, &[]) {
            let ups = leaf.iter().take_while(|word| *word == "super").count();
            let full = match leaf[0].as_str() {
                "crate" => leaf[1..].to_vec(),
                first if ups > 0 || children.contains(first) => {
                    [&name[..name.len() - ups], &leaf[ups..]].concat()
                }
                _ => continue,
            };
            if matches!(line.vis, syn::Visibility::Inherited) {
                module.imports.push(full);
            } else {
                module.exports.insert(leaf.last().unwrap().clone(), full);
            }
        }
    }
    for child in children {
        let file = path.with_file_name(format!("{child}.rs"));
        let file = if file.exists() { file } else { path.with_file_name(&child).join("mod.rs") };
        read(&file, [&name[..], &[child]].concat(), modules);
    }
    modules.insert(name, module);
}

/// The module that defines what `name` stands for.
fn home(name: &[String], modules: &BTreeMap<Name, Module>) -> Name {
    let known = (0..=name.len()).rfind(|&length| modules.contains_key(&name[..length])).unwrap();
    let passed_on = name.get(known).and_then(|item| modules[&name[..known]].exports.get(item));
    passed_on.map_or(name[..known].to_vec(), |origin| home(origin, modules))
}

/// Each file that has code, with the files that it imports.
fn imports() -> BTreeMap<Name, BTreeSet<Name>> {
    let mut modules = BTreeMap::new();
    read(Path::new("src/lib.rs"), Vec::new(), &mut modules);
    let homes = |module: &Module| {
        let homes = module.imports.iter().map(|name| home(name, &modules));
        homes.filter(|home| modules[home].has_code).collect()
    };
    modules
        .iter()
        .filter(|(_, module)| module.has_code)
        .map(|(name, module)| (name.clone(), homes(module)))
        .collect()
}

#[test]
fn each_layer_uses_only_those_above_it() {
    let rank = |name: &Name| {
        LAYERS.iter().position(|layer| *layer == name[0]).expect("a layer of its own")
    };
    let imports = imports();
    assert!(
        imports[&vec!["game".to_owned(), "cursor".to_owned()]]
            .contains(&vec!["rules".to_owned(), "position".to_owned()])
    );
    for (file, used) in &imports {
        used.iter().for_each(|used| assert!(rank(used) <= rank(file), "{file:?} uses {used:?}"));
    }
}

#[test]
fn no_files_import_each_other() {
    let mut left = imports();
    while let Some(free) =
        left.keys().find(|file| left[*file].iter().all(|used| !left.contains_key(used)))
    {
        left.remove(&free.clone());
    }
    assert!(left.is_empty(), "these are in a cycle, or import one: {:?}", left.keys());
}
