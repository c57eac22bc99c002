use super::{CombatHit, Source};
use crate::combat::{CombatStats, Delivery, PendingHit, Place};
use crate::kit::prelude::*;
use arcade_rules::combat::{HitResult, Refusal, explain};

/// What one hit came to. It can only be read.
///
/// The target emits it in `hit_resolved`, and the attacker in `hit_dealt`, also if the hit was refused.
///
/// ```gdscript
/// var stats := CombatStats.new()
/// stats.attributes = {&"armour": 3.0}
/// add_child(stats)
/// var log: Array[String] = []
/// stats.hit_resolved.connect(func(result: CombatResult) -> void: log.append(result.explain()))
/// stats.take_hit(CombatHit.new())
/// print(log[0])  # 10 - 3 armour = 7 physical
/// ```
#[kit_class(RefCounted)]
pub struct CombatResult {
    /// The Resource that was dealt or, after a `hit_filter`, its copy. Do not change it.
    #[property(get = record.hit)]
    hit: Option<Gd<CombatHit>>,
    /// As it was given to `take_hit`, or a hitbox's `attacker`.
    #[property(get = record.source.value())]
    source: Variant,
    /// The stats of that source, or null.
    #[property(get = record.attacker)]
    attacker: Link<CombatStats>,
    /// Who was hit.
    #[property(get = record.target)]
    target: Link<CombatStats>,
    /// The hitbox that dealt it, or null.
    #[property(get = record.hitbox)]
    hitbox: Link<Node>,
    /// The hurtbox that took it, or null.
    #[property(get = record.hurtbox)]
    hurtbox: Link<Node>,
    /// Where a shot, a ray or a burst touched the hurtbox. Else the place of the hurtbox, or of the target's body: a Vector2, or in 3D a Vector3.
    #[property(get = record.position.to_variant())]
    position: Variant,
    /// Along a shot or a ray, or away from the attacker, a bomb or a burst. Its length is 1, or 0 if it came from nowhere.
    #[property(get = record.direction.to_variant())]
    direction: Variant,
    /// What got past the defence, the shield's share too. For a hit that heals, the health regained.
    #[property(get = amount_dealt(), unit = "hp")]
    amount: i64,
    /// What the shield took.
    #[property(get = record.result.absorbed, unit = "hp")]
    absorbed: i64,
    /// The health really lost.
    #[property(get = record.result.lost, unit = "hp")]
    lost: i64,
    /// Whether it was rolled or labelled critical.
    #[property(get = record.is_critical)]
    critical: bool,
    /// Whether the target died of it.
    #[property(get = record.result.killed)]
    killed: bool,
    /// Empty, or the reason that `CombatStats.hit_refused` gives.
    #[property(get = reason())]
    refusal: GString,
    record: Record,
}

#[derive(Default)]
struct Record {
    hit: Option<Gd<CombatHit>>,
    /// For `explain`, which few ask for.
    pending: Option<PendingHit>,
    source: Source,
    attacker: Link<CombatStats>,
    target: Link<CombatStats>,
    hitbox: Link<Node>,
    hurtbox: Link<Node>,
    position: Place,
    direction: Place,
    result: HitResult,
    refusal: Option<Refusal>,
    is_critical: bool,
}

#[kit_api]
impl CombatResult {
    /// The arithmetic in one line, such as `(20 + 11.25 attack) x 2 critical - 5 armour = 57 physical`.
    #[func]
    fn explain(&self) -> GString {
        let Record { pending, result, refusal, .. } = &self.record;
        let outcome = refusal.map_or(Ok(*result), Err);
        pending.as_ref().map_or_else(GString::new, |hit| explain(hit, outcome).as_str().into())
    }
}

impl CombatResult {
    pub fn of(
        hit: PendingHit,
        filtered: Option<Gd<CombatHit>>,
        delivery: &Delivery,
        target: InstanceId,
        outcome: Result<HitResult, Refusal>,
    ) -> Gd<Self> {
        let resource = filtered.or_else(|| CombatHit::origin_of(&hit));
        let record = Record {
            hit: Some(resource.unwrap_or_else(|| CombatHit::copy_of(&hit))),
            source: hit.source.clone(),
            attacker: Link::to_id(delivery.attacker.as_ref().map(|stats| stats.id())),
            target: Link::to_id(Some(target)),
            hitbox: Link::to_id(delivery.hitbox),
            hurtbox: Link::to_id(delivery.hurtbox),
            position: delivery.position(target),
            direction: delivery.direction(&hit, target),
            result: outcome.unwrap_or_default(),
            refusal: outcome.err(),
            is_critical: hit.numbers.critical,
            pending: Some(hit),
        };
        let mut result = Self::new_gd();
        result.bind_mut().record = record;
        result
    }

    fn amount_dealt(&self) -> i64 {
        let HitResult { damage, absorbed, healed, .. } = self.record.result;
        damage + absorbed + healed
    }

    fn reason(&self) -> GString {
        self.record.refusal.map_or("", Refusal::name).into()
    }
}

impl Kit for CombatResult {}
