//! What the shots of a volley carry, and how they see their world.

use super::combat_projectile::Look;
use super::world::{Enemies, Seeker, World};
use super::{CombatProjectile, Shooter};
use crate::combat::{CombatHit, PendingHit, Source, StatsHandle, designs};
use crate::kit::{Sealed, prelude::*};
use arcade_rules::combat::space::{
    Aabb, Boost, Creature, Dimension, Flight, Grid, Hurtbox, Piece, Projectile, Sides,
    StoredProjectile, StoredVolley, Surroundings, Targets, Vec3, Verdict, Volley, Walls,
};
use arcade_rules::combat::{Cause, Sheet};
use std::collections::BTreeMap;

#[derive(Clone)]
pub struct Payload {
    /// The projectile, and its revision.
    pub design: (InstanceId, u64),
    pub look: Look,
    /// Kept alive, for the results that name it.
    pub _resource: Option<Sealed<Gd<CombatHit>>>,
    pub hit: Option<PendingHit>,
    pub shooter: Shooter,
    /// The path to his stats, from a state.
    pub loaded_attacker: Option<String>,
}

impl Payload {
    /// For a shot that is only seen.
    pub fn harmless(projectile: &Sealed<Gd<CombatProjectile>>) -> Self {
        Self {
            design: (projectile.id(), 0),
            look: projectile.data().with(|data| data.look.clone()),
            _resource: None,
            hit: None,
            shooter: Shooter::default(),
            loaded_attacker: None,
        }
    }

    pub fn sides(&self) -> Option<Sides> {
        Some(Sides::of_hit(self.shooter.team, &self.hit.as_ref()?.numbers))
    }

    /// Whether a shot with this hit would do just the same.
    pub fn deals(&self, hit: Option<&PendingHit>) -> bool {
        let (Some(own), Some(new)) = (&self.hit, hit) else {
            return self.hit.is_none() && hit.is_none();
        };
        let item = |hit: &PendingHit| hit.item.as_ref().map(Sealed::id);
        own.numbers == new.numbers
            && (own.offence, own.source_team, own.cause)
                == (new.offence, new.source_team, new.cause)
            && own.damage_type == new.damage_type
            && own.scaling() == new.scaling()
            && item(own) == item(new)
            && own.statuses.iter().map(Sealed::id).eq(new.statuses.iter().map(Sealed::id))
            && own.sheet.iter().zip(&new.sheet).all(|(own, new)| own.is_copy_of(new))
    }

    pub fn judge(&self, creature: Creature) -> Verdict {
        let stats = StatsHandle::find(InstanceId::from_i64(creature));
        let (Some(stats), Some(hit), Some(sides)) = (stats, &self.hit, self.sides()) else {
            return Verdict::Ignores;
        };
        stats.read(|stats| match stats.refusal(hit) {
            _ if !sides.include(stats) => Verdict::Ignores,
            Some(_) => Verdict::Refuses,
            None => Verdict::Takes,
        })
    }

    pub fn stored(&self, numbers: Projectile, boost: Boost, space: &Gd<Node>) -> StoredVolley {
        let attacker = self.shooter.stats.as_ref().and_then(|stats| stats.path_from(space));
        let hit = self.hit.as_ref();
        let projectile = StoredProjectile { numbers, hit: hit.map(designs::of_pending_hit) };
        StoredVolley {
            origin: CombatProjectile::origin_of(self.design.0, &projectile),
            projectile,
            boost,
            source: self.shooter.source.stored(space),
            attacker: attacker.or(self.loaded_attacker.clone()),
            team: self.shooter.team,
            offence: hit.and_then(|hit| hit.offence),
            attributes: hit.and_then(|hit| hit.sheet.as_ref()).map(Sheet::values),
            is_triggered: hit.is_some_and(|hit| hit.cause == Cause::Trigger),
        }
    }

    pub fn restored(stored: &mut StoredVolley) -> Self {
        let origin = stored.origin.as_ref();
        let today = origin.and_then(|origin| CombatProjectile::today(&stored.projectile, origin));
        let projectile = today.unwrap_or_else(|| CombatProjectile::described(&stored.projectile));
        stored.projectile = projectile.data().stored();
        let (look, resource) = projectile.data().with(|data| (data.look.clone(), data.hit.clone()));
        let source = Source::restored(stored.source.clone());
        let hit = resource.as_ref().map(|resource| {
            let mut hit = resource.data().read(source.clone());
            hit.source_team = Some(stored.team);
            hit.offence = stored.offence;
            hit.sheet = stored.attributes.as_deref().map(Sheet::with_values);
            hit.cause = if stored.is_triggered { Cause::Trigger } else { Cause::Attack };
            hit
        });
        let shooter = Shooter { source, team: stored.team, ..Shooter::default() };
        Self {
            design: (projectile.id(), 0),
            look,
            _resource: resource,
            hit,
            shooter,
            loaded_attacker: stored.attacker.clone(),
        }
    }

    /// One whom a state names.
    pub fn find_shooter(&mut self, space: InstanceId) {
        let shooter = &mut self.shooter;
        shooter.source = shooter.source.clone().found_from(space);
        shooter.node = shooter.source.object_id();
        if let Some(path) = self.loaded_attacker.take() {
            shooter.stats = StatsHandle::at(space, &path);
        }
        self.hit.iter_mut().for_each(|hit| hit.source = shooter.source.clone());
    }
}

/// A world for one tick.
pub struct View<'a, W> {
    dimension: Dimension,
    targets: &'a Targets,
    walls: &'a mut W,
    enemies: &'a mut Enemies,
    /// Of the quarries, since many shots follow the same one.
    places: BTreeMap<Creature, Option<Vec3>>,
}

pub fn tick(flight: &mut Flight<Payload>, world: &mut World) {
    let World { dimension, targets, walls, enemies, .. } = world;
    flight.tick(
        targets,
        &mut View { dimension: *dimension, targets, walls, enemies, places: BTreeMap::new() },
    );
}

impl<W: Walls> Walls for View<'_, W> {
    fn first(&mut self, from: Vec3, to: Vec3, mask: u32) -> Option<f32> {
        self.walls.first(from, to, mask)
    }

    fn any_in(&mut self, area: &Aabb, mask: u32) -> bool {
        self.walls.any_in(area, mask)
    }

    #[inline]
    fn known(&mut self, reach: f32) -> Option<&Grid> {
        self.walls.known(reach)
    }

    fn is_crowded(&mut self, area: &Aabb) -> bool {
        self.walls.is_crowded(area)
    }
}

impl<W: Walls> Surroundings<Payload> for View<'_, W> {
    fn hurtbox(&mut self, piece: &Piece, volley: &Volley<Payload>) -> Option<Hurtbox> {
        volley.payload.shooter.touch(piece, volley.ballistics.target_mask, volley.payload.sides()?)
    }

    fn follow(&mut self, quarry: Creature) -> Option<Vec3> {
        *self.places.entry(quarry).or_insert_with(|| {
            let stats = StatsHandle::find(InstanceId::from_i64(quarry))?;
            stats.with(|data| data.team_in_play())?;
            Enemies::centre_of(stats.id(), self.dimension)
        })
    }

    fn choose_quarry(
        &mut self,
        from: Vec3,
        volley: &Volley<Payload>,
        struck: &[Creature],
    ) -> Option<Creature> {
        let Payload { shooter, .. } = &volley.payload;
        let sides = volley.payload.sides()?.aimed();
        let can_be_hit = |stats: &StatsHandle, piece: &Piece, is_of_hurtbox: bool| {
            let is_new = !struck.contains(&stats.id().to_i64());
            is_new
                && is_of_hurtbox
                && shooter.target(piece, volley.ballistics.target_mask, sides).is_some()
        };
        let seeker = Seeker::new(from, 0.0, sides);
        Some(self.enemies.nearest(self.targets, &seeker, can_be_hit)?.id().to_i64())
    }
}
