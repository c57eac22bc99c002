//! An ability in the Debugger's Combat tab.

use super::*;
use crate::combat::StatsHandle;
use crate::combat::debugger::{self, Row, Subject, seconds};

impl CombatAbility {
    /// One that is refused for the same reason in frame after frame gets one row.
    pub(super) fn note_denial(&self, denial: Denial, aim: &Aim) {
        if debugger::is_on() {
            let cause = (Some(self.base().instance_id()), None, denial.name());
            let text = || format!("ability refused: {}", self.explain(denial));
            debugger::note_lasting_miss(cause, || self.row(aim, text()));
        }
    }

    /// Before its aim is forgotten. The row is noted only if the ability has yet to fire.
    pub(super) fn note_interruption(&self) {
        if debugger::is_on() && self.is_casting() {
            let cause = self.denial().filter(|_| self.is_hindered());
            let cause = cause.map_or("it was cancelled".to_owned(), |cause| self.explain(cause));
            debugger::note_miss(self.row(&self.aim, format!("ability interrupted: {cause}")));
        }
    }

    /// None if it is another's.
    pub fn describe_for(&self, user: &StatsHandle) -> Option<String> {
        self.user.stats().filter(|own| own.id() == user.id())?;
        let state = match (self.ability.phase(), self.denial()) {
            (Phase::Casting, _) => format!("casting, {:.0}%", self.ability.cast_ratio() * 100.0),
            (Phase::Active, _) => "active".to_owned(),
            (Phase::Idle, Some(denial)) => self.explain(denial),
            (Phase::Idle, None) if self.auto_use => "ready, with no target in reach".to_owned(),
            (Phase::Idle, None) => "ready".to_owned(),
        };
        Some(match self.ability.max_charges {
            1 => format!("ability, {state}"),
            most => format!("ability, {} of {most} charges, {state}", self.ability.charges()),
        })
    }

    fn row(&self, aim: &Aim, text: String) -> Row {
        Row {
            attacker: Subject::attacker(self.user.stats(), self.shooter().node),
            means: Subject::node(Some(self.base().instance_id())),
            target: aim.living_creature().map(Subject::creature).unwrap_or_default(),
            text,
        }
    }

    fn explain(&self, denial: Denial) -> String {
        match denial {
            Denial::NotOwner => "another player has authority over it".to_owned(),
            Denial::Dead => "its user is dead".to_owned(),
            Denial::Blocked => {
                format!("blocked by the tag {}", self.tags_among(&self.ability.blocked_by, true))
            }
            Denial::MissingTag => {
                format!("it needs the tag {}", self.tags_among(&self.ability.required_tags, false))
            }
            Denial::Busy if self.ability.phase() == Phase::Idle => {
                "busy with another cast".to_owned()
            }
            Denial::Busy => "busy, since it is in use".to_owned(),
            Denial::Cooldown => {
                format!("cooldown, {} left", seconds(self.ability.seconds_to_charge(self.pace())))
            }
            Denial::Cost => self.explain_cost(),
            Denial::NoTarget => "it needs a target".to_owned(),
            Denial::OutOfReach => format!("out of its Reach of {}", self.effects.reach),
        }
    }

    fn tags_among(&self, tags: &[Name], are_held: bool) -> String {
        let is_held = |tag: &Name| {
            self.user.stats().is_some_and(|user| user.read(|stats| stats.has_tag(tag)))
        };
        let tags = tags.iter().filter(|tag| is_held(tag) == are_held);
        Vec::from_iter(tags.map(|tag| format!("\"{tag}\""))).join(", ")
    }

    fn explain_cost(&self) -> String {
        let price = self.ability.price;
        if !self.fits_pool() {
            let held = self.paying_pool().map(|pool| pool.with(|data| data.pool.value()));
            let held =
                held.map_or("it has no Pool".into(), |held| format!("its pool has {held:.1}"));
            return format!("it costs {}, and {held}", price.points);
        }
        let gauges =
            |user: &StatsHandle| user.read(|own| (own.stamina.value(), own.health.value()));
        match self.user.stats().map(gauges) {
            None => "it has no Stats to pay its cost".to_owned(),
            Some((stamina, _)) if stamina < price.stamina => {
                format!("it costs {} stamina, and its user has {stamina}", price.stamina)
            }
            Some((_, health)) => {
                format!("it costs {} health, and its user has {health}", price.health)
            }
        }
    }
}
