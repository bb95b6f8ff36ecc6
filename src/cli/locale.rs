//! The language that the user's locale asks for.

use crate::text::Lang;

pub fn language() -> Lang {
    let tags = tags_in(|name| std::env::var(name).ok());
    // macOS and Windows keep the user's languages outside the environment.
    tags.map_or_else(|| Lang::preferred(sys_locale::get_locales()), Lang::preferred)
}

/// The languages to try, as gettext finds them; `None` if no locale is set. The first variable
/// that is set hides the later ones, even if its language isn't spoken here.
fn tags_in(variable: impl Fn(&str) -> Option<String>) -> Option<Vec<String>> {
    let set = |name| variable(name).filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set)?;
    // Scripts set these locales to get untranslated text, so `LANGUAGE` doesn't outrank them.
    let is_plain = matches!(locale.split('.').next(), Some("C" | "POSIX"));
    let preferred = set("LANGUAGE").filter(|_| !is_plain).unwrap_or_default();
    let without_modifier = |tag: &str| tag.split('@').next().unwrap_or_default().to_owned();
    Some(preferred.split(':').chain([locale.as_str()]).map(without_modifier).collect())
}
