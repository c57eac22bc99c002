use crate::kit::prelude::*;
use arcade_rules::boxing::{Attack, AttackKind, Interrupt, SecretPunch};
use godot::classes::AudioStream;

/// One attack of a boxing opponent: its warning, its timing, its damage and the defences that avoid
/// it.
///
/// Add it to `BoxerProfile.attacks`. An attack starts with a wind-up, during which the opponent
/// shows a tell: a pose that warns the player. The punch follows. If the player avoids it, there is
/// an opening, in which the player's punches always land.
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
    /// The name that `BoxerPattern.steps` and the profile use for this attack.
    #[property(at = attack.name)]
    attack_name: String,
    /// The kind of attack:
    ///
    /// - `"blow"`: a normal punch, thrown when the wind-up ends.
    /// - `"feint"`: the punch is thrown only if the player dodges or ducks, and it hits as the
    ///   player comes back.
    /// - `"charge"`: the player can stop it with a punch to the body during `charge_window`.
    /// - `"taunt"`: no punch is thrown.
    #[property(at = attack.kind, choice)]
    kind: AttackKind,
    /// The time from the start of the tell to the punch. Few people can react in less than about
    /// 0.3 seconds.
    #[property(at = attack.wind_up, min = 0.02, max = 10.0, unit = "s")]
    wind_up: f64,
    /// The most extra time that is randomly added to the wind-up. If you use it, also set `swing`,
    /// so that the player can see when the punch is coming.
    #[property(at = attack.hold, max = 10.0, unit = "s")]
    hold: f64,
    /// The length of the last part of the wind-up, during which `swing_pose` shows that the punch
    /// is coming.
    #[property(at = attack.swing, max = 10.0, unit = "s")]
    swing: f64,
    /// How long before the punch `BoxingMatch.attack_imminent` is emitted as a warning. If 0, there
    /// is no warning.
    #[property(at = attack.flash, max = 10.0, unit = "s")]
    flash: f64,
    /// The stamina that the player loses when the attack lands.
    #[property(at = attack.damage, max = 9999, unit = "sp")]
    damage: i64,
    /// The number of punches in the attack. An attack with several punches ends as soon as one
    /// lands.
    #[property(at = attack.hits, min = 1, max = 20, unit = "blows")]
    hits: i64,
    /// The time between punches, if `hits` is above 1.
    #[property(at = attack.hit_gap, min = 0.02, max = 2.0, unit = "s")]
    hit_gap: f64,
    /// The name of the animation in `BoxerProfile.frames` for the wind-up.
    #[property(at = attack.looks.tell, group = "Looks")]
    tell_pose: String,
    /// The name of the animation for the last `swing` seconds of the wind-up. If empty, `tell_pose`
    /// continues.
    #[property(at = attack.looks.swing)]
    swing_pose: String,
    /// The name of the animation for the punch.
    #[property(at = attack.looks.strike)]
    strike_pose: String,
    /// A description of the tell for the coach's advice, such as "He yawns".
    #[property]
    tell_text: GString,
    /// The sound for your scene to play when the wind-up starts.
    #[property]
    tell_sound: Option<Gd<AudioStream>>,
    /// If `true`, dodging left avoids the attack.
    #[property(at = attack.dodge_left, group = "Defences")]
    dodge_left: bool,
    /// If `true`, dodging right avoids the attack.
    #[property(at = attack.dodge_right)]
    dodge_right: bool,
    /// If `true`, ducking avoids the attack.
    #[property(at = attack.duck)]
    duck: bool,
    /// If `true`, blocking stops the attack.
    #[property(at = attack.block)]
    block: bool,
    /// The stamina that the player loses for each blocked punch. This never knocks the player down.
    #[property(at = attack.block_damage, max = 9999, unit = "sp")]
    block_damage: i64,
    /// Forgives early dodges. A dodge or a duck that would end up to this long before the punch is
    /// extended until the punch has passed.
    #[property(at = attack.dodge_grace, max = 2.0, unit = "s")]
    dodge_grace: f64,
    /// For a `"charge"`, the length of the last part of the wind-up, during which a punch to the
    /// body stops it. If the player punches earlier, there is no second try.
    #[property(at = attack.charge_window, max = 10.0, unit = "s")]
    charge_window: f64,
    /// The punches that cancel the wind-up and earn the player a star: `"any"`, `"high"` (to the
    /// face), `"low"` (to the body) or `"never"`. It is ignored for a `"charge"`.
    #[property(at = attack.interrupt, choice)]
    interrupt: Interrupt,
    /// How long the opponent is defenceless after the player dodges or ducks the attack, if no
    /// punch lands.
    #[property(at = attack.opening, max = 10.0, unit = "s", group = "Opening")]
    opening: f64,
    /// The number of punches that the player can land in the opening after a quick counter. A
    /// slower counter allows fewer. See `BoxingRules.quick_counter_seconds`.
    #[property(at = attack.opening_hits, max = 20, unit = "hits")]
    opening_hits: i64,
    /// If `true`, blocking every punch of the attack also gives an opening.
    #[property(at = attack.opens_when_blocked)]
    opens_when_blocked: bool,
    /// A punch that knocks the opponent down at once if it lands during `secret_window`:
    /// `"left_body"`, `"right_body"`, `"left_face"`, `"right_face"` or `"uppercut"`. Use `"none"`
    /// for no secret.
    #[property(at = attack.secret_punch, choice, group = "Secret")]
    secret_punch: SecretPunch,
    /// The length of the last part of the wind-up, during which `secret_punch` must land. If the
    /// player punches earlier, there is no second try.
    #[property(at = attack.secret_window, max = 10.0, unit = "s")]
    secret_window: f64,
    pub(super) attack: Attack,
}

impl Kit for BoxerAttack {}
