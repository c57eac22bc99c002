use super::{ArtilleryLandscape, ArtilleryShell};
use crate::kit::prelude::*;
use arcade_rules::artillery::{Habit, Shell, Style, WIDTH};
use godot::classes::{AudioStream, SpriteFrames, Texture2D};

/// A computer opponent for an artillery game, with its play style, health, dialogue and appearance.
///
/// Add it to `ArtilleryLadder.rivals`, and assign it to the `ArtilleryGunner` that plays it. The
/// texts, images and music are for your own scene to show.
///
/// A rival's aim improves with each shot, until either tank moves to a new place. It always tries
/// to drive out of a fire.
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
    /// The name that identifies this resource in saved games. Make it unique, and do not change it
    /// after you release your game. If empty, its position in the list is used.
    #[property]
    id: StringName,
    /// The name shown to players.
    #[property]
    display_name: GString,
    /// One line that tells players about the rival's `habit`.
    #[property]
    description: GString,
    /// The rival's play style:
    ///
    /// - `"steady"`: no special behaviour.
    /// - `"creeper"`: aims too short at first, and gets closer with each shot.
    /// - `"skimmer"`: fires as low as it can.
    /// - `"lobber"`: fires as high as it can, and corrects too little for the wind.
    /// - `"charger"`: drives towards the other tank.
    /// - `"builder"`: after being hit, fires a shell with a `dirt_radius` in front of itself as a
    ///   wall.
    /// - `"dodger"`: after being hit, drives away.
    #[property(at = style.habit, choice)]
    habit: Habit,
    /// Multiplies the aiming error of the `ArtilleryGunner`.
    #[property(at = style.error_share, max = 10.0, unit = "x")]
    error_share: f64,
    /// The health of the rival's tank. Your scene must apply it to the tank's `CombatStats`.
    #[property(min = 1, max = MAX_AMOUNT, unit = "hp")]
    #[init(val = 100)]
    health: i64,
    /// The number of rounds needed to win a match against this rival. If 0,
    /// `ArtilleryMatch.rounds_to_win` is used.
    #[property(max = 99, unit = "rounds")]
    pub(crate) rounds_to_win: i64,
    /// The extra distance that the rival can drive in a round, added to
    /// `ArtilleryMatch.fuel_per_round`.
    #[property(max = WIDTH, unit = "px")]
    pub(crate) extra_fuel: f64,
    /// The special shell that the rival uses. It must be in `ArtilleryMatch.shells`. The shop sells
    /// it only after the player reaches this rival.
    #[property]
    pub(crate) favourite_shell: Option<Gd<ArtilleryShell>>,
    /// The number of `favourite_shell` that the rival has in each round.
    #[property(max = Shell::MAX_AMMO, unit = "shells")]
    #[init(val = 2)]
    pub(crate) favourite_ammo: i64,
    /// The landscape of the first round against this rival. It must be in
    /// `ArtilleryMatch.landscapes`.
    #[property]
    pub(crate) home: Option<Gd<ArtilleryLandscape>>,
    /// What the rival says before a match.
    #[property(group = "Words")]
    greeting: GString,
    /// What the rival says after winning a round.
    #[property]
    boast: GString,
    /// What the rival says after losing a round.
    #[property]
    excuse: GString,
    /// One image with three faces side by side: calm, winning and losing.
    #[property(group = "Looks")]
    portraits: Option<Gd<Texture2D>>,
    /// The animations of the rival's tank: `idle`, `fire`, `hit` and `wreck`.
    #[property]
    frames: Option<Gd<SpriteFrames>>,
    /// The music to play against this rival, instead of the game's usual music.
    #[property]
    music: Option<Gd<AudioStream>>,
    pub(super) style: Style,
}

crate::files::ids::known_by_id!(ArtilleryRival, display_name);
