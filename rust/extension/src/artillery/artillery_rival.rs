use super::{ArtilleryLandscape, ArtilleryShell};
use crate::kit::prelude::*;
use arcade_rules::artillery::{Habit, Shell, Style, WIDTH};
use godot::classes::{AudioStream, SpriteFrames, Texture2D};

/// One opponent of an `ArtilleryLadder`, whom an `ArtilleryGunner` plays.
///
/// His aim improves with each shot until either tank is moved to a new place, and he drives out of any fire.
///
/// ```gdscript
/// var hothead := ArtilleryRival.new()
/// hothead.habit = "charger"
/// var gunner := ArtilleryGunner.new()
/// gunner.rival = hothead
/// add_child(gunner)
/// print(gunner.rival.habit)  # charger
/// ```
#[kit_class(Resource)]
pub struct ArtilleryRival {
    /// Saves know him by this, so keep it once your game is released. With none, they know him by his place in the list.
    #[property]
    id: StringName,
    /// The name that players read.
    #[property]
    display_name: GString,
    /// A line for players on his habit.
    #[property]
    description: GString,
    /// A `"creeper"` falls short and walks his shots in. A `"skimmer"` fires as flat as he can, and a
    /// `"lobber"` as high, with too little thought for the wind. A `"charger"` drives at you. Once
    /// hit, a `"builder"` fires dirt before himself and a `"dodger"` drives off. `"steady"` is none.
    #[property(at = style.habit, choice)]
    habit: Habit,
    /// Multiplies the gunner's error.
    #[property(at = style.error_share, max = 10.0, unit = "x")]
    error_share: f64,
    /// For the scene to give his tank's stats.
    #[property(min = 1, max = MAX_AMOUNT, unit = "hp")]
    #[init(val = 100)]
    health: i64,
    /// The rounds that win a match with him. At 0, the match's own `rounds_to_win`.
    #[property(max = 99, unit = "rounds")]
    pub(crate) rounds_to_win: i64,
    /// How far he can drive in a round beyond the match's `fuel_per_round`.
    #[property(max = WIDTH, unit = "px")]
    pub(crate) extra_fuel: f64,
    /// One of the match's shells. The shop sells it once he is reached.
    #[property]
    pub(crate) favourite_shell: Option<Gd<ArtilleryShell>>,
    /// How many of it he has in a round.
    #[property(max = Shell::MAX_AMMO, unit = "shells")]
    #[init(val = 2)]
    pub(crate) favourite_ammo: i64,
    /// One of the match's landscapes, on which his first round is played.
    #[property]
    pub(crate) home: Option<Gd<ArtilleryLandscape>>,
    /// What he says before a match.
    #[property(group = "Words")]
    greeting: GString,
    /// What he says when he has won a round.
    #[property]
    boast: GString,
    /// What he says when he has lost one.
    #[property]
    excuse: GString,
    /// His faces, side by side: calm, gloating and beaten.
    #[property(group = "Looks")]
    portraits: Option<Gd<Texture2D>>,
    /// His tank: `idle`, `fire`, `hit` and `wreck`.
    #[property]
    frames: Option<Gd<SpriteFrames>>,
    /// Played in place of the game's own.
    #[property]
    music: Option<Gd<AudioStream>>,
    pub(super) style: Style,
}

crate::files::ids::known_by_id!(ArtilleryRival, display_name);
