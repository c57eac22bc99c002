use super::catalogue;
use crate::combat::hits::{CombatHit, HitData};
use crate::combat::statuses::catalogue as statuses;
use crate::combat::{PendingHit, Source, Stats};
use crate::files::origin;
use crate::kit::{Sealed, Shared, SharedData, prelude::*};
use arcade_rules::combat::Name;
use arcade_rules::combat::space::Boost;
use arcade_rules::combat::space::{Projectile, StoredProjectile};
use godot::classes::{Material, Mesh, Texture2D};
use smart_default::SmartDefault;

/// Describes a projectile, such as a bullet, an arrow or a grenade, that flies without a node of
/// its own.
///
/// Assign it to a `CombatAbility` or a `CombatTrigger`, or pass it to the `fire` method of a
/// `CombatSpace2D` or `CombatSpace3D`. Each projectile in flight is called a shot.
///
/// A shot keeps the values that this resource and its attacker had when it was fired. The
/// attacker's attributes `extra_shots`, `extra_pierce` and `area` change it. In 3D, distances are
/// in metres.
///
/// ```gdscript
/// var volley := CombatProjectile.new()
/// volley.hit = CombatHit.new()
/// volley.count = 5
/// volley.spread = 40.0
/// var space := CombatSpace2D.new()
/// add_child(space)
/// space.fire(volley, Vector2.ZERO, Vector2.RIGHT)
/// print(space.get_count())  # 5
/// ```
#[kit_class(Resource, data = ProjectileData)]
pub struct CombatProjectile {
    /// The name that identifies this projectile in saved games. If empty, it is identified by its
    /// values.
    #[property(at = data.numbers.id)]
    id: Name,
    /// The hit that a shot deals, once to each creature. If empty, the shot passes through all
    /// creatures.
    #[property(at = data.hit)]
    hit: Option<Sealed<Gd<CombatHit>>>,
    /// The speed of a shot. 0 means 300 pixels per second in 2D, and 20 metres per second in 3D.
    #[property(at = data.numbers.speed, max = Projectile::MAX_SPEED, unit = "px/s")]
    speed: f64,
    /// The radius within which a shot hits hurtboxes. 0 means 4 pixels in 2D, and 0.1 metres in 3D.
    /// A wall stops a shot only if the shot's centre would hit the wall.
    #[property(at = data.numbers.radius, max = Projectile::MAX_RADIUS, unit = "px")]
    radius: f64,
    /// How long a shot flies before it expires.
    #[property(at = data.numbers.seconds, max = Projectile::MAX_SECONDS, unit = "s")]
    seconds: f64,
    /// The number of creatures that a shot passes through. If 0, it ends at the first one that it
    /// hits. A creature that dodges is counted. Allies and invulnerable creatures are not.
    #[property(at = data.numbers.pierce, max = Projectile::MAX_PIERCE, unit = "targets")]
    pierce: i64,
    /// The number of shots fired at once.
    #[property(at = data.numbers.count, min = 1, max = Projectile::MAX_COUNT, unit = "shots")]
    count: i64,
    /// The total angle over which the shots of `count` are spread. 360 makes an evenly spaced ring.
    /// In 3D, the spread is horizontal.
    #[property(at = data.numbers.spread, max = 360.0, unit = "°")]
    spread: f64,
    /// The downward acceleration of a shot.
    #[property(at = data.numbers.gravity, min = -Projectile::MAX_SPEED, max = Projectile::MAX_SPEED, unit = "px/s²")]
    gravity: f64,
    /// How fast a shot turns towards its ability's target, or otherwise towards the nearest enemy
    /// that it has not hit yet. If 0, it does not turn.
    #[property(at = data.numbers.homing, max = Projectile::MAX_HOMING, unit = "°/s")]
    homing: f64,
    /// If above 0, a shot explodes when it hits a creature, hits a wall or expires. The explosion
    /// deals `hit` to every creature within this distance.
    #[property(at = data.numbers.burst_radius, max = Projectile::MAX_RADIUS, unit = "px")]
    burst_radius: f64,
    /// The collision layers of the hurtboxes that a shot can hit, in 2D or 3D.
    #[property(at = data.numbers.target_mask, layers, group = "Layers")]
    target_mask: i64,
    /// The collision layers of the physics bodies and tile maps that stop a shot. A creature's body
    /// never counts as a wall.
    #[property(at = data.numbers.wall_mask, layers)]
    wall_mask: i64,
    /// The image of a shot. It should point to the right. In 3D, it faces the camera and is as tall
    /// as the shot. With no texture and no `mesh`, a shot is drawn as a plain ball.
    #[property(at = data.look.texture, group = "Look")]
    texture: Option<Sealed<Gd<Texture2D>>>,
    /// The mesh of a shot. In 3D, its front should point along -Z.
    #[property(at = data.look.mesh)]
    mesh: Option<Sealed<Gd<Mesh>>>,
    /// The material of a shot: a canvas item material in 2D, or a spatial material in 3D.
    #[property(at = data.look.material)]
    material: Option<Sealed<Gd<Material>>>,
    /// Scales how a shot is drawn. It does not change what the shot hits.
    #[property(at = data.look.scale, max = 1000.0, unit = "x")]
    look_scale: f64,
    entry: catalogue::Entry,
}

#[derive(Clone, SmartDefault)]
pub struct Look {
    pub texture: Option<Sealed<Gd<Texture2D>>>,
    pub mesh: Option<Sealed<Gd<Mesh>>>,
    pub material: Option<Sealed<Gd<Material>>>,
    #[default(1.0)]
    pub scale: f64,
}

impl Look {
    /// Those with one key are drawn together.
    pub fn key(&self) -> [Option<InstanceId>; 3] {
        [
            self.texture.as_ref().map(Sealed::id),
            self.mesh.as_ref().map(Sealed::id),
            self.material.as_ref().map(Sealed::id),
        ]
    }
}

#[derive(Default)]
pub struct ProjectileData {
    pub numbers: Projectile,
    pub hit: Option<Sealed<Gd<CombatHit>>>,
    /// Of that hit, since looking it up is a good part of firing.
    pub hit_data: Option<Shared<HitData>>,
    pub look: Look,
    /// Rises with each change.
    pub revision: u64,
    is_from_state: bool,
}

impl SharedData for ProjectileData {
    type Owner = CombatProjectile;
}

impl ProjectileData {
    pub fn note_change(&mut self) {
        self.hit_data = self.hit.as_ref().map(Sealed::data);
        self.revision += 1;
    }
}

impl Shared<ProjectileData> {
    pub fn stored(&self) -> StoredProjectile {
        let (numbers, hit) = self.with(|data| (data.numbers.clone(), data.hit.clone()));
        StoredProjectile { numbers, hit: hit.map(|hit| hit.data().stored()) }
    }
}

impl CombatProjectile {
    /// The `projectile` argument of a method of `T`.
    pub fn argument<T: GodotClass>(given: &Variant) -> Option<Shared<ProjectileData>> {
        let listed = given.object_id_unchecked().and_then(Shared::find);
        listed.or_else(|| Some(Shared::of(&kit::object::<T, Self>("projectile", given)?)))
    }

    /// None unless a designer made it, and it still has the numbers of the shot.
    pub fn origin_of(projectile: InstanceId, shot: &StoredProjectile) -> Option<String> {
        let projectile = Gd::<Self>::try_from_instance_id(projectile).ok()?;
        let is_named = !shot.numbers.id.is_empty() && Shared::of(&projectile).stored() == *shot;
        is_named.then(|| origin::of(&projectile, || Self::originals(shot)))?
    }

    /// The designer's one that a state names.
    pub fn today(stored: &StoredProjectile, origin: &str) -> Option<Sealed<Gd<Self>>> {
        let is_unchanged = |each: &Gd<Self>| Shared::of(each).stored() == *stored;
        origin::today(origin, &Self::originals(stored), is_unchanged).map(Sealed::new)
    }

    /// Those with its id that no state made, the oldest first.
    fn originals(stored: &StoredProjectile) -> Vec<Gd<Self>> {
        let is_original = |each: &Gd<Self>| {
            Shared::of(each)
                .with(|data| !data.is_from_state && data.numbers.id == stored.numbers.id)
        };
        catalogue::all().into_iter().filter(is_original).take(origin::MAX_NAMESAKES).collect()
    }

    /// The one in memory that a state describes, or else a copy of it with the look of its namesake.
    pub fn described(stored: &StoredProjectile) -> Sealed<Gd<Self>> {
        let all = catalogue::all();
        if let Some(found) = all.iter().find(|each| Shared::of(each).stored() == *stored) {
            return Sealed::new(found.clone());
        }
        let id = &stored.numbers.id;
        let is_namesake = |each: &Shared<ProjectileData>| {
            !id.is_empty() && each.with(|data| data.numbers.id == *id)
        };
        let namesake = all.iter().map(Shared::of).find(is_namesake);
        let (look, known) = namesake
            .map(|each| each.with(|data| (data.look.clone(), data.hit.clone())))
            .unwrap_or_default();
        let hit = stored.hit.as_ref().map(|hit| CombatHit::among_or_new(known.as_slice(), hit));
        let copy = Self::new_gd();
        let values = ProjectileData {
            numbers: stored.numbers.clone(),
            hit,
            look,
            is_from_state: true,
            ..ProjectileData::default()
        };
        Shared::of(&copy).with(|data| {
            *data = values;
            data.note_change();
        });
        Sealed::new(copy)
    }
}

impl CombatProjectile {
    /// For the balance table: one for each shot.
    pub fn hits_of_volley(this: &Sealed<Gd<Self>>, shooter: &Stats) -> Vec<PendingHit> {
        let boost = Boost::of(shooter.sheet());
        let (hit, count) =
            this.data().with(|data| (data.hit_data.clone(), data.numbers.shots(&boost)));
        hit.map(|hit| vec![hit.read(Source::Nobody); count]).unwrap_or_default()
    }
}

impl Kit for CombatProjectile {
    fn settle(&mut self, out: Outbox<Self>) {
        self.entry.file(out.id);
        self.data.with(ProjectileData::note_change);
        statuses::note_part(out.id);
    }
}
