use crate::kit::prelude::*;
use arcade_rules::artillery::{Pack, Shell, Tricks};
use godot::classes::{AudioStream, Texture2D};

/// One kind of shell for an `ArtilleryMatch`.
///
/// Its tricks combine: it splits, calls bombs, bounces, rolls, digs and bursts, in that order. On
/// touching a tank it bursts at once, or calls its bombs.
///
/// ```gdscript
/// var cluster := ArtilleryShell.new()
/// cluster.fragments = 5
/// cluster.ammo = 2
/// var duel := ArtilleryMatch.new()
/// duel.shells = [ArtilleryShell.new(), cluster]
/// add_child(duel)
/// duel.start()
/// print(duel.get_ammo(0, 1))  # 2
/// ```
#[kit_class(Resource)]
pub struct ArtilleryShell {
    /// Saves know it by this, so keep it once your game is released. With none, they know it by its place in the list.
    #[property]
    id: StringName,
    /// The name that players read.
    #[property]
    display_name: GString,
    /// A line for players on what it does.
    #[property]
    description: GString,
    /// How many each tank has in a round, or a ladder's shop sells at a time; 0 is unlimited.
    #[property(at = shell.ammo, max = Shell::MAX_AMMO, unit = "shells")]
    ammo: i64,
    /// What a ladder's shop asks for `ammo` of them. At 0 it is not sold.
    #[property(max = 99_999, unit = "coins")]
    price: i64,
    /// Of a direct hit, for each fragment.
    #[property(at = shell.damage, max = MAX_AMOUNT, unit = "hp", group = "Blast")]
    damage: i64,
    /// The distance from a tank's hull at which the damage has faded to 0.
    #[property(at = shell.splash_radius, min = 1.0, max = 2000.0, unit = "px")]
    splash_radius: f64,
    /// The size of the hole that it digs.
    #[property(at = shell.crater_radius, max = 1000.0, unit = "px")]
    crater_radius: f64,
    /// How far a direct hit shoves a tank. It fades with the damage.
    #[property(at = shell.tricks.push, max = Tricks::MAX_LENGTH, unit = "px")]
    push: f64,
    /// Half the width of the heap that it leaves, which walls a tank in and smothers fire.
    #[property(at = shell.tricks.dirt_radius, max = Tricks::MAX_LENGTH, unit = "px")]
    dirt_radius: f64,
    /// Above 1, it splits into this many at its apex.
    #[property(at = shell.fragments, min = 1, max = Shell::MAX_FRAGMENTS, unit = "shells", group = "Splitting")]
    fragments: i64,
    /// The sideways speed between neighbouring fragments, and the gap between bombs.
    #[property(at = shell.spread, max = 1000.0, unit = "px/s")]
    spread: f64,
    /// Above 0, it only marks where it lands, and this many like it fall there in a row.
    #[property(at = shell.tricks.bombs, max = Tricks::MAX_COUNT, unit = "shells")]
    bombs: i64,
    /// How much of the wind it feels.
    #[property(at = shell.tricks.wind_share, max = Tricks::MAX_WIND_SHARE, unit = "x", group = "Travel")]
    wind_share: f64,
    /// It bursts, and hops on, this many times before its last burst.
    #[property(at = shell.tricks.bounces, max = Tricks::MAX_COUNT, unit = "times")]
    bounces: i64,
    /// How long it rolls along the ground.
    #[property(at = shell.tricks.roll_seconds, max = Tricks::MAX_ROLL_SECONDS, unit = "s")]
    roll_seconds: f64,
    /// How much earth it bores through. If it comes out again, it flies on.
    #[property(at = shell.tricks.dig_length, max = Tricks::MAX_LENGTH, unit = "px")]
    dig_length: f64,
    /// Half the width of the ground that it sets alight.
    #[property(at = shell.tricks.fire_radius, max = Tricks::MAX_LENGTH, unit = "px", group = "Fire")]
    fire_radius: f64,
    /// To a tank that ends its turn in the fire.
    #[property(at = shell.tricks.fire_damage, max = MAX_AMOUNT, unit = "hp")]
    fire_damage: i64,
    /// How long the fire lasts, counting the turns of both sides.
    #[property(at = shell.tricks.fire_turns, min = 1, max = Tricks::MAX_COUNT, unit = "turns")]
    fire_turns: i64,
    /// Its picture in the HUD.
    #[property(group = "Looks")]
    icon: Option<Gd<Texture2D>>,
    /// Its picture in flight, pointing right.
    #[property]
    texture: Option<Gd<Texture2D>>,
    /// The sound of its blast.
    #[property]
    blast_sound: Option<Gd<AudioStream>>,
    pub(super) shell: Shell,
}

impl ArtilleryShell {
    pub fn pack(&self) -> Pack {
        Pack { price: self.price, count: self.shell.ammo }
    }
}

crate::files::ids::known_by_id!(ArtilleryShell, display_name);
