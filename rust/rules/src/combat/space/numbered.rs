//! Shots that a server has numbered, so that it can tell its clients which one has struck or turned.

use super::shot::{Memory, Shot};
use super::{Creature, Flight, Incident, MAX_COORDINATE, Volley};
use crate::combat::sync::{ShotView, Vector};
use std::num::NonZeroU32;

impl Shot {
    pub(super) fn serial(&self) -> Option<u32> {
        Some(self.memory.as_ref()?.serial?.get())
    }
}

impl<T> Flight<T> {
    /// For the `count` shots that were just fired.
    pub fn number_newest(&mut self, count: usize, first: u32) {
        let start = self.shots.len() - count;
        for (place, shot) in (0..).zip(&mut self.shots[start..]) {
            shot.memory().serial = NonZeroU32::new(first.wrapping_add(place));
        }
    }

    pub fn serial_of(&self, incident: &Incident) -> Option<u32> {
        self.shots[incident.shot].serial()
    }

    /// The numbered shots and those of the wanted volleys, each with its volley and its quarry. `next_serial` numbers those that have none.
    pub fn views(
        &mut self,
        is_wanted: impl Fn(&Volley<T>) -> bool,
        mut next_serial: impl FnMut() -> u32,
    ) -> Vec<(usize, ShotView, Option<Creature>)> {
        let wanted = Vec::from_iter(
            self.volleys.iter().filter(|(_, each)| is_wanted(each)).map(|(key, _)| key),
        );
        let is_shown = |shot: &&mut Shot| {
            let is_wanted = wanted.binary_search(&(shot.volley as usize)).is_ok();
            shot.ticks_left > 0 && (is_wanted || shot.serial().is_some())
        };
        let view = |shot: &mut Shot| {
            let serial = shot.serial().unwrap_or_else(&mut next_serial);
            shot.memory().serial = NonZeroU32::new(serial);
            let view = ShotView {
                serial,
                position: Vector::of_point(shot.position, self.dimension),
                heading: Vector::of_direction(shot.heading, self.dimension),
                step: shot.step,
                ticks_left: shot.ticks_left,
            };
            (shot.volley as usize, view, shot.memory().quarry)
        };
        self.shots.iter_mut().filter(is_shown).map(view).collect()
    }

    /// On a client. One that could not fly is left out.
    pub fn add_viewed(&mut self, key: usize, view: ShotView, quarry: Option<Creature>) {
        let (volley, heading) = (&mut self.volleys[key], view.heading.direction());
        if view.ticks_left == 0
            || !heading.is_normalized()
            || !(0.0..MAX_COORDINATE).contains(&view.step)
        {
            return;
        }
        volley.shots += 1;
        let serial = NonZeroU32::new(view.serial);
        self.shots.push(Shot {
            position: view.position.point(),
            step: view.step,
            heading,
            radius: volley.ballistics.radius,
            ticks_left: view.ticks_left.min(volley.ballistics.ticks),
            volley: key as u32,
            memory: Some(Box::new(Memory { serial, quarry, ..Memory::default() })),
        });
    }

    /// Takes away those with a number that is wanted, and returns whether there were any.
    pub fn end_numbered(&mut self, is_wanted: impl Fn(u32) -> bool) -> bool {
        let before = self.ended.len();
        for (index, shot) in self.shots.iter_mut().enumerate() {
            if shot.ticks_left > 0 && shot.serial().is_some_and(&is_wanted) {
                shot.ticks_left = 0;
                self.volleys[shot.volley as usize].shots -= 1;
                self.ended.push(index);
            }
        }
        let has_ended_any = self.ended.len() > before;
        self.encounters.retain(|encounter| self.shots[encounter.shot].ticks_left > 0);
        if self.encounters.is_empty() {
            self.drop_ended();
        }
        has_ended_any
    }

    pub fn turn_numbered(&mut self, serial: u32, quarry: Option<Creature>) {
        if let Some(shot) = self.shots.iter_mut().find(|shot| shot.serial() == Some(serial)) {
            shot.memory().quarry = quarry;
        }
    }

    /// The numbered shots that have chosen another quarry since the last call.
    pub fn take_turns(&mut self) -> Vec<(u32, Option<Creature>)> {
        std::mem::take(&mut self.turns)
    }
}
