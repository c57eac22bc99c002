use crate::combat::{Attack, CombatStatus, PendingHit, Source, vocabulary};
use crate::kit::{Sealed, prelude::*};
use arcade_rules::combat::{HitNumbers, Name, PHYSICAL, Vocabulary};
use godot::classes::{AudioStream, Texture2D};

/// One weapon for a `WeaponRack`, with its damage, timing and appearance.
///
/// The rack calculates the damage. The reach, the swing time, the images and the sound are for your
/// own scene to use when it swings the weapon.
///
/// ```gdscript
/// var axe := Weapon.new()
/// axe.display_name = "Axe"
/// axe.min_damage = 700
/// axe.max_damage = 900
/// var rack := WeaponRack.new()
/// rack.weapons = [axe]
/// add_child(rack)
/// print(rack.get_current_weapon().display_name)  # Axe
/// ```
#[kit_class(Resource, adjusts_properties)]
pub struct Weapon {
    /// The name shown to players.
    #[property]
    display_name: GString,
    /// The lowest random damage of a strike.
    #[property(at = weapon.min_damage, max = MAX_AMOUNT, unit = "hp", group = "Damage")]
    min_damage: i64,
    /// The highest random damage of a strike.
    #[property(at = weapon.max_damage, max = MAX_AMOUNT, unit = "hp")]
    max_damage: i64,
    /// The chance of a critical hit, from 0 to 1.
    #[property(at = weapon.critical_chance, max = 1.0, unit = "chance")]
    critical_chance: f64,
    /// The number that the damage of a critical hit is multiplied by.
    #[property(at = weapon.critical_multiplier, min = 1.0, max = 10.0, unit = "x")]
    critical_multiplier: f64,
    /// The damage type. You can use any name. `CombatDefence.resistances` reduces damage by its
    /// type.
    #[property(at = damage_type, hint = ENUM_SUGGESTION, hint_string = "physical,fire,ice,poison,decay")]
    r#type: Name,
    /// The statuses that each strike applies to its target.
    #[property]
    pub(super) statuses: Slots<CombatStatus>,
    /// How far in front of the wielder the weapon hits. Your scene must apply this; the rack does
    /// not check distance.
    #[property(min = 1.0, max = 1000.0, unit = "px", group = "Swing")]
    #[init(val = 60.0)]
    reach: f64,
    /// The time from one swing to the next. Your scene must apply this; the rack does not limit how
    /// often you strike.
    #[property(min = 0.05, max = 5.0, unit = "s")]
    #[init(val = 0.3)]
    swing_seconds: f64,
    /// The speed at which a strike pushes its target away. See `CombatStats.get_knock_back`.
    #[property(max = 2000.0, unit = "px/s")]
    #[init(val = 150.0)]
    knock_back: f64,
    /// The name of the animation for your scene to play for a swing.
    #[property(group = "Looks", hint = ENUM_SUGGESTION, hint_string = "arc,thrust,smash")]
    #[init(val = "arc".into())]
    swing_animation: GString,
    /// The icon shown in the HUD.
    #[property]
    icon: Option<Gd<Texture2D>>,
    /// The image for your scene to show in the wielder's hand. It should point to the right.
    #[property]
    held_texture: Option<Gd<Texture2D>>,
    /// The sound for your scene to play for a swing.
    #[property]
    swing_sound: Option<Gd<AudioStream>>,
    #[init(val = PHYSICAL)]
    damage_type: Name,
    weapon: arcade_rules::weapons::Weapon,
}

impl Weapon {
    /// For the balance table: with no combo and no upgrades.
    pub fn as_attack(&self) -> Attack {
        Attack::every(self.swing_seconds, self.hit(Source::Nobody))
    }

    pub(super) fn hit(&self, source: Source) -> PendingHit {
        let numbers = HitNumbers { knock_back: self.knock_back, ..self.weapon.numbers() };
        let mut hit = PendingHit::new(numbers, self.damage_type.clone(), source);
        hit.statuses.extend(kit::filled(&self.statuses).map(Sealed::new));
        hit
    }
}

impl Kit for Weapon {
    fn settle(&mut self, out: Outbox<Self>) {
        if kit::in_editor() {
            let damage_types = [self.damage_type.clone()].into();
            vocabulary::declare(out.id, Vocabulary { damage_types, ..Vocabulary::new() });
        }
    }

    fn adjust_property(&self, property: &mut PropertyInfo) {
        vocabulary::suggest(property);
    }
}
