use super::*;
use crate::combat::{CombatModifier, mistakes};
use crate::kit::Field;
use arcade_rules::combat::{self as rules, Attribute};

#[kit_api(secondary)]
impl CombatStats {
    /// An attribute with all its modifiers. One that only other creatures have is 0.
    ///
    /// Beside those in `attributes`, these are built in. `max_health` and `max_stamina` start at the properties, and `armour`,
    /// `health_per_second` and `resistance.TYPE` at the defence. `speed`, `haste`, `area`, `damage_dealt`, `damage_taken` and
    /// `healing_taken` start at 1. `critical_chance`, `dodge_chance`, `life_steal`, `thorns`, `extra_shots`, `extra_pierce`,
    /// `experience_reward`, `regain`, `extra_regenable`, `combo_heat` and `combo_seconds` start at 0.
    #[func(gd_self)]
    fn get_attribute(this: Gd<Self>, name: StringName) -> f64 {
        Self::read_attribute(&this, &name, |stats, attribute| stats.sheet().value(attribute))
    }

    /// An attribute without its modifiers.
    #[func(gd_self)]
    fn get_base(this: Gd<Self>, name: StringName) -> f64 {
        Self::read_attribute(&this, &name, Stats::base)
    }

    /// Sets the base of an attribute, or adds one. For `armour` and the like, it leaves the shared defence alone.
    #[func(gd_self)]
    fn set_base(this: Gd<Self>, name: StringName, value: f64) {
        let range = kit::Range(-Attribute::MAX, Attribute::MAX);
        let Some(value) = kit::argument::<Self, _>("value", range.admit(value)) else { return };
        change(this, |this, _| this.assign_base(name.to_string().into(), value));
    }

    /// Puts an array of `CombatModifier` on these stats, in place of any with this id. Their numbers are read now,
    /// and stay until `remove_modifiers`, also through death and in a save.
    #[func(gd_self)]
    fn add_modifiers(this: Gd<Self>, id: StringName, modifiers: Variant) {
        let modifiers = <Slots<CombatModifier> as Field>::accept(modifiers);
        let Some(modifiers) = kit::argument::<Self, _>("modifiers", modifiers) else { return };
        let (id, modifiers) = (id.to_string().into(), CombatModifier::use_all(&modifiers));
        if let Err(circle) = Self::change(this, |stats| stats.add_modifiers(id, modifiers)) {
            kit::refuse::<Self>(
                "modifiers",
                format!("must not depend on each other in a circle: {circle}"),
            );
        }
    }

    /// Takes off what `add_modifiers` put on with this id. Each value is then exactly what it was before.
    #[func(gd_self)]
    fn remove_modifiers(this: Gd<Self>, id: StringName) {
        let id = id.to_string();
        Self::change(this, |stats| stats.remove_modifiers(&id));
    }

    /// How an attribute comes to its value, such as `attack: (10 + 5 sword) x 0.5 weak = 7.5`.
    #[func(gd_self)]
    fn explain_attribute(this: Gd<Self>, name: StringName) -> GString {
        Self::read_attribute(&this, &name, Stats::explain).as_str().into()
    }
}

impl CombatStats {
    fn read_attribute<R: Send>(
        this: &Gd<Self>,
        name: &StringName,
        read: fn(&Stats, &Attribute) -> R,
    ) -> R {
        let attribute = Attribute::from(name.to_string());
        let answer = Shared::of(this).edit(|data, out| {
            let stats = data.catch_up();
            let is_own = |(own, _): &(Attribute, f64)| *own == attribute;
            if matches!(attribute, Attribute::Custom(_)) && !stats.bases().iter().any(is_own) {
                let attribute = attribute.clone();
                let find = move |known: &_| rules::mistakes::unknown_attribute(&attribute, known);
                mistakes::tell::<Self>(out.id, find);
            }
            read(stats, &attribute)
        });
        kit::flush();
        answer
    }

    /// The signals for an edit in place follow within the frame.
    pub(super) fn lend_bases(&self) -> Sealed<Table<f64>> {
        if self.is_in_game() {
            self.base().callable(Self::CATCH_UP).call_deferred(&[]);
        }
        let owner = self.base().instance_id();
        self.data.with(|data| {
            data.owner = Some(owner);
            let bases = data.catch_up().bases().to_vec();
            data.lent_bases.lend(&bases)
        })
    }

    pub(super) fn take_bases(&mut self, table: Sealed<Table<f64>>) {
        let is_designed = !self.core.has_entered_play();
        self.data.with(|data| {
            let bases = data.lent_bases.replace(&table);
            data.note_bases(&bases);
            if is_designed { data.stats.design_bases(bases) } else { data.stats.set_bases(bases) }
        });
    }

    fn assign_base(&mut self, attribute: Attribute, base: f64) {
        self.data.with(|data| {
            data.stats.set_base(attribute, base);
            data.show_bases();
        });
    }

    pub(super) fn assign_or_remove_base(&mut self, attribute: Attribute, base: Option<f64>) {
        if let Some(base) = base {
            return self.assign_base(attribute, base);
        }
        self.data.with(|data| {
            let mut bases = data.stats.bases().to_vec();
            bases.retain(|(own, _)| *own != attribute);
            data.stats.set_bases(bases);
            data.show_bases();
        });
    }

    pub(super) fn base_of(&self, maximum: BuiltIn) -> f64 {
        self.read(|stats| stats.base(&maximum.into()))
    }

    pub(super) fn assign_health_base(&mut self, base: f64) {
        self.assign_base(BuiltIn::MaxHealth.into(), base);
    }

    pub(super) fn assign_stamina_base(&mut self, base: f64) {
        self.assign_base(BuiltIn::MaxStamina.into(), base);
    }

    /// A copy or a packed scene gets the base of a modified maximum, in place of the maximum.
    pub(super) fn store_bases_of_maxima(&self, property: &mut PropertyInfo) {
        let name = property.property_name.to_string();
        let Some(maximum) = BuiltIn::from_name(name.trim_end_matches("_base")) else { return };
        let is_modified =
            self.read(|stats| stats.base(&maximum.into()) != stats.sheet().get(maximum));
        property.usage = match (name.ends_with("_base"), is_modified) {
            (true, true) => PropertyUsageFlags::STORAGE | PropertyUsageFlags::INTERNAL,
            (true, false) => PropertyUsageFlags::INTERNAL,
            (false, true) => PropertyUsageFlags::EDITOR,
            (false, false) => return,
        };
    }

    pub(super) fn attribute_warnings(&self) -> Vec<String> {
        self.read(|stats| {
            let bases = stats.bases().iter();
            let of_bases = bases.filter_map(|(name, base)| rules::mistakes::of_base(name, *base));
            of_bases.chain(rules::mistakes::of_resistances(&stats.defence().resistances)).collect()
        })
    }
}
