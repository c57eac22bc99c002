//! `CombatSync`: who decides on a node, and how its clients learn of it. The rules' `sync` has the messages.
//!
//! No script may run while a session's `server` or `client` is borrowed.

pub mod address;
mod client;
mod combat_sync;
mod content;
mod hidden;
mod hub;
mod parts;
mod server;
mod session;

pub use client::Client;
pub use hub::add_to_window;
pub use parts::{
    Synced, ask, leave_replica_unstored, notice, player_of, session_around, session_of, tell_soon,
};
pub use server::Server;
pub use session::{Session, is_online};
