use super::CombatHit;
use super::combat_hit::HitSheet;
use crate::kit::{Own, Shared, findable, prelude::*};
use arcade_rules::combat::{Status, StoredHit};
use godot::classes::Texture2D;
use std::sync::MutexGuard;

/// A burn, a slow or a blessing: it lasts a while, and may tick.
///
/// Put it in a `CombatHit`, or give it to `CombatStats.apply_status`. Applying it again restarts its
/// time and adds a stack; its ticks keep their beat. Death clears it.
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
#[kit_class(Resource)]
pub struct CombatStatus {
    /// Its name, for `get_stacks` and `remove_status`. Two with one id count as the same status.
    #[property(get = id_name(), set = rename)]
    id: StringName,
    /// For a `CombatStatusIcons`.
    #[property(at = sheet().icon)]
    icon: Option<Gd<Texture2D>>,
    /// How long it lasts. At 0 it lasts until it is removed.
    #[property(at = sheet().status.seconds, max = Status::MAX_SECONDS, unit = "s")]
    seconds: f64,
    /// To the first tick, and between ticks. At 0 it never ticks.
    #[property(at = sheet().status.tick_seconds, max = Status::MAX_SECONDS, unit = "s")]
    tick_seconds: f64,
    /// What each tick deals for each stack, as one hit from whoever applied the status last. Most are
    /// `lasting`.
    #[property(at = sheet().tick_hit)]
    tick_hit: Option<Gd<CombatHit>>,
    /// Multiplies `CombatStats.get_speed_factor`, once however many stacks there are.
    #[property(at = sheet().status.speed_factor, max = Status::MAX_FACTOR, unit = "x")]
    speed_factor: f64,
    /// Multiplies all harm, once however many stacks there are.
    #[property(at = sheet().status.damage_taken_factor, max = Status::MAX_FACTOR, unit = "x")]
    damage_taken_factor: f64,
    /// How often it adds up.
    #[property(at = sheet().status.max_stacks, min = 1, max = Status::MAX_STACKS, unit = "stacks")]
    max_stacks: i64,
    own: Own<StatusSheet>,
}

#[derive(Clone, Default)]
pub struct StatusSheet {
    pub status: Status,
    pub tick_hit: Option<Gd<CombatHit>>,
    icon: Option<Gd<Texture2D>>,
}

findable!(StatusSheet);

impl StatusSheet {
    pub fn of(status: &Gd<CombatStatus>) -> Self {
        Shared::<Self>::of(status).lock().clone()
    }

    pub fn stored_tick(&self) -> Option<StoredHit> {
        self.tick_hit.as_ref().map(CombatHit::stored)
    }
}

impl CombatStatus {
    /// The oldest in memory with this id. Nothing is loaded to find one.
    pub fn named(id: &str) -> Option<Gd<Self>> {
        Self::all_named(id).next()
    }

    /// The one in memory that a state describes, or else a copy of it with its namesake's icon.
    pub fn described(status: &Status, tick_hit: Option<&StoredHit>) -> Gd<Self> {
        let is_described = |resource: &Gd<Self>| {
            let sheet = StatusSheet::of(resource);
            sheet.status == *status && sheet.stored_tick().as_ref() == tick_hit
        };
        if let Some(found) = Self::all_named(&status.id).find(is_described) {
            return found;
        }
        let icon = Self::all_named(&status.id).find_map(|other| StatusSheet::of(&other).icon);
        let tick_hit = tick_hit.map(|stored| {
            let damage_type = StringName::from(&stored.r#type);
            CombatHit::from_sheet(HitSheet { hit: stored.hit, damage_type, statuses: Slots::new() })
        });
        let copy = Self::new_gd();
        *copy.bind().sheet() = StatusSheet { status: status.clone(), tick_hit, icon };
        copy
    }

    fn all_named(id: &str) -> impl Iterator<Item = Gd<Self>> {
        let sheets = Shared::<StatusSheet>::all().into_iter();
        let named = sheets.filter(move |sheet| sheet.lock().status.id == id);
        named.filter_map(|sheet| Gd::try_from_instance_id(sheet.id()).ok())
    }

    fn sheet(&self) -> MutexGuard<'_, StatusSheet> {
        self.own.lock()
    }

    fn id_name(&self) -> StringName {
        StringName::from(&self.sheet().status.id)
    }

    fn rename(&mut self, id: StringName) {
        self.sheet().status.id = id.to_string();
    }
}

impl Kit for CombatStatus {
    fn settle(&mut self, out: Outbox<Self>) {
        self.own.list(out.id);
    }
}
