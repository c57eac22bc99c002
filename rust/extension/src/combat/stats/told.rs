//! What a CombatStats' listeners last heard, and the signals that tell them of the rest.

use super::CombatStats;
use crate::combat::host::ActiveStatus;
use crate::combat::{CombatHit, CombatStatus, PendingHit, Source, Stats, mistakes, sync};
use crate::kit::{Sealed, prelude::*};
use arcade_rules::combat::sync::Event;
use arcade_rules::combat::{self as rules, HitResult, Name, Sheet, Status};
use std::collections::BTreeSet;
use std::sync::Arc;

type Out = Outbox<CombatStats>;

#[derive(Default)]
pub(super) struct Told {
    /// What a replica's newest `health` stands for: healing, or below 0 damage.
    pub copied_change: i64,
    health: Watch<HealthReading>,
    stamina: Watch<StaminaReading>,
    sprinting: Watch<bool>,
    divisor: Watch<i64>,
    is_going: bool,
    /// Of the stats, which covers the rest.
    revision: u64,
    statuses: Vec<ToldStatus>,
    sheet: Option<Sheet>,
    tags: BTreeSet<Name>,
}

#[derive(Clone, Copy, PartialEq)]
struct HealthReading {
    value: i64,
    regenable: i64,
    max: i64,
}

#[derive(Clone, Copy, PartialEq)]
struct StaminaReading {
    value: i64,
    max: i64,
}

struct ToldStatus {
    status: Arc<Status>,
    resource: Sealed<Gd<CombatStatus>>,
    stacks: i64,
}

impl Told {
    /// A connection to a native method, such as `queue_free`, would run in the editor too, so
    /// nothing dies there.
    #[inline]
    pub fn report(&mut self, stats: &Stats, out: Out) {
        let now = stats.health.value();
        let before = self.report_health(stats, out).filter(|_| !kit::in_editor()).unwrap_or(now);
        // So that clients hear of it even if a handler undoes it.
        if (before == 0) != (now == 0) {
            sync::tell_soon(out, Event::Changed);
        }
        match std::mem::take(&mut self.copied_change) {
            0 => {}
            healed @ 1.. => out.healed(healed),
            change => out.damaged(-change, &Source::Nobody, false),
        }
        self.report_effects(stats, out);
        match (before, now) {
            (1.., 0) => out.died(),
            (0, 1..) => out.revived(),
            _ => {}
        }
        self.report_time(stats, out);
    }

    /// The new values come first, then their cause, then death.
    pub fn report_hit(
        &mut self,
        stats: &Stats,
        hit: &PendingHit,
        for_scripts: Option<&Sealed<Gd<CombatHit>>>,
        result: &HitResult,
        out: Out,
    ) {
        self.report_health(stats, out);
        if result.damage > 0 {
            out.damaged(result.damage, &hit.source, hit.numbers.critical);
        }
        if result.healed > 0 {
            out.healed(result.healed);
        }
        if let Some(for_scripts) = for_scripts {
            out.hit_taken(for_scripts, result.lost, &hit.source);
        }
        self.report_effects(stats, out);
        if result.killed && !kit::in_editor() {
            out.died();
            out.killed(&hit.source);
        }
    }

    pub fn report_healing(&mut self, stats: &Stats, healed: i64, out: Out) {
        self.report_health(stats, out);
        out.healed(healed);
    }

    /// What time alone can change, but for healing.
    #[inline]
    pub fn report_time(&mut self, stats: &Stats, out: Out) {
        self.report_stamina(stats, out);
        let was_going = std::mem::replace(&mut self.is_going, stats.is_due_to_go());
        if self.is_going && !was_going && !kit::in_editor() {
            out.then(CombatStats::free_body);
        }
    }

    #[inline]
    fn report_effects(&mut self, stats: &Stats, out: Out) {
        if std::mem::replace(&mut self.revision, stats.revision()) != stats.revision() {
            self.report_statuses(stats, out);
            self.report_attributes(stats, out);
            self.report_tags(stats, out);
        }
    }

    fn report_statuses(&mut self, stats: &Stats, out: Out) {
        let now = stats.statuses.distinct();
        for old in &self.statuses {
            if !now.iter().any(|(new, _)| new.status.is_like(&old.status)) {
                out.status_changed(&old.resource, 0);
            }
        }
        for (new, stacks) in &now {
            if !self.statuses.iter().any(|old| old.status == new.status && old.stacks == *stacks) {
                out.status_changed(&new.resource, *stacks);
            }
        }
        let note = |(new, stacks): (&ActiveStatus, i64)| ToldStatus {
            status: new.status.clone(),
            resource: new.resource.clone(),
            stacks,
        };
        self.statuses = now.into_iter().map(note).collect();
    }

    fn report_attributes(&mut self, stats: &Stats, out: Out) {
        if let Some(circle) = stats.circle().map(rules::mistakes::of_circle) {
            mistakes::tell::<CombatStats>(out.id, |_| Some(circle));
        }
        let before = self.sheet.replace(stats.sheet().clone());
        let Some(before) = before.filter(|_| out.is_heard(CombatStats::ATTRIBUTE_CHANGED)) else {
            return;
        };
        for (attribute, value) in stats.sheet().changes_since(&before) {
            out.attribute_changed(StringName::from(&attribute.to_string()), value);
        }
    }

    fn report_tags(&mut self, stats: &Stats, out: Out) {
        let now = BTreeSet::from_iter(stats.tags().cloned());
        for tag in self.tags.symmetric_difference(&now) {
            out.tag_changed(StringName::from(tag.as_str()), now.contains(tag));
        }
        self.tags = now;
    }

    /// Returns the health before, if anything changed.
    #[inline]
    fn report_health(&mut self, stats: &Stats, out: Out) -> Option<i64> {
        let health = &stats.health;
        let now = HealthReading {
            value: health.value(),
            regenable: health.regenable(),
            max: health.max(),
        };
        let before = self.health.replace(now)?;
        out.health_changed(now.value, now.regenable, now.max);
        Some(before.value)
    }

    #[inline]
    fn report_stamina(&mut self, stats: &Stats, out: Out) {
        let stamina = &stats.stamina;
        let now = StaminaReading { value: stamina.value(), max: stamina.max() };
        let before = self.stamina.replace(now);
        if before.is_some() {
            out.stamina_changed(now.value, now.max);
        }
        if self.sprinting.changed(stamina.is_sprinting()) {
            if stamina.is_sprinting() {
                out.sprint_started();
            } else {
                out.sprint_stopped();
            }
        }
        if now.value == 0 && before.is_some_and(|before| before.value > 0) && !kit::in_editor() {
            sync::tell_soon(out, Event::Changed);
            out.exhausted();
        }
        if self.divisor.changed(stamina.display_divisor) {
            out.display_divisor_changed(stamina.display_divisor);
        }
    }
}
