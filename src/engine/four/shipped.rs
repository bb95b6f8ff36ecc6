//! The opening book that comes with the program.

use std::sync::OnceLock;

use super::book::Book;

static BOOK: OnceLock<Book> = OnceLock::new();

#[cfg(not(target_arch = "wasm32"))]
pub fn book() -> Option<&'static Book> {
    let unpack =
        || Book::from_gzip(&include_bytes!("../books/four.gz")[..]).expect("the built-in book is whole");
    Some(BOOK.get_or_init(unpack))
}

#[cfg(target_arch = "wasm32")]
pub fn book() -> Option<&'static Book> {
    BOOK.get()
}

/// The page downloads the book apart from the program, to keep it off the way to the first move.
#[cfg(target_arch = "wasm32")]
pub fn supply(book: Book) {
    BOOK.get_or_init(|| book);
}
