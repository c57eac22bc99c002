//! An ability whose charges are an attribute of its user.

use super::*;
use arcade_rules::combat::Attribute;
use arcade_rules::combat::mistakes::unknown_attribute;

impl CombatAbility {
    pub(super) fn follow_charges(&mut self, out: Outbox<Self>) {
        let attribute = self.attribute_of_charges().filter(|_| self.core.has_entered_play());
        let followed = self.stats.id().filter(|_| attribute.is_some());
        let signal = CombatStats::ATTRIBUTE_CHANGED;
        self.user.attribute_hook.follow(followed, signal, out, "_on_attribute_changed");
        let Some((attribute, user)) = attribute.zip(self.user.stats()) else { return };
        if !vocabulary::with_known(|known| known.knows(&attribute)) {
            return mistakes::tell::<Self>(out.id, move |known| {
                unknown_attribute(&attribute, known)
            });
        }
        let charges = user.read(|stats| stats.sheet().value(&attribute)) as i64;
        self.ability.max_charges = charges.clamp(1, Ability::MAX_CHARGES);
        self.ability.settle();
    }

    pub(super) fn mistake_in_charges(&self) -> Option<String> {
        let attribute = self.attribute_of_charges()?;
        vocabulary::with_known(|known| unknown_attribute(&attribute, known))
    }

    fn attribute_of_charges(&self) -> Option<Attribute> {
        (!self.charges_attribute.is_empty()).then(|| self.charges_attribute.to_string().into())
    }
}
