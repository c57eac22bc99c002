mod abilities;
mod attacks;
mod attributes;
mod duels;
mod gauges;
mod hits;
mod mistakes;
mod modifier_properties;
mod pools;
mod properties;
mod reactions;
mod replicas;
mod statuses;
mod strikes;

use super::*;
use std::sync::Arc;

#[derive(Clone, Default)]
pub struct TestHost;

impl Host for TestHost {
    type Source = ();
    type HitResource = StoredHit;
    type StatusResource = Status;
    type ProjectileResource = ();
    type Item = ();

    fn read_hit(stored: &StoredHit, _source: ()) -> Hit {
        Hit { scaling: Some(stored.scaling.clone().into()), ..hit(stored.hit) }
    }

    fn read_status(status: &Status) -> StatusReading<Self> {
        let hold = |(index, trigger): (usize, &Trigger)| ActiveTrigger {
            trigger: trigger.clone(),
            hit: trigger.hit.clone(),
            projectile: None,
            key: format!("{} {index}", status.id).into(),
        };
        let triggers = status.triggers.iter().enumerate().map(hold).collect();
        StatusReading { status: status.clone(), tick_hit: status.tick.clone(), triggers }
    }

    fn new_seed() -> i64 {
        1
    }
}

type Fighter = Stats<TestHost>;
type Hit = PendingHit<TestHost>;

impl Fighter {
    pub fn take(
        &mut self,
        numbers: &HitNumbers,
        resistance: f64,
        shield: Option<&mut Pool>,
    ) -> HitResult {
        self.resist(PHYSICAL, resistance);
        self.resolve(&mut hit(*numbers), shield).unwrap().result
    }

    pub fn resist(&mut self, damage_type: Name, share: f64) {
        self.edit_defence(|defence| defence.resistances = vec![(damage_type, share)]);
    }

    fn edit_defence(&mut self, edit: impl FnOnce(&mut Defence)) {
        let mut defence = self.defence().clone();
        edit(&mut defence);
        self.set_defence(Some(&Arc::new(defence)));
    }

    fn refuses(&self, numbers: &HitNumbers, team: i64) -> Option<Refusal> {
        self.refusal(&Hit { source_team: Some(team), ..hit(*numbers) })
    }

    fn value(&self, name: &str) -> f64 {
        self.sheet().value(&Attribute::named(name))
    }

    fn wear(&mut self, id: &str, modifiers: &[Modifier]) {
        self.add_modifiers(id.into(), modifiers.to_vec()).unwrap();
    }

    /// As the host describes it.
    fn saved(&self) -> StatsState {
        let store = |each: &ActiveStatus<TestHost>| StoredStatus {
            origin: None,
            status: (*each.status).clone(),
            tick_hit: each.status.tick.clone(),
            progress: self.statuses.progress(each),
            source: None,
            offence: each.offence,
        };
        self.state(self.statuses.all().iter().map(store).collect())
    }

    fn load(&mut self, state: &StatsState) {
        let state = crate::files::state::through_godot(state);
        let restore = |stored: &StoredStatus| {
            let status = Status { tick: stored.tick_hit.clone(), ..stored.status.clone() };
            ActiveStatus::new(status.clone(), (), None).resumed(
                status,
                stored.progress,
                stored.offence,
            )
        };
        let statuses = state.statuses.iter().map(restore).collect();
        self.restore(state, statuses);
        self.settle();
    }
}

fn hit(numbers: HitNumbers) -> Hit {
    PendingHit::new(numbers, PHYSICAL, ())
}

fn stored(hit: HitNumbers) -> StoredHit {
    StoredHit { r#type: PHYSICAL, hit, scaling: Vec::new(), statuses: LeftStatuses::default() }
}

fn with_bases(bases: &[(&str, f64)]) -> Fighter {
    let mut fighter = fighter();
    fighter
        .design_bases(bases.iter().map(|(name, base)| (Attribute::named(name), *base)).collect());
    fighter
}

fn modifier(name: &str, add: f64, percent: f64, factor: f64) -> Modifier {
    Modifier { attribute: Attribute::named(name), add, percent, factor, per: None }
}

fn adding(name: &str, add: f64) -> Modifier {
    modifier(name, add, 0.0, 1.0)
}

fn per(name: &str, add: f64, per: &str) -> Modifier {
    Modifier { per: Some(Attribute::named(per)), ..adding(name, add) }
}

pub fn fighter() -> Fighter {
    let mut fighter = Fighter::default();
    fighter.begin_play();
    fighter
}

fn status(id: &str) -> Status {
    Status { id: id.into(), ..Status::default() }
}

fn afflict(fighter: &mut Fighter, status: Status, tick: Option<HitNumbers>) {
    fighter.apply_status(ActiveStatus::new(Status { tick: tick.map(stored), ..status }, (), None));
}

fn pool(value: f64) -> Pool {
    let mut pool = Pool::default();
    pool.set(value);
    pool.gauge.begin_play();
    pool
}

/// Passes time as a node does, and returns what each tick of a status came to.
fn live(fighter: &mut Fighter, mut ticks: i64) -> Vec<HitResult> {
    let mut results = Vec::new();
    loop {
        match fighter.take_due() {
            Some(Due::Tick(hit)) => {
                results
                    .extend(fighter.resolve(&mut hit.unwrap(), None).map(|landing| landing.result));
            }
            Some(Due::End) => {}
            None if ticks == 0 => return results,
            None => ticks -= fighter.advance(ticks).ticks,
        }
    }
}
