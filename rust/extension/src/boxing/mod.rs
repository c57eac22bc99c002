mod balance_lab;
mod boxer_attack;
mod boxer_pattern;
mod boxer_phase;
mod boxer_profile;
mod boxing_match;
mod boxing_rules;
mod commentary;
mod match_state;

use boxer_attack::BoxerAttack;
use boxer_pattern::BoxerPattern;
use boxer_phase::BoxerPhase;
pub use boxer_profile::BoxerProfile;
pub use boxing_match::BoxingMatch;
use boxing_rules::BoxingRules;
