//! A creature's numbers by name, and what changes them. `formula.rs` has the arithmetic.

mod attribute;
mod formula;
mod grants;
mod maxima;
mod modifier;
mod sheet;
mod state;
mod values;

pub use attribute::{Attribute, BuiltIn};
pub use formula::Circle;
pub(super) use formula::Term;
pub(super) use grants::Attributes;
pub use grants::Grant;
pub use modifier::Modifier;
pub use sheet::Sheet;
pub use state::AttributesState;
