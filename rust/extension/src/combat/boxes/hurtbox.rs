use super::{area, warnings};
use crate::combat::{Blow, Source};
use crate::combat::{CombatStats, Fighter};
use crate::kit::{self, Optional, Own, Shared, findable, prelude::*};
use godot::classes::{Area2D, Area3D};
use godot::register::info::PropertyInfo;
use std::sync::MutexGuard;

/// What the twins share.
#[derive(Clone)]
pub(super) struct Exposure {
    pub stats: Link<CombatStats>,
    pub multiplier: f64,
}

findable!(Exposure);

impl Default for Exposure {
    fn default() -> Self {
        Self { stats: Link::default(), multiplier: 1.0 }
    }
}

impl Exposure {
    /// None for an area that is no hurtbox.
    pub fn of(area: &Variant) -> Option<Shared<Self>> {
        let in_2d = || Some(Shared::of(&area.try_to::<Gd<CombatHurtbox2D>>().ok()?));
        let in_3d = || Some(Shared::of(&area.try_to::<Gd<CombatHurtbox3D>>().ok()?));
        Shared::find(area.object_id_unchecked()?).or_else(in_2d).or_else(in_3d)
    }

    pub fn deal(&self, mut blow: Blow) -> Blow {
        if !blow.hit.heals {
            blow.scale(self.multiplier);
        }
        blow
    }

    fn take_hit<T: GodotClass>(self, hit: &Variant, source: Optional) -> Option<i64> {
        let blow = Blow::argument::<T>(hit, Source::argument::<T>(source)?)?;
        if self.stats.id().is_none() {
            kit::refuse::<T>("stats", "must be set before a hit");
        }
        Some(Fighter::of(&self.stats.get()?).take_and_tell(self.deal(blow)))
    }
}

macro_rules! hurtbox {
    ($(#[doc = $help:tt])* pub struct $class:ident extends $base:ident;) => {
        $(#[doc = $help])*
        #[kit_class($base, lookout)]
        pub struct $class {
            /// The stats that its hits go to. Several hurtboxes may share them. When empty, those of the
            /// creature that it is a part of.
            #[property(at = exposure().stats)]
            stats: Link<CombatStats>,
            /// Scales harm before anything else: 2 for a head, 0.5 for a tail.
            #[property(at = exposure().multiplier, max = 100.0, unit = "x")]
            multiplier: f64,
            own: Own<Exposure>,
        }

        #[kit_api]
        impl $class {
            /// Passes a `CombatHit` on to `stats`, as for a ray, and returns the health really lost.
            #[func(gd_self)]
            fn take_hit(
                this: Gd<Self>,
                hit: Variant,
                #[opt(default = Optional::default())] source: Optional,
            ) -> i64 {
                let exposure = this.bind().exposure().clone();
                exposure.take_hit::<Self>(&hit, source).unwrap_or(0)
            }
        }

        impl $class {
            fn exposure(&self) -> MutexGuard<'_, Exposure> {
                self.own.lock()
            }
        }

        impl Kit for $class {
            fn notice(&mut self, notice: Notice, out: Outbox<Self>) {
                area::find_overlaps_again(notice, out);
            }

            fn settle(&mut self, out: Outbox<Self>) {
                self.own.list(out.id);
                self.exposure().stats.find_own(&self.core);
            }

            fn adjust_property(&self, property: &mut PropertyInfo) {
                self.exposure().stats.store_only_if_set(property, "stats");
            }

            fn warnings(&self) -> PackedStringArray {
                let hurtbox = self.to_gd().upcast();
                let has_stats = self.exposure().stats.is_set_or_found(&hurtbox);
                warnings::of_hurtbox(&hurtbox, has_stats)
            }
        }
    };
}

hurtbox! {
    /// Where a `CombatStats` can be hit in 2D.
    ///
    /// Give it a shape, and put it on a collision layer that is in the mask of a `CombatHitbox2D`.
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
    /// Where a `CombatStats` can be hit in 3D.
    ///
    /// Give it a shape, and put it on a collision layer that is in the mask of a `CombatHitbox3D`.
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
