//! What a designer cannot have meant. The editor and the game say it in the same words.

use super::{Attribute, Circle, Modifier, Name, Vocabulary};

/// Below this, a weakness was surely meant as a percentage.
const LOWEST_MEANT_SHARE: f64 = -10.0;

pub fn unknown_attribute(attribute: &Attribute, known: &Vocabulary) -> Option<String> {
    if known.knows(attribute) {
        return None;
    }
    let name = attribute.to_string();
    let advice = match known.nearest(&name) {
        Some(nearest) => format!("Write \"{nearest}\", or add it to a creature's Attributes"),
        None => "Add it to a creature's Attributes".to_owned(),
    };
    Some(format!("No CombatStats has the attribute \"{name}\". {advice}."))
}

pub fn of_modifier(modifier: &Modifier, known: &Vocabulary) -> Option<String> {
    if modifier.attribute == Attribute::default() {
        return Some("A modifier changes nothing. Set its Attribute.".to_owned());
    }
    let mut named = [&modifier.attribute].into_iter().chain(&modifier.per);
    named
        .find_map(|attribute| unknown_attribute(attribute, known))
        .or_else(|| percentage(&modifier.attribute, modifier.add))
}

pub fn of_resistances(resistances: &[(Name, f64)]) -> Option<String> {
    let of_one =
        |(name, share): &(Name, f64)| percentage(&Attribute::Resistance(name.clone()), *share);
    resistances.iter().find_map(of_one)
}

pub fn of_base(attribute: &Attribute, base: f64) -> Option<String> {
    if attribute.is_maximum() {
        return Some(format!(
            "\"{attribute}\" does not count in Attributes. Set the property of that name."
        ));
    }
    percentage(attribute, base)
}

pub fn of_circle(circle: &Circle) -> String {
    format!("Modifiers depend on each other in a circle: {circle}. Clear one Per.")
}

/// `base` is that of whoever gets these modifiers.
pub fn percent_of_nothing(
    modifiers: &[Modifier],
    base: impl Fn(&Attribute) -> f64,
) -> Option<String> {
    let is_added_to =
        |name: &Attribute| modifiers.iter().any(|any| any.attribute == *name && any.add != 0.0);
    let is_idle = |each: &&Modifier| {
        each.percent != 0.0 && base(&each.attribute) == 0.0 && !is_added_to(&each.attribute)
    };
    let Modifier { attribute, percent, .. } = modifiers.iter().find(is_idle)?;
    Some(format!(
        "{percent}% of \"{attribute}\" is nothing, since its base is 0. Use Add in place of Percent."
    ))
}

fn percentage(attribute: &Attribute, share: f64) -> Option<String> {
    let is_unlikely = attribute.is_share() && !(LOWEST_MEANT_SHARE..=1.0).contains(&share);
    let meant = share / 100.0;
    is_unlikely.then(|| {
        format!("\"{attribute}\" is {share}, but 1 means 100%. For {share}%, write {meant}.")
    })
}
