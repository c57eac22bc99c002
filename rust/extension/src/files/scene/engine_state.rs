//! What play changes in the engine's own nodes: transforms, velocities, timers and animations.

use super::layout::Design;
use crate::files::json;
use crate::kit::prelude::*;
use godot::builtin::math::ApproxEq;
use godot::classes::{AnimationPlayer, Timer};
use serde_json::{Map, Value, json};

type Values = Map<String, Value>;

const TIME_LEFT: &str = "time_left";
const ANIMATION: &str = "animation";
const ON_FLOOR: &str = "on_floor";
const TRANSFORM: &str = "transform";
const GLOBAL_POSITION: &str = "global_position";

struct Property {
    key: &'static str,
    name: StringName,
    default: Variant,
}

#[derive(Clone, Copy, PartialEq)]
enum Player {
    Timer,
    Animation,
}

/// For one class.
pub struct EngineState {
    properties: Vec<Property>,
    player: Option<Player>,
    is_character: bool,
    /// It moves or counts down by itself.
    pub is_lively: bool,
}

impl EngineState {
    pub fn of(node: &Gd<Node>) -> Self {
        let (flat, solid) = (Vector2::ZERO.to_variant(), Vector3::ZERO.to_variant());
        let zero = 0.0.to_variant();
        let by_class = [
            ("Node2D", "position", &flat),
            ("Node2D", "rotation", &zero),
            ("Node2D", "scale", &Vector2::ONE.to_variant()),
            ("Node2D", "skew", &zero),
            ("Node3D", "position", &solid),
            ("Node3D", "basis", &Basis::IDENTITY.to_variant()),
            ("CharacterBody2D", "velocity", &flat),
            ("CharacterBody3D", "velocity", &solid),
            ("RigidBody2D", "linear_velocity", &flat),
            ("RigidBody2D", "angular_velocity", &zero),
            ("RigidBody3D", "linear_velocity", &solid),
            ("RigidBody3D", "angular_velocity", &solid),
            ("PathFollow2D", "progress", &zero),
            ("PathFollow3D", "progress", &zero),
            ("Timer", "wait_time", &1.0.to_variant()),
            ("Timer", "paused", &false.to_variant()),
        ];
        let own = by_class.into_iter().filter(|(class, ..)| node.is_class(*class));
        let property = |(_, key, default): (_, &'static str, &Variant)| Property {
            key,
            name: key.into(),
            default: default.clone(),
        };
        let properties = Vec::from_iter(own.map(property));
        let players = [("Timer", Player::Timer), ("AnimationPlayer", Player::Animation)];
        let player =
            players.into_iter().find(|(class, _)| node.is_class(*class)).map(|each| each.1);
        let has = |key: &str| properties.iter().any(|property| property.key == key);
        let is_character = has("velocity");
        let is_lively = is_character || has("linear_velocity") || player.is_some();
        Self { properties, player, is_character, is_lively }
    }

    pub fn is_empty(&self) -> bool {
        self.properties.is_empty() && self.player.is_none()
    }

    /// What differs from the design. For a placed node it adds where that is in the world, since a
    /// designer may give it another parent.
    pub fn capture(&self, node: &Gd<Node>, design: Option<&Design>, is_placed: bool) -> Values {
        let mut values = Values::new();
        let mut note = |key: &str, value: &Variant| {
            values.extend(json::from_data(value).ok().map(|value| (key.to_owned(), value)));
        };
        for property in &self.properties {
            let value = node.get(&property.name);
            if is_same(&value, property.designed(design)) {
                continue;
            }
            note(property.key, &value);
            if property.key == "position" && is_placed && node.is_inside_tree() {
                note(GLOBAL_POSITION, &node.get(GLOBAL_POSITION));
            }
        }
        if ["rotation", "scale", "skew"].iter().any(|part| values.contains_key(*part)) {
            values.extend(
                json::from_data(&node.get(TRANSFORM)).ok().map(|value| (TRANSFORM.into(), value)),
            );
        }
        if self.is_character && node.clone().call("is_on_floor", &[]).booleanize() {
            values.insert(ON_FLOOR.into(), true.into());
        }
        values.extend(self.playback(node).map(|(key, value)| (key.to_owned(), value)));
        values
    }

    fn playback(&self, node: &Gd<Node>) -> Option<(&str, Value)> {
        if self.player? == Player::Timer {
            let left = node.clone().cast::<Timer>().get_time_left();
            return (left > 0.0).then(|| (TIME_LEFT, left.into()));
        }
        let player = node.clone().cast::<AnimationPlayer>();
        player.is_playing().then(|| {
            let speed = player.get_playing_speed() / player.get_speed_scale();
            let name = player.get_current_animation().to_string();
            (ANIMATION, json!([name, player.get_current_animation_position(), speed]))
        })
    }

    /// Before `restore`, since an animation moves nodes, and starting a Timer sets its `wait_time`.
    pub fn resume(&self, node: &Gd<Node>, values: &Values) {
        match self.player.filter(|_| node.is_inside_tree()) {
            Some(Player::Timer) => resume_timer(node.clone().cast(), values.get(TIME_LEFT)),
            Some(Player::Animation) => resume_animation(node.clone().cast(), values.get(ANIMATION)),
            None => {}
        }
    }

    /// What is not among the values goes back to the design.
    pub fn restore(&self, node: &mut Gd<Node>, design: Option<&Design>, values: &Values) {
        for property in &self.properties {
            let saved = property.saved(values, property.key);
            let value = saved.as_ref().unwrap_or_else(|| property.designed(design));
            if !is_same(value, &node.get(&property.name)) {
                node.set(&property.name, value);
            }
        }
        values
            .get(TRANSFORM)
            .into_iter()
            .for_each(|saved| mend_rounding(node, &json::to_variant(saved)));
    }

    /// For a node that has another parent today.
    pub fn restore_global_position(&self, node: &mut Gd<Node>, values: &Values) {
        let position = self.properties.iter().find(|property| property.key == "position");
        let saved = position.and_then(|position| position.saved(values, GLOBAL_POSITION));
        if let Some(saved) = saved.filter(|_| node.is_inside_tree()) {
            node.set(GLOBAL_POSITION, &saved);
        }
    }

    /// Once all is in its place. Or else `is_on_floor` would be false for a frame.
    pub fn find_floor(&self, node: &mut Gd<Node>, values: &Values) {
        if self.is_character && values.contains_key(ON_FLOOR) && kit::is_in_play(node) {
            let position = node.get("position");
            node.call("apply_floor_snap", &[]);
            node.set("position", &position);
        }
    }
}

impl Property {
    fn designed<'a>(&'a self, design: Option<&'a Design>) -> &'a Variant {
        design.and_then(|design| design.property(&self.name)).unwrap_or(&self.default)
    }

    fn saved(&self, values: &Values, key: &str) -> Option<Variant> {
        let value = json::to_variant(values.get(key)?);
        (value.get_type() == self.default.get_type()).then_some(value)
    }
}

/// A scene file has more digits than a node keeps.
fn is_same(one: &Variant, other: &Variant) -> bool {
    let number = |value: &Variant| value.try_to_relaxed::<f64>().ok().map(|number| number as f32);
    if one.get_type() == VariantType::FLOAT { number(one) == number(other) } else { one == other }
}

/// A transform that was set whole differs in its last digits from one that is made of its parts.
fn mend_rounding(node: &Gd<Node>, saved: &Variant) {
    let (Ok(mut node), Ok(saved)) =
        (node.clone().try_cast::<Node2D>(), saved.try_to::<Transform2D>())
    else {
        return;
    };
    let present = node.get_transform();
    let exact = Transform2D { origin: present.origin, ..saved };
    if exact != present && exact.approx_eq(&present) {
        node.set_transform(exact);
    }
}

fn resume_timer(mut timer: Gd<Timer>, left: Option<&Value>) {
    match left.and_then(Value::as_f64).filter(|left| *left > 0.0) {
        Some(left) => timer.start_ex().time_sec(left).done(),
        None => timer.stop(),
    }
}

fn resume_animation(mut player: Gd<AnimationPlayer>, playing: Option<&Value>) {
    let saved = playing.and_then(|playing| {
        let name = playing[0].as_str().filter(|name| player.has_animation(*name))?;
        Some((name, playing[1].as_f64()?, playing[2].as_f64().unwrap_or(1.0)))
    });
    if let Some((name, position, speed)) = saved {
        player.play_ex().name(name).custom_blend(0.0).custom_speed(speed as f32).done();
        player.seek_ex(position).update(true).update_only(true).done();
    } else if player.is_playing() {
        // Stopped half way, it would leave a flash or an open hitbox behind.
        let end = player.get_current_animation_length();
        player.seek_ex(end).update(true).update_only(true).done();
        player.pause();
    }
}
