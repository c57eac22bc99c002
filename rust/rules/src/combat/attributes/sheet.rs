use super::{Attribute, BuiltIn};
use crate::combat::{Defence, Name};
use crate::kit::Named;
use std::sync::Arc;

/// A creature's attributes at one moment. It is cheap to copy, so a hit can carry its attacker's.
#[derive(Clone, Default)]
pub struct Sheet {
    pub(super) defence: Option<Arc<Defence>>,
    /// None while it has no bases and no modifiers.
    pub(super) computed: Option<Arc<Computed>>,
    pub(super) max_health: i64,
    pub(super) max_stamina: i64,
}

pub(super) struct Computed {
    pub built_in: [f64; BuiltIn::COUNT],
    pub others: Vec<(Attribute, f64)>,
}

impl Sheet {
    pub fn defence(&self) -> &Defence {
        static NONE: Defence = Defence::NONE;
        self.defence.as_deref().unwrap_or(&NONE)
    }

    pub fn value(&self, attribute: &Attribute) -> f64 {
        match attribute {
            Attribute::BuiltIn(built_in) => self.get(*built_in),
            Attribute::Resistance(damage_type) => self.resistance(damage_type),
            Attribute::Custom(_) => self.find(|other| other == attribute).unwrap_or(0.0),
        }
    }

    #[inline]
    pub fn get(&self, built_in: BuiltIn) -> f64 {
        match (built_in, &self.computed) {
            (BuiltIn::MaxHealth, _) => self.max_health as f64,
            (BuiltIn::MaxStamina, _) => self.max_stamina as f64,
            (_, Some(computed)) => computed.built_in[built_in as usize],
            (_, None) => self.defence().base(built_in),
        }
    }

    pub fn resistance(&self, damage_type: &Name) -> f64 {
        self.find(|other| matches!(other, Attribute::Resistance(other) if other == damage_type))
            .unwrap_or_else(|| self.defence().resistance(damage_type))
    }

    /// For a state. All that are not 0.
    pub fn values(&self) -> Vec<(Attribute, f64)> {
        self.changes_since(&Self::with_values(&[]))
    }

    /// Any other attribute is 0.
    pub fn with_values(values: &[(Attribute, f64)]) -> Self {
        let mut computed = Computed { built_in: [0.0; BuiltIn::COUNT], others: Vec::new() };
        for (attribute, value) in values {
            match attribute {
                Attribute::BuiltIn(built_in) => computed.built_in[*built_in as usize] = *value,
                _ => computed.others.push((attribute.clone(), *value)),
            }
        }
        let [max_health, max_stamina] = [BuiltIn::MaxHealth, BuiltIn::MaxStamina]
            .map(|each| computed.built_in[each as usize] as i64);
        Self { defence: None, computed: Some(Arc::new(computed)), max_health, max_stamina }
    }

    /// Any other attribute is as on a creature with no defence and no modifiers.
    pub(super) fn copy_values(&mut self, values: &[(Attribute, f64)]) {
        let mut all =
            Vec::from_iter(BuiltIn::ALL.iter().map(|each| ((*each).into(), each.neutral())));
        all.extend(values.iter().map(|(name, value)| (name.clone(), name.limit(*value))));
        let resisted = self.defence().resistances.iter();
        all.extend(resisted.map(|(name, _)| (Attribute::Resistance(name.clone()), 0.0)));
        *self = Self { defence: self.defence.take(), ..Self::with_values(&all) };
    }

    /// Whether one is a copy of the other. Two that are not may still have equal values.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        let identity = |sheet: &Self| {
            let parts =
                (sheet.defence.as_ref().map(Arc::as_ptr), sheet.computed.as_ref().map(Arc::as_ptr));
            (parts, sheet.max_health, sheet.max_stamina)
        };
        identity(self) == identity(other)
    }

    /// The attributes that differ, with their values here.
    pub fn changes_since(&self, before: &Self) -> Vec<(Attribute, f64)> {
        let mut names = Vec::from_iter(BuiltIn::ALL.iter().map(|each| Attribute::from(*each)));
        for sheet in [self, before] {
            let resisted = sheet.defence().resistances.iter();
            names.extend(resisted.map(|(name, _)| Attribute::Resistance(name.clone())));
            names.extend(sheet.others().iter().map(|(attribute, _)| attribute.clone()));
        }
        names.sort();
        names.dedup();
        names.retain(|name| self.value(name) != before.value(name));
        names.into_iter().map(|name| (name.clone(), self.value(&name))).collect()
    }

    fn others(&self) -> &[(Attribute, f64)] {
        self.computed.as_ref().map_or(&[], |computed| &computed.others)
    }

    fn find(&self, is_it: impl Fn(&Attribute) -> bool) -> Option<f64> {
        self.others().iter().find(|(attribute, _)| is_it(attribute)).map(|(_, value)| *value)
    }
}
