//! A row of boxers that a game lists itself, and that a designer may change between two runs.

use crate::boxing::BoxerProfile;
use crate::files::ids;
use crate::kit::{Field, prelude::*};
use arcade_rules::files::content::{self, Places};
use arcade_rules::kit::Name;

pub(super) type Boxers = Array<Gd<BoxerProfile>>;

/// The `opponents` argument of a method of `T`.
pub(super) fn argument<T: GodotClass>(given: Variant) -> Option<Vec<Gd<BoxerProfile>>> {
    let slots = kit::argument::<T, _>("opponents", <Slots<BoxerProfile> as Field>::accept(given))?;
    Some(kit::filled(&slots).collect())
}

/// Puts them in the order in which the player meets them, and brings `known_ids` and `beaten` up to date.
pub(super) fn line_up(
    boxers: Vec<Gd<BoxerProfile>>,
    known_ids: &mut Vec<String>,
    beaten: &mut i64,
) -> Boxers {
    let known = Vec::from_iter(known_ids.iter().map(Name::new));
    let lineup =
        Places::of(&known, &ids::of(&boxers)).map(|places| places.line_up(*beaten as usize));
    *beaten = lineup.as_ref().map_or(*beaten, |lineup| lineup.passed as i64);
    let boxers = content::in_order(boxers, &lineup.map(|lineup| lineup.order).unwrap_or_default());
    *known_ids = ids::of(&boxers).iter().map(Name::to_string).collect();
    boxers.into_iter().collect()
}
