use super::{BoxerAttack, BoxingMatch};
use crate::kit::{self, prelude::*};
use arcade_rules::boxing::{Attack, SavedMatch};

impl Saved for BoxingMatch {
    type State = SavedMatch;

    fn state(&self) -> SavedMatch {
        SavedMatch::of(&self.bout, self.pace.clone())
    }

    fn restore(&mut self, state: SavedMatch) {
        self.bout = state.bout();
        self.pace = state.pace;
        let attacks = self.bout.profile.attacks.iter().enumerate();
        self.attacks = attacks.map(|(index, attack)| self.resource_of(index, attack)).collect();
    }
}

impl BoxingMatch {
    /// The opponent's Resource for an attack of a restored match, or else one made like it.
    fn resource_of(&self, index: usize, attack: &Attack) -> Gd<BoxerAttack> {
        let own = self
            .profile
            .as_ref()
            .and_then(|profile| kit::filled(&profile.bind().attacks).nth(index));
        own.filter(|own| own.bind().attack.name == attack.name).unwrap_or_else(|| {
            let mut made = BoxerAttack::new_gd();
            made.bind_mut().attack = attack.clone();
            made
        })
    }
}
