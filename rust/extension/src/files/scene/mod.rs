//! `save_scene` and `load_scene`.
//!
//! A `Layout` is what a scene file places, and a `Survey` what is in the tree now. `capture.rs` writes
//! down how they differ. `load.rs` puts that back, once `rebuild.rs` has made and freed the nodes.

mod bodies;
mod capture;
mod engine_state;
mod kinds;
mod layout;
mod level;
mod links;
mod load;
mod placed;
mod rebuild;
mod revival;
mod survey;
mod variables;

pub(super) use bodies::are_locked as are_bodies_locked;
pub(super) use capture::capture;
pub(super) use kinds::Kinds;
pub(super) use layout::Layouts;
pub(super) use load::{Loaded, check, load};
pub(super) use survey::Surveyor;

use crate::kit::prelude::*;

/// The group of the nodes that no save holds, with all under them.
const NOT_SAVED: &str = "not_saved";

pub(super) fn is_left_out(node: &Gd<Node>) -> bool {
    node.is_queued_for_deletion() || is_never_saved(node)
}

fn is_never_saved(node: &Gd<Node>) -> bool {
    node.is_in_group(&kit::kept_name(NOT_SAVED))
}

/// Scripts run during a save and a load, and may free any node. So nodes are kept by their ids.
fn living(node: InstanceId) -> Option<Gd<Node>> {
    Gd::try_from_instance_id(node).ok()
}
