//! Finding games by the words that a person types.

use crate::record::typed::normalize;

/// The form in which a query and what it is looked for in are compared.
pub fn folded(text: &str) -> String {
    // `str::to_lowercase` would add 2 KB of tables to the first download, for the Greek final sigma.
    normalize(text).chars().flat_map(char::to_lowercase).collect()
}

/// Whether each word of a query is somewhere in a text. Both are [`folded`].
pub fn has_words(text: &str, query: &str) -> bool {
    query.split([' ', ',']).all(|word| text.contains(word))
}
