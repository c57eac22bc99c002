//! The row for a hit that has reached a creature.

use super::{Row, Subject, log, note_miss, same_team, seconds};
use crate::combat::{Delivery, Outcome, PendingHit, Stats, StatsHandle};
use crate::kit::{Sealed, local, prelude::*};
use arcade_rules::combat::{BuiltIn, Cause, HitResult, Refusal, explain};

// The ability whose hits are being dealt.
local!(FIRING: Option<InstanceId>);

pub fn while_firing(ability: InstanceId, work: impl FnOnce()) {
    if !super::is_on() {
        return work();
    }
    let outer = FIRING.with(|firing| firing.replace(Some(ability)));
    work();
    FIRING.with(|firing| firing.replace(outer));
}

pub fn firing_or_shot() -> Subject {
    firing().map_or_else(|| Subject::word("a shot"), |ability| Subject::node(Some(ability)))
}

fn firing() -> Option<InstanceId> {
    FIRING.with(|firing| *firing.borrow())
}

#[cold]
pub fn note_hit(target: &StatsHandle, hit: &PendingHit, delivery: &Delivery, outcome: Outcome) {
    let text = target.read(|stats| match outcome {
        Ok(result) => format!("{}{}", explain(hit, outcome), aftermath(stats, hit, &result)),
        Err(refusal) => reason(stats, hit, refusal),
    });
    let row = Row {
        attacker: Subject::attacker(delivery.attacker.as_ref(), hit.source.object_id()),
        means: means(target, hit, delivery),
        target: Subject::creature(target),
        text,
    };
    match outcome {
        Err(_) => note_miss(row),
        Ok(result) if result.killed => log::note("kill", row),
        Ok(_) => log::note(if hit.numbers.heals { "heal" } else { "hit" }, row),
    }
}

fn aftermath(stats: &Stats, hit: &PendingHit, result: &HitResult) -> String {
    if result.killed {
        return String::new();
    }
    let mut text = format!("; {} left", stats.health.value());
    let is_of_hit = |id| hit.statuses.iter().any(|own| own.id() == id);
    for (status, _) in stats.statuses.distinct() {
        if is_of_hit(status.resource.id()) {
            text += &format!("; has {}", status_name(&status.status.id));
        }
    }
    text
}

pub(super) fn status_name(id: &str) -> &str {
    if id.is_empty() { "a status" } else { id }
}

fn reason(stats: &Stats, hit: &PendingHit, refusal: Refusal) -> String {
    match refusal {
        Refusal::Dead => "already dead".to_owned(),
        Refusal::Invulnerable => {
            format!("invulnerable for {}", seconds(stats.health.seconds_safe(hit.numbers.lasting)))
        }
        Refusal::Team => same_team(stats.team),
        Refusal::Unhealable => "its defence has Healable off".to_owned(),
        Refusal::Dodged => {
            format!("dodged, with a dodge_chance of {:.2}", stats.sheet().get(BuiltIn::DodgeChance))
        }
        Refusal::Filtered => "its hit_filter returned false".to_owned(),
        Refusal::Remote => "only the server deals hits".to_owned(),
    }
}

fn means(target: &StatsHandle, hit: &PendingHit, delivery: &Delivery) -> Subject {
    match hit.cause {
        Cause::Tick => Subject::word(status_name(&target.read(|stats| ticking(stats, hit)))),
        Cause::Thorns => Subject::word("thorns"),
        Cause::Trigger => Subject::word("a trigger"),
        _ if delivery.impact.is_some() => firing_or_shot(),
        _ => Subject::node(delivery.hitbox.or(firing())),
    }
}

/// The id of the status whose tick this is.
fn ticking(stats: &Stats, hit: &PendingHit) -> String {
    let is_origin = |tick: &Sealed<_>| Some(tick.id().to_i64()) == hit.origin;
    let mut statuses = stats.statuses.all().iter();
    let status = statuses.find(|each| each.tick_hit.as_ref().is_some_and(is_origin));
    status.map(|each| each.status.id.to_string()).unwrap_or_default()
}
