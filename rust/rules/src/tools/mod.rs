//! What the editor's tools work out: names that do not pair up, and the balance table as a file.

pub mod names;
pub mod sheet;
