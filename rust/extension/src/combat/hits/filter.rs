//! Calls a game's `hit_filter`.

use super::CombatHit;
use crate::combat::statuses::StatusEdits;
use crate::combat::{CombatStats, PendingHit, Source};
use crate::kit::{Shared, prelude::*};
use godot::sys;
use std::cell::Cell;
use std::mem::MaybeUninit;
use std::ptr;

/// Two filters that throw each other's hits back would otherwise use up the stack.
const MAX_DEPTH: u32 = 16;

thread_local! {
    static DEPTH: Cell<u32> = const { Cell::new(0) };
}

/// Lets the filter change the hit. Returns the copy that it worked on, or None if it refused the hit.
pub fn apply(filter: &Callable, hit: &mut PendingHit) -> Option<Gd<CombatHit>> {
    let copy = CombatHit::copy_of(hit);
    let edits = StatusEdits::watch(&copy);
    let may_go_on = run(filter, &copy, &hit.source);
    edits.confine_to(&copy);
    if !may_go_on {
        return None;
    }
    let changed = Shared::of(&copy).read(Source::Nobody);
    hit.numbers = hit.numbers.filtered(changed.numbers);
    hit.damage_type = changed.damage_type;
    hit.statuses = changed.statuses;
    hit.item = changed.item;
    Some(copy)
}

/// Returns whether the hit may go on.
fn run(filter: &Callable, hit: &Gd<CombatHit>, source: &Source) -> bool {
    if DEPTH.get() >= MAX_DEPTH {
        let complaint = format!("dealt hits inside hits {MAX_DEPTH} deep, so the last was dropped");
        kit::refuse::<CombatStats>("hit_filter", complaint);
        return false;
    }
    DEPTH.set(DEPTH.get() + 1);
    let answer = call(&filter.to_variant(), [&hit.to_variant(), &source.value()]);
    DEPTH.set(DEPTH.get() - 1);
    if answer.is_none() {
        kit::refuse::<CombatStats>(
            "hit_filter",
            "must take a CombatHit and a source, which may be null",
        );
    }
    answer.is_none_or(|answer| answer.try_to::<bool>().unwrap_or(true))
}

/// The crate's ways to call either panic on wrong arguments or say nothing of them.
#[allow(unsafe_code)]
fn call(callable: &Variant, arguments: [&Variant; 2]) -> Option<Variant> {
    let method = StringName::from("call");
    let mut result = MaybeUninit::<Variant>::uninit();
    let mut error = sys::default_call_error();
    // SAFETY: Variants and StringNames have the engine's own layout, and all outlive the call, which
    // always writes the result.
    let answer = unsafe {
        sys::interface_fn!(variant_call)(
            ptr::from_ref(callable).cast_mut().cast(),
            ptr::from_ref(&method).cast(),
            arguments.as_ptr().cast(),
            arguments.len() as i64,
            result.as_mut_ptr().cast(),
            &raw mut error,
        );
        result.assume_init()
    };
    (error.error == sys::GDEXTENSION_CALL_OK).then_some(answer)
}
