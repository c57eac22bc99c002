//! The Godot classes of Arcade Kit: properties, argument checks and signals over `arcade_rules`.
//! `///` on a class or its members is the editor's F1 help.
//! Each module uses only those in lower layers; `docs/project/architecture.md` shows them.

#![deny(unsafe_code)]

mod artillery;
mod boxing;
mod combat;
#[allow(unsafe_code)]
mod entry;
mod files;
mod games;
mod garden;
mod kit;
#[cfg(all(target_os = "linux", debug_assertions, not(test)))]
#[allow(unsafe_code)]
mod reload;
mod scoring;
mod tools;
mod weapons;
