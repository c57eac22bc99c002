//! What the editor's tools in `addons/arcade_kit/editor` need of the library.

mod arcade_tools;
mod duel;
#[cfg(not(target_family = "wasm"))]
#[allow(unsafe_code)]
pub mod help;
mod plugin_starter;
mod sheet;
