//! The live list of creatures.

use super::hits::status_name;
use super::subject::to_array;
use super::{Request, Subject, seconds};
use crate::combat::combat_pool::CombatPool;
use crate::combat::{ActiveStatus, CombatAbility, Stats, StatsHandle, creature};
use crate::kit::{Shared, prelude::*};
use arcade_rules::combat::{Attribute, BuiltIn};
use arcade_rules::kit::TICK;

/// The oldest come first, so a hero is listed before his horde. The filter finds the others.
const MOST_CREATURES: usize = 100;

/// With the number of all that match.
pub(super) fn list(request: &Request) -> (VarArray, i64) {
    let mut all = creature::all_stats();
    all.sort();
    let is_wanted = |stats: &StatsHandle| {
        request.words.is_empty() || request.admits(&[&Subject::creature(stats).name])
    };
    let wanted = Vec::from_iter(all.into_iter().filter_map(StatsHandle::find).filter(is_wanted));
    let row = |stats: &StatsHandle| row(stats, request.unfolded.contains(&stats.id().to_i64()));
    (wanted.iter().take(MOST_CREATURES).map(row).collect(), wanted.len() as i64)
}

fn row(stats: &StatsHandle, is_unfolded: bool) -> Variant {
    let mut details = Vec::new();
    if is_unfolded {
        let lines = stats.read(|stats| [attributes(stats), statuses(stats), tags(stats)].concat());
        details.extend(lines.into_iter().map(|(name, text)| (Subject::word(&name), text)));
        details.extend(parts(stats));
    }
    let detail = |(subject, text): (Subject, String)| {
        varray![&to_array(subject.described()), text.as_str()].to_variant()
    };
    let details = VarArray::from_iter(details.into_iter().map(detail));
    let subject = to_array(Subject::creature(stats).described());
    varray![&subject, stats.read(summary).as_str(), &details].to_variant()
}

fn summary(stats: &Stats) -> String {
    let health = &stats.health;
    let mut facts = vec![match health.is_dead() {
        true => "dead".to_owned(),
        false => format!("{} of {}", health.value(), health.max()),
    }];
    facts.push(format!("team {}", stats.team));
    if health.is_invulnerable() {
        facts.push(format!("invulnerable for {}", seconds(health.seconds_safe(false))));
    }
    let statuses = stats.statuses.distinct();
    facts.extend(statuses.iter().map(|(each, _)| status_name(&each.status.id).to_owned()));
    facts.join(", ")
}

/// Those that are not as on a new creature, and its health.
fn attributes(stats: &Stats) -> Vec<(String, String)> {
    let changes = stats.sheet().changes_since(Stats::default().sheet());
    let mut names = vec![Attribute::from(BuiltIn::MaxHealth)];
    let own = stats.bases().iter().cloned();
    for (name, _) in own.chain(changes) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    let line = |name: Attribute| {
        let explained = stats.explain(&name);
        let arithmetic = explained.strip_prefix(&format!("{name}: ")).unwrap_or(&explained);
        (name.to_string(), format!("{arithmetic}{}", origin_of_base(stats, &name)))
    };
    names.into_iter().map(line).collect()
}

fn origin_of_base(stats: &Stats, name: &Attribute) -> &'static str {
    if name.is_maximum() {
        ""
    } else if stats.bases().iter().any(|(own, _)| own == name) {
        "  (base from Attributes)"
    } else if stats.base(name) != Stats::default().base(name) {
        "  (base from Defence)"
    } else {
        ""
    }
}

fn statuses(stats: &Stats) -> Vec<(String, String)> {
    let line = |each: &ActiveStatus| {
        let progress = stats.statuses.progress(each);
        let left = progress.ends_in.map(|ticks| format!("{} left", seconds(ticks as f64 * TICK)));
        let time = left.unwrap_or("no end".to_owned());
        (status_name(&each.status.id).to_owned(), format!("status x{}, {time}", progress.stacks))
    };
    stats.statuses.all().iter().map(line).collect()
}

fn tags(stats: &Stats) -> Vec<(String, String)> {
    let tags = std::collections::BTreeSet::from_iter(stats.tags().map(|tag| tag.as_str()));
    let line = || ("tags".to_owned(), Vec::from_iter(tags.iter().copied()).join(", "));
    Vec::from_iter((!tags.is_empty()).then(line))
}

/// Its pools and abilities.
fn parts(stats: &StatsHandle) -> Vec<(Subject, String)> {
    let body = stats.body().and_then(|body| Gd::<Node>::try_from_instance_id(body).ok());
    let nodes = body.map(|body| body.find_children_ex("*").owned(false).done());
    let line = |node: Gd<Node>| {
        let text = match node.clone().try_cast::<CombatAbility>() {
            Ok(ability) => ability.bind().describe_for(stats)?,
            Err(node) => describe_pool(&node.try_cast().ok()?, stats)?,
        };
        Some((Subject::node(Some(node.instance_id())), text))
    };
    nodes.unwrap_or_default().iter_shared().filter_map(line).collect()
}

fn describe_pool(pool: &Gd<CombatPool>, stats: &StatsHandle) -> Option<String> {
    let owner = creature::find::<crate::combat::CombatStats>(&pool.clone().upcast())?;
    let (value, max) = Shared::of(pool).with(|data| (data.pool.value(), data.pool.max()));
    let id = pool.instance_id();
    let is_shield = stats.with(|data| data.has_shield(id));
    let kind = if is_shield { "shield" } else { "pool" };
    (owner.instance_id() == stats.id()).then(|| format!("{kind}, {value:.1} of {max}"))
}
