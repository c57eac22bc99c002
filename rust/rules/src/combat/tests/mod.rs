mod gauges;
mod hits;
mod pools;
mod properties;
mod replicas;
mod statuses;
mod strikes;

use super::*;

#[derive(Clone, Default)]
pub struct TestHost;

impl Host for TestHost {
    type Source = ();
    type DamageType = ();
    type HitResource = HitNumbers;
    type StatusResource = (Status, Option<HitNumbers>);

    fn read_hit(numbers: &HitNumbers, _source: ()) -> PendingHit<Self> {
        PendingHit::new(*numbers, (), ())
    }

    fn read_status((status, tick_hit): &Self::StatusResource) -> (Status, Option<HitNumbers>) {
        let tick = tick_hit.map(|hit| StoredHit { r#type: PHYSICAL.into(), hit });
        (Status { tick, ..status.clone() }, *tick_hit)
    }
}

type Fighter = Stats<TestHost>;

impl Fighter {
    pub fn take(
        &mut self,
        hit: &HitNumbers,
        resistance: f64,
        shield: Option<&mut Pool>,
    ) -> HitResult {
        self.resolve(&PendingHit::new(*hit, (), ()), |_| resistance, shield).unwrap()
    }

    fn refuses(&self, hit: &HitNumbers, team: i64) -> Option<Refusal> {
        self.refusal(&PendingHit { source_team: Some(team), ..PendingHit::new(*hit, (), ()) })
    }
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
    fighter.statuses.apply(ActiveStatus::new((status, tick), ()));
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
        match fighter.statuses.take_due() {
            Some(Due::Tick(hit)) => results.extend(fighter.resolve(&hit.unwrap(), |_| 0.0, None)),
            Some(Due::End) => {}
            None if ticks == 0 => return results,
            None => ticks -= fighter.advance(ticks).ticks,
        }
    }
}
