use super::{catalogue, cycles};
use crate::combat::CombatHit;
use crate::kit::{Sealed, Shared, SharedData, prelude::*};
use arcade_rules::combat::Status;
use godot::classes::Texture2D;

/// A burn, a slow or a blessing: it lasts a while, and may tick.
///
/// Put it in a `CombatHit`, or give it to `CombatStats.apply_status`. Applying it again adds a stack,
/// and keeps the longer time and the stronger numbers. It does not reset the tick timer. Death clears it.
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
#[kit_class(Resource, data = StatusData)]
pub struct CombatStatus {
    /// Its name, for `get_stacks` and `remove_status`. Two with one id count as the same status.
    /// With no id, two count as the same only if all their numbers agree.
    #[property(get = id_name(), set = rename)]
    id: StringName,
    /// For a `CombatStatusIcons`.
    #[property]
    pub(super) icon: Option<Gd<Texture2D>>,
    /// How long it lasts. At 0 it lasts until it is removed.
    #[property(at = data.status.seconds, max = Status::MAX_SECONDS, unit = "s")]
    seconds: f64,
    /// To the first tick, and between ticks. At 0 it never ticks.
    #[property(at = data.status.tick_seconds, max = Status::MAX_SECONDS, unit = "s")]
    tick_seconds: f64,
    /// What each tick deals for each stack, as one hit from whoever applied the status last. It always
    /// counts as `lasting`.
    #[property(at = data.tick_hit)]
    tick_hit: Option<Sealed<Gd<CombatHit>>>,
    /// Multiplies `CombatStats.get_speed_factor`, once however many stacks there are.
    #[property(at = data.status.speed_factor, max = Status::MAX_FACTOR, unit = "x")]
    speed_factor: f64,
    /// Multiplies all harm, once however many stacks there are.
    #[property(at = data.status.damage_taken_factor, max = Status::MAX_FACTOR, unit = "x")]
    damage_taken_factor: f64,
    /// How often it adds up.
    #[property(at = data.status.max_stacks, min = 1, max = Status::MAX_STACKS, unit = "stacks")]
    max_stacks: i64,
    entry: catalogue::Entry,
}

#[derive(Clone, Default)]
pub struct StatusData {
    pub status: Status,
    pub tick_hit: Option<Sealed<Gd<CombatHit>>>,
}

impl SharedData for StatusData {
    type Owner = CombatStatus;
}

impl Shared<StatusData> {
    /// With the numbers that its tick has now.
    pub fn read(&self) -> StatusData {
        let mut data = self.with(|data| data.clone());
        data.status.tick = data.tick_hit.as_ref().map(|hit| hit.data().stored());
        data
    }
}

impl CombatStatus {
    /// The one in memory that a state describes, or else a copy of it with its namesake's icon.
    pub fn described(status: &Status) -> Gd<Self> {
        if let Some(found) = catalogue::described(status) {
            return found;
        }
        let tick_hit = status.tick.as_ref().map(|stored| {
            Sealed::new(CombatHit::with_values(stored.hit, (&stored.r#type).into(), Slots::new()))
        });
        let mut copy = Self::new_gd();
        copy.bind_mut().icon =
            catalogue::named(&status.id).and_then(|other| other.bind().icon.clone());
        Shared::of(&copy).with(|data| *data = StatusData { status: status.clone(), tick_hit });
        copy
    }

    fn id_name(&self) -> StringName {
        self.data.with(|data| StringName::from(&data.status.id))
    }

    fn rename(&mut self, id: StringName) {
        self.data.with(|data| data.status.id = id.to_string());
    }
}

impl Kit for CombatStatus {
    fn settle(&mut self, out: Outbox<Self>) {
        self.entry.note_change(out.id);
        if self.data.with(|data| data.tick_hit.is_some()) {
            cycles::watch(out.id);
        }
    }
}
