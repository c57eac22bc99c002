use super::data::{Launch, SpaceData, SpaceHandle};
use super::painter::SharedPainter;
use super::queries::{self, Masks, Query, Results};
use super::vectors::{self, Vector};
use super::{CombatProjectile, Shooter, level};
use crate::combat::hits::CombatResult;
use crate::combat::{CombatHit, CombatStats, Source};
use crate::files::Saved;
use crate::files::made::MadeOnDemand;
use crate::kit::{Activity, Optional, Shared, prelude::*};
use arcade_rules::combat::Cause;
use arcade_rules::combat::space::{MAX_COORDINATE, SpaceState};

macro_rules! space {
    ($(#[doc = $help:tt])* pub struct $class:ident extends $base:ident with $vector:ident;) => {
        $(#[doc = $help])*
        #[kit_class($base, saved, data = SpaceData)]
        pub struct $class {
            /// The collision layers of the hurtboxes that `ray` and `burst` can hit. A projectile
            /// has its own mask.
            #[property(at = masks.targets, layers)]
            target_mask: i64,
            /// The collision layers of the walls that block `ray` and `burst`. A projectile has its
            /// own mask.
            #[property(at = masks.walls, layers)]
            wall_mask: i64,
            /// If `true`, shots move in every physics frame. If `false`, they move only when you
            /// call `advance`.
            #[property(at = core.auto_advance)]
            auto_advance: bool,
            masks: Masks,
            told_running: Watch<bool>,
            pub(super) painter: SharedPainter,
        }

        #[kit_api]
        impl $class {
            /// Emitted when shots are fired in this space, including by an ability or a trigger. It
            /// is emitted once for all the shots of a projectile's `count`.
            #[signal]
            fn launched(projectile: Gd<CombatProjectile>, position: $vector);
            /// Emitted when a shot, a ray or a burst deals a hit that is not refused.
            #[signal]
            fn landed(result: Gd<CombatResult>);
            /// Emitted when a shot ends. `reason` is `"hit"`, `"wall"` or `"expired"`.
            #[signal]
            fn ended(position: $vector, reason: GString);
            /// Emitted when a ray is cast, including by an ability. `to` is where it stopped. Use
            /// it to draw the beam.
            #[signal]
            fn traced(from: $vector, to: $vector);
            /// Emitted when there is a burst, including one from a shot, an ability or a trigger.
            /// Use it to show the explosion.
            #[signal]
            fn blasted(position: $vector, radius: f64);

            /// Fires a `CombatProjectile` from the global position `from`, and returns the number
            /// of shots fired. `attacker` is the source of their hits, and they never hit it. If
            /// there would be more than 100,000 shots in flight, it fires none and logs one error.
            #[func(gd_self)]
            fn fire(
                this: Gd<Self>,
                projectile: Variant,
                from: $vector,
                direction: $vector,
                #[opt(default = Optional::default())] attacker: Optional,
            ) -> i64 {
                let Some(projectile) = CombatProjectile::argument::<Self>(&projectile) else { return 0 };
                let Some(from) = vectors::point::<Self>("from", from) else { return 0 };
                let Some(heading) = vectors::direction::<Self>("direction", direction) else { return 0 };
                let Some(source) = Source::named::<Self>("attacker", attacker) else { return 0 };
                let launch = Launch { from, heading, quarry: None, cause: Cause::Attack };
                let count = Shared::of(&this).fire(&projectile, Shooter::of(source), launch);
                kit::flush();
                count
            }

            /// Deals a `CombatHit` instantly to the first creature on the line between two global
            /// positions, and to `pierce` more creatures behind it. The ray passes through
            /// creatures that refuse the hit, and stops at a wall. Returns a `CombatResult` for
            /// each creature that it reached, nearest first.
            #[func(gd_self)]
            fn ray(
                this: Gd<Self>,
                hit: Variant,
                from: $vector,
                to: $vector,
                #[opt(default = Optional::default())] attacker: Optional,
                #[opt(default = 0)] pierce: i64,
            ) -> Array<Gd<CombatResult>> {
                Self::ask(this, &hit, attacker, |query, results| {
                    let (from, to) = (vectors::point::<Self>("from", from)?, vectors::point::<Self>("to", to)?);
                    query.ray(from, to, kit::amount::<Self>("pierce", pierce)?, Some(results));
                    Some(())
                })
            }

            /// Deals a `CombatHit` instantly to each creature that has a hurtbox within `radius` of
            /// the global position `at`, unless it is behind a wall. Returns a `CombatResult` for
            /// each creature, nearest first.
            #[func(gd_self)]
            fn burst(
                this: Gd<Self>,
                hit: Variant,
                at: $vector,
                radius: f64,
                #[opt(default = Optional::default())] attacker: Optional,
            ) -> Array<Gd<CombatResult>> {
                Self::ask(this, &hit, attacker, |query, results| {
                    let at = vectors::point::<Self>("at", at)?;
                    let radius = kit::quantity::<Self>("radius", radius)? as f32;
                    query.burst(at, radius.min(MAX_COORDINATE), Some(results));
                    Some(())
                })
            }

            /// Returns the stats of the living creature nearest to `at` that is not `attacker` and
            /// not on its team, or `null` if there is none within `radius`. Distance is measured to
            /// the edge of a hurtbox, and walls are ignored. A `radius` of 0 means any distance.
            #[func(gd_self)]
            fn nearest_enemy(
                this: Gd<Self>,
                at: $vector,
                radius: f64,
                #[opt(default = Optional::default())] attacker: Optional,
            ) -> Option<Gd<CombatStats>> {
                let at = vectors::point::<Self>("at", at)?;
                let radius = kit::quantity::<Self>("radius", radius)?;
                let shooter = Shooter::of(Source::named::<Self>("attacker", attacker)?);
                let found = queries::nearest_enemy(this.instance_id(), $vector::DIMENSION, at, radius, &shooter);
                kit::flush();
                Gd::try_from_instance_id(found?.id()).ok()
            }

            /// Returns the number of shots in flight.
            #[func(gd_self)]
            fn get_count(this: Gd<Self>) -> i64 {
                Shared::of(&this).with(|data| data.flight.count() as i64)
            }

            /// Removes all shots. They do not explode, and `ended` is not emitted.
            #[func(gd_self)]
            fn clear(this: Gd<Self>) {
                change(this, |this, _| this.data.clear());
            }

            /// Advances this node's time by `seconds`, in steps of 1/60 second. The signals of each
            /// hit are emitted before the next hit happens.
            #[func(gd_self)]
            fn advance(this: Gd<Self>, seconds: f64) {
                Shared::of(&this).note_replaced_shots();
                kit::advance(this, seconds);
            }
        }

        impl $class {
            fn ask(
                this: Gd<Self>,
                hit: &Variant,
                attacker: Optional,
                run: impl FnOnce(Query, &mut Results) -> Option<()>,
            ) -> Results {
                let mut results = Results::new();
                let source = Source::named::<Self>("attacker", attacker);
                if let Some(hit) = source.and_then(|source| CombatHit::read_argument::<Self>(hit, source)) {
                    let (node, masks) = (this.instance_id(), this.bind().masks);
                    let (space, shooter) = (Some(Shared::of(&this)), Shooter::of(hit.source.clone()));
                    if !shooter.is_remote(node) {
                        run(Query { node, dimension: $vector::DIMENSION, space, shooter, hit, masks }, &mut results);
                    }
                }
                kit::flush();
                results
            }
        }

        impl Kit for $class {
            fn notice(&mut self, notice: Notice, out: Outbox<Self>) {
                level::note_space(notice, out.id, $vector::DIMENSION);
            }

            fn catch_up(&mut self) {
                self.data.with(|data| data.flight.dimension = $vector::DIMENSION);
            }

            fn adjust_property(&self, property: &mut PropertyInfo) {
                vectors::show_layers_of(property, || $vector::DIMENSION);
            }

            fn settle(&mut self, _: Outbox<Self>) {
                let is_in_game = !matches!(self.core.activity, Activity::Outside | Activity::Edited);
                self.data.with(|data| data.is_in_game = is_in_game);
                if is_in_game && self.told_running.changed(self.core.runs_by_itself()) {
                    self.data.note_replaced_shots();
                }
            }
        }

        impl Saved for $class {
            type State = SpaceState;

            fn state(&self) -> SpaceState {
                SpaceHandle::state(&self.data)
            }

            fn restore(&mut self, state: SpaceState) {
                self.catch_up();
                SpaceHandle::restore(&self.data, state);
            }
        }

        impl MadeOnDemand for $class {
            fn make() -> Gd<Node> {
                level::new_space($vector::DIMENSION)
            }

            fn reset(node: Gd<Node>) {
                kit::rewind(&mut node.cast::<Self>(), |space| space.data.clear());
            }
        }
    };
}

space! {
    /// Moves and draws all the projectiles of a 2D level without a node for each, and deals ray and
    /// burst (area-of-effect) hits.
    ///
    /// A `CombatAbility` finds its level's space, or creates one. To fire a `CombatProjectile`
    /// yourself, call `fire`.
    ///
    /// A shot is checked along its whole path, so it hits at any speed and at any distance. It hits
    /// the nearest creature first, each creature once, and never through a wall. Targets are the
    /// `CombatHurtbox2D` nodes in the same world. Walls are physics bodies and tile maps, but never
    /// a creature's body. Damage passes through the attacker's team, and healing reaches only that
    /// team.
    ///
    /// ```gdscript
    /// var space := CombatSpace2D.new()
    /// add_child(space)
    /// var target := CombatHurtbox2D.new()
    /// target.add_child(CombatStats.new())
    /// target.add_child(CollisionShape2D.new())
    /// target.get_child(1).shape = CircleShape2D.new()
    /// target.position.x = 100.0
    /// add_child(target)
    /// var bolt := CombatProjectile.new()
    /// bolt.hit = CombatHit.new()
    /// space.fire(bolt, Vector2.ZERO, Vector2.RIGHT)
    /// await space.landed
    /// print(target.stats.health)  # 90
    /// ```
    pub struct CombatSpace2D extends Node2D with Vector2;
}

space! {
    /// Moves and draws all the projectiles of a 3D level without a node for each, and deals ray and
    /// burst (area-of-effect) hits.
    ///
    /// A `CombatAbility` finds its level's space, or creates one. To fire a `CombatProjectile`
    /// yourself, call `fire`.
    ///
    /// A shot is checked along its whole path, so it hits at any speed and at any distance. It hits
    /// the nearest creature first, each creature once, and never through a wall. Targets are the
    /// `CombatHurtbox3D` nodes in the same world. Walls are physics bodies and grid maps, but never
    /// a creature's body. Damage passes through the attacker's team, and healing reaches only that
    /// team.
    ///
    /// ```gdscript
    /// var space := CombatSpace3D.new()
    /// add_child(space)
    /// var target := CombatHurtbox3D.new()
    /// target.add_child(CombatStats.new())
    /// target.add_child(CollisionShape3D.new())
    /// target.get_child(1).shape = SphereShape3D.new()
    /// target.position.z = -10.0
    /// add_child(target)
    /// var results := space.ray(CombatHit.new(), Vector3.ZERO, Vector3.FORWARD * 50.0)
    /// print(results[0].lost)  # 10
    /// ```
    pub struct CombatSpace3D extends Node3D with Vector3;
}
