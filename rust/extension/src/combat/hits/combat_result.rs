use super::{CombatHit, Source};
use crate::combat::{CombatStats, Delivery, PendingHit, Place};
use crate::kit::prelude::*;
use arcade_rules::combat::{HitResult, Refusal, explain};

/// The read-only outcome of one hit: who dealt it, where it landed and how much damage it did.
///
/// The target's `CombatStats` emits it in `hit_resolved`, and the attacker's in `hit_dealt`, even
/// if the hit was refused.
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
    /// The `CombatHit` that was dealt, or its copy if it went through a `CombatStats.hit_filter`.
    /// Do not modify it.
    #[property(get = record.hit)]
    hit: Option<Gd<CombatHit>>,
    /// The source of the hit: the value passed to `CombatStats.take_hit`, a hitbox's `attacker`, or
    /// the creature that used an ability.
    #[property(get = record.source.value())]
    source: Variant,
    /// The `CombatStats` of `source`, or `null` if it has none.
    #[property(get = record.attacker)]
    attacker: Link<CombatStats>,
    /// The `CombatStats` that was hit.
    #[property(get = record.target)]
    target: Link<CombatStats>,
    /// The hitbox that dealt the hit, or `null`.
    #[property(get = record.hitbox)]
    hitbox: Link<Node>,
    /// The hurtbox that took the hit, or `null`.
    #[property(get = record.hurtbox)]
    hurtbox: Link<Node>,
    /// The global position where a shot, a ray or a burst touched the hurtbox. For other hits, the
    /// position of the hurtbox, or of the target's body. It is a Vector2 in 2D and a Vector3 in 3D.
    #[property(get = record.position.to_variant())]
    position: Variant,
    /// The normalized direction of the hit: along a shot or a ray, or away from the attacker, a
    /// bomb or the centre of a burst. It is a zero vector if the hit has no direction.
    #[property(get = record.direction.to_variant())]
    direction: Variant,
    /// The damage left after the defence, including what the shield absorbed. For a healing hit,
    /// the health restored.
    #[property(get = amount_dealt(), unit = "hp")]
    amount: i64,
    /// The damage that the shield absorbed.
    #[property(get = record.result.absorbed, unit = "hp")]
    absorbed: i64,
    /// The health that the target actually lost.
    #[property(get = record.result.lost, unit = "hp")]
    lost: i64,
    /// `true` if the hit was critical, either by chance or because `CombatHit.critical` was set.
    #[property(get = record.is_critical)]
    critical: bool,
    /// `true` if the hit killed the target.
    #[property(get = record.result.killed)]
    killed: bool,
    /// The reason why the hit was refused, as in `CombatStats.hit_refused`. Empty if it was not
    /// refused.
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
    /// Returns the damage calculation as one line of text, such as
    /// `(20 + 11.25 attack) x 2 critical - 5 armour = 57 physical`.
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
