//! Areas that deal hits, and Areas that take them. Each class has a 2D and a 3D twin.

mod aim;
mod hitbox;
mod hurtbox;
mod striker;
mod warnings;

use crate::kit::{self, prelude::*};

pub use hitbox::{CombatHitbox2D, CombatHitbox3D};

/// An Area that is enabled again finds no overlaps until it moves, so this moves it by nothing.
fn find_overlaps_again<T: Kit + Inherits<Node>>(notice: Notice, out: Outbox<T>) {
    if notice == Notice::ActivityChanged && !kit::in_editor() {
        out.then(|area| {
            let mut area = area.upcast::<Node>();
            let position = area.get("position");
            area.set("position", &position);
        });
    }
}
