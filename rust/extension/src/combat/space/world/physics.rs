//! The engine's own queries, in 2D and 3D.

use super::super::vectors::Vector;
use crate::kit::prelude::*;
use arcade_rules::combat::space::{Aabb, Dimension, Vec3};
use godot::classes::*;

/// A box with no thickness is refused.
const LEAST_SIZE: f32 = 0.01;

pub(super) trait Physics {
    /// The engine gives a world's state only while it may be asked.
    fn open(&mut self, world: InstanceId) -> bool;

    fn exclude(&mut self, from_rays: &Array<Rid>, from_areas: &Array<Rid>);

    /// Empty if it meets no body.
    fn ray(&mut self, from: Vec3, to: Vec3, mask: u32) -> VarDictionary;

    fn point_of(&self, position: &Variant) -> Vec3;

    fn bodies_in(&mut self, area: &Aabb, mask: u32, most: i32) -> Array<VarDictionary>;

    /// At least as many as there are shapes of any kind in the area, up to `most`.
    fn count_contacts(&mut self, area: &Aabb, most: i32) -> usize;
}

pub(super) fn new(dimension: Dimension) -> Box<dyn Physics> {
    match dimension {
        Dimension::Flat => Box::new(Physics2D::new()),
        Dimension::Solid => Box::new(Physics3D::new()),
    }
}

macro_rules! physics {
    ($name:ident: $vector:ty, $transform:ty, $world:ty, $state:ty, $ray:ty, $overlap:ty, $shape:ty) => {
        struct $name {
            state: Option<Gd<$state>>,
            ray: Gd<$ray>,
            ray_mask: u32,
            bodies: Gd<$overlap>,
            everything: Gd<$overlap>,
            shape: Gd<$shape>,
        }

        impl $name {
            fn new() -> Self {
                let (mut ray, shape) = (<$ray>::new_gd(), <$shape>::new_gd());
                let [mut bodies, mut everything] = [(); 2].map(|()| <$overlap>::new_gd());
                ray.set_hit_from_inside(true);
                bodies.set_shape(&shape);
                everything.set_shape(&shape);
                everything.set_collide_with_areas(true);
                Self {
                    state: None,
                    ray_mask: ray.get_collision_mask(),
                    ray,
                    bodies,
                    everything,
                    shape,
                }
            }

            fn cover(&mut self, area: &Aabb) -> $transform {
                self.shape.set_size(<$vector>::from_rules(area.extents() + LEAST_SIZE));
                <$transform>::IDENTITY.translated(<$vector>::from_rules(area.center()))
            }

            fn state(&self) -> &Gd<$state> {
                self.state.as_ref().expect("it was opened")
            }
        }

        impl Physics for $name {
            fn open(&mut self, world: InstanceId) -> bool {
                let world = Gd::<$world>::try_from_instance_id(world).ok();
                self.state = world.and_then(|world| world.get_direct_space_state());
                self.state.is_some()
            }

            fn exclude(&mut self, from_rays: &Array<Rid>, from_areas: &Array<Rid>) {
                self.ray.set_exclude(from_rays);
                self.bodies.set_exclude(from_areas);
            }

            fn ray(&mut self, from: Vec3, to: Vec3, mask: u32) -> VarDictionary {
                let ray = &mut *self.ray;
                if std::mem::replace(&mut self.ray_mask, mask) != mask {
                    ray.set_collision_mask(mask);
                }
                ray.set_from(<$vector>::from_rules(from));
                ray.set_to(<$vector>::from_rules(to));
                self.state.as_mut().expect("it was opened").intersect_ray(&self.ray)
            }

            fn point_of(&self, position: &Variant) -> Vec3 {
                position.to::<$vector>().to_rules()
            }

            fn bodies_in(&mut self, area: &Aabb, mask: u32, most: i32) -> Array<VarDictionary> {
                let transform = self.cover(area);
                self.bodies.set_transform(transform);
                self.bodies.set_collision_mask(mask);
                self.state().clone().intersect_shape_ex(&self.bodies).max_results(most).done()
            }

            fn count_contacts(&mut self, area: &Aabb, most: i32) -> usize {
                let transform = self.cover(area);
                self.everything.set_transform(transform);
                self.state()
                    .clone()
                    .collide_shape_ex(&self.everything)
                    .max_results(most)
                    .done()
                    .len()
                    / 2
            }
        }
    };
}

physics!(Physics2D: Vector2, Transform2D, World2D, PhysicsDirectSpaceState2D,
    PhysicsRayQueryParameters2D, PhysicsShapeQueryParameters2D, RectangleShape2D);
physics!(Physics3D: Vector3, Transform3D, World3D, PhysicsDirectSpaceState3D,
    PhysicsRayQueryParameters3D, PhysicsShapeQueryParameters3D, BoxShape3D);
