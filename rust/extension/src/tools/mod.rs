//! What the editor's tools in `addons/arcade_kit/editor` need of the library.

mod arcade_tools;
mod duel;
mod plugin_starter;
mod sheet;
