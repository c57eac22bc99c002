use super::parts;
use crate::combat::{CombatStats, creature};
use crate::kit::{CREATURE_CHANGED, prelude::*};

/// Synchronizes the combat of its parent creature from a multiplayer server to the clients.
///
/// Add it as a child of the creature. It has no properties to set. Clients receive the state of
/// every `CombatStats`, `CombatPool`, `CombatAbility`, `CombatLevels` and `CombatLoadout` under
/// that parent. They get the signals of each hit once, and see the creature's shots. A client that
/// joins late gets the current state, but no signals for earlier hits.
///
/// On the client that has authority over the creature, `CombatAbility.try_use` sends a request to
/// the server. Nothing else that a client does changes the creature.
///
/// The creature must have the same node path on every machine, as it does with a
/// MultiplayerSpawner. Use a MultiplayerSynchronizer for its movement.
///
/// ```gdscript
/// var hero := Node2D.new()
/// var stats := CombatStats.new()
/// hero.add_child(stats)
/// hero.add_child(CombatSync.new())
/// add_child(hero)
/// print(stats.replica == not multiplayer.is_server())  # true
/// ```
#[kit_class(Node)]
pub struct CombatSync {}

#[kit_api]
impl CombatSync {}

impl Kit for CombatSync {
    fn notice(&mut self, notice: Notice, out: Outbox<Self>) {
        let Some(mut creature) = self.base().get_parent().filter(|_| !kit::in_editor()) else {
            return;
        };
        match notice {
            Notice::EnterTree => parts::cover(&creature, out.id),
            // The parts of a scene that is still entering look for it themselves.
            Notice::PostEnterTree if creature.is_node_ready() => {
                Outbox::of(&creature)
                    .then(|mut creature| creature.propagate_notification(CREATURE_CHANGED));
            }
            Notice::ExitTree => {
                parts::uncover(&creature, out.id);
                if !creature.is_queued_for_deletion() {
                    creature.call_deferred("propagate_notification", vslice![CREATURE_CHANGED]);
                }
            }
            _ => {}
        }
    }

    fn warnings(&self) -> PackedStringArray {
        let this = self.to_gd().upcast::<Node>();
        let parent = this.get_parent().filter(|_| this.get_owner().is_some());
        let is_under_a_part = parent.is_some_and(|parent| {
            parent.clone().try_cast::<CombatStats>().is_ok()
                || creature::is_hurtbox(&parent)
                    && creature::stats_under(parent.instance_id()).is_none()
        });
        kit::warnings([(
            is_under_a_part,
            "It syncs only what is under its parent. Make it a child of the creature.",
        )])
    }
}
