use super::{BoxerAttack, BoxerPattern, BoxerPhase};
use crate::kit::prelude::*;
use arcade_rules::boxing::{Attack, Profile};
use godot::classes::{AudioStream, SpriteFrames, Texture2D};

/// An opponent for a `BoxingMatch`, with their record, appearance, dialogue, attacks and behaviour.
///
/// Give it `BoxerAttack` resources in `attacks`, and arrange them with `BoxerPattern` resources in
/// `patterns`. The images, sounds and texts are for your own scene to show. Use a `BalanceLab` to
/// test whether the opponent is fair.
///
/// ```gdscript
/// var profile := BoxerProfile.new()
/// profile.attacks = [BoxerAttack.new()]
/// var boxing := BoxingMatch.new()
/// boxing.opponent = profile
/// add_child(boxing)
/// boxing.start()
/// print(boxing.phase)  # fighting
/// ```
#[kit_class(Resource)]
pub struct BoxerProfile {
    /// The name that identifies this resource in saved games. Make it unique, and do not change it
    /// after you release your game. If empty, `boxer_name` is used.
    #[property]
    id: StringName,
    /// The name shown to players.
    #[property(group = "Record")]
    #[init(val = "Sparring Partner".into())]
    pub(crate) boxer_name: GString,
    /// The place that the boxer comes from.
    #[property]
    origin: GString,
    /// The boxer's age, shown before the match.
    #[property(max = 999, unit = "years")]
    #[init(val = 25)]
    age: i64,
    /// The boxer's weight, shown before the match.
    #[property(max = 9999, unit = "lb")]
    #[init(val = 160)]
    weight: i64,
    /// The number of wins in the boxer's record, shown before the match.
    #[property(max = 9999, unit = "matches")]
    wins: i64,
    /// The number of losses in the boxer's record, shown before the match.
    #[property(max = 9999, unit = "matches")]
    losses: i64,
    /// The number of wins by knockout in the boxer's record, shown before the match.
    #[property(max = 9999, unit = "matches")]
    knockouts: i64,
    /// The `BoxingCareer.rank` that the player gets for beating this boxer. 0 is the champion.
    #[property(max = 999, unit = "rank")]
    #[init(val = 12)]
    pub(crate) rank: i64,
    /// A win within this `BoxingMatch.seconds_fought` earns a silver medal. Your scene awards the
    /// medal.
    #[property(max = 9999, unit = "s")]
    #[init(val = 360)]
    silver_seconds: i64,
    /// A win within this `BoxingMatch.seconds_fought` earns a gold medal. Your scene awards the
    /// medal.
    #[property(max = 9999, unit = "s")]
    #[init(val = 180)]
    gold_seconds: i64,
    /// The portrait shown before the match and between rounds.
    #[property(group = "Looks and lines")]
    portrait: Option<Gd<Texture2D>>,
    /// The portraits shown between rounds as the boxer takes more damage, with the worst last.
    #[property]
    bruised_portraits: Slots<Texture2D>,
    /// The boxer's animations: one for each value of `BoxingMatch.opponent_pose`.
    #[property]
    frames: Option<Gd<SpriteFrames>>,
    /// The distance from the boxer's feet to the top of the head, where a star is shown.
    #[property(max = 2000.0, unit = "px")]
    #[init(val = 230.0)]
    height: f64,
    /// The music played during the match.
    #[property]
    music: Option<Gd<AudioStream>>,
    /// The sound played when the boxer enters the ring.
    #[property]
    entrance_sound: Option<Gd<AudioStream>>,
    /// What the boxer says: first before the match, and then after each round.
    #[property]
    lines: PackedStringArray,
    /// What the player's coach says about the boxer: first before the match, and then after each
    /// round.
    #[property]
    coach_hints: PackedStringArray,
    /// A hint about the boxer's `BoxerAttack.secret_punch`.
    #[property]
    secret_hint: GString,
    /// If `true`, this is a tutorial opponent, and your scene should show the player which move to
    /// make.
    #[property]
    pub(super) teaches: bool,
    /// All of the boxer's attacks. While the player is tired, the boxer uses the first one that a
    /// dodge or a duck can avoid.
    #[property(group = "Offence")]
    pub(super) attacks: Slots<BoxerAttack>,
    /// The sequences of moves that the boxer chooses from. If empty, the boxer only uses
    /// `counter_attacks`.
    #[property]
    patterns: Slots<BoxerPattern>,
    /// The changes in the boxer's behaviour during the match.
    #[property]
    phases: Slots<BoxerPhase>,
    /// The time between two patterns. It varies randomly by up to 30%. A lower value makes the
    /// boxer attack more often.
    #[property(at = habits.rest, max = 60.0, unit = "s")]
    rest: f64,
    /// The names of the attacks that the boxer can respond with after blocking or dodging a punch.
    #[property(at = habits.counter_attacks)]
    counter_attacks: Vec<String>,
    /// The chance that the boxer uses one of `counter_attacks` after blocking or dodging a punch,
    /// from 0 to 1.
    #[property(at = habits.counter_chance, max = 1.0, unit = "chance")]
    counter_chance: f64,
    /// After the player dodges to the same side, or ducks, this many times in a row, the boxer uses
    /// `side_answers`. 0 turns this off.
    #[property(at = habits.side_dodges, max = 99, unit = "dodges", group = "Punishing habits")]
    side_dodges: i64,
    /// The names of the attacks that punish a repeated dodge; see `side_dodges`. Each `"blow"` that
    /// the repeated dodge would avoid is replaced by the first of these that it does not avoid.
    #[property(at = habits.side_answers)]
    side_answers: Vec<String>,
    /// Punishes guessing. After the player dodges to the wrong side, the boxer uses `side_answers`
    /// against a random side, until the player has avoided this many punches without that mistake.
    /// They replace all attacks except feints and taunts. If above 0, they are also used while the
    /// player is tired. 0 turns this off.
    #[property(at = habits.side_pressure, max = 99, unit = "blows")]
    side_pressure: i64,
    /// Multiplies an attack's damage when the player dodges to the wrong side. Raise it if players
    /// can win by guessing.
    #[property(at = habits.wrong_side_damage, min = 1.0, max = 10.0, unit = "x")]
    wrong_side_damage: f64,
    /// After the player dodges this many times with no attack coming, the boxer delays each punch
    /// until the player comes back from the dodge. The count resets after 2.5 seconds without such
    /// a dodge. 0 turns this off.
    #[property(at = habits.beat_dodges, max = 99, unit = "dodges")]
    beat_dodges: i64,
    /// The chance that the boxer guards the face instead of the body when choosing a guard, from 0
    /// to 1.
    #[property(at = habits.high_guard_share, max = 1.0, unit = "chance", group = "Guard")]
    high_guard_share: f64,
    /// How long the boxer keeps a guard before choosing again.
    #[property(at = habits.guard_seconds, min = 0.1, max = 60.0, unit = "s")]
    guard_seconds: f64,
    /// The chance that the boxer moves the guard to where a punch just landed, from 0 to 1.
    #[property(at = habits.guard_follow_chance, max = 1.0, unit = "chance")]
    guard_follow_chance: f64,
    /// The chance that the player's punch lands where the boxer is not guarding, from 0 to 1.
    #[property(at = habits.open_hit_chance, max = 1.0, unit = "chance")]
    open_hit_chance: f64,
    /// The chance that the player's punch lands where the boxer is guarding, from 0 to 1.
    #[property(at = habits.guarded_hit_chance, max = 1.0, unit = "chance")]
    guarded_hit_chance: f64,
    /// The chance that a punch which does not land is dodged instead of blocked, from 0 to 1.
    #[property(at = habits.dodge_share, max = 1.0, unit = "chance")]
    dodge_share: f64,
    /// Multiplies the damage of the player's punches.
    #[property(at = habits.damage_taken, min = 0.05, max = 10.0, unit = "x", group = "Toughness")]
    damage_taken: f64,
    /// If `true`, ordinary punches leave the boxer with at least 1 stamina. Only an uppercut or a
    /// secret punch can cause a knockdown.
    #[property(at = habits.falls_only_to_uppercuts)]
    falls_only_to_uppercuts: bool,
    /// The number of times in one match that a secret punch can knock the boxer down. 0 means no
    /// limit, so that three secret punches can win the match.
    #[property(at = habits.secret_limit, max = 99, unit = "knockdowns")]
    secret_limit: i64,
    /// The referee's count at which the boxer gets up after the first knockdown, the second, and so
    /// on. The last entry is used for all later knockdowns. With 10, the default
    /// `BoxingRules.knockout_count`, the boxer stays down.
    #[property(at = habits.rise_counts, unit = "counts")]
    rise_counts: Vec<i64>,
    /// The stamina that the boxer regains between rounds.
    #[property(at = habits.interval_stamina, max = 9999, unit = "sp")]
    interval_stamina: i64,
    /// The `BoxingMatch.points` that the player needs to win by decision after the last round.
    #[property(at = habits.points_target, max = 999_999, unit = "points")]
    points_target: i64,
    pub(super) habits: Profile,
}

crate::files::ids::known_by_id!(BoxerProfile, boxer_name);

impl BoxerProfile {
    /// What a match runs on: a copy, since a Resource is shared and holds no state of play.
    pub(super) fn handle(profile: Option<&Gd<Self>>) -> Profile {
        let Some(profile) = profile.map(Gd::bind) else { return Profile::sparring_partner() };
        Profile {
            attacks: kit::filled(&profile.attacks)
                .map(|attack| attack.bind().attack.clone())
                .collect(),
            patterns: kit::filled(&profile.patterns)
                .map(|pattern| pattern.bind().pattern.clone())
                .collect(),
            phases: kit::filled(&profile.phases).map(|phase| phase.bind().phase.clone()).collect(),
            ..profile.habits.clone()
        }
    }

    pub(super) fn mistakes(profile: Option<&Gd<Self>>) -> Vec<String> {
        let handle = Self::handle(profile);
        let mut mistakes = handle.mistakes();
        if let Some(frames) = profile.and_then(|profile| profile.bind().frames.clone()) {
            let poses = handle.attacks.iter().flat_map(Attack::poses);
            mistakes.extend(poses.filter(|pose| !frames.has_animation(*pose)).map(|pose| {
                format!("An attack uses the pose \"{pose}\", which Frames lacks. Add that animation, or change the pose.")
            }));
        }
        mistakes
    }
}
