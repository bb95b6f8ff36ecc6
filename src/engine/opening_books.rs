//! The opening books that an engine has been given.

use std::sync::{Arc, Mutex, PoisonError};

use super::gravity::book::Book;
use crate::rules::{Position, Rules};

pub struct OpeningBooks {
    books: Mutex<Vec<Arc<Book>>>,
    /// Without this it takes no books, and finds none.
    pub is_enabled: bool,
}

impl OpeningBooks {
    pub fn new(is_enabled: bool) -> Self {
        Self { books: Mutex::default(), is_enabled }
    }

    #[cfg(target_arch = "wasm32")]
    pub fn insert(&self, book: Book) {
        let mut books = self.books.lock().unwrap_or_else(PoisonError::into_inner);
        books.retain(|other| other.rules() != book.rules());
        books.push(Arc::new(book));
    }

    /// The book that may hold `position` or those after it.
    pub fn book_for(&self, position: &Position) -> Option<Arc<Book>> {
        let is_early = position.piece_count() as i32 <= Book::DEEPEST;
        (self.is_enabled && is_early).then(|| self.book_of(position.rules()))?
    }

    fn book_of(&self, rules: Rules) -> Option<Arc<Book>> {
        let books = &mut *self.books.lock().unwrap_or_else(PoisonError::into_inner);
        #[cfg(not(target_arch = "wasm32"))]
        if !books.iter().any(|book| book.rules() == rules) {
            books.push(super::policy::built_in(rules)?);
        }
        books.iter().find(|book| book.rules() == rules).cloned()
    }
}
