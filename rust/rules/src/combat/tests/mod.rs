mod gauges;
mod hits;
mod pools;
mod properties;
mod replicas;
mod statuses;
mod strikes;

use super::*;

/// Its statuses' cause is the hit of their ticks.
type Fighter = Stats<Hit>;

impl Credited for Hit {
    fn trade_sources(&mut self, _: &mut Self) {}
}

fn fighter() -> Fighter {
    let mut fighter = Fighter::default();
    fighter.begin_play();
    fighter
}

fn status(id: &str) -> Status {
    Status { id: id.into(), ..Status::default() }
}

fn afflict(fighter: &mut Fighter, status: Status, tick: Option<Hit>) {
    let stored = tick.map(|hit| StoredHit { r#type: PHYSICAL.into(), hit });
    fighter.statuses.apply(Status { tick: stored, ..status }, tick.unwrap_or_default());
}

fn pool(value: f64) -> Pool {
    let mut pool = Pool::default();
    pool.set(value);
    pool.gauge.begin_play();
    pool
}

/// Passes time as a node does, and returns what each tick of a status came to.
fn live(fighter: &mut Fighter, mut ticks: i64) -> Vec<Outcome> {
    let mut outcomes = Vec::new();
    loop {
        match fighter.statuses.take_due() {
            Some(Due::Tick(Affliction { cause, progress, .. })) => {
                let hit = cause.scaled(progress.stacks as f64);
                if fighter.refusal(&hit, 0).is_none() {
                    outcomes.push(fighter.take(&hit, 0.0, None));
                }
            }
            Some(Due::End) => {}
            None if ticks == 0 => return outcomes,
            None => ticks -= fighter.advance(ticks).ticks,
        }
    }
}
