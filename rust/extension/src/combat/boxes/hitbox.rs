use super::hitbox_data::HitboxData;
use super::{area, striker, warnings};
use crate::combat::{CombatHit, CombatStats, vocabulary};
use crate::files::Saved;
use crate::kit::{Names, Sealed, prelude::*};
use arcade_rules::combat::{Move, StrikesState, Vocabulary};
use godot::classes::{Area2D, Area3D};

macro_rules! hitbox {
    ($(#[doc = $help:tt])* pub struct $class:ident extends $base:ident;) => {
        $(#[doc = $help])*
        #[kit_class($base, saved, lookout, data = HitboxData)]
        pub struct $class {
            /// The hit that this hitbox deals.
            #[property(at = data.hit)]
            hit: Option<Sealed<Gd<CombatHit>>>,
            /// The source of the hits: a `CombatStats`, its parent, a physics body that contains
            /// it, or any other node. If empty, the creature that this hitbox belongs to is used.
            ///
            /// The hitbox never hits its attacker, and keeps the attacker's team after the attacker
            /// is freed. A hitbox that is attached to a dead attacker hits nothing.
            #[property(at = data.attacker.link)]
            attacker: Link<Node>,
            /// If `true`, the hitbox deals hits. Turning it on starts a new activation, even if it
            /// is on only very briefly. So does entering the tree again, being enabled again, or
            /// turning on its shape or `monitoring`. The first hits land after the next physics
            /// step.
            #[property(get = data.strikes.is_active(), set = data.set_active)]
            active: bool,
            /// The most creatures that it hits in one activation, or at a time if `repeat_seconds`
            /// is above 0. The nearest are hit first. 0 means no limit.
            #[property(at = data.strikes.max_targets, max = 9999, unit = "targets")]
            max_targets: i64,
            /// If above 0, each target is hit again at this interval for as long as it overlaps the
            /// hitbox. If 0, each target is hit once when it enters or when an activation starts.
            #[property(at = data.strikes.repeat_seconds, max = 3600.0, unit = "s")]
            repeat_seconds: f64,
            /// If `true`, the hitbox is freed after it emits `spent`. Use this for bullets and
            /// pickups.
            #[property(at = data.free_when_spent)]
            free_when_spent: bool,
            /// The hitbox hits nothing while its attacker has any of these tags, such as `stun`.
            #[property(get = data.lend_blocked_by(), set = data.take_blocked_by)]
            blocked_by: Sealed<Names>,
            /// Multiplies the amount of the hit, so that a light and a heavy attack can share one
            /// `CombatHit`.
            #[property(at = data.multiplier, max = 1000.0, unit = "x")]
            multiplier: f64,
            /// A `WeaponRack` or a `CombatLoadout`. If set, the hitbox strikes with that node's
            /// current weapon instead of dealing `hit`.
            #[property(get = data.striker, set = take_striker)]
            striker: Link<Node>,
            /// The kind of attack: `"swing"`, `"finisher"` or `"airborne"`. If `striker` is a
            /// `CombatLoadout`, this is compared with the `occasion` of its upgrades.
            #[property(at = data.made_as, choice)]
            made_as: Move,
            /// If `true`, the hitbox deals its hits and counts time in every physics frame. If
            /// `false`, it does so only when you call `advance`.
            #[property(at = core.auto_advance)]
            auto_advance: bool,
            is_listening: bool,
        }

        #[kit_api]
        impl $class {
            /// Emitted when the hitbox deals a hit that is not refused. `stats` is the target.
            /// `lost` is the health that it actually lost, which can be 0.
            #[signal]
            fn landed(stats: Gd<CombatStats>, lost: i64);
            /// Emitted when the hitbox has hit `max_targets` creatures. A creature that dodged is
            /// counted too.
            #[signal]
            fn spent();

            /// Starts a new activation, and sets `active` to `false` again after `seconds`.
            #[func(gd_self)]
            fn activate(this: Gd<Self>, seconds: f64) {
                if let Some(seconds) = kit::span::<Self>(seconds) {
                    change(this, |this, _| this.data.with(|data| data.activate(seconds)));
                }
            }

            /// Advances this node's time by `seconds`, in steps of 1/60 second. It deals hits using
            /// the overlaps of the last physics step.
            #[func(gd_self)]
            fn advance(this: Gd<Self>, seconds: f64) {
                let Some(seconds) = kit::span::<Self>(seconds) else { return };
                let id = this.instance_id();
                kit::play_out(this, |this, _| this.data.with(|data| data.advance(seconds, id)));
            }

            #[func(gd_self)]
            fn _on_hurtbox_entered(this: Gd<Self>, area: Variant) {
                let area = area.object_id_unchecked();
                change(this, |this, _| this.data.with(|data| data.touch(area)));
            }

            #[func(gd_self)]
            fn _on_hurtbox_exited(this: Gd<Self>, area: Variant) {
                let area = area.object_id_unchecked();
                change(this, |this, out| this.data.with(|data| data.let_go(area, out.id)));
            }

            #[func(gd_self)]
            fn _on_possible_revival(this: Gd<Self>, _health: i64, _regenable: i64, _max: i64) {
                change(this, |this, _| this.data.with(HitboxData::wake));
            }
        }

        impl $class {
            fn take_striker(&mut self, striker: Link<Node>) {
                match striker.assigned().filter(|node| striker::method_of(node.clone()).is_none()) {
                    Some(wrong) => {
                        let complaint = format!("must be a WeaponRack or a CombatLoadout, not a {}", wrong.get_class());
                        kit::later(move || kit::refuse::<Self>("striker", complaint));
                    }
                    None => self.data.with(|data| data.striker = striker),
                }
            }
        }

        impl Kit for $class {
            fn notice(&mut self, notice: Notice, out: Outbox<Self>) {
                if notice == Notice::EnterTree && !kit::in_editor() && !std::mem::replace(&mut self.is_listening, true) {
                    area::listen(self.base().clone().upcast());
                }
                if notice == Notice::PostEnterTree {
                    let is_shut = area::is_shut!(self.base());
                    self.data.with(|data| data.shut_if_untouched(|| is_shut));
                }
                area::find_overlaps_again(notice, out);
            }

            fn settle(&mut self, out: Outbox<Self>) {
                self.data.with(|data| data.settle(&self.core, out.id));
                if kit::in_editor() {
                    let tags = self.data.with(|data| data.blocked_by.iter().cloned().collect());
                    vocabulary::declare(out.id, Vocabulary { tags, ..Vocabulary::new() });
                }
            }

            fn adjust_property(&self, property: &mut PropertyInfo) {
                vocabulary::suggest(property);
                let attacker = self.data.with(|data| data.attacker.link.clone());
                attacker.store_only_if_set(property, "attacker");
            }

            fn warnings(&self) -> PackedStringArray {
                warnings::of_hitbox(&self.to_gd().upcast(), &self.data)
            }
        }

        impl Saved for $class {
            type State = StrikesState;

            fn state(&self) -> StrikesState {
                let id = self.base().instance_id();
                self.data.with(|data| data.state(id))
            }

            fn restore(&mut self, state: StrikesState) {
                self.data.with(|data| data.restore(state));
            }
        }
    };
}

hitbox! {
    /// An area that deals a `CombatHit` to each `CombatHurtbox2D` that it overlaps, for a sword, a
    /// bullet, lava or an aura.
    ///
    /// Give it a collision shape, add the hurtboxes' layer to its collision mask, and switch
    /// `active` from an AnimationPlayer or a script.
    ///
    /// It hits each `CombatStats` once per activation, through the hurtbox with the highest
    /// multiplier. A hitbox that stays active, such as spikes, hits a creature again when it leaves
    /// and comes back. If a target refuses the hit, for example while it is invulnerable, it is hit
    /// as soon as it can be. A target that dodges is not tried again in that activation.
    ///
    /// ```gdscript
    /// var sword := CombatHitbox2D.new()
    /// sword.hit = CombatHit.new()
    /// var target := CombatHurtbox2D.new()
    /// target.add_child(CombatStats.new())
    /// for box: Area2D in [sword, target]:
    ///     var outline := CollisionShape2D.new()
    ///     outline.shape = CircleShape2D.new()
    ///     box.add_child(outline)
    ///     add_child(box)
    /// await sword.landed
    /// print(target.stats.health)  # 90
    /// ```
    pub struct CombatHitbox2D extends Area2D;
}

hitbox! {
    /// An area that deals a `CombatHit` to each `CombatHurtbox3D` that it overlaps, for a sword, a
    /// bullet, lava or an aura.
    ///
    /// Give it a collision shape, add the hurtboxes' layer to its collision mask, and switch
    /// `active` from an AnimationPlayer or a script.
    ///
    /// It hits each `CombatStats` once per activation, through the hurtbox with the highest
    /// multiplier. A hitbox that stays active, such as spikes, hits a creature again when it leaves
    /// and comes back. If a target refuses the hit, for example while it is invulnerable, it is hit
    /// as soon as it can be. A target that dodges is not tried again in that activation.
    ///
    /// ```gdscript
    /// var sword := CombatHitbox3D.new()
    /// sword.hit = CombatHit.new()
    /// var target := CombatHurtbox3D.new()
    /// target.add_child(CombatStats.new())
    /// for box: Area3D in [sword, target]:
    ///     var outline := CollisionShape3D.new()
    ///     outline.shape = SphereShape3D.new()
    ///     box.add_child(outline)
    ///     add_child(box)
    /// await sword.landed
    /// print(target.stats.health)  # 90
    /// ```
    pub struct CombatHitbox3D extends Area3D;
}
