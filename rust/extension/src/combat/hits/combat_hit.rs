use super::Source;
use crate::combat::statuses::{catalogue, parts};
use crate::combat::{CombatStatus, PendingHit};
use crate::kit::{Sealed, Shared, SharedData, prelude::*};
use arcade_rules::combat::{HitNumbers, PHYSICAL, StoredHit};
use smart_default::SmartDefault;

/// Damage or healing, with a type and the statuses that it leaves.
///
/// Give it to `CombatStats.take_hit`, to a hitbox, or to a `CombatStatus` as its tick.
///
/// ```gdscript
/// var bolt := CombatHit.new()
/// bolt.amount = 30
/// bolt.type = &"fire"
/// var stats := CombatStats.new()
/// add_child(stats)
/// print(stats.take_hit(bolt))  # 30
/// ```
#[kit_class(Resource, data = HitData)]
pub struct CombatHit {
    /// Before resistance, armour and shield.
    #[property(get = data.numbers.whole_amount(), set = assign_amount, max = MAX_AMOUNT, unit = "hp")]
    amount: i64,
    /// Any name that you like. A `CombatDefence` resists by it.
    #[property(at = data.damage_type, hint = ENUM_SUGGESTION, hint_string = "physical,fire,ice,poison,decay")]
    r#type: StringName,
    /// Passed on in `damaged`, for the scene to show. It does not change the amount.
    #[property(at = data.numbers.critical)]
    critical: bool,
    /// It heals by its amount. No team, invulnerability, resistance, armour or shield is in its way.
    #[property(at = data.numbers.heals)]
    heals: bool,
    /// It also harms the team of its source.
    #[property(at = data.numbers.friendly_fire)]
    friendly_fire: bool,
    /// Damage over time: its fractions add up, it ignores armour and leaves nothing regenable. It neither
    /// starts `invulnerability_seconds` nor is stopped by them. A status's tick is always lasting.
    #[property(at = data.numbers.lasting)]
    lasting: bool,
    /// For the scene to use. The kit moves nothing.
    #[property(at = data.numbers.knock_back, max = HitNumbers::MAX_KNOCK_BACK, unit = "px/s")]
    knock_back: f64,
    /// Applied after the damage, if the target lives. One that would only tick with a type to which
    /// the target is immune is left out.
    #[property(at = data.statuses)]
    statuses: Sealed<Slots<CombatStatus>>,
}

#[derive(Clone)]
pub enum DamageType {
    /// Made into a StringName only for a defence that resists something.
    Kit(&'static str),
    Named(StringName),
}

#[derive(SmartDefault)]
pub struct HitData {
    pub numbers: HitNumbers,
    #[default(PHYSICAL.into())]
    pub damage_type: StringName,
    pub statuses: Sealed<Slots<CombatStatus>>,
}

impl SharedData for HitData {
    type Owner = CombatHit;
}

impl Shared<HitData> {
    pub fn read(&self, source: Source) -> PendingHit {
        self.with(|data| PendingHit {
            statuses: data.statuses.filled(),
            origin: Some(self.id().to_i64()),
            ..PendingHit::new(data.numbers, DamageType::Named(data.damage_type.clone()), source)
        })
    }

    pub fn stored(&self) -> StoredHit {
        self.with(|data| StoredHit { r#type: data.damage_type.to_string(), hit: data.numbers })
    }

    pub fn has_statuses(&self) -> bool {
        self.with(|data| !data.statuses.is_empty())
    }
}

impl CombatHit {
    /// The `hit` and `source` arguments of a method of `T`.
    pub fn argument<T: GodotClass>(hit: &Variant, source: kit::Optional) -> Option<PendingHit> {
        let source = Source::argument::<T>(source)?;
        let listed = hit.object_id_unchecked().and_then(Shared::find);
        let data = listed.or_else(|| Some(Shared::of(&kit::object::<T, Self>("hit", hit)?)))?;
        Some(data.read(source))
    }

    /// It runs no setter, and so no script.
    pub fn with_values(
        numbers: HitNumbers,
        damage_type: StringName,
        statuses: Slots<CombatStatus>,
    ) -> Gd<Self> {
        let values = HitData { numbers, damage_type, statuses: Sealed::new(statuses) };
        let resource = Self::new_gd();
        let _defaults = resource.bind().data.with(|data| std::mem::replace(data, values));
        resource
    }

    /// For a signal: the one that the hit came from, if that still describes it.
    pub fn describing(hit: &PendingHit) -> Gd<Self> {
        let is_unchanged =
            |origin: &Gd<Self>| Shared::of(origin).with(|data| data.numbers) == hit.numbers;
        Self::origin_of(hit).filter(is_unchanged).unwrap_or_else(|| Self::copy_of(hit))
    }

    /// It keeps a game's own class of hit, and so may run scripts.
    pub fn copy_of(hit: &PendingHit) -> Gd<Self> {
        if let Some(origin) = Self::origin_of(hit) {
            let copy = parts::copy(&origin.upcast()).cast::<Self>();
            Shared::of(&copy).with(|data| data.numbers = hit.numbers);
            return copy;
        }
        let damage_type = match &hit.damage_type {
            DamageType::Kit(name) => StringName::from(*name),
            DamageType::Named(name) => name.clone(),
        };
        let statuses = hit.statuses.iter().map(|status| Some(status.open().clone())).collect();
        Self::with_values(HitNumbers { healing_offset: 0, ..hit.numbers }, damage_type, statuses)
    }

    fn origin_of(hit: &PendingHit) -> Option<Gd<Self>> {
        Gd::try_from_instance_id(InstanceId::try_from_i64(hit.origin?)?).ok()
    }

    fn assign_amount(&mut self, amount: i64) {
        self.data.with(|data| data.numbers.amount = amount as f64);
    }
}

impl Kit for CombatHit {
    fn settle(&mut self, out: Outbox<Self>) {
        catalogue::note_hit(out.id);
    }
}
