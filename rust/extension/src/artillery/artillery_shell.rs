use crate::kit::prelude::*;
use arcade_rules::artillery::Shell;
use godot::classes::{AudioStream, Texture2D};

/// One kind of shell for an `ArtilleryMatch`.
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
    /// The name that players read.
    #[property]
    display_name: GString,
    /// How many each tank has in a round; 0 is unlimited.
    #[property(at = shell.ammo, max = 99, unit = "shells")]
    ammo: i64,
    /// Of a direct hit, for each fragment.
    #[property(at = shell.damage, max = MAX_AMOUNT, unit = "hp", group = "Blast")]
    damage: i64,
    /// The distance from a tank's hull at which the damage has faded to 0.
    #[property(at = shell.splash_radius, min = 1.0, max = 2000.0, unit = "px")]
    splash_radius: f64,
    /// The size of the hole that it digs.
    #[property(at = shell.crater_radius, max = 1000.0, unit = "px")]
    crater_radius: f64,
    /// Above 1, it splits into this many at its apex.
    #[property(at = shell.fragments, min = 1, max = Shell::MAX_FRAGMENTS, unit = "shells", group = "Splitting")]
    fragments: i64,
    /// The sideways speed between neighbouring fragments.
    #[property(at = shell.spread, max = 1000.0, unit = "px/s")]
    spread: f64,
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

impl Kit for ArtilleryShell {}
