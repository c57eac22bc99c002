//! Nodes and Resources as the rules' `Duel`. They are only read.

use crate::combat::space::CombatProjectile;
use crate::combat::{
    Attack, CombatAbility, CombatHit, CombatPool, CombatStats, Duellist, HitboxData, Source, Stats,
};
use crate::kit::{Shared, prelude::*};
use crate::weapons::{CombatLevels, CombatLoadout, Weapon};
use arcade_rules::combat::Pool;
use arcade_rules::combat::duel::{Duel, Kill, Survival};

/// A creature has `stats` and `gear`. An attack has those of its user too, and `means` and `pool`. A target has
/// `multiplier`, of his hurtbox. `pace` is the seconds between hits that have no pace of their own.
pub fn time_to_kill(attack: &VarDictionary, target: &VarDictionary, pace: f64) -> VarDictionary {
    let attacker = duellist(attack);
    let multiplier = target.at("multiplier").to();
    let means = attack_of(&attack.at("means"), &attacker.stats, multiplier, pace);
    let pool = attack.at("pool").try_to().ok().map(|pool| pool_of(&pool, &attacker.stats));
    let duel = Duel {
        attack: Attack { pool, ..means.unwrap_or_default() },
        attacker,
        target: duellist(target),
        shots: CombatProjectile::hits_of_volley,
    };
    match duel.time_to_kill() {
        Ok(Kill { hits, seconds, is_mean }) => {
            vdict! { "hits" => hits, "seconds" => seconds, "is_mean" => is_mean }
        }
        Err(survival) => vdict! { "survival" => words_for(survival) },
    }
}

fn words_for(survival: Survival) -> &'static str {
    match survival {
        Survival::SameTeam => "same team",
        Survival::Unharmed => "no harm",
        Survival::CannotPay => "cannot pay",
        Survival::AttackerDied => "attacker dies",
        Survival::Outlasted => "never",
    }
}

fn attack_of(means: &Variant, user: &Stats, multiplier: f64, pace: f64) -> Option<Attack> {
    if let Ok(ability) = means.try_to::<Gd<CombatAbility>>() {
        return Some(ability.bind().as_attack(user, multiplier, pace));
    }
    let mut attack = if let Ok(hit) = means.try_to::<Gd<CombatHit>>() {
        Attack::every(pace, Shared::of(&hit).read(Source::Nobody))
    } else if let Ok(weapon) = means.try_to::<Gd<Weapon>>() {
        weapon.bind().as_attack()
    } else {
        let contact = HitboxData::of(&means.try_to().ok()?)?.with(|data| data.as_contact())?;
        match contact.repeat_seconds > 0.0 {
            true => Attack::lasting(contact),
            false => Attack::every(pace, contact.hit),
        }
    };
    attack.pass_through_hurtbox(multiplier);
    Some(attack)
}

/// As it would enter a game, with its starting gear and its level.
fn duellist(creature: &VarDictionary) -> Duellist {
    let Ok(node) = creature.at("stats").try_to::<Gd<CombatStats>>() else {
        return Duellist::default();
    };
    let mut stats = node.bind().as_at_start();
    for gear in creature.at("gear").to::<VarArray>().iter_shared() {
        let grants = match gear.try_to::<Gd<CombatLoadout>>() {
            Ok(loadout) => loadout.bind().starting_grants(),
            Err(_) => Vec::from_iter(gear.to::<Gd<CombatLevels>>().bind().grant()),
        };
        stats.set_grants(gear.object_id().map_or(0, InstanceId::to_i64), grants);
    }
    stats.settle();
    let shield = node.get("shield").try_to().ok().map(|shield| pool_of(&shield, &stats));
    Duellist { stats, shield }
}

fn pool_of(pool: &Gd<CombatPool>, stats: &Stats) -> Pool {
    pool.bind().as_at_start(stats)
}
