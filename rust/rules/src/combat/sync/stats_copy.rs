//! A creature's stats as facets, and a client's stats that show them.

use super::facet::narrow;
use super::{Facet, Key, StatusView};
use crate::combat::space::Dimension;
use crate::combat::{
    ActiveStatus, Attribute, BuiltIn, Gauge, Host, Kind, KnockBack, Name, Offence, Progress,
    Resumed, Sheet, Stats, Status,
};
use crate::files::{Fault, check_range};
use crate::kit::binary::Short;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// What seldom changes, and is the same for a whole crowd.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Traits {
    team: i64,
    kind: Kind,
    /// With the server's modifiers in them. Only those that a creature with none lacks.
    values: Vec<(Attribute, Short)>,
    bases: Vec<(Attribute, Short)>,
    bases_of_maxima: [Short; 2],
    tags: BTreeSet<Name>,
}

const MAXIMA: [BuiltIn; 2] = [BuiltIn::MaxHealth, BuiltIn::MaxStamina];

impl Traits {
    pub(super) fn check(&self) -> Result<(), Fault> {
        let listed = self.values.iter().chain(&self.bases).map(|(_, number)| number);
        listed.chain(&self.bases_of_maxima).try_for_each(|Short(number)| {
            check_range("attribute", *number, -Attribute::MAX, Attribute::MAX)
        })
    }
}

/// A client's own values for the entries that facets name.
#[derive(Default)]
pub struct Models<H: Host> {
    pub traits: BTreeMap<Key, Traits>,
    pub statuses: BTreeMap<Key, Arc<ActiveStatus<H>>>,
}

/// What the server last said. It wins over whatever a script does to the stats.
#[derive(Clone, Default)]
pub struct StatsCopy<H: Host> {
    traits: Traits,
    pub values: Vec<(Attribute, f64)>,
    pub bases: Vec<(Attribute, f64)>,
    health: i64,
    regenable: i64,
    stamina: i64,
    is_sprinting: bool,
    statuses: Vec<Resumed<H>>,
    protection: [i64; 2],
    knock_back: KnockBack,
}

impl<H: Host> StatsCopy<H> {
    pub fn tags(&self) -> impl Iterator<Item = &Name> {
        self.traits.tags.iter()
    }

    pub fn base_of_maximum(&self, attribute: &Attribute) -> Option<f64> {
        let place = MAXIMA.iter().position(|each| Attribute::from(*each) == *attribute)?;
        Some(self.traits.bases_of_maxima[place].0)
    }

    fn take_traits(&mut self, traits: &Traits) {
        let exact = |list: &[(Attribute, Short)]| {
            list.iter().map(|(name, Short(number))| (name.clone(), *number)).collect()
        };
        (self.values, self.bases) = (exact(&traits.values), exact(&traits.bases));
        self.traits = traits.clone();
    }
}

impl<H: Host> Stats<H> {
    pub fn traits(&self) -> Traits {
        let shortened = |list: &[(Attribute, f64)]| {
            list.iter().map(|(name, number)| (name.clone(), Short(*number))).collect()
        };
        Traits {
            team: self.team,
            kind: self.kind,
            values: shortened(&self.sheet.changes_since(&Sheet::default())),
            bases: shortened(self.bases()),
            bases_of_maxima: MAXIMA.map(|maximum| Short(self.base(&maximum.into()))),
            tags: self.tags().cloned().collect(),
        }
    }

    /// `statuses` has a key for each of its own, in their order.
    pub fn facets(&self, traits: Key, statuses: &[Key], dimension: Dimension) -> Vec<Facet> {
        let view = |(each, status): (&ActiveStatus<H>, &Key)| {
            let Progress { stacks, ends_in, .. } = self.statuses.progress(each);
            StatusView { status: *status, stacks: narrow(stacks), ends_in: ends_in.map(narrow) }
        };
        vec![
            Facet::Traits(traits),
            Facet::Health {
                value: narrow(self.health.value()),
                regenable: narrow(self.health.regenable()),
            },
            Facet::Stamina {
                value: self.stamina.ramp(),
                is_sprinting: self.stamina.is_sprinting(),
            },
            Facet::Statuses(self.statuses.all().iter().zip(statuses).map(view).collect()),
            Facet::Protection(self.health.protection().map(narrow)),
            self.knock_back.facet(dimension),
        ]
    }

    /// Whether a server decides on it. It then takes no hit and no healing here.
    pub fn is_remote(&self) -> bool {
        self.is_remote
    }

    /// Off, it goes on by itself from the server's last values.
    pub fn set_remote(&mut self, is_remote: bool) {
        if std::mem::replace(&mut self.is_remote, is_remote) == is_remote {
            return;
        }
        self.is_replica = is_remote;
        self.stamina.copied_sprint = None;
        if let Some(copy) = self.copy.take() {
            self.inherit_bases(copy.bases, copy.traits.bases_of_maxima.map(|base| base.0));
        }
    }

    /// The first call must have a whole view. `settle` then shows it.
    pub fn show(&mut self, facets: &[Facet], models: &Models<H>) {
        let mut copy = self.copy.take().unwrap_or_default();
        let mut has_new_traits = false;
        for facet in facets {
            match facet {
                Facet::Traits(key) => {
                    models.traits.get(key).into_iter().for_each(|traits| copy.take_traits(traits));
                    has_new_traits = true;
                }
                Facet::Health { value, regenable } => {
                    (copy.health, copy.regenable) = ((*value).into(), (*regenable).into());
                }
                Facet::Stamina { value, is_sprinting } => {
                    (copy.stamina, copy.is_sprinting) =
                        (value.value().round() as i64, *is_sprinting);
                }
                Facet::Statuses(views) => {
                    copy.statuses = views.iter().filter_map(|view| resumed(view, models)).collect();
                }
                Facet::Protection(ticks) => copy.protection = ticks.map(i64::from),
                Facet::KnockBack { start, fade } => {
                    copy.knock_back = KnockBack::resumed(start.point().into(), *fade);
                }
                _ => {}
            }
        }
        self.copy = Some(copy);
        if has_new_traits {
            self.recompute();
        }
    }

    /// In place of `settle`.
    pub(in crate::combat) fn follow_copy(&mut self) {
        let Some(copy) = &self.copy else { return };
        (self.team, self.kind, self.is_replica) = (copy.traits.team, copy.traits.kind, true);
        self.statuses.put_back(&copy.statuses);
        let [max_health, max_stamina] = MAXIMA.map(|each| self.sheet.get(each) as i64);
        self.health.copy(Gauge::at(copy.health, max_health), copy.regenable, copy.protection);
        self.stamina.gauge = Gauge::at(copy.stamina, max_stamina);
        self.stamina.copied_sprint = Some(copy.is_sprinting);
        self.stamina.owner_is_dead = self.health.is_dead();
        self.knock_back = copy.knock_back;
        self.refresh_attributes();
    }
}

fn resumed<H: Host>(view: &StatusView, models: &Models<H>) -> Option<Resumed<H>> {
    let model = models.statuses.get(&view.status)?.clone();
    let progress = Progress {
        stacks: i64::from(view.stacks).clamp(1, Status::MAX_STACKS),
        ends_in: view.ends_in.map(i64::from),
        ticks_in: model.status.interval(),
    };
    Some(Resumed { model, progress, offence: Offence::default(), source: H::Source::default() })
}
