use super::{BoxerAttack, BoxingMatch};
use crate::files::Saved;
use crate::kit::prelude::*;
use arcade_rules::boxing::{Attack, SavedMatch};

impl Saved for BoxingMatch {
    type State = SavedMatch;

    fn state(&self) -> SavedMatch {
        SavedMatch::of(&self.bout, self.pace.clone())
    }

    fn restore(&mut self, state: SavedMatch) {
        self.bout = state.bout();
        self.pace = state.pace;
        self.match_attacks();
    }
}

impl BoxingMatch {
    /// Finds the Resources that signals pass for the bout's attacks, which may be older than the profile.
    pub(super) fn match_attacks(&mut self) {
        let attacks = self.bout.profile.attacks.iter().enumerate();
        self.attacks = attacks.map(|(index, attack)| self.resource_of(index, attack)).collect();
    }

    /// The opponent's own of that name, or else one made like it.
    fn resource_of(&self, index: usize, attack: &Attack) -> Gd<BoxerAttack> {
        let own: Vec<Gd<BoxerAttack>> = match &self.profile {
            Some(profile) => kit::filled(&profile.bind().attacks).collect(),
            None => Vec::new(),
        };
        // Its own place comes first, since two attacks can share a name.
        let mut candidates = own.get(index).into_iter().chain(&own);
        candidates.find(|own| own.bind().attack.name == attack.name).cloned().unwrap_or_else(|| {
            let mut made = BoxerAttack::new_gd();
            made.bind_mut().attack = attack.clone();
            made
        })
    }
}
