//! What is wrong with a profile. Each sentence says how to mend it.

use super::{Attack, AttackKind, Pattern, PlayerPose, Profile, SecretPunch};
use crate::kit::ticks;

/// A shorter window leaves a punch to luck.
const SHORTEST_WINDOW_TICKS: i64 = 3;
/// A shorter cue is over before anyone has moved.
const SHORTEST_CUE_TICKS: i64 = 18;

impl Profile {
    /// A match skips what it cannot understand.
    pub fn mistakes(&self) -> Vec<String> {
        let mut found = Vec::new();
        for (index, attack) in self.attacks.iter().enumerate() {
            found.extend(attack_mistakes(attack));
            if self.attacks[..index].iter().any(|other| other.name == attack.name) {
                found.push(format!("Two attacks are named \"{}\". Rename one.", attack.name));
            }
            found.extend(self.hidden_feint(attack));
        }
        found.extend(self.missing_names());
        found.extend(self.unanswered_sides());
        if self.rise_counts.contains(&0) {
            found.push(
                "Rise Counts holds a 0, but nobody rises before 1. Set it to 1 or more.".into(),
            );
        }
        if !self.attacks.iter().any(Attack::can_be_evaded) {
            found.push(
                "A tired player could never recover. Add an attack that a dodge or a duck avoids."
                    .into(),
            );
        }
        found
    }

    fn missing_names(&self) -> Vec<String> {
        let mut found = Vec::new();
        let names: Vec<&str> = self.attacks.iter().map(|attack| attack.name.as_str()).collect();
        let known = format!("Add that attack, or use one of: {}", names.join(", "));
        for Pattern { name, steps, .. } in &self.patterns {
            found.extend(steps.iter().filter(|step| self.step(step).is_none()).map(|step| {
                format!("The pattern \"{name}\" names the missing attack \"{step}\". {known}, wait 0.5, guard high, guard low.")
            }));
        }
        let lists =
            [("Counter Attacks", &self.counter_attacks), ("Side Answers", &self.side_answers)];
        for (list, names) in lists {
            for name in names.iter().filter(|name| self.attack_named(name).is_none()) {
                found.push(format!("{list} names the missing attack \"{name}\". {known}."));
            }
        }
        for name in self.phases.iter().flat_map(|phase| &phase.patterns) {
            if !self.patterns.iter().any(|pattern| pattern.name == *name) {
                found.push(format!(
                    "A phase names the missing pattern \"{name}\". Add it to Patterns."
                ));
            }
        }
        found
    }

    fn hidden_feint(&self, feint: &Attack) -> Option<String> {
        let looks_alike = |other: &&Attack| other.looks.tell == feint.looks.tell;
        let twin = self.attacks.iter().filter(looks_alike).find(|other| !other.is_bluff())?;
        let is_hidden = feint.kind == AttackKind::Feint && !has_cue(twin);
        is_hidden.then(|| format!(
            "Nobody can tell the feint \"{}\" from \"{}\". Give it a Tell Pose of its own, or give the real attack a Swing or a Flash of 0.3 s or more.",
            feint.name, twin.name
        ))
    }

    fn unanswered_sides(&self) -> Vec<String> {
        let sides = [(PlayerPose::DodgeLeft, "Left"), (PlayerPose::DodgeRight, "Right")];
        let setting = match (self.side_dodges, self.side_pressure) {
            (0, 0) => return Vec::new(),
            (0, _) => "Side Pressure",
            _ => "Side Dodges",
        };
        let unanswered = sides.into_iter().filter(|(dodge, _)| self.answer_to(*dodge).is_none());
        unanswered
            .map(|(_, side)| format!(
                "{setting} is set, but no answer catches that side. Add an attack with Dodge {side} off to Side Answers."
            ))
            .collect()
    }
}

fn has_cue(attack: &Attack) -> bool {
    let swing = attack.swing_pose().map_or(0.0, |_| attack.swing);
    ticks(swing.max(attack.flash)) >= SHORTEST_CUE_TICKS
}

fn attack_mistakes(attack: &Attack) -> Vec<String> {
    let name = &attack.name;
    let mut found = Vec::new();
    if attack.kind == AttackKind::Blow && !attack.can_be_evaded() && !attack.block {
        found.push(format!(
            "No defence avoids the attack \"{name}\". Turn on Dodge Left, Dodge Right, Duck or Block."
        ));
    }
    if attack.hold > 0.0 && !attack.is_bluff() && !has_cue(attack) {
        found.push(format!(
            "Nothing warns the player when the held attack \"{name}\" is thrown. Give it a Swing Pose with a Swing, or a Flash, of 0.3 s or more."
        ));
    }
    if attack.kind == AttackKind::Charge && ticks(attack.charge_window) < SHORTEST_WINDOW_TICKS {
        found.push(format!(
            "Only luck stops the charge \"{name}\". Set Charge Window to 0.05 s or more."
        ));
    }
    let has_secret = attack.secret_punch != SecretPunch::None;
    if has_secret && ticks(attack.secret_window) < SHORTEST_WINDOW_TICKS {
        found.push(format!(
            "Only luck finds the secret of \"{name}\". Set Secret Window to 0.05 s or more."
        ));
    }
    if has_secret && attack.secret_window >= attack.wind_up {
        found.push(format!(
            "The secret of \"{name}\" needs no timing. Make Secret Window shorter than Wind Up."
        ));
    }
    found
}
