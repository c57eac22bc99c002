//! A hit's arithmetic, in one line.

use super::{HitResult, Host, PendingHit, Refusal};
use crate::kit::Named;
use std::fmt::{self, Write};

/// Shown with three decimals at most.
#[derive(Clone, Copy)]
pub(super) struct Number(pub f64);

impl Number {
    /// As a step of a sum.
    pub fn signed(self) -> String {
        format!("{} {}", if self.0 < 0.0 { '-' } else { '+' }, Self(self.0.abs()))
    }
}

impl fmt::Display for Number {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        // Adding 0 turns -0 into 0.
        write!(out, "{}", (self.0 * 1000.0).round() / 1000.0 + 0.0)
    }
}

/// Such as `(20 + 11.25 attack) x 2 critical x 0.5 resistance - 5 armour = 26 physical`.
pub fn explain<H: Host>(hit: &PendingHit<H>, outcome: Result<HitResult, Refusal>) -> String {
    let result = match outcome {
        Ok(result) => result,
        Err(refusal) => return format!("refused: {}", refusal.name()),
    };
    let mut steps = attack_steps(hit);
    steps += &times(1.0 - hit.defended.resistance, "resistance");
    steps += &times(
        hit.defended.factor,
        if hit.numbers.heals { "healing_taken" } else { "damage_taken" },
    );
    if hit.defended.armour > 0.0 {
        _ = write!(steps, " - {} armour", Number(hit.defended.armour));
    }
    if hit.defended.is_least {
        steps += ", at least 1";
    }
    let points = hit.defended.points;
    let kind = if hit.numbers.heals { "healing" } else { &hit.damage_type };
    let mut line = match steps == points.to_string() {
        true => format!("{points} {kind}"),
        false => format!("{steps} = {points} {kind}"),
    };
    if !hit.numbers.heals && result.damage + result.absorbed < points {
        _ = write!(line, ", held to {}", result.damage + result.absorbed);
    }
    if result.absorbed > 0 {
        _ = write!(line, ", {} on the shield", result.absorbed);
    }
    line
}

fn attack_steps<H: Host>(hit: &PendingHit<H>) -> String {
    let roll = &hit.roll;
    let mut steps = Number(roll.rolled).to_string();
    if roll.bonus != 0.0 {
        let names = Vec::from_iter(hit.scaling().iter().map(|(name, _)| name.to_string()));
        steps = format!("({steps} {} {})", Number(roll.bonus).signed(), names.join(" and "));
    }
    steps += &times(hit.factor, if hit.cause == super::Cause::Tick { "stacks" } else { "swing" });
    steps += &times(roll.critical.unwrap_or(1.0), "critical");
    steps += &times(roll.damage_dealt, "damage_dealt");
    steps += &times(roll.hurtbox, "hurtbox");
    if hit.numbers.amount != roll.amount {
        _ = write!(steps, ", filtered to {}", Number(hit.numbers.amount));
    }
    steps
}

fn times(factor: f64, cause: &str) -> String {
    if factor == 1.0 { String::new() } else { format!(" x {} {cause}", Number(factor)) }
}
