//! The names that a game uses, for suggestions and for finding a misspelt one.

use super::{Attribute, BuiltIn, Name};
use crate::kit::Named;
use std::collections::BTreeSet;

const USUAL_TYPES: [&str; 5] = ["physical", "fire", "ice", "poison", "decay"];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Vocabulary {
    /// Those that some creature has a base for.
    pub attributes: BTreeSet<Attribute>,
    pub damage_types: BTreeSet<Name>,
    pub tags: BTreeSet<Name>,
}

impl Vocabulary {
    pub const fn new() -> Self {
        Self { attributes: BTreeSet::new(), damage_types: BTreeSet::new(), tags: BTreeSet::new() }
    }

    /// From the text of a scene, a Resource or a script.
    pub fn found_in(text: &str) -> Self {
        let mut found = Self::new();
        // Godot writes each entry of a Dictionary on a line of its own.
        let mut open_table = "";
        for line in text.lines() {
            let key = line.split_once(" = ").map_or(open_table, |(key, _)| key);
            let names = || quoted(line).map(Name::from);
            match key {
                "attributes" => found.attributes.extend(quoted(line).map(Attribute::named)),
                "resistances" => found.damage_types.extend(names()),
                "type" if line.contains("&\"") => found.damage_types.extend(names()),
                "tags" | "immune_tags" | "blocked_by" => found.tags.extend(names()),
                _ => {}
            }
            if line.ends_with('{') {
                open_table = key;
            } else if line.starts_with('}') {
                open_table = "";
            }
            for setter in ["set_base(", ".attributes["] {
                let name = line.split_once(setter).and_then(|(_, rest)| quoted(rest).next());
                found.attributes.extend(name.map(Attribute::named));
            }
        }
        found
    }

    pub fn add(&mut self, other: &Self) {
        self.attributes.extend(other.attributes.iter().cloned());
        self.damage_types.extend(other.damage_types.iter().cloned());
        self.tags.extend(other.tags.iter().cloned());
    }

    pub fn knows(&self, attribute: &Attribute) -> bool {
        !matches!(attribute, Attribute::Custom(_)) || self.attributes.contains(attribute)
    }

    /// The game's own first.
    pub fn attribute_names(&self) -> Vec<String> {
        let own =
            self.attributes.iter().filter(|each| matches!(each, Attribute::Custom(_))).cloned();
        let built_in = BuiltIn::ALL.iter().map(|each| Attribute::from(*each));
        let resistances =
            self.type_names().into_iter().map(|name| Attribute::Resistance(name.into()));
        own.chain(built_in).chain(resistances).map(String::from).collect()
    }

    pub fn type_names(&self) -> Vec<String> {
        let own =
            self.damage_types.iter().map(Name::as_str).filter(|name| !USUAL_TYPES.contains(name));
        own.chain(USUAL_TYPES).map(String::from).collect()
    }

    pub fn tag_names(&self) -> Vec<String> {
        self.tags.iter().map(Name::to_string).collect()
    }

    /// The attribute that this was most likely meant to be.
    pub fn nearest(&self, name: &str) -> Option<String> {
        let name = name.to_lowercase();
        let distance = |known: &String| strsim::osa_distance(&name, &known.to_lowercase());
        let nearest = self.attribute_names().into_iter().min_by_key(distance)?;
        (distance(&nearest) <= name.chars().count().div_ceil(4)).then_some(nearest)
    }
}

fn quoted(line: &str) -> impl Iterator<Item = &str> {
    line.split('"').skip(1).step_by(2).filter(|name| !name.is_empty())
}
