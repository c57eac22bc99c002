//! From bases and modifiers to a creature's `Sheet`. It is worked out at each change, and never as it is read.

use super::formula::Formula;
use super::sheet::Computed;
use super::{Attribute, BuiltIn, Modifier, Sheet, Term};
use crate::combat::explain::Number;
use crate::combat::{Defence, Host, Name, Stats};
use crate::kit::Named;
use std::sync::Arc;

impl<H: Host> Stats<H> {
    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    /// As it would be with these modifiers too. Its maxima stay as they are.
    pub fn sheet_with(&self, extra: &[Modifier]) -> Sheet {
        let computed = compute(&mut self.formula(extra), self.bases());
        Sheet { computed: Some(Arc::new(computed)), ..self.sheet.clone() }
    }

    pub fn defence(&self) -> &Defence {
        self.sheet.defence()
    }

    #[inline]
    pub fn set_defence(&mut self, defence: Option<&Arc<Defence>>) {
        if self.sheet.defence.as_ref().map(Arc::as_ptr) != defence.map(Arc::as_ptr) {
            self.sheet.defence = defence.cloned();
            self.recompute();
        }
    }

    /// The creature's own. They win over those of its defence.
    pub fn bases(&self) -> &[(Attribute, f64)] {
        match &self.copy {
            Some(copy) => &copy.bases,
            None => self.attributes.as_ref().map_or(&[], |attributes| &attributes.bases),
        }
    }

    /// With those of the two maxima.
    pub fn all_bases(&self) -> impl Iterator<Item = (Attribute, f64)> {
        let maxima = [BuiltIn::MaxHealth, BuiltIn::MaxStamina].map(Attribute::from);
        let maxima = maxima.map(|maximum| (maximum.clone(), self.base(&maximum)));
        maxima.into_iter().chain(self.bases().iter().filter(|(own, _)| !own.is_maximum()).cloned())
    }

    pub fn base(&self, attribute: &Attribute) -> f64 {
        let own = || self.bases().iter().find(|(own, _)| own == attribute).map(|(_, base)| *base);
        self.base_of_maximum(attribute).or_else(own).unwrap_or_else(|| match attribute {
            Attribute::BuiltIn(built_in) => self.defence().base(*built_in),
            Attribute::Resistance(damage_type) => self.defence().resistance(damage_type),
            Attribute::Custom(_) => 0.0,
        })
    }

    pub fn set_bases(&mut self, bases: Vec<(Attribute, f64)>) {
        self.attributes_mut().bases = bases;
        self.recompute();
    }

    /// Before play begins. A state brings back any of these that it does not know of.
    pub fn design_bases(&mut self, bases: Vec<(Attribute, f64)>) {
        self.attributes_mut().designed = bases.clone();
        self.set_bases(bases);
    }

    pub fn set_base(&mut self, attribute: Attribute, base: f64) {
        if attribute.is_maximum() {
            return self.set_base_of_maximum(&attribute, base);
        }
        let bases = &mut self.attributes_mut().bases;
        match bases.iter_mut().find(|(own, _)| *own == attribute) {
            Some((_, old)) => *old = base,
            None => bases.push((attribute, base)),
        }
        self.recompute();
    }

    pub fn explain(&self, attribute: &Attribute) -> String {
        if self.copy.is_some() {
            return format!("{} from the server", Number(self.sheet.value(attribute)));
        }
        self.formula(&[]).explain(attribute)
    }

    /// Rises whenever an attribute or a tag may have changed.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// After anything that may have changed its statuses or a gauge's maximum.
    #[inline]
    pub(in crate::combat) fn refresh_attributes(&mut self) {
        let maxima = (self.health.max(), self.stamina.max());
        let is_current = self.counted_statuses == self.statuses.revision()
            && maxima == (self.sheet.max_health, self.sheet.max_stamina);
        if !is_current {
            self.recompute();
        }
    }

    pub(in crate::combat) fn recompute(&mut self) {
        self.revision += 1;
        self.counted_statuses = self.statuses.revision();
        if let Some(copy) = &self.copy {
            return self.sheet.copy_values(&copy.values);
        }
        if self.attributes.is_some() || self.statuses.have_modifiers() {
            self.recompute_modified();
        } else {
            self.sheet.computed = None;
        }
        self.sheet.max_health = self.health.max();
        self.sheet.max_stamina = self.stamina.max();
    }

    fn recompute_modified(&mut self) {
        if self.is_assigned() {
            self.fit_bases_to_maxima();
        }
        let mut formula = self.formula(&[]);
        let computed = compute(&mut formula, self.bases());
        let is_plain = formula.modified().is_empty() && self.bases().is_empty();
        let maxima = self.maxima_from(&mut formula);
        let circle = formula.circle.take();
        drop(formula);
        self.move_maxima(maxima);
        self.sheet.computed = (!is_plain).then(|| Arc::new(computed));
        self.attributes_mut().circle = circle;
        self.attributes.take_if(|own| own.is_empty());
    }

    pub(super) fn formula(&self, extra: &[Modifier]) -> Formula<impl Fn(&Attribute) -> f64> {
        let mut terms = self.statuses.terms();
        let lists = self.grants().map(|grant| (&grant.modifiers[..], grant.id.clone()));
        for (modifiers, label) in lists.chain([(extra, Name::default())]) {
            let term = |each: &Modifier| Term { modifier: each.clone(), label: label.clone() };
            terms.extend(modifiers.iter().map(term));
        }
        Formula::new(terms, |attribute| self.base(attribute))
    }
}

fn compute(
    formula: &mut Formula<impl Fn(&Attribute) -> f64>,
    bases: &[(Attribute, f64)],
) -> Computed {
    let mut others = formula.modified();
    others.extend(bases.iter().map(|(attribute, _)| attribute.clone()));
    others.retain(|attribute| !matches!(attribute, Attribute::BuiltIn(_)));
    others.sort();
    others.dedup();
    Computed {
        built_in: std::array::from_fn(|index| formula.value(&BuiltIn::ALL[index].into())),
        others: others.into_iter().map(|name| (name.clone(), formula.value(&name))).collect(),
    }
}
