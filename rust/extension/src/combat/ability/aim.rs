//! What an ability is used on.

use super::mount::Stance;
use crate::combat::boxes::HurtboxData;
use crate::combat::space::vectors;
use crate::combat::space::world::Enemies;
use crate::combat::{Place, StatsHandle};
use crate::kit::{Optional, Shared, prelude::*};
use arcade_rules::combat::StoredAim;
use arcade_rules::combat::space::{Dimension, Vec3};

/// In metres. A point this near the height of its user's feet is on his ground.
const GROUND: f32 = 0.25;

#[derive(Clone, Default)]
pub(super) struct Aim {
    pub creature: Option<StatsHandle>,
    /// Or where that creature was as the cast began.
    pub point: Option<Vec3>,
    /// From a state. That creature may be spawned later.
    loaded_path: Option<String>,
}

impl Stance {
    /// Its length is 1.
    pub fn heading(&self, aim: &Aim) -> Vec3 {
        let Some(mut goal) = aim.place(self.dimension) else { return self.forward };
        if aim.creature.is_none() && self.feet.is_some_and(|feet| (goal.y - feet).abs() <= GROUND) {
            goal.y = self.origin.y;
        }
        (goal - self.origin).try_normalize().unwrap_or(self.forward)
    }

    /// A reach of 0 is any, and so is any between those who have no place.
    pub fn reaches(&self, creature: &StatsHandle, reach: f64) -> bool {
        let distance = || Enemies::distance_to(creature.id(), self.origin, self.dimension);
        reach == 0.0
            || !self.has_place
            || distance().is_none_or(|distance| distance <= reach as f32)
    }
}

impl Aim {
    pub fn at(creature: StatsHandle, dimension: Dimension) -> Self {
        let point = Enemies::centre_of(creature.id(), dimension);
        Self { creature: Some(creature), point, loaded_path: None }
    }

    pub fn at_point(point: Vec3) -> Self {
        Self { point: Some(point), ..Self::default() }
    }

    /// The `target` argument of a method of `T`.
    pub fn argument<T: GodotClass>(target: Optional, dimension: Dimension) -> Option<Self> {
        let Some(target) = target.0 else { return Some(Self::default()) };
        let point = match (target.get_type(), dimension) {
            (VariantType::VECTOR2 | VariantType::VECTOR2I, Dimension::Flat) => {
                vectors::point::<T>("target", target.try_to_relaxed::<Vector2>().ok()?)
            }
            (VariantType::VECTOR3 | VariantType::VECTOR3I, Dimension::Solid) => {
                vectors::point::<T>("target", target.try_to_relaxed::<Vector3>().ok()?)
            }
            (VariantType::OBJECT, _) if !target.booleanize() && !kit::is_freed(&target) => {
                return Some(Self::default());
            }
            (VariantType::OBJECT, _) => {
                return Self::at_node::<T>(kit::object::<T, Node>("target", &target)?, dimension);
            }
            _ => {
                let vector = dimension.choose("Vector2", "Vector3");
                kit::refuse::<T>(
                    "target",
                    format!("must be a creature, a {vector} or null, not {target}"),
                );
                None
            }
        };
        point.map(Self::at_point)
    }

    /// A creature by its stats, its body or a hurtbox. Any other node stands for its position.
    fn at_node<T: GodotClass>(node: Gd<Node>, dimension: Dimension) -> Option<Self> {
        let id = node.instance_id();
        let of_hurtbox =
            || StatsHandle::find(Shared::<HurtboxData>::find(id)?.with(|data| data.stats)?);
        let own = node
            .clone()
            .try_cast()
            .ok()
            .map(|stats: Gd<crate::combat::CombatStats>| Shared::of(&stats));
        if let Some(stats) = own.or_else(of_hurtbox).or_else(|| StatsHandle::of_source(id)) {
            return Some(Self::at(stats, dimension));
        }
        let place = Place::own(node).filter(|place| place.dimension() == dimension);
        let place =
            kit::argument::<T, _>("target", place.ok_or("must have stats or a position".into()))?;
        vectors::point::<T>("target", place.point).map(Self::at_point)
    }

    pub fn living_creature(&self) -> Option<&StatsHandle> {
        self.creature.as_ref().filter(|stats| stats.is_alive() && kit::is_id_in_reach(stats.id()))
    }

    pub fn place(&self, dimension: Dimension) -> Option<Vec3> {
        let now =
            self.living_creature().and_then(|stats| Enemies::centre_of(stats.id(), dimension));
        now.or(self.point)
    }

    pub fn stored(&self, ability: &Gd<Node>) -> StoredAim {
        let path = self.creature.as_ref().and_then(|stats| stats.path_from(ability));
        StoredAim { creature: path.or(self.loaded_path.clone()), point: self.point.map(Vec3::into) }
    }

    pub fn restored(stored: StoredAim) -> Self {
        Self { creature: None, point: stored.point.map(Vec3::from), loaded_path: stored.creature }
    }

    pub fn find_loaded(&mut self, ability: InstanceId) {
        if let Some(found) =
            self.loaded_path.as_ref().and_then(|path| StatsHandle::at(ability, path))
        {
            (self.creature, self.loaded_path) = (Some(found), None);
        }
    }
}
