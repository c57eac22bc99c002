//! A snapshot names its statuses and their sources. Finding those is slow, so the stats remember the last few.

use super::statuses::{origin_of, stand_in};
use super::*;
use crate::combat::statuses::catalogue;
use crate::combat::{ActiveStatus, CombatStatus, Source, designs};
use arcade_rules::combat::{self as rules, Resumed, Status, StatusName, StatusSnapshot};
use arcade_rules::kit::binary;
use std::collections::VecDeque;
use std::sync::Arc;

const MAX_REMEMBERED: usize = 32;

#[derive(Default)]
pub(super) struct Recall {
    /// These also keep alive a Resource that a script made, after the status has ended.
    statuses: VecDeque<(StatusName, Arc<ActiveStatus>)>,
    sources: VecDeque<(InstanceId, String)>,
    /// Of all creatures. The paths hold while none comes, goes or moves.
    revision: u64,
}

impl CombatStats {
    pub(super) fn take_snapshot(&self) -> Snapshot<StatsSnapshot> {
        let mut recall = self.recall.borrow_mut();
        recall.forget_old_paths();
        let active = self.read(|Stats { statuses, .. }| {
            let read = |each: &ActiveStatus| {
                (each.status.clone(), statuses.progress(each), each.offence, each.source.clone())
            };
            Vec::from_iter(statuses.all().iter().map(read))
        });
        let mut statuses = Vec::with_capacity(active.len());
        for (place, (status, progress, offence, source)) in active.into_iter().enumerate() {
            let name = recall.name_of(&status).unwrap_or_else(|| {
                recall.learn(self.read(|stats| stats.statuses.all()[place].clone()))
            });
            let source = recall.store_source(&source, self);
            statuses.push(StatusSnapshot { name, progress, offence, source });
        }
        Snapshot(self.data.with(|data| {
            // So that it and its copy go on with the same rolls.
            data.stats.dice();
            data.stats.snapshot(statuses)
        }))
    }

    pub(super) fn put_back(&mut self, Snapshot(mut snapshot): Snapshot<StatsSnapshot>) {
        let (id, recall) = (self.data.id(), self.recall.get_mut());
        recall.forget_old_paths();
        let resume = |each: StatusSnapshot| Resumed {
            model: recall.status_named(each.name),
            progress: each.progress,
            offence: each.offence,
            source: recall.find_source(each.source, id),
        };
        let statuses = std::mem::take(&mut snapshot.statuses).into_iter().map(resume).collect();
        self.data.with(|data| {
            data.catch_up();
            if data.stats.put_back(snapshot, statuses) {
                data.show_bases();
            }
            data.mark_rewound();
        });
        sync::tell_soon(self.data.out(), Event::Rewound);
    }
}

impl Recall {
    fn forget_old_paths(&mut self) {
        if std::mem::replace(&mut self.revision, creature::revision()) != self.revision {
            self.sources.clear();
        }
    }

    fn name_of(&self, status: &Arc<Status>) -> Option<StatusName> {
        let found = self.statuses.iter().find(|(_, model)| model.has_numbers(status));
        found.map(|(name, _)| name.clone())
    }

    fn learn(&mut self, mut active: ActiveStatus) -> StatusName {
        let mut name = StatusName::of(&active.status);
        if origin_of(&active).is_none_or(|origin| origin.is_altered) {
            name.design = Some(binary::encode(&designs::of_active(&active)).into());
        }
        active.source = Source::Nobody;
        self.remember(name.clone(), Arc::new(active));
        name
    }

    fn status_named(&mut self, name: StatusName) -> Arc<ActiveStatus> {
        let known = self.statuses.iter().find(|(known, _)| known.names_the_same_as(&name));
        known.map(|(_, model)| model.clone()).unwrap_or_else(|| {
            let model = Arc::new(find_status(&name));
            self.remember(name, model.clone());
            model
        })
    }

    fn remember(&mut self, name: StatusName, model: Arc<ActiveStatus>) {
        self.statuses.push_front((name, model));
        if self.statuses.len() > MAX_REMEMBERED {
            let oldest = self.statuses.pop_back();
            // Its script may run as it is freed.
            kit::later(move || drop(oldest));
        }
    }

    fn store_source(&mut self, source: &Source, stats: &CombatStats) -> Option<rules::Source> {
        let Source::Node(node) = *source else {
            return (!matches!(source, Source::Nobody)).then(|| source.stored(&stats.base()))?;
        };
        let known = self.sources.iter().find(|(id, _)| *id == node && id.lookup_validity());
        if let Some((_, path)) = known {
            return Some(rules::Source::Node(path.clone()));
        }
        let stored = source.stored(&stats.base());
        if let Some(rules::Source::Node(path)) = &stored {
            self.remember_source(node, path.clone());
        }
        stored
    }

    fn find_source(&mut self, stored: Option<rules::Source>, stats: InstanceId) -> Source {
        let source = Source::restored(stored);
        let Source::Path(path) = &source else { return source };
        let known = self.sources.iter().find(|(id, own)| own == path && id.lookup_validity());
        if let Some((node, _)) = known {
            return Source::Node(*node);
        }
        let found = source.clone().found_from(stats);
        if let Source::Node(node) = found {
            self.remember_source(node, path.clone());
        }
        found
    }

    fn remember_source(&mut self, node: InstanceId, path: String) {
        self.sources.push_front((node, path));
        self.sources.truncate(MAX_REMEMBERED);
    }
}

fn find_status(name: &StatusName) -> ActiveStatus {
    let model = |resource| ActiveStatus::new(Sealed::new(resource), Source::Nobody, None);
    if let Ok(Some(numbers)) = name.design() {
        return model(CombatStatus::described(&numbers)).with_numbers(numbers);
    }
    let is_it = |each: &Gd<CombatStatus>| {
        StatusName::of(&Shared::of(each).read().status).names_the_same_as(name)
    };
    let same = catalogue::originals(&name.id).into_iter().find(is_it);
    model(same.or_else(|| catalogue::named(&name.id)).unwrap_or_else(|| stand_in(&name.id)))
}
