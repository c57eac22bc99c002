use super::*;
use crate::combat::space::{Dimension, Vec3};
use crate::combat::tests::{TestHost, fighter};
use crate::combat::{Ability, ActiveStatus, Pace, Pool, Stats, Status};
use crate::kit::{Dice, TICK, binary};
use std::sync::Arc;

type Fighter = Stats<TestHost>;

/// A creature on a server and on its client, with no delay between them.
struct Pair {
    original: Fighter,
    copy: Fighter,
    glossary: Glossary,
    models: Models<TestHost>,
    /// The server's, and the client's.
    views: [View; 2],
}

impl Pair {
    fn new() -> Self {
        let mut copy = fighter();
        copy.set_remote(true);
        let (glossary, models, views) = Default::default();
        Self { original: fighter(), copy, glossary, models, views }
    }

    /// Returns how many facets had to be sent.
    fn sync(&mut self) -> usize {
        let mut out = Packets::default();
        let traits = self.glossary.key(&Entry::Traits(self.original.traits()), &mut out);
        let define = |each: &ActiveStatus<TestHost>| {
            let design =
                crate::combat::StatusDesign { status: (*each.status).clone(), tick_hit: None };
            self.glossary.key(&Entry::Status { design, path: String::new() }, &mut out)
        };
        let statuses = Vec::from_iter(self.original.statuses.all().iter().map(define));
        let changes =
            self.views[0].correct(self.original.facets(traits, &statuses, Dimension::Flat));
        let count = changes.len();
        out.push(&Message::Update { part: 1, changes, event: Event::Changed });
        for packet in out.take() {
            read_packet(&packet).for_each(|message| self.receive(message.unwrap()));
        }
        count
    }

    fn receive(&mut self, message: Message) {
        match message {
            Message::Define { key, entry } => match Entry::read(&entry).unwrap() {
                Entry::Traits(traits) => _ = self.models.traits.insert(key, traits),
                Entry::Status { design, .. } => {
                    let model = ActiveStatus::new(design.numbers(), (), None);
                    self.models.statuses.insert(key, Arc::new(model));
                }
                _ => unreachable!(),
            },
            Message::Update { changes, .. } => {
                self.views[1].take(&changes);
                self.show(&changes);
            }
            _ => unreachable!(),
        }
    }

    fn show(&mut self, facets: &[Facet]) {
        self.copy.show(facets, &self.models);
        self.copy.settle();
    }

    fn tick(&mut self) {
        self.original.advance(1);
        while self.original.take_due().is_some() {}
        self.views[0].advance(1);
        let moved = self.views[1].advance(1);
        self.show(&moved);
    }
}

fn meddle(stats: &mut Fighter, dice: &mut Dice) {
    let amount = dice.whole(1, 200);
    let slow = Status { id: "slow".into(), speed_factor: 0.5, max_stacks: 3, ..Status::default() };
    match dice.whole(0, 7) {
        0 => _ = stats.set_health(amount),
        1 => stats.health.revive(amount),
        2 => stats.set_max_health(amount),
        3 => stats.stamina.change(-amount),
        4 => stats.stamina.sprint_held ^= true,
        5 => stats.health.protect(dice.unit()),
        6 => stats.set_base("attack".to_owned().into(), dice.unit()),
        _ => stats.apply_status(ActiveStatus::new(slow, (), None)),
    }
    stats.settle();
}

fn exact_values(stats: &Fighter) -> impl PartialEq + std::fmt::Debug {
    let gauges = [stats.health.value(), stats.health.max(), stats.statuses.stacks("slow")];
    (gauges, stats.speed_factor(), stats.sheet().values(), stats.bases().to_vec())
}

#[test]
fn a_copy_follows_its_original_whatever_is_done_to_either() {
    for seed in 0..60 {
        let (mut pair, mut dice) = (Pair::new(), Dice::new(seed));
        pair.sync();
        for _ in 0..400 {
            pair.tick();
            if dice.chance(0.1) {
                meddle(&mut pair.original, &mut dice);
            }
            pair.sync();
            if dice.chance(0.1) {
                meddle(&mut pair.copy, &mut dice);
            }
            let Pair { original, copy, .. } = &pair;
            assert_eq!(exact_values(copy), exact_values(original), "seed {seed}");
            assert!(copy.stamina.value().abs_diff(original.stamina.value()) <= 4, "seed {seed}");
            let ticks_left = |stats: &Fighter| stats.statuses.ticks_left("slow").unwrap_or(0);
            assert!(ticks_left(copy).abs_diff(ticks_left(original)) <= 2, "seed {seed}");
        }
    }
}

#[test]
fn running_timers_are_sent_only_as_they_start_and_end() {
    let mut pair = Pair::new();
    pair.original.stamina.change(-300);
    pair.original.health.protect(2.0);
    pair.sync();
    let sent = (0..600).map(|_| {
        pair.tick();
        pair.sync()
    });
    assert_eq!(sent.sum::<usize>(), 1);
    assert_eq!((pair.copy.stamina.value(), pair.copy.health.is_invulnerable()), (500, false));
}

#[test]
fn a_pool_and_a_hasted_cooldown_go_as_clients_expect() {
    let mut pool = Pool { per_second: 7.3, delay: 0.5, ..Pool::default() };
    pool.try_spend(33.3);
    let mut ability = Ability { cooldown: 3.0, ..Ability::default() };
    ability.start();
    while ability.take_next_phase().is_some() {}
    let mut user = fighter();
    user.set_base("haste".to_owned().into(), 1.7);
    let mut view = View::default();
    let mut sent = Vec::new();
    for _ in 0..600 {
        let facets = [ability.facets(Pace::of(&user), Aim::Ahead), vec![pool.facet()]].concat();
        sent.push(view.correct(facets).len());
        pool.pass(TICK);
        ability.advance(1, Pace::of(&user));
        view.advance(1);
    }
    sent.retain(|count| *count > 0);
    assert_eq!(sent, [3, 1, 1]);
}

#[test]
fn a_paused_view_stands_still_and_is_exact() {
    let mut view = View::default();
    let at = |ticks| vec![Facet::Protection([ticks, 0]), Facet::Paused(true)];
    view.correct(at(10));
    assert_eq!(view.advance(5), []);
    assert_eq!(view.correct(at(9)), at(9)[..1]);
}

#[test]
fn a_vector_is_rounded_to_a_sixteenth_of_a_pixel_or_a_millimetre() {
    let point = Vec3::new(123.456, -7.891, 0.0);
    for (dimension, step) in [(Dimension::Flat, 1.0 / 16.0), (Dimension::Solid, 0.001)] {
        assert!(
            (Vector::of_point(point, dimension).point() - point).abs().max_element() <= step / 2.0
        );
        let direction = Vector::of_direction(point.normalize(), dimension).direction();
        assert!(direction.is_normalized() && direction.distance(point.normalize()) < 0.0003);
    }
}

#[test]
fn an_allowance_runs_out_and_comes_back() {
    let mut allowance = Allowance::default();
    let take_all = |allowance: &mut Allowance| (0..1000).filter(|_| allowance.try_take()).count();
    assert_eq!(take_all(&mut allowance), 120);
    allowance.pass(0.5);
    assert_eq!(take_all(&mut allowance), 90);
    allowance.pass(99.0);
    assert_eq!(take_all(&mut allowance), 120);
}

#[test]
fn no_damaged_message_causes_a_panic() {
    let (mut pair, mut dice) = (Pair::new(), Dice::new(5));
    (0..40).for_each(|_| meddle(&mut pair.original, &mut dice));
    pair.sync();
    let good = binary::encode(&pair.views[0]);
    let mut shown = 0;
    for _ in 0..20_000 {
        let mut bytes = good.clone();
        for _ in 0..3 {
            bytes[dice.whole(0, good.len() as i64 - 1) as usize] = dice.whole(0, 255) as u8;
        }
        _ = (Request::read(&bytes), Entry::read(&bytes), read_packet(&bytes).count());
        if let Ok(mut view) = binary::decode::<View>(&bytes) {
            view.advance(1000);
            pair.show(view.facets());
            shown += 1;
        }
    }
    assert!(shown > 100);
}

#[test]
fn a_stream_gives_each_packet_back_as_it_comes() {
    let (mut dice, mut receiver) = (Dice::new(3), Receiver::default());
    let (mut sender, welcome) = Sender::open();
    assert_eq!(receiver.unpack(&welcome), Received::Welcome);
    for _ in 0..600 {
        let (length, highest) = (dice.pick(&[1, 40, 900, 8192, 40_000]), dice.pick(&[0, 3, 255]));
        let messages = Vec::from_iter((0..length).map(|_| dice.whole(0, highest) as u8));
        assert_eq!(receiver.unpack(&sender.pack(&messages)), Received::Messages(messages));
    }
}

#[test]
fn a_packet_that_unpacks_to_too_much_closes_the_stream() {
    let ((mut sender, welcome), mut receiver) = (Sender::open(), Receiver::default());
    receiver.unpack(&welcome);
    assert_eq!(receiver.unpack(&sender.pack(&vec![0; 1_000_000])), Received::Damaged);
    assert!(!receiver.is_open());
    assert_eq!(receiver.unpack(&[0, 99]), Received::OtherVersion);
}

#[test]
fn a_lead_waits_for_a_stalled_server_and_goes_back_to_its_word() {
    let mut lead = Lead::default();
    lead.pass(10.0);
    assert_eq!((lead.ticks(), lead.pass(1.0)), (45, false));
    lead.hear(8, 0.5);
    lead.pass(0.2);
    assert_eq!(lead.ticks(), 6);
    lead.hear(5, f64::NAN);
    assert_eq!((lead.pass(1.0), lead.ticks()), (false, 1));
}
