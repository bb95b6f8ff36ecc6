//! The source's shape: which modules may use which. It reads tokens rather than items, so it sees a
//! path wherever it stands, in a macro's arguments and in attributes too.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use proc_macro2::{
    Delimiter::Bracket,
    TokenStream,
    TokenTree::{self, Group, Ident, Literal, Punct},
};

/// Each may use those before it.
const LAYERS: &str = "rules game engine record live teacher library text controller view summary \
    server package cli web";
/// The exceptions: the first may not use the second.
const APART: [(&str, &str); 2] = [("record", "engine"), ("live", "engine")];
/// The lints that find unused code.
const UNUSED: [&str; 4] = ["dead_code", "unused_imports", "unused", "warnings"];

/// The words of a path.
type Name = Vec<String>;
/// Each module, with the modules whose items it uses.
type Graph = BTreeMap<Name, BTreeSet<Name>>;

#[derive(Default)]
struct Module {
    paths: Vec<Name>,
    /// What its `use` lines bring in, by the name that they give it.
    imports: BTreeMap<String, Name>,
    hides_unused: bool,
}

/// Every module, by its path from the crate's root.
#[derive(Default)]
struct Source(BTreeMap<Name, Module>);

fn list(tokens: TokenStream) -> Vec<TokenTree> {
    tokens.into_iter().collect()
}

fn is(token: &TokenTree, text: &str) -> bool {
    !matches!(token, Group(_)) && token.to_string() == text
}

/// Takes a path or a `use` tree off the front, and gives each leaf with the name that it goes by.
fn take_paths(tokens: &mut &[TokenTree], mut path: Name) -> Vec<(Name, String)> {
    let Some(first) = tokens.split_off_first() else { return Vec::new() };
    if let Group(group) = first {
        let inside = list(group.stream());
        let trees = inside.split(|token| is(token, ","));
        return trees.flat_map(|mut tree| take_paths(&mut tree, path.clone())).collect();
    }
    if !is(first, "self") || path.is_empty() {
        path.push(first.to_string());
    }
    match *tokens {
        [one, two, next, ..] if is(one, ":") && is(two, ":") && !is(next, "<") => {
            *tokens = &tokens[2..];
            take_paths(tokens, path)
        }
        [word, name, ..] if is(word, "as") => vec![(path, name.to_string())],
        _ => vec![(path.clone(), path.last().unwrap().clone())],
    }
}

/// Whether an attribute silences a lint on unused code, under `cfg_attr` or not.
fn allows_unused(attribute: TokenStream) -> bool {
    list(attribute).windows(2).any(|pair| match pair {
        [word, Group(lints)] if is(word, "allow") || is(word, "expect") => {
            lints.stream().into_iter().any(|lint| UNUSED.iter().any(|name| is(&lint, name)))
        }
        [_, Group(inner)] => allows_unused(inner.stream()),
        _ => false,
    })
}

/// Whether the item that these tokens begin stands for many.
fn is_blanket(item: &[TokenTree]) -> bool {
    let keyword = item.iter().find(|token| matches!(token, Ident(word) if word != "pub"));
    keyword.is_some_and(|word| ["mod", "impl", "use"].iter().any(|it| is(word, it)))
}

impl Source {
    fn add_file(&mut self, file: &str, text: &str) {
        let words = file.trim_end_matches(".rs").split(['/', '\\']);
        let name: Name = words.filter(|it| !["lib", "mod"].contains(it)).map(Into::into).collect();
        self.scan(&name, text.parse().expect(file), false);
    }

    fn add_folder(&mut self, folder: &Path) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let file = path.strip_prefix("src").unwrap().to_str().unwrap();
            if path.is_dir() && file != "bin" {
                self.add_folder(&path);
            } else if file.ends_with(".rs") && file != "main.rs" {
                self.add_file(file, &fs::read_to_string(&path).unwrap());
            }
        }
    }

    fn scan(&mut self, name: &[String], tokens: TokenStream, in_attribute: bool) {
        let all = list(tokens);
        let mut tokens = &all[..];
        loop {
            let module = self.0.entry(name.to_vec()).or_default();
            match tokens {
                [] => return,
                [word, Ident(child), Group(body), rest @ ..] if is(word, "mod") => {
                    self.scan(&[name, &[child.to_string()]].concat(), body.stream(), false);
                    tokens = rest;
                }
                [word, next, ..] if is(word, "use") && !matches!(next, Punct(_)) => {
                    tokens = &tokens[1..];
                    for (path, alias) in take_paths(&mut tokens, Vec::new()) {
                        module.paths.push(path.clone());
                        module.imports.insert(alias, path);
                    }
                }
                [Ident(_), ..] => {
                    let paths = take_paths(&mut tokens, Vec::new()).into_iter().map(|it| it.0);
                    module.paths.extend(paths.filter(|path| path.len() > 1));
                }
                [hash, Group(attribute), rest @ ..]
                | [hash, Punct(_), Group(attribute), rest @ ..]
                    if is(hash, "#") && attribute.delimiter() == Bracket =>
                {
                    module.hides_unused |= allows_unused(attribute.stream())
                        && (is(&tokens[1], "!") || is_blanket(rest));
                    self.scan(name, attribute.stream(), true);
                    tokens = rest;
                }
                [token, rest @ ..] => {
                    match token {
                        Group(group) => self.scan(name, group.stream(), in_attribute),
                        // Serde's attributes give paths as strings.
                        Literal(text) if in_attribute && text.to_string().contains("::") => {
                            let text = text.to_string();
                            let words = text.trim_matches('"').split("::");
                            module.paths.push(words.map(Into::into).collect());
                        }
                        _ => {}
                    }
                    tokens = rest;
                }
            }
        }
    }

    /// A path that is written in `module`, from the crate's root. `None` if it leaves the crate.
    fn absolute(&self, module: &[String], path: &[String]) -> Option<Name> {
        let ups = path.iter().take_while(|word| *word == "super").count();
        let own = [&module[..module.len().checked_sub(ups)?], &path[ups..]].concat();
        match path[0].as_str() {
            "crate" => Some(path[1..].to_vec()),
            "self" => self.absolute(module, path.get(1..).filter(|rest| !rest.is_empty())?),
            _ if ups > 0 || self.0.contains_key(&own[..=module.len()]) => Some(own),
            first => {
                let import = self.0[module].imports.get(first).filter(|it| it[0] != first)?;
                self.absolute(module, &[import, &path[1..]].concat())
            }
        }
    }

    /// The module that defines an item, past any re-exports. `None` for a module's own name.
    fn home(&self, item: &[String]) -> Option<Name> {
        let known = (0..=item.len()).rfind(|&length| self.0.contains_key(&item[..length]))?;
        let (module, rest) = item.split_at(known);
        match self.0[module].imports.get(rest.first()?) {
            Some(import) if rest[0] != "*" => {
                self.home(&self.absolute(module, &[import, &rest[1..]].concat())?)
            }
            _ => Some(module.to_vec()),
        }
    }

    fn faults(&self) -> BTreeSet<String> {
        let (mut faults, mut graph) = (BTreeSet::new(), Graph::new());
        for (name, module) in &self.0 {
            let at = if name.is_empty() { "lib.rs".into() } else { name.join("::") };
            if module.hides_unused {
                faults.insert(format!("{at} has a blanket allow for unused code"));
            }
            let Some(layer) = name.first() else { continue };
            for path in module.paths.iter().filter_map(|path| self.absolute(name, path)) {
                let used = path.first().map_or("self", String::as_str);
                if !self.0.contains_key(&[used.to_owned()][..]) {
                    faults.insert(format!("{at} reaches {used} through lib.rs"));
                } else if !name.iter().any(|word| word == "tests") {
                    faults.extend(layer_fault(layer, used).map(|it| format!("{at} {it}")));
                    // A parent is there to put its children together.
                    let home = self.home(&path).filter(|home| !home.starts_with(name));
                    graph.entry(name.clone()).or_default().extend(home);
                }
            }
        }
        faults.extend(self.feature_faults(&graph));
        faults.extend(cycles(&graph));
        faults
    }

    /// A feature is a folder of the controller that has a `message` module.
    fn feature<'a>(&self, name: &'a [String]) -> Option<&'a [String]> {
        let folder = name.get(..2).filter(|folder| folder[0] == "controller")?;
        self.0.contains_key(&[folder, &["message".into()]].concat()).then_some(folder)
    }

    /// Features, and the parts that they share, know a feature only by its messages.
    fn feature_faults(&self, graph: &Graph) -> Vec<String> {
        let features = graph.keys().filter(|name| self.feature(name).is_some());
        let mut faults = Vec::new();
        for name in reached(graph, features, |name| name[0] == "controller") {
            for used in graph.get(name).into_iter().flatten() {
                let (own, other) = (self.feature(name), self.feature(used));
                if other.is_some() && other != own && !is_message(used) {
                    let kind = if own.is_some() { "another feature" } else { "shared" };
                    let (name, used) = (name.join("::"), used.join("::"));
                    faults.push(format!("{name} is {kind}, and uses {used}"));
                }
            }
        }
        faults
    }
}

fn is_message(name: &[String]) -> bool {
    matches!(name, [layer, _, module, ..] if layer == "controller" && module == "message")
}

fn layer_fault(layer: &str, used: &str) -> Option<String> {
    let rank = |name| LAYERS.split(' ').position(|layer| layer == name);
    if rank(layer).is_none() {
        return Some("is in none of the LAYERS".into());
    }
    (rank(used) > rank(layer) || APART.contains(&(layer, used))).then(|| format!("uses {used}"))
}

/// These modules and all that they lead to, among those that `keep` takes.
fn reached<'a>(
    graph: &'a Graph,
    from: impl IntoIterator<Item = &'a Name>,
    keep: impl Fn(&Name) -> bool,
) -> BTreeSet<&'a Name> {
    let (mut seen, mut next) = (BTreeSet::new(), Vec::from_iter(from));
    while let Some(name) = next.pop() {
        if keep(name) && seen.insert(name) {
            next.extend(graph.get(name).into_iter().flatten());
        }
    }
    seen
}

fn cycles(graph: &Graph) -> Vec<String> {
    let in_cycle =
        |name: &&Name| reached(graph, &graph[*name], |it| !is_message(it)).contains(name);
    let fault = |name: &Name| format!("{} is in a cycle of imports", name.join("::"));
    graph.keys().filter(in_cycle).map(fault).collect()
}

#[test]
fn the_source_keeps_its_shape() {
    let mut source = Source::default();
    source.add_folder(Path::new("src"));
    assert!(LAYERS.split(' ').all(|layer| source.0.contains_key(&[layer.to_owned()][..])));
    let faults = Vec::from_iter(source.faults());
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

/// The faults of a small sound crate, after these files are added to it.
fn faults_with(files: &[(&str, &str)]) -> Vec<String> {
    let sound = [
        ("lib.rs", "pub use rules::Cell;"),
        ("rules/mod.rs", "pub(crate) struct Cell;"),
        ("engine/mod.rs", "use crate::rules::{self, Cell};"),
        ("record/mod.rs", "mod tests { use {super::*, crate::engine::Engine}; }"),
        ("controller/mod.rs", "pub use context::Context; fn route() { play::Play::update() }"),
        ("controller/context.rs", "use super::notice::Notice;"),
        ("controller/notice.rs", ""),
        ("controller/embedded.rs", "use super::play::Play;"),
        ("controller/play/mod.rs", "use super::{Context, hints}; fn f(it: hints::Message) {}"),
        ("controller/play/message.rs", "use crate::controller::hints::message::Message as Other;"),
        ("controller/hints/mod.rs", "pub use message::Message; use self::controls::all;"),
        ("controller/hints/controls.rs", "use super::Hints;"),
        ("controller/hints/message.rs", "use crate::controller::play::message::Message as Other;"),
    ];
    let mut source = Source::default();
    sound.iter().chain(files).for_each(|(file, text)| source.add_file(file, text));
    source.faults().into_iter().collect()
}

#[test]
fn a_path_is_seen_wherever_it_stands() {
    for place in [
        "use PATH;",
        "use {std::fmt, PATH as Other};",
        "fn f() { use PATH; }",
        "fn f() -> Vec<PATH> { todo!() }",
        "fn f() { g::<PATH>() }",
        "fn f() { assert!(matches!(x, PATH::Variant { .. })) }",
        "macro_rules! m { () => { $PATH::new() } }",
        "#[arg(value_parser = PATH::parse)] struct S;",
        "#[serde(with = \"PATH\")] struct S;",
    ] {
        for (path, fault) in [
            ("crate::record::Record", "engine::a uses record"),
            ("super::super::record::Record", "engine::a uses record"),
            ("crate::Cell", "engine::a reaches Cell through lib.rs"),
            ("super::super::Cell", "engine::a reaches Cell through lib.rs"),
        ] {
            let text = place.replace("PATH", path);
            assert_eq!(faults_with(&[("engine/a.rs", &text)]), [fault], "{text}");
        }
        assert!(faults_with(&[("engine/a.rs", &place.replace("PATH", "super::Cell"))]).is_empty());
    }
}

#[test]
fn each_fault_is_named() {
    let blanket = "rules::a has a blanket allow for unused code";
    for (file, text, fault) in [
        ("record/a.rs", "use crate::{rules::Cell, engine::{self}};", "record::a uses engine"),
        ("rules/a.rs", "mod b { use super::super::super::engine::*; }", "rules::a::b uses engine"),
        ("rules/tests.rs", "use crate::*;", "rules::tests reaches * through lib.rs"),
        ("extra.rs", "use crate::rules::Cell;", "extra is in none of the LAYERS"),
        ("rules/a.rs", "#![cfg_attr(unix, allow(dead_code))]", blanket),
        ("rules/a.rs", "#[expect(unused_imports)] #[cfg(unix)] pub(crate) mod b;", blanket),
        (
            "controller/play/a.rs",
            "use crate::controller::hints; fn f(it: hints::Hints) {}",
            "controller::play::a is another feature, and uses controller::hints",
        ),
        (
            "controller/notice.rs",
            "use super::hints::{Hints, Message};",
            "controller::notice is shared, and uses controller::hints",
        ),
    ] {
        assert_eq!(faults_with(&[(file, text)]), [fault], "{text}");
    }
    assert!(faults_with(&[("rules/a.rs", "#[allow(dead_code)] pub fn f() {}")]).is_empty());
    assert_eq!(
        faults_with(&[("controller/notice.rs", "fn f(it: super::Context) {}")]),
        ["context", "notice"].map(|it| format!("controller::{it} is in a cycle of imports"))
    );
}
