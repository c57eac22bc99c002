//! How much faster than real time bots box, on one core with no engine.

use arcade_rules::boxing::{Profile, Rules, Skill, fight};
use arcade_rules::kit::{Named, TICK};
use std::time::Instant;

fn main() {
    let (rules, profile, began) = (Rules::default(), Profile::sparring_partner(), Instant::now());
    let matches = (0..5000).flat_map(|seed| Skill::ALL.iter().map(move |skill| (*skill, seed)));
    let ticks: i64 = matches.map(|(skill, seed)| fight(&rules, &profile, skill, seed).ticks).sum();
    println!(
        "boxing with bots: {:.0}x real time",
        ticks as f64 * TICK / began.elapsed().as_secs_f64()
    );
}
