//! Takes the physics engine's bodies to their nodes at once.
//!
//! It would move a kinematic one only in its next step, and as a motion. So Areas would find it
//! where it was before the load, and a platform would throw off its riders.

use godot::classes::{
    Engine, PhysicsBody2D, PhysicsBody3D, PhysicsServer2D, PhysicsServer3D, physics_server_2d,
    physics_server_3d,
};
use godot::prelude::*;

const SYNC_TO_PHYSICS: &str = "sync_to_physics";

/// Whether the engine is sending signals such as `body_entered`, in which no body may change.
/// It counts a step before those, and the tree counts it after them.
pub fn are_locked(root: &Gd<Node>) -> bool {
    let engine = Engine::singleton();
    root.is_inside_tree()
        && engine.is_in_physics_frame()
        && root.get_tree().get_frame() < engine.get_physics_frames() as i64
}

/// An AnimatableBody follows the physics engine, and so would take back a new transform. Returns whether it did.
pub fn stop_following(body: &mut Gd<Node>) -> bool {
    let is_animatable = body.is_class("AnimatableBody2D") || body.is_class("AnimatableBody3D");
    let follows = is_animatable && body.get(SYNC_TO_PHYSICS).booleanize();
    if follows {
        body.set(SYNC_TO_PHYSICS, &false.to_variant());
    }
    follows
}

pub fn resume_following(mut body: Gd<Node>) {
    body.set(SYNC_TO_PHYSICS, &true.to_variant());
}

macro_rules! teleport {
    ($node:expr, $Body:ident, $Server:ident, $server:ident) => {
        if let Ok(body) = $node.clone().try_cast::<$Body>() {
            use $server::{BodyMode, BodyState};
            let (mut server, rid) = ($Server::singleton(), body.get_rid());
            let place = body.get_global_transform().to_variant();
            let is_kinematic = server.body_get_mode(rid) == BodyMode::KINEMATIC;
            if is_kinematic && server.body_get_state(rid, BodyState::TRANSFORM) != place {
                for mode in [BodyMode::STATIC, BodyMode::KINEMATIC] {
                    server.body_set_mode(rid, mode);
                    server.body_set_state(rid, BodyState::TRANSFORM, &place);
                }
            }
        }
    };
}

pub fn teleport(node: &Gd<Node>) {
    if node.is_inside_tree() {
        teleport!(node, PhysicsBody2D, PhysicsServer2D, physics_server_2d);
        teleport!(node, PhysicsBody3D, PhysicsServer3D, physics_server_3d);
    }
}
