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
            /// What it deals.
            #[property(at = data.hit)]
            hit: Option<Sealed<Gd<CombatHit>>>,
            /// The source of its hits: a `CombatStats`, its parent, a physics body around it, or any other node.
            /// When empty, the creature that it is a part of. It never hits its attacker, and keeps the attacker's
            /// team when that is freed. While it is a part of a dead attacker, it hits nobody.
            #[property(at = data.attacker.link)]
            attacker: Link<Node>,
            /// Switching it on begins an activation, however short, and so does coming back into the tree,
            /// being enabled again, or switching its shape or `monitoring` on. The first hits land after the next physics step.
            #[property(get = data.strikes.is_active(), set = data.set_active)]
            active: bool,
            /// How many it hits in one activation or, if it repeats, at a time. The nearest come first.
            /// 0 is any number.
            #[property(at = data.strikes.max_targets, max = 9999, unit = "targets")]
            max_targets: i64,
            /// Above 0, it hits each target again at this pace for as long as they touch.
            #[property(at = data.strikes.repeat_seconds, max = 3600.0, unit = "s")]
            repeat_seconds: f64,
            /// Frees this box once it is `spent`, as a bolt or a pick-up needs.
            #[property(at = data.free_when_spent)]
            free_when_spent: bool,
            /// It hits nobody while its attacker has one of these tags, such as `stun`.
            #[property(get = data.lend_blocked_by(), set = data.take_blocked_by)]
            blocked_by: Sealed<Names>,
            /// Scales what it deals, so that a light and a heavy swing can share one hit.
            #[property(at = data.multiplier, max = 1000.0, unit = "x")]
            multiplier: f64,
            /// A `WeaponRack` or a `CombatLoadout`. When set, the box deals its strikes in place of `hit`.
            #[property(get = data.striker, set = take_striker)]
            striker: Link<Node>,
            /// For a loadout's upgrades: `"swing"`, `"finisher"` or `"airborne"`.
            #[property(at = data.made_as, choice)]
            made_as: Move,
            /// Off, it strikes and time passes only through `advance`.
            #[property(at = core.auto_advance)]
            auto_advance: bool,
            is_listening: bool,
        }

        #[kit_api]
        impl $class {
            /// A hit was not refused. `lost` is the health that it really took, and may be 0.
            #[signal]
            fn landed(stats: Gd<CombatStats>, lost: i64);
            /// It has struck its `max_targets`. One who dodged counts.
            #[signal]
            fn spent();

            /// Begins a new activation, and switches `active` off again after this long.
            #[func(gd_self)]
            fn activate(this: Gd<Self>, seconds: f64) {
                if let Some(seconds) = kit::span::<Self>(seconds) {
                    change(this, |this, _| this.data.with(|data| data.activate(seconds)));
                }
            }

            /// Lets time pass, in ticks of 1/60 s, with the overlaps of the last physics step.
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
    /// Deals a `CombatHit` to each `CombatHurtbox2D` that it touches: a sword, a bolt, lava or an aura.
    ///
    /// Give it a shape, put the hurtboxes' layer in its mask, and switch `active` from an AnimationPlayer
    /// or a script. It hits each `CombatStats` once in a swing, through the hurtbox with the highest
    /// multiplier. A box that stays open, as spikes do, hits again whoever leaves and comes back. A target
    /// that refuses the hit, as in a roll, takes it as soon as it can, but a dodge uses up the swing for him.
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
    /// Deals a `CombatHit` to each `CombatHurtbox3D` that it touches: a sword, a bolt, lava or an aura.
    ///
    /// Give it a shape, put the hurtboxes' layer in its mask, and switch `active` from an AnimationPlayer
    /// or a script. It hits each `CombatStats` once in a swing, through the hurtbox with the highest
    /// multiplier. A box that stays open, as spikes do, hits again whoever leaves and comes back. A target
    /// that refuses the hit, as in a roll, takes it as soon as it can, but a dodge uses up the swing for him.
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
