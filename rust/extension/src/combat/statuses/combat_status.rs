use super::{CombatTrigger, catalogue, cycles, parts};
use crate::combat::host::Godot;
use crate::combat::{CombatHit, CombatModifier, vocabulary};
use crate::files::origin;
use crate::kit::{Loan, Names, Sealed, Shared, SharedData, prelude::*};
use arcade_rules::combat::{Name, Stacking, Status, StatusReading, Vocabulary};
use godot::classes::Texture2D;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// A status effect (buff or debuff), such as a burn, a slow or a stun.
///
/// Add it to `CombatHit.statuses`, or pass it to `CombatStats.apply_status`. A status can tick,
/// which means that it deals `tick_hit` at a regular interval. Ticks use the attributes that the
/// attacker had when the status was applied. Death removes all statuses.
///
/// To make a stun, use the tag `stun` and a `speed_factor` of 0. That tag blocks abilities by
/// default. To block a hitbox too, add the tag to its `blocked_by`.
///
/// ```gdscript
/// var burn := CombatStatus.new()
/// burn.id = &"burn"
/// burn.tick_hit = CombatHit.new()
/// var stats := CombatStats.new()
/// add_child(stats)
/// stats.apply_status(burn)
/// stats.advance(3.0)
/// print(stats.health)  # 70
/// ```
#[kit_class(Resource, data = StatusData, adjusts_properties)]
pub struct CombatStatus {
    /// The name used by `CombatStats.get_stacks` and `CombatStats.remove_status`. Two statuses with
    /// the same id count as the same status. Statuses without an id count as the same only if all
    /// their values are equal.
    #[property(at = data.status.id)]
    id: Name,
    /// The icon that a `CombatStatusIcons` shows.
    #[property]
    pub(super) icon: Option<Gd<Texture2D>>,
    /// How long the status lasts. If 0, it lasts until it is removed.
    #[property(at = data.status.seconds, max = Status::MAX_SECONDS, unit = "s")]
    seconds: f64,
    /// The time until the first tick, and between ticks. If 0, the status never ticks.
    #[property(at = data.status.tick_seconds, max = Status::MAX_SECONDS, unit = "s")]
    tick_seconds: f64,
    /// The hit dealt at each tick, multiplied by the number of stacks. Its source is whoever
    /// applied the status last. It always counts as `lasting`.
    #[property(at = data.tick_hit)]
    tick_hit: Option<Sealed<Gd<CombatHit>>>,
    /// Multiplies the creature's `speed` attribute. It is applied once, regardless of the number of
    /// stacks.
    #[property(at = data.status.speed_factor, max = Status::MAX_FACTOR, unit = "x")]
    speed_factor: f64,
    /// Multiplies the creature's `damage_taken` attribute. It is applied once, regardless of the
    /// number of stacks.
    #[property(at = data.status.damage_taken_factor, max = Status::MAX_FACTOR, unit = "x")]
    damage_taken_factor: f64,
    /// The most stacks of this status that one creature can have. Each time the status is applied
    /// again, it gains a stack.
    #[property(at = data.status.max_stacks, min = 1, max = Status::MAX_STACKS, unit = "stacks")]
    max_stacks: i64,
    /// What happens when the status is applied again. Both modes add a stack, up to `max_stacks`.
    ///
    /// - `"refresh"`: all stacks share the longer duration and the stronger values. The tick timer
    ///   is not reset.
    /// - `"independent"`: each stack has its own duration, values and source. At `max_stacks`, the
    ///   new stack replaces the one with the least time left.
    #[property(at = data.status.stacking, choice)]
    stacking: Stacking,
    /// The chance that a hit applies this status, from 0 to 1. `CombatStats.apply_status` ignores
    /// it.
    #[property(at = data.status.chance, max = 1.0, unit = "chance")]
    chance: f64,
    /// The attribute modifiers that the creature has while the status lasts. They are applied once
    /// for each stack.
    #[property(at = data.modifiers)]
    modifiers: Sealed<Slots<CombatModifier>>,
    /// Labels for this status. You can use any names. They are checked by `CombatStats.has_tag`,
    /// `CombatStats.cleanse`, `CombatDefence.immune_tags`, and the `blocked_by` of abilities and
    /// hitboxes.
    #[property(get = data.lend_tags(), set = data.take_tags)]
    tags: Sealed<Names>,
    /// The triggers that the creature has while the status lasts. Each counts once, regardless of
    /// the number of stacks.
    #[property(at = data.triggers)]
    triggers: Sealed<Slots<CombatTrigger>>,
    entry: catalogue::Entry,
    pub(super) is_from_state: bool,
}

#[derive(Default)]
pub struct StatusData {
    status: Status,
    lent_tags: Loan<Vec<Name>>,
    pub(super) tick_hit: Option<Sealed<Gd<CombatHit>>>,
    pub(super) modifiers: Sealed<Slots<CombatModifier>>,
    pub(super) triggers: Sealed<Slots<CombatTrigger>>,
}

impl SharedData for StatusData {
    type Owner = CombatStatus;
}

impl StatusData {
    fn lend_tags(&mut self) -> Sealed<Names> {
        self.lent_tags.lend(&self.status.tags)
    }

    fn take_tags(&mut self, tags: Sealed<Names>) {
        self.status.tags = self.lent_tags.replace(&tags);
    }
}

impl Shared<StatusData> {
    /// With the numbers that its parts have now.
    pub fn read(&self) -> StatusReading<Godot> {
        let (mut status, tick_hit, modifiers, triggers) = self.with(|data| {
            data.lent_tags.take_back(&mut data.status.tags);
            (
                data.status.clone(),
                data.tick_hit.clone(),
                data.modifiers.filled(),
                data.triggers.filled(),
            )
        });
        status.tick = tick_hit.as_ref().map(|hit| hit.data().stored());
        status.modifiers = modifiers.iter().map(|each| each.data().read()).collect();
        let triggers = CombatTrigger::held(&triggers, || holder_name(&status));
        status.triggers = triggers.iter().map(|each| each.trigger.clone()).collect();
        StatusReading { status, tick_hit, triggers }
    }

    /// As it is put on someone.
    pub fn note_use(&self) {
        self.with(|data| data.modifiers.filled()).iter().for_each(|each| each.data().note_use());
    }
}

/// One with no id goes by its numbers.
fn holder_name(status: &Status) -> String {
    if !status.id.is_empty() {
        return format!("status {}", status.id);
    }
    format!("status {}", BuildHasherDefault::<DefaultHasher>::new().hash_one(format!("{status:?}")))
}

impl CombatStatus {
    /// The designer's one that a state names.
    pub fn today(status: &Status, origin: &str) -> Option<Gd<Self>> {
        let is_unchanged = |each: &Gd<Self>| Shared::of(each).read().status == *status;
        origin::today(origin, &catalogue::originals(&status.id), is_unchanged)
    }

    /// The one in memory that a state describes, or else a copy of it. That takes its namesake's icon and script, and
    /// whichever of its hits have the same numbers.
    pub fn described(status: &Status) -> Gd<Self> {
        if let Some(found) = catalogue::described(status) {
            return found;
        }
        let namesake = catalogue::named(&status.id);
        let reading = namesake.as_ref().map(|other| Shared::of(other).read());
        let known_hits = Vec::from_iter(reading.into_iter().flat_map(|reading| {
            reading
                .tick_hit
                .into_iter()
                .chain(reading.triggers.into_iter().flat_map(|each| each.hit))
        }));
        let values = StatusData {
            status: status.clone(),
            lent_tags: Loan::default(),
            tick_hit: status.tick.as_ref().map(|tick| CombatHit::among_or_new(&known_hits, tick)),
            modifiers: Sealed::new(CombatModifier::described(&status.modifiers)),
            triggers: Sealed::new(CombatTrigger::described(&status.triggers, &known_hits)),
        };
        let mut copy = Self::new_gd();
        copy.bind_mut().icon = namesake.as_ref().and_then(|other| other.bind().icon.clone());
        copy.bind_mut().is_from_state = true;
        if let Some(namesake) = namesake.filter(|other| other.get_script().is_some()) {
            let mut copy = copy.clone().upcast();
            kit::later(move || parts::copy_script(&namesake.upcast(), &mut copy));
        }
        let _defaults = Shared::of(&copy).with(|data| std::mem::replace(data, values));
        copy
    }
}

impl Kit for CombatStatus {
    fn settle(&mut self, out: Outbox<Self>) {
        self.entry.note_change(out.id);
        if self.data.with(|data| data.tick_hit.is_some() || !data.triggers.is_empty()) {
            cycles::watch(out.id);
        }
        if kit::in_editor() {
            let tags = self.data.with(|data| data.status.tags.iter().cloned().collect());
            vocabulary::declare(out.id, Vocabulary { tags, ..Vocabulary::new() });
        }
    }

    fn adjust_property(&self, property: &mut PropertyInfo) {
        vocabulary::suggest(property);
    }
}
