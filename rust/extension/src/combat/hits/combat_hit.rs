use super::Source;
use crate::combat::statuses::{catalogue, parts};
use crate::combat::{CombatStatus, PendingHit, mistakes, vocabulary};
use crate::kit::{Loan, Sealed, Shared, SharedData, Table, prelude::*};
use arcade_rules::combat::{
    Attribute, HitNumbers, LeftStatuses, Name, PHYSICAL, Scaling, StoredHit, Vocabulary,
};
use smart_default::SmartDefault;

/// An amount of damage or healing, with a damage type and the statuses that it applies.
///
/// Pass it to `CombatStats.take_hit`, or assign it to a `CombatHitbox2D`, a `CombatHitbox3D`, a
/// `CombatProjectile` or a `CombatAbility`. As the `tick_hit` of a `CombatStatus`, it deals damage
/// over time.
///
/// ```gdscript
/// var bolt := CombatHit.new()
/// bolt.amount = 30
/// bolt.type = &"fire"
/// var stats := CombatStats.new()
/// add_child(stats)
/// print(stats.take_hit(bolt))  # 30
/// ```
#[kit_class(Resource, data = HitData, adjusts_properties)]
pub struct CombatHit {
    /// The base damage or healing, before the attacker's attributes and the target's resistance,
    /// armour and shield are applied.
    #[property(get = data.numbers.whole_amount(), set = assign_amount, max = MAX_AMOUNT, unit = "hp")]
    amount: i64,
    /// If greater than `amount`, each target gets a random amount from `amount` to this value.
    /// Otherwise the amount is fixed.
    #[property(at = data.numbers.max_amount, max = MAX_AMOUNT, unit = "hp")]
    max_amount: i64,
    /// The damage type. You can use any name. `CombatDefence.resistances` reduces damage by its
    /// type.
    #[property(at = data.damage_type, hint = ENUM_SUGGESTION, hint_string = "physical,fire,ice,poison,decay")]
    r#type: Name,
    /// The amount added for each point of the attacker's attributes. For example,
    /// `{&"attack": 1.5}` adds 15 if the attacker has 10 `attack`.
    #[property(get = data.lend_scaling(), set = data.take_scaling)]
    scaling: Sealed<Table<f64>>,
    /// The chance of a critical hit, from 0 to 1. The attacker's `critical_chance` attribute is
    /// added to it. It is not used for a `lasting` hit.
    #[property(at = data.numbers.critical_chance, max = 1.0, unit = "chance")]
    critical_chance: f64,
    /// The number that the amount is multiplied by when `critical_chance` causes a critical hit.
    #[property(at = data.numbers.critical_multiplier, min = 1.0, max = HitNumbers::MAX_CRITICAL_MULTIPLIER, unit = "x")]
    critical_multiplier: f64,
    /// If `true`, the hit is reported as critical in `CombatStats.damaged`, so that your scene can
    /// show it that way. This does not change the amount.
    #[property(at = data.numbers.critical)]
    critical: bool,
    /// If `true`, the hit heals instead of dealing damage. Healing ignores teams, invulnerability,
    /// resistances, armour and shields.
    #[property(at = data.numbers.heals)]
    heals: bool,
    /// If `true`, the hit also damages creatures on the attacker's team.
    #[property(at = data.numbers.friendly_fire)]
    friendly_fire: bool,
    /// If `true`, the hit is damage over time. Its fractions add up, it ignores armour, it cannot
    /// be dodged, and it leaves no regenable health. It does not start
    /// `CombatStats.invulnerability_seconds`, and is not blocked by them. The tick of a status is
    /// always lasting.
    #[property(at = data.numbers.lasting)]
    lasting: bool,
    /// The speed at which the hit pushes its target away. The target moves only if its script adds
    /// `CombatStats.get_knock_back` to its velocity. In 3D, the speed is in metres per second.
    #[property(at = data.numbers.knock_back, max = HitNumbers::MAX_KNOCK_BACK, unit = "px/s")]
    knock_back: f64,
    /// The statuses applied after the damage, if the target survives. A status is skipped if its
    /// only effect is damage of a type that the target is immune to.
    #[property(at = data.statuses)]
    statuses: Sealed<Slots<CombatStatus>>,
    /// A `CombatUpgrade` that is given to the target's `CombatLoadout`. To make an item pickup, use
    /// a hitbox with a healing hit that has an upgrade.
    #[property(get = data.upgrade, set = take_upgrade, hint = RESOURCE_TYPE, hint_string = "CombatUpgrade")]
    upgrade: Option<Sealed<Gd<Resource>>>,
}

#[derive(SmartDefault)]
pub struct HitData {
    pub numbers: HitNumbers,
    #[default(PHYSICAL)]
    pub damage_type: Name,
    scaling: Option<Scaling>,
    lent_scaling: Loan<Vec<(Attribute, f64)>>,
    /// Since its scaling last changed.
    is_checked: bool,
    pub statuses: Sealed<Slots<CombatStatus>>,
    pub upgrade: Option<Sealed<Gd<Resource>>>,
}

impl SharedData for HitData {
    type Owner = CombatHit;
}

impl HitData {
    fn scaling(&mut self) -> &[(Attribute, f64)] {
        if let Some(edited) = self.lent_scaling.edited() {
            self.set_scaling(edited);
        }
        self.scaling.as_deref().unwrap_or_default()
    }

    fn set_scaling(&mut self, scaling: Vec<(Attribute, f64)>) {
        self.scaling = (!scaling.is_empty()).then(|| scaling.into());
        self.is_checked = false;
    }

    fn lend_scaling(&mut self) -> Sealed<Table<f64>> {
        let scaling = self.scaling().to_vec();
        self.lent_scaling.lend(&scaling)
    }

    fn take_scaling(&mut self, table: Sealed<Table<f64>>) {
        let scaling = self.lent_scaling.replace(&table);
        self.set_scaling(scaling);
    }
}

impl Shared<HitData> {
    #[inline]
    pub fn read(&self, source: Source) -> PendingHit {
        self.with(|data| {
            if !data.scaling().is_empty() && !std::mem::replace(&mut data.is_checked, true) {
                self.check(data.scaling().to_vec());
            }
            let mut hit = PendingHit::new(data.numbers, data.damage_type.clone(), source);
            hit.scaling = data.scaling.clone();
            if !data.statuses.is_empty() {
                hit.statuses = data.statuses.filled();
            }
            hit.item = data.upgrade.clone();
            hit.origin = Some(self.id().to_i64());
            hit
        })
    }

    pub fn stored(&self) -> StoredHit {
        self.with(|data| StoredHit {
            r#type: data.damage_type.clone(),
            hit: data.numbers,
            scaling: data.scaling().to_vec(),
            statuses: LeftStatuses::default(),
        })
    }

    pub fn has_statuses(&self) -> bool {
        self.with(|data| !data.statuses.is_empty())
    }

    fn check(&self, scaling: Vec<(Attribute, f64)>) {
        mistakes::tell::<CombatHit>(self.id(), move |known| mistakes::of_scaling(&scaling, known));
    }
}

impl CombatHit {
    /// The `hit` and `source` arguments of a method of `T`.
    pub fn argument<T: GodotClass>(hit: &Variant, source: kit::Optional) -> Option<PendingHit> {
        Self::read_argument::<T>(hit, Source::argument::<T>(source)?)
    }

    pub fn read_argument<T: GodotClass>(hit: &Variant, source: Source) -> Option<PendingHit> {
        let listed = hit.object_id_unchecked().and_then(Shared::find);
        let data = listed.or_else(|| Some(Shared::of(&kit::object::<T, Self>("hit", hit)?)))?;
        Some(data.read(source))
    }

    /// One with the numbers that a state holds.
    pub fn among_or_new(known: &[Sealed<Gd<Self>>], stored: &StoredHit) -> Sealed<Gd<Self>> {
        if let Some(found) = known.iter().find(|hit| hit.data().stored() == *stored) {
            return found.clone();
        }
        let mut values = HitData {
            numbers: stored.hit,
            damage_type: stored.r#type.clone(),
            ..HitData::default()
        };
        values.set_scaling(stored.scaling.clone());
        let statuses =
            stored.statuses.0.iter().map(|each| Some(CombatStatus::described(&each.numbers())));
        values.statuses = Sealed::new(statuses.collect());
        Sealed::new(Self::with_values(values))
    }

    /// For a signal: the one that the hit came from, if that still describes it.
    pub fn describing(hit: &PendingHit) -> Gd<Self> {
        let is_unchanged =
            |origin: &Gd<Self>| Shared::of(origin).with(|data| data.numbers) == hit.numbers;
        Self::origin_of(hit).filter(is_unchanged).unwrap_or_else(|| Self::copy_of(hit))
    }

    /// Its amount has the scaling in it. It keeps a game's own class of hit, and so may run scripts.
    pub fn copy_of(hit: &PendingHit) -> Gd<Self> {
        let numbers = HitNumbers { healing_offset: 0.0, ..hit.numbers };
        if let Some(origin) = Self::origin_of(hit).filter(Self::holds_more_than_values) {
            let copy = parts::copy(&origin.upcast()).cast::<Self>();
            Shared::of(&copy).with(|data| {
                data.numbers = numbers;
                data.lent_scaling = Loan::default();
                data.scaling = None;
            });
            return copy;
        }
        Self::with_values(HitData {
            numbers,
            damage_type: hit.damage_type.clone(),
            statuses: Sealed::new(
                hit.statuses.iter().map(|each| Some(each.open().clone())).collect(),
            ),
            upgrade: hit.item.clone(),
            ..HitData::default()
        })
    }

    pub fn origin_of(hit: &PendingHit) -> Option<Gd<Self>> {
        Gd::try_from_instance_id(InstanceId::try_from_i64(hit.origin?)?).ok()
    }

    /// It runs no setter, and so no script.
    fn with_values(values: HitData) -> Gd<Self> {
        let resource = Self::new_gd();
        let _defaults = resource.bind().data.with(|data| std::mem::replace(data, values));
        resource
    }

    fn holds_more_than_values(hit: &Gd<Self>) -> bool {
        hit.get_script().is_some() || !hit.get_name().is_empty() || !hit.get_meta_list().is_empty()
    }

    fn assign_amount(&mut self, amount: i64) {
        self.data.with(|data| data.numbers.amount = amount as f64);
    }

    /// The class is in a higher layer, so it goes by name.
    fn take_upgrade(&mut self, upgrade: Option<Sealed<Gd<Resource>>>) {
        match upgrade.as_ref().map(Sealed::open).filter(|given| !given.is_class("CombatUpgrade")) {
            Some(wrong) => {
                let complaint = format!("must be a CombatUpgrade, not a {}", wrong.get_class());
                kit::later(move || kit::refuse::<Self>("upgrade", complaint));
            }
            None => self.data.with(|data| data.upgrade = upgrade),
        }
    }
}

impl Kit for CombatHit {
    fn settle(&mut self, out: Outbox<Self>) {
        catalogue::note_part(out.id);
        if kit::in_editor() {
            let StoredHit { r#type, scaling, .. } = self.data.stored();
            vocabulary::declare(
                out.id,
                Vocabulary { damage_types: [r#type].into(), ..Vocabulary::new() },
            );
            if !scaling.is_empty() {
                self.data.check(scaling);
            }
        }
    }

    fn adjust_property(&self, property: &mut PropertyInfo) {
        vocabulary::suggest(property);
    }
}
