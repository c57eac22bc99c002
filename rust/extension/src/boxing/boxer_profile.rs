use super::{BoxerAttack, BoxerPattern, BoxerPhase};
use crate::kit::prelude::*;
use arcade_rules::boxing::{Attack, Profile};
use godot::classes::{AudioStream, SpriteFrames, Texture2D};

/// A whole opponent for a `BoxingMatch`: his record, looks, lines, habits and attacks.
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
    /// Saves know him by this, so keep it once your game is released. With none, they know him by his name.
    #[property]
    id: StringName,
    /// The name that players read.
    #[property(group = "Record")]
    #[init(val = "Sparring Partner".into())]
    pub(crate) boxer_name: GString,
    /// Where he is from.
    #[property]
    origin: GString,
    /// Shown before the match.
    #[property(max = 999, unit = "years")]
    #[init(val = 25)]
    age: i64,
    /// Shown before the match.
    #[property(max = 9999, unit = "lb")]
    #[init(val = 160)]
    weight: i64,
    /// Shown before the match.
    #[property(max = 9999, unit = "matches")]
    wins: i64,
    /// Shown before the match.
    #[property(max = 9999, unit = "matches")]
    losses: i64,
    /// Shown before the match.
    #[property(max = 9999, unit = "matches")]
    knockouts: i64,
    /// The rank that beating him gives. 0 is the champion.
    #[property(max = 999, unit = "rank")]
    #[init(val = 12)]
    pub(crate) rank: i64,
    /// A win within this time on the clock, over all rounds, earns a silver medal.
    #[property(max = 9999, unit = "s")]
    #[init(val = 360)]
    silver_seconds: i64,
    /// The same for gold.
    #[property(max = 9999, unit = "s")]
    #[init(val = 180)]
    gold_seconds: i64,
    /// Shown before the match and between rounds.
    #[property(group = "Looks and lines")]
    portrait: Option<Gd<Texture2D>>,
    /// His face in the corner as he takes more punishment, the worst last.
    #[property]
    bruised_portraits: Slots<Texture2D>,
    /// An animation for each `BoxingMatch.opponent_pose`.
    #[property]
    frames: Option<Gd<SpriteFrames>>,
    /// From his feet to the top of his head, where a star shows.
    #[property(max = 2000.0, unit = "px")]
    #[init(val = 230.0)]
    height: f64,
    /// Played during his match.
    #[property]
    music: Option<Gd<AudioStream>>,
    /// Played as he walks in.
    #[property]
    entrance_sound: Option<Gd<AudioStream>>,
    /// What he says: before the match, then after each round.
    #[property]
    lines: PackedStringArray,
    /// What the coach says about him, at the same times.
    #[property]
    coach_hints: PackedStringArray,
    /// A clue to his one-punch knockdown.
    #[property]
    secret_hint: GString,
    /// Whether the scene should prompt the player's moves against him.
    #[property]
    pub(super) teaches: bool,
    /// All that he can throw. On a tired player he uses the first that a dodge or a duck avoids.
    #[property(group = "Offence")]
    pub(super) attacks: Slots<BoxerAttack>,
    /// What he does by himself. With none, he only counters.
    #[property]
    patterns: Slots<BoxerPattern>,
    /// What changes as the match goes on.
    #[property]
    phases: Slots<BoxerPhase>,
    /// Between patterns, give or take 30%. Lowering it makes him busier.
    #[property(at = habits.rest, max = 60.0, unit = "s")]
    rest: f64,
    /// The names of the attacks with which he answers a punch that he has stopped.
    #[property(at = habits.counter_attacks)]
    counter_attacks: Vec<String>,
    /// That he answers one, from 0 to 1.
    #[property(at = habits.counter_chance, max = 1.0, unit = "chance")]
    counter_chance: f64,
    /// After this many dodges in a row to one side, or ducks, he throws `side_answers`. At 0 he never notices.
    #[property(at = habits.side_dodges, max = 99, unit = "dodges", group = "Punishing habits")]
    side_dodges: i64,
    /// The names of attacks. The first that catches the favourite dodge replaces each blow that would not.
    #[property(at = habits.side_answers)]
    side_answers: Vec<String>,
    /// After a dodge to the wrong side, he throws `side_answers` to a random side until the player has avoided this
    /// many with no such mistake. They replace all but his feints and taunts. Above 0, a tired player also gets one of them.
    #[property(at = habits.side_pressure, max = 99, unit = "blows")]
    side_pressure: i64,
    /// Multiplies the damage of a blow when the player dodges to its wrong side. Raise it if guessing wins.
    #[property(at = habits.wrong_side_damage, min = 1.0, max = 10.0, unit = "x")]
    wrong_side_damage: f64,
    /// After this many dodges at nothing, he keeps each blow back until the player returns from his
    /// dodge. He forgets them after 2.5 s without one. At 0 he never notices.
    #[property(at = habits.beat_dodges, max = 99, unit = "dodges")]
    beat_dodges: i64,
    /// That he guards high when he chooses, from 0 to 1.
    #[property(at = habits.high_guard_share, max = 1.0, unit = "chance", group = "Guard")]
    high_guard_share: f64,
    /// How long he keeps a guard.
    #[property(at = habits.guard_seconds, min = 0.1, max = 60.0, unit = "s")]
    guard_seconds: f64,
    /// That he moves his guard to where he was just hit.
    #[property(at = habits.guard_follow_chance, max = 1.0, unit = "chance")]
    guard_follow_chance: f64,
    /// That a punch lands where he is not guarding.
    #[property(at = habits.open_hit_chance, max = 1.0, unit = "chance")]
    open_hit_chance: f64,
    /// That a punch lands where he is guarding.
    #[property(at = habits.guarded_hit_chance, max = 1.0, unit = "chance")]
    guarded_hit_chance: f64,
    /// That he dodges a punch that fails, rather than blocks it.
    #[property(at = habits.dodge_share, max = 1.0, unit = "chance")]
    dodge_share: f64,
    /// What the player's punches are multiplied by.
    #[property(at = habits.damage_taken, min = 0.05, max = 10.0, unit = "x", group = "Toughness")]
    damage_taken: f64,
    /// On, other punches leave him at 1 stamina.
    #[property(at = habits.falls_only_to_uppercuts)]
    falls_only_to_uppercuts: bool,
    /// How often in a match a secret punch can floor him. At 0 there is no limit, so three can win it.
    #[property(at = habits.secret_limit, max = 99, unit = "knockdowns")]
    secret_limit: i64,
    /// The count at which he rises from his first knockdown, his second and so on. At 10 he stays down.
    #[property(at = habits.rise_counts, unit = "counts")]
    rise_counts: Vec<i64>,
    /// What he regains between rounds.
    #[property(at = habits.interval_stamina, max = 9999, unit = "sp")]
    interval_stamina: i64,
    /// What the player needs to win a decision.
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
