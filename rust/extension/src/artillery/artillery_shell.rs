use crate::kit::prelude::*;
use arcade_rules::artillery::{Pack, Shell, Tricks};
use godot::classes::{AudioStream, Texture2D};

/// One kind of shell for an `ArtilleryMatch`, such as a cluster bomb, a bouncing shell or a
/// firebomb.
///
/// Add it to `ArtilleryMatch.shells`. You can combine its behaviours. They happen in this order: it
/// splits, calls bombs, bounces, rolls, digs and explodes. If it touches a tank, it explodes or
/// calls its bombs immediately.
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
    /// The name that identifies this resource in saved games. Make it unique, and do not change it
    /// after you release your game. If empty, its position in the list is used.
    #[property]
    id: StringName,
    /// The name shown to players.
    #[property]
    display_name: GString,
    /// A one-line description shown to players.
    #[property]
    description: GString,
    /// The number of these shells that each tank has in a round. With an `ArtilleryLadder`, it is
    /// the number that one purchase gives. 0 means unlimited.
    #[property(at = shell.ammo, max = Shell::MAX_AMMO, unit = "shells")]
    ammo: i64,
    /// The price of `ammo` shells in the shop of an `ArtilleryLadder`. If 0, the shell is not sold.
    #[property(max = 99_999, unit = "coins")]
    price: i64,
    /// The damage of a direct hit. Each fragment or bomb deals this much.
    #[property(at = shell.damage, max = MAX_AMOUNT, unit = "hp", group = "Blast")]
    damage: i64,
    /// The distance from the explosion to a tank's edge at which the damage falls to 0.
    #[property(at = shell.splash_radius, min = 1.0, max = 2000.0, unit = "px")]
    splash_radius: f64,
    /// The radius of the crater that the explosion makes.
    #[property(at = shell.crater_radius, max = 1000.0, unit = "px")]
    crater_radius: f64,
    /// How far a direct hit pushes a tank. Like the damage, it decreases with distance.
    #[property(at = shell.tricks.push, max = Tricks::MAX_LENGTH, unit = "px")]
    push: f64,
    /// Half the width of the pile of dirt that the explosion leaves. Dirt can trap a tank, and puts
    /// out fire. If 0, there is no pile.
    #[property(at = shell.tricks.dirt_radius, max = Tricks::MAX_LENGTH, unit = "px")]
    dirt_radius: f64,
    /// If above 1, the shell splits into this many fragments at the top of its arc.
    #[property(at = shell.fragments, min = 1, max = Shell::MAX_FRAGMENTS, unit = "shells", group = "Splitting")]
    fragments: i64,
    /// The difference in sideways speed between neighbouring fragments. For `bombs`, it is the
    /// distance between them in pixels.
    #[property(at = shell.spread, max = 1000.0, unit = "px/s")]
    spread: f64,
    /// If above 0, the shell does not explode, but marks where it lands. This many bombs with the
    /// same values then fall there in a row.
    #[property(at = shell.tricks.bombs, max = Tricks::MAX_COUNT, unit = "shells")]
    bombs: i64,
    /// Multiplies the effect of the wind on this shell. If 0, it ignores the wind.
    #[property(at = shell.tricks.wind_share, max = Tricks::MAX_WIND_SHARE, unit = "x", group = "Travel")]
    wind_share: f64,
    /// The number of times that the shell explodes and bounces on before its last explosion.
    #[property(at = shell.tricks.bounces, max = Tricks::MAX_COUNT, unit = "times")]
    bounces: i64,
    /// How long the shell rolls along the ground before it explodes.
    #[property(at = shell.tricks.roll_seconds, max = Tricks::MAX_ROLL_SECONDS, unit = "s")]
    roll_seconds: f64,
    /// The distance that the shell digs through the ground before it explodes. If it comes out of
    /// the ground first, it flies on.
    #[property(at = shell.tricks.dig_length, max = Tricks::MAX_LENGTH, unit = "px")]
    dig_length: f64,
    /// Half the width of the ground that the explosion sets on fire. If 0, there is no fire.
    #[property(at = shell.tricks.fire_radius, max = Tricks::MAX_LENGTH, unit = "px", group = "Fire")]
    fire_radius: f64,
    /// The damage to a tank that ends its turn in the fire.
    #[property(at = shell.tricks.fire_damage, max = MAX_AMOUNT, unit = "hp")]
    fire_damage: i64,
    /// The number of turns that the fire lasts, counting the turns of both sides.
    #[property(at = shell.tricks.fire_turns, min = 1, max = Tricks::MAX_COUNT, unit = "turns")]
    fire_turns: i64,
    /// The icon shown in the HUD.
    #[property(group = "Looks")]
    icon: Option<Gd<Texture2D>>,
    /// The image of the shell in flight. It should point to the right.
    #[property]
    texture: Option<Gd<Texture2D>>,
    /// The sound of the explosion.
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
