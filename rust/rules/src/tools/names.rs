//! A damage type, a tag or an attribute does something only if two sides spell it alike.

use crate::combat::{Attribute, BuiltIn, PHYSICAL, THORNS};
use crate::kit::Named;
use serde::Deserialize;
use std::collections::BTreeSet;

/// Every ability is blocked by it, unless a designer says otherwise.
const USUAL_TAG: &str = "stun";

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Type,
    Tag,
    Attribute,
}

/// A hit gives its type, a status its tags and a creature its attributes. What looks for them asks.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Gives,
    Asks,
    /// A script may do either.
    Both,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Mention {
    pub kind: Kind,
    pub side: Side,
    pub name: String,
}

/// For each mention, what is wrong with it. To ask for what nothing gives is always a mistake. To give what
/// nothing asks for is one only if another name is nearly the same: nobody need resist `holy`.
pub fn mistakes(mentions: &[Mention]) -> Vec<Option<String>> {
    let mentions = Vec::from_iter(mentions.iter().map(Mention::as_meant));
    let books = [Kind::Type, Kind::Tag, Kind::Attribute].map(|kind| Book::of(kind, &mentions));
    mentions.iter().map(|mention| books[mention.kind as usize].mistake(mention)).collect()
}

impl Mention {
    /// `resistance.fire` asks for the type `fire`.
    fn as_meant(&self) -> Self {
        match Attribute::named(&self.name) {
            Attribute::Resistance(name) if self.kind == Kind::Attribute => {
                Self { kind: Kind::Type, side: Side::Asks, name: name.into() }
            }
            _ => self.clone(),
        }
    }
}

/// The names of one kind.
struct Book<'a> {
    given: BTreeSet<&'a str>,
    asked: BTreeSet<&'a str>,
}

impl<'a> Book<'a> {
    fn of(kind: Kind, mentions: &'a [Mention]) -> Self {
        static TYPES: [crate::kit::Name; 2] = [PHYSICAL, THORNS];
        let built_in: Vec<&str> = match kind {
            Kind::Type => TYPES.iter().map(|name| name.as_str()).collect(),
            Kind::Tag => vec![USUAL_TAG],
            Kind::Attribute => BuiltIn::ALL.iter().map(|each| each.name()).collect(),
        };
        let all_but = |side: Side| {
            let own = mentions.iter().filter(|each| each.kind == kind && each.side != side);
            own.map(|each| each.name.as_str()).chain(built_in.iter().copied()).collect()
        };
        Self { given: all_but(Side::Asks), asked: all_but(Side::Gives) }
    }

    fn mistake(&self, Mention { kind, side, name }: &Mention) -> Option<String> {
        let others = if *side == Side::Asks { &self.given } else { &self.asked };
        if others.contains(name.as_str()) || name.is_empty() {
            return None;
        }
        let nearest = nearest(name, others);
        let (fault, remedy) = match (kind, side) {
            (Kind::Type, Side::Asks) => ("No hit has the damage type", "Give a hit that Type"),
            (Kind::Tag, Side::Asks) => {
                ("No status or upgrade has the tag", "Add it to the Tags of a status or an upgrade")
            }
            (Kind::Attribute, Side::Asks) => {
                ("No CombatStats has the attribute", "Add it to a creature's Attributes")
            }
            (Kind::Type, _) => ("Nothing resists the damage type", ""),
            (Kind::Tag, _) => ("Nothing asks for the tag", ""),
            (Kind::Attribute, _) => ("Nothing reads the attribute", ""),
        };
        match nearest {
            Some(other) => Some(format!(
                "{fault} \"{name}\", but \"{other}\" is used elsewhere. Spell them alike."
            )),
            None => (*side == Side::Asks).then(|| format!("{fault} \"{name}\". {remedy}.")),
        }
    }
}

/// The one that differs only by its case or a slip of the hand. A short name has no room for a slip.
fn nearest<'a>(name: &str, others: &BTreeSet<&'a str>) -> Option<&'a str> {
    let name = name.to_lowercase();
    let distance = |other: &&str| strsim::osa_distance(name.trim(), other.to_lowercase().trim());
    let nearest = others.iter().copied().min_by_key(distance)?;
    (distance(&nearest) <= (name.chars().count() / 4).min(2)).then_some(nearest)
}

#[cfg(test)]
mod tests {
    use super::{Kind::*, Side::*, *};

    fn found(mentions: &[(Kind, Side, &str)]) -> Vec<String> {
        let mention =
            |&(kind, side, name): &(Kind, Side, &str)| Mention { kind, side, name: name.into() };
        let mentions = Vec::from_iter(mentions.iter().map(mention));
        mistakes(&mentions).into_iter().map(Option::unwrap_or_default).collect()
    }

    #[test]
    fn both_spellings_are_named() {
        let found = found(&[(Type, Gives, "Fire"), (Type, Asks, "fire")]);
        assert!(found[0].starts_with("Nothing resists the damage type \"Fire\", but \"fire\""));
        assert!(found[1].starts_with("No hit has the damage type \"fire\", but \"Fire\""));
    }

    #[test]
    fn what_nothing_asks_for_is_fine_unless_it_is_a_slip() {
        let sound = [(Type, Gives, "holy"), (Tag, Gives, "magic"), (Attribute, Gives, "luck")];
        assert_eq!(found(&sound), ["", "", ""]);
        let slips = [(Type, Gives, "Physical"), (Tag, Gives, "Stun"), (Attribute, Gives, "armor")];
        for (text, meant) in found(&slips).iter().zip(["physical", "stun", "armour"]) {
            assert!(text.contains(&format!("but \"{meant}\"")), "{text}");
        }
    }

    #[test]
    fn what_nothing_gives_is_a_mistake_unless_a_script_names_it() {
        assert_eq!(
            found(&[(Tag, Asks, "armed"), (Type, Both, "armed")]),
            [
                "No status or upgrade has the tag \"armed\". Add it to the Tags of a status or an upgrade.",
                ""
            ]
        );
        assert_eq!(found(&[(Tag, Asks, "armed"), (Tag, Both, "armed")]), ["", ""]);
    }

    #[test]
    fn a_resistance_among_the_attributes_asks_for_its_type() {
        assert_eq!(found(&[(Attribute, Gives, "resistance.ice"), (Type, Gives, "ice")]), ["", ""]);
        assert!(found(&[(Attribute, Asks, "resistance.ice")])[0].starts_with("No hit has"));
    }
}
