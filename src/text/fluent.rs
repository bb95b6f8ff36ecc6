//! Formats a message with one of Fluent's two libraries. `None` if the language lacks it.

#[cfg(any(feature = "export-package", not(target_arch = "wasm32")))]
pub use built_in::format;
#[cfg(all(not(feature = "export-package"), target_arch = "wasm32"))]
pub use hosted::format;

pub enum Argument {
    /// A message can choose its plural by this.
    Number(f64),
    Words(String),
}

#[cfg(any(feature = "export-package", not(target_arch = "wasm32")))]
mod built_in {
    use std::sync::OnceLock;

    use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

    use super::Argument;
    use crate::text::lang::Lang;

    const SOURCES: &[&[&str]] = include!(concat!(env!("OUT_DIR"), "/sources.rs"));
    static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; SOURCES.len()] =
        [const { OnceLock::new() }; SOURCES.len()];

    pub fn format(
        lang: Lang,
        id: &str,
        arguments: impl Iterator<Item = (&'static str, Argument)>,
    ) -> Option<String> {
        let bundle = BUNDLES[lang as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(lang.tag().parse().into_iter().collect());
            bundle.set_use_isolating(false);
            for &source in SOURCES[lang as usize] {
                let resource = FluentResource::try_new(source.into());
                bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
            }
            bundle
        });
        let value = |argument| match argument {
            Argument::Number(number) => FluentValue::from(number),
            Argument::Words(words) => words.into(),
        };
        let arguments: FluentArgs = arguments.map(|(name, it)| (name, value(it))).collect();
        let pattern = bundle.get_message(id)?.value()?;
        Some(bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into())
    }
}

/// The browser's library is a fraction of the size, since it has the plural rules already.
#[cfg(all(not(feature = "export-package"), target_arch = "wasm32"))]
mod hosted {
    use js_sys::{Object, Reflect};
    use wasm_bindgen::prelude::*;

    use super::Argument;
    use crate::text::lang::Lang;

    #[wasm_bindgen]
    extern "C" {
        /// It is in `www/source/text.js`, and the bindings are made with it.
        #[wasm_bindgen(js_name = formatMessage)]
        fn format_message(tag: &str, id: &str, values: &Object) -> Option<String>;
    }

    pub fn format(
        lang: Lang,
        id: &str,
        arguments: impl Iterator<Item = (&'static str, Argument)>,
    ) -> Option<String> {
        let object = Object::new();
        for (name, argument) in arguments {
            let value: JsValue = match argument {
                Argument::Number(number) => number.into(),
                Argument::Words(words) => words.into(),
            };
            _ = Reflect::set(&object, &name.into(), &value);
        }
        format_message(lang.tag(), id, &object)
    }
}
