use crate::kit::prelude::*;
use arcade_rules::boxing::{Attack, AttackKind, Interrupt, SecretPunch};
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
    /// A `"blow"` comes when the wind-up ends. A `"feint"` comes only if the player dodges or ducks,
    /// and catches him as he returns. A `"charge"` is stopped by a timed body blow. A `"taunt"` does no harm.
    #[property(at = attack.kind, choice)]
    kind: AttackKind,
    /// From the tell to the blow. Under about 0.3 s, few people can react.
    #[property(at = attack.wind_up, min = 0.02, max = 10.0, unit = "s")]
    wind_up: f64,
    /// He holds the tell for a random time more, up to this long. Give such an attack a `swing`.
    #[property(at = attack.hold, max = 10.0, unit = "s")]
    hold: f64,
    /// The last part of the wind-up, in which `swing_pose` shows that the blow is on its way.
    #[property(at = attack.swing, max = 10.0, unit = "s")]
    swing: f64,
    /// How long before the blow `BoxingMatch.attack_imminent` warns of it. At 0 there is no warning.
    #[property(at = attack.flash, max = 10.0, unit = "s")]
    flash: f64,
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
    #[property(at = attack.looks.tell, group = "Looks")]
    tell_pose: String,
    /// The animation of the swing. When empty, the tell stays.
    #[property(at = attack.looks.swing)]
    swing_pose: String,
    /// The animation of the blow.
    #[property(at = attack.looks.strike)]
    strike_pose: String,
    /// What the tell looks like, for the coach: "He yawns".
    #[property]
    tell_text: GString,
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
    /// A dodge or a duck that would end up to this long before the blow lasts until it has passed.
    #[property(at = attack.dodge_grace, max = 2.0, unit = "s")]
    dodge_grace: f64,
    /// The last part of a charge, in which a body blow stops it. An earlier punch spends the chance.
    #[property(at = attack.charge_window, max = 10.0, unit = "s")]
    charge_window: f64,
    /// Which punches cut the wind-up short and earn a star: `"any"`, `"high"`, `"low"` or `"never"`.
    /// A charge ignores it.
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
    /// The punch, named as its pose, that floors him at once in `secret_window`; or `"none"`.
    #[property(at = attack.secret_punch, choice, group = "Secret")]
    secret_punch: SecretPunch,
    /// The last part of the wind-up, in which the secret punch must land. An earlier punch spends the chance.
    #[property(at = attack.secret_window, max = 10.0, unit = "s")]
    secret_window: f64,
    pub(super) attack: Attack,
}

impl Kit for BoxerAttack {}
