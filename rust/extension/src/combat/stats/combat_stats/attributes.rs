use super::*;
use crate::combat::{CombatModifier, mistakes};
use crate::kit::Field;
use arcade_rules::combat::{self as rules, Attribute};

#[kit_api(secondary)]
impl CombatStats {
    /// Returns the value of an attribute, including all its modifiers. Returns 0 for an attribute
    /// that only other creatures have.
    ///
    /// Besides your own in `attributes`, these attributes are built in:
    ///
    /// - `max_health` and `max_stamina`: their base values are the properties with those names.
    /// - `armour`, `health_per_second` and `resistance.TYPE`: their base values come from
    ///   `defence`.
    /// - `speed` (base 1): multiplies `get_speed_factor`.
    /// - `haste` (base 1): multiplies the speed of ability casts and cooldowns.
    /// - `area` (base 1): multiplies the radius of shots and bursts.
    /// - `damage_dealt`, `damage_taken` and `healing_taken` (base 1): multiply those amounts.
    /// - `critical_chance` and `dodge_chance` (base 0): chances from 0 to 1.
    /// - `life_steal` (base 0): the creature heals by this fraction of the health that its hits
    ///   take.
    /// - `thorns` (base 0): this fraction of the health that it loses is dealt back to the
    ///   attacker.
    /// - `extra_shots` and `extra_pierce` (base 0): added to a projectile's `count` and `pierce`.
    /// - `experience_reward` (base 0): the experience that its killer gets.
    /// - `regain` (base 0): it wins back regenable health equal to this fraction of the damage it
    ///   deals.
    /// - `extra_regenable` (base 0): added to `regenable_share`.
    /// - `combo_heat` and `combo_seconds` (base 0): the heat and the time that each strike of its
    ///   `WeaponRack` adds to the `ComboMeter`.
    #[func(gd_self)]
    fn get_attribute(this: Gd<Self>, name: StringName) -> f64 {
        Self::read_attribute(&this, &name, |stats, attribute| stats.sheet().value(attribute))
    }

    /// Returns the base value of an attribute, without its modifiers.
    #[func(gd_self)]
    fn get_base(this: Gd<Self>, name: StringName) -> f64 {
        Self::read_attribute(&this, &name, Stats::base)
    }

    /// Sets the base value of an attribute, and adds the attribute if it is new. Setting `armour`
    /// or another defence attribute affects only this creature, not the shared `defence`.
    #[func(gd_self)]
    fn set_base(this: Gd<Self>, name: StringName, value: f64) {
        let range = kit::Range(-Attribute::MAX, Attribute::MAX);
        let Some(value) = kit::argument::<Self, _>("value", range.admit(value)) else { return };
        change(this, |this, _| this.assign_base(name.to_string().into(), value));
    }

    /// Applies an Array of `CombatModifier` under the name `id`, and replaces any that were added
    /// with the same `id`. Their values are copied at this call. They stay until you call
    /// `remove_modifiers`, even after death, and are included in saves. If their `per` attributes
    /// would depend on each other in a circle, it logs an error and changes nothing.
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

    /// Removes the modifiers that `add_modifiers` added with this `id`. Each attribute returns to
    /// exactly the value that it would have without them.
    #[func(gd_self)]
    fn remove_modifiers(this: Gd<Self>, id: StringName) {
        let id = id.to_string();
        Self::change(this, |stats| stats.remove_modifiers(&id));
    }

    /// Returns the calculation of an attribute as text, such as
    /// `attack: (10 + 5 sword) x 0.5 weak = 7.5`.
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
