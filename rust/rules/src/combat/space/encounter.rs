//! What a shot meets in one tick, played out one event at a time.

use super::{Contact, Creature, Flight, Vec3, Volley};
use crate::kit::named_enum;

named_enum! {
    Ending { Hit = "hit", Wall = "wall", Expired = "expired" }
}

/// What a creature will do with a hit, as far as is known before any dice or scripts.
#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    /// It is dead, or on the attacker's side.
    Ignores,
    /// For now, as in a roll.
    Refuses,
    /// It may yet dodge, which uses the shot up too.
    Takes,
}

pub enum Event {
    /// The creature is to hear of the hit that it refuses.
    Refusal(Contact),
    Strike(Contact),
    End(Ending),
}

/// An event, with the shot that it happens to.
pub struct Incident {
    pub event: Event,
    pub volley: usize,
    pub position: Vec3,
    pub heading: Vec3,
    pub(super) shot: usize,
}

pub(super) struct Encounter {
    pub shot: usize,
    /// The nearest last.
    contacts: Vec<Contact>,
    /// Where along this tick's path it ends.
    stop: Option<(f32, Ending)>,
}

impl Encounter {
    pub fn new(shot: usize, mut contacts: Vec<Contact>, wall: Option<f32>) -> Self {
        contacts.reverse();
        Self { shot, contacts, stop: wall.map(|distance| (distance, Ending::Wall)) }
    }
}

impl<T> Flight<T> {
    /// A strike already counts when it is returned, so the host may then run any script.
    pub fn next_event(
        &mut self,
        judge: impl Fn(&Volley<T>, Creature) -> Verdict,
    ) -> Option<Incident> {
        loop {
            let Some(encounter) = self.encounters.front_mut() else {
                self.drop_ended();
                return None;
            };
            let shot = &mut self.shots[encounter.shot];
            let (volley, path, index) = (shot.volley as usize, shot.path(), encounter.shot);
            let incident = |event, distance| {
                Some(Incident {
                    event,
                    volley,
                    position: path.at(distance),
                    heading: path.heading,
                    shot: index,
                })
            };
            let Some(contact) = encounter.contacts.pop() else {
                let expiry = (shot.ticks_left == 1).then_some((shot.step, Ending::Expired));
                let stop = encounter.stop.or(expiry);
                self.encounters.pop_front();
                let Some((distance, ending)) = stop else {
                    shot.fly_on();
                    continue;
                };
                shot.ticks_left = 0;
                self.volleys[volley].shots -= 1;
                self.ended.push(index);
                return incident(Event::End(ending), distance);
            };
            let creature = contact.hurtbox.creature;
            // Its own burst may have reached him since the tick began.
            if shot.struck().contains(&creature) {
                continue;
            }
            match judge(&self.volleys[volley], creature) {
                Verdict::Refuses if !shot.memory().refused_by.contains(&creature) => {
                    shot.memory().refused_by.push(creature);
                    return incident(Event::Refusal(contact), contact.distance);
                }
                Verdict::Ignores | Verdict::Refuses => {}
                Verdict::Takes => {
                    let memory = shot.memory();
                    memory.struck.push(creature);
                    memory.pierced += 1;
                    if memory.pierced > self.volleys[volley].ballistics.pierce {
                        encounter.contacts.clear();
                        encounter.stop = Some((contact.distance, Ending::Hit));
                    }
                    return incident(Event::Strike(contact), contact.distance);
                }
            }
        }
    }

    pub fn has_struck(&self, incident: &Incident) -> bool {
        !self.shots[incident.shot].struck().is_empty()
    }

    /// For the burst of the event that was just returned. Keeps those whom the shot has yet to
    /// strike, and counts them as struck.
    pub fn share_burst(&mut self, incident: &Incident, contacts: &mut Vec<Contact>) {
        let struck = &mut self.shots[incident.shot].memory().struck;
        contacts.retain(|contact| !struck.contains(&contact.hurtbox.creature));
        struck.extend(contacts.iter().map(|contact| contact.hurtbox.creature));
    }
}
