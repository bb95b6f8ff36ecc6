//! A message by its id, with values for its variables.

use super::{
    fluent::{self, Argument},
    lang::Lang,
};
use crate::rules::{Cell, Mark};

/// `t!(text, "id", name = value, other)`, where `other` is short for `other = other`. The id is a
/// literal, so that a test can hold every call against every language.
macro_rules! t {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($text:expr, $id:literal $(,)?) => { $text.plain($id) };
    ($text:expr, $id:literal $(, $name:ident $(= $value:expr)?)+ $(,)?) => {
        $text.format($id, &[$((stringify!($name), &t!(@value $name $($value)?))),+])
    };
}
pub(crate) use t;

/// A language whose messages are at hand: built in, or in a browser loaded as a pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text(pub Lang);

impl Default for Text {
    fn default() -> Self {
        Self(Lang::En)
    }
}

impl Text {
    pub fn format(self, id: &str, values: &[(&'static str, &dyn Value)]) -> String {
        let arguments = values.iter().map(|&(name, value)| (name, value.argument(self)));
        fluent::format(self.0, id, arguments).unwrap_or_default()
    }

    /// A message with no variables. Only ids that are data, such as a lesson's, need no `t!`.
    #[inline(never)]
    pub fn plain(self, id: &str) -> String {
        self.format(id, &[])
    }
}

/// What can fill a variable.
pub trait Value {
    fn argument(&self, text: Text) -> Argument;
}

impl<T: Value + ?Sized> Value for &T {
    fn argument(&self, text: Text) -> Argument {
        (**self).argument(text)
    }
}

macro_rules! values {
    ($($type:ty),+: |$it:ident| $argument:expr) => {
        $(impl Value for $type {
            fn argument(&self, _: Text) -> Argument {
                let $it = self;
                $argument
            }
        })+
    };
}

values!(u8, u16, u32, u64, usize, i32: |it| Argument::Number(*it as f64));
values!(str, String, bool, Cell: |it| Argument::Words(it.to_string()));
values!(Mark: |it| Argument::Words(it.symbol().into()));
