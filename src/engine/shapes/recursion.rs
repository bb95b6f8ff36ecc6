//! The searches keep their own stacks, so that they can pause at any node.

/// What a search does next, in place of a call or a return.
pub enum Recursion<Arguments, Result> {
    Enter(Arguments),
    Leave(Result),
}
