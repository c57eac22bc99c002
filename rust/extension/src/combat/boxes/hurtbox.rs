use super::{area, warnings};
use crate::combat::space::world::roster;
use crate::combat::{CombatHit, CombatStats};
use crate::kit::{Activity, Optional, Shared, SharedData, prelude::*};
use godot::classes::{Area2D, Area3D};
use smart_default::SmartDefault;

/// What a hitbox reads of either twin.
#[derive(SmartDefault)]
pub struct HurtboxData {
    pub stats: Option<InstanceId>,
    #[default(1.0)]
    pub multiplier: f64,
}

impl SharedData for HurtboxData {
    type Owner = Node;
}

macro_rules! hurtbox {
    ($(#[doc = $help:tt])* pub struct $class:ident extends $base:ident;) => {
        $(#[doc = $help])*
        #[kit_class($base, lookout, data = HurtboxData)]
        pub struct $class {
            /// The stats that take this hurtbox's hits. Several hurtboxes can share the same stats.
            /// If empty, the `CombatStats` of the creature that this node belongs to is used.
            #[property]
            stats: Link<CombatStats>,
            /// Multiplies the damage taken through this hurtbox, before the defence is applied. For
            /// example, use 2 for a head and 0.5 for a tail.
            #[property(at = data.multiplier, max = 100.0, unit = "x")]
            multiplier: f64,
            /// Shots can find it.
            is_on_roster: bool,
        }

        #[kit_api]
        impl $class {
            /// Passes a `CombatHit` to `stats` with this hurtbox's `multiplier`, and returns the
            /// health actually lost. Use it with your own raycasts, for example.
            #[func(gd_self)]
            fn take_hit(
                this: Gd<Self>,
                hit: Variant,
                #[opt(default = Optional::default())] source: Optional,
            ) -> i64 {
                let Some(mut hit) = CombatHit::argument::<Self>(&hit, source) else { return 0 };
                let stats = this.bind().stats.clone();
                if stats.id().is_none() {
                    kit::refuse::<Self>("stats", "must be set before a hit");
                }
                hit.hurtbox_multiplier = Shared::of(&this).with(|data| data.multiplier);
                let hurtbox = Some(this.instance_id());
                stats.get().map_or(0, |stats| Shared::of(&stats).take_hit_and_flush(&mut hit, hurtbox))
            }
        }

        impl Kit for $class {
            fn notice(&mut self, notice: Notice, out: Outbox<Self>) {
                area::find_overlaps_again(notice, out);
            }

            fn settle(&mut self, out: Outbox<Self>) {
                self.stats.find_own(&self.core);
                let multiplier = self.data.with(|data| {
                    data.stats = self.stats.id();
                    data.multiplier
                });
                let is_in_play = matches!(self.core.activity, Activity::Running | Activity::Paused);
                let stats = self.stats.assigned().filter(|_| is_in_play);
                let was_on_roster = std::mem::replace(&mut self.is_on_roster, stats.is_some());
                match stats {
                    Some(stats) => roster::enter(self.to_gd().upcast::<$base>().into(), Shared::of(&stats), multiplier),
                    None if was_on_roster => roster::leave(out.id),
                    None => {}
                }
            }

            fn adjust_property(&self, property: &mut PropertyInfo) {
                self.stats.store_only_if_set(property, "stats");
            }

            fn warnings(&self) -> PackedStringArray {
                let hurtbox = self.to_gd().upcast();
                let has_stats = self.stats.is_set_or_found(&hurtbox);
                warnings::of_hurtbox(&hurtbox, has_stats)
            }
        }
    };
}

hurtbox! {
    /// The 2D area in which a creature with a `CombatStats` can be hit.
    ///
    /// Give it a collision shape, and put it on a collision layer that is in the mask of a
    /// `CombatHitbox2D`. Shots, rays and bursts from a `CombatAbility` or a `CombatSpace2D` also
    /// hit it.
    ///
    /// ```gdscript
    /// var head := CombatHurtbox2D.new()
    /// head.stats = CombatStats.new()
    /// head.multiplier = 2.0
    /// add_child(head.stats)
    /// add_child(head)
    /// print(head.take_hit(CombatHit.new()))  # 20
    /// ```
    pub struct CombatHurtbox2D extends Area2D;
}

hurtbox! {
    /// The 3D area in which a creature with a `CombatStats` can be hit.
    ///
    /// Give it a collision shape, and put it on a collision layer that is in the mask of a
    /// `CombatHitbox3D`. Shots, rays and bursts from a `CombatAbility` or a `CombatSpace3D` also
    /// hit it.
    ///
    /// ```gdscript
    /// var head := CombatHurtbox3D.new()
    /// head.stats = CombatStats.new()
    /// head.multiplier = 2.0
    /// add_child(head.stats)
    /// add_child(head)
    /// print(head.take_hit(CombatHit.new()))  # 20
    /// ```
    pub struct CombatHurtbox3D extends Area3D;
}
