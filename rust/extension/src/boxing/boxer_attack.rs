use crate::kit::prelude::*;
use arcade_rules::boxing::{Attack, Interrupt};
use godot::classes::AudioStream;

/// One attack of a `BoxerProfile`: its tell, its timing, what avoids it and what it leaves open.
///
/// ```gdscript
/// var hook := BoxerAttack.new()
/// hook.attack_name = "hook"
/// hook.dodge_left = false
/// var profile := BoxerProfile.new()
/// profile.attacks = [hook]
/// ```
#[kit_class(Resource)]
pub struct BoxerAttack {
    /// What patterns call it.
    #[property(at = attack.name)]
    attack_name: String,
    /// From the tell to the blow. Under about 0.3 s, few people can react.
    #[property(at = attack.wind_up, min = 0.02, max = 10.0, unit = "s")]
    wind_up: f64,
    /// What it takes from the player when it lands.
    #[property(at = attack.damage, max = 9999, unit = "sp")]
    damage: i64,
    /// Above 1 it is a flurry, which ends with the first blow that lands.
    #[property(at = attack.hits, min = 1, max = 20, unit = "blows")]
    hits: i64,
    /// Between the blows of a flurry.
    #[property(at = attack.hit_gap, min = 0.02, max = 2.0, unit = "s")]
    hit_gap: f64,
    /// The animation of the wind-up, from the profile's frames.
    #[property(at = attack.tell_pose, group = "Looks")]
    tell_pose: String,
    /// The animation of the blow.
    #[property(at = attack.strike_pose)]
    strike_pose: String,
    /// Played as the wind-up begins.
    #[property]
    tell_sound: Option<Gd<AudioStream>>,
    /// Whether a dodge to the left avoids it.
    #[property(at = attack.dodge_left, group = "Defences")]
    dodge_left: bool,
    /// Whether a dodge to the right avoids it.
    #[property(at = attack.dodge_right)]
    dodge_right: bool,
    /// Whether a duck avoids it.
    #[property(at = attack.duck)]
    duck: bool,
    /// Whether a block stops it.
    #[property(at = attack.block)]
    block: bool,
    /// What each blocked blow still takes. It never drops the player.
    #[property(at = attack.block_damage, max = 9999, unit = "sp")]
    block_damage: i64,
    /// Which punches cut the wind-up short and earn a star: `"any"`, `"high"`, `"low"` or `"never"`.
    #[property(at = attack.interrupt, choice)]
    interrupt: Interrupt,
    /// How long he stays startled after a miss, if nothing hits him.
    #[property(at = attack.opening, max = 10.0, unit = "s", group = "Opening")]
    opening: f64,
    /// How many hits a quick counter gets; a slower one gets fewer.
    #[property(at = attack.opening_hits, max = 20, unit = "hits")]
    opening_hits: i64,
    /// Whether blocking all of it leaves him tired and open.
    #[property(at = attack.opens_when_blocked)]
    opens_when_blocked: bool,
    pub(super) attack: Attack,
}

impl Kit for BoxerAttack {}
