//! `(base + all adds) x (1 + all percents / 100) x all factors`, in whatever order they came.

use super::{Attribute, Modifier};
use crate::combat::Name;
use crate::combat::explain::Number;
use std::cmp::Ordering;
use std::collections::{BTreeMap, VecDeque};
use std::fmt;

/// A modifier, and the id of what gave it.
pub struct Term {
    pub modifier: Modifier,
    pub label: Name,
}

impl Term {
    fn order(&self, other: &Self) -> Ordering {
        let (own, other) = (&self.modifier, &other.modifier);
        (&own.attribute, &own.per)
            .cmp(&(&other.attribute, &other.per))
            .then(own.add.total_cmp(&other.add))
            .then(own.percent.total_cmp(&other.percent))
            .then(own.factor.total_cmp(&other.factor))
    }
}

/// Attributes of which each depends by `per` on the next. The last is the first again.
#[derive(Clone, Debug, PartialEq)]
pub struct Circle(Vec<Attribute>);

impl Circle {
    pub fn among(modifiers: impl IntoIterator<Item = Modifier>) -> Option<Self> {
        let terms = modifiers.into_iter().map(|modifier| Term { modifier, label: Name::default() });
        Formula::new(terms.collect(), |_| 0.0).circle
    }
}

impl fmt::Display for Circle {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&Vec::from_iter(self.0.iter().map(Attribute::to_string)).join(" per "))
    }
}

struct Totals {
    add: f64,
    multiplier: f64,
}

pub(super) struct Formula<Base> {
    /// Sorted, since the order of a sum changes its last digits.
    terms: Vec<Term>,
    base: Base,
    /// The modifiers that make it up do not count.
    pub circle: Option<Circle>,
    known: BTreeMap<Attribute, f64>,
}

impl<Base: Fn(&Attribute) -> f64> Formula<Base> {
    pub fn new(mut terms: Vec<Term>, base: Base) -> Self {
        terms.sort_by(Term::order);
        let mut formula = Self { terms, base, circle: None, known: BTreeMap::new() };
        formula.leave_out_circles();
        formula
    }

    pub fn modified(&self) -> Vec<Attribute> {
        let mut names = Vec::from_iter(self.terms.iter().map(|term| &term.modifier.attribute));
        names.dedup();
        names.into_iter().cloned().collect()
    }

    pub fn is_modified(&self, attribute: &Attribute) -> bool {
        !self.places_of(attribute).is_empty()
    }

    pub fn value(&mut self, attribute: &Attribute) -> f64 {
        let Totals { add, multiplier } = self.totals(attribute);
        attribute.limit(((self.base)(attribute) + add) * multiplier)
    }

    /// The base that gives this value. None if a factor of 0 leaves no say to the base.
    pub fn base_for(&mut self, attribute: &Attribute, value: f64) -> Option<f64> {
        let Totals { add, multiplier } = self.totals(attribute);
        let base = (multiplier > 0.0).then(|| value / multiplier - add)?;
        Some(base.clamp(-Attribute::MAX, Attribute::MAX))
    }

    /// Such as `attack: (10 + 5 ring) x (1 + 20% rage) x 0.5 weak = 9`.
    pub fn explain(&mut self, attribute: &Attribute) -> String {
        let value = Number(self.value(attribute));
        let base = Number((self.base)(attribute));
        let (mut adds, mut percents, mut factors) = (String::new(), String::new(), String::new());
        for place in self.places_of(attribute) {
            let add = self.add_of(place);
            let Term { modifier, label } = &self.terms[place];
            let label = if label.is_empty() { String::new() } else { format!(" {label}") };
            if modifier.add != 0.0 {
                let per = modifier.per.as_ref().map(|per| format!(" by {per}"));
                adds += &format!(" {}{label}{}", Number(add).signed(), per.unwrap_or_default());
            }
            if modifier.percent != 0.0 {
                percents += &format!(" {}%{label}", Number(modifier.percent).signed());
            }
            if modifier.factor != 1.0 {
                factors += &format!(" x {}{label}", Number(modifier.factor));
            }
        }
        if !percents.is_empty() {
            factors = format!(" x (1{percents}){factors}");
        }
        match (adds.is_empty(), factors.is_empty()) {
            (true, true) => format!("{attribute}: {value}"),
            (false, false) => format!("{attribute}: ({base}{adds}){factors} = {value}"),
            _ => format!("{attribute}: {base}{adds}{factors} = {value}"),
        }
    }

    fn totals(&mut self, attribute: &Attribute) -> Totals {
        let (mut add, mut percent, mut factor) = (0.0, 0.0, 1.0);
        for place in self.places_of(attribute) {
            add += self.add_of(place);
            let modifier = &self.terms[place].modifier;
            percent += modifier.percent;
            factor = f64::min(factor * modifier.factor, Attribute::MAX);
        }
        Totals { add, multiplier: f64::max(1.0 + percent / 100.0, 0.0) * factor }
    }

    fn add_of(&mut self, place: usize) -> f64 {
        let Modifier { add, per, .. } = self.terms[place].modifier.clone();
        let Some(per) = per else { return add };
        let points = self.known.get(&per).copied().unwrap_or_else(|| self.value(&per));
        self.known.insert(per, points);
        add * points
    }

    fn places_of(&self, attribute: &Attribute) -> std::ops::Range<usize> {
        let start = self.terms.partition_point(|term| term.modifier.attribute < *attribute);
        start..self.terms.partition_point(|term| term.modifier.attribute <= *attribute)
    }

    /// All of a circle goes, so the result does not depend on which modifier closed it.
    fn leave_out_circles(&mut self) {
        let circles = Vec::from_iter(self.terms.iter().map(|term| self.circle_of(&term.modifier)));
        let mut is_in_circle = circles.iter().map(Option::is_some);
        self.terms.retain(|_| is_in_circle.next() == Some(false));
        self.circle = circles.into_iter().flatten().next();
    }

    fn circle_of(&self, modifier: &Modifier) -> Option<Circle> {
        let start = &modifier.attribute;
        let mut waiting = VecDeque::from([(modifier.per.as_ref()?, start)]);
        let mut reached_from = BTreeMap::new();
        while !reached_from.contains_key(start) {
            let (next, from) = waiting.pop_front()?;
            if !reached_from.contains_key(next) {
                reached_from.insert(next, from);
                let terms = &self.terms[self.places_of(next)];
                waiting.extend(
                    terms.iter().filter_map(|term| Some((term.modifier.per.as_ref()?, next))),
                );
            }
        }
        let mut path = vec![start.clone()];
        let mut step = reached_from[start];
        while step != start {
            path.push(step.clone());
            step = reached_from[step];
        }
        path.push(start.clone());
        path.reverse();
        Some(Circle(path))
    }
}
