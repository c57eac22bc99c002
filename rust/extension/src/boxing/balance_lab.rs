use super::{BoxerProfile, BoxingRules, boxing_match};
use crate::files::access;
use crate::kit::prelude::*;
use arcade_rules::boxing::{Lab, Outcome, Skill, Tally};

/// Answers "is this opponent fair?" by letting bots fight him many times.
///
/// The `"novice"`, `"average"` and `"expert"` see only what a player sees, and react after 400, 317
/// and 250 ms. They fumble 40%, 22% and 3% of their defences. The `"masher"` presses keys at random,
/// and `"rhythm"` dodges and punches on a blind beat. `"left_only"`, `"right_only"`, `"duck_only"` and
/// `"block_only"` are experts with one defence, `"no_defence"` has none, and `"jabs_only"` never counters.
/// `"taunts_only"` and `"tells_only"` never defend, and punch only into taunts or into any wind-up.
/// The `"insider"` is an expert who has been told the secret punch, and `"headgear"` is the novice in headgear.
/// Each match is seeded by `first_seed` plus its number, so a run is always the same.
///
/// ```gdscript
/// var lab := BalanceLab.new()
/// lab.matches = 100
/// add_child(lab)
/// lab.start()
/// while not lab.run(20):
///     await get_tree().process_frame
/// print(lab.get_win_rate("expert") > 0.9)  # true
/// ```
#[kit_class(Node, saved(lab: Lab))]
pub struct BalanceLab {
    /// When empty, the sparring partner. It is read as a run starts.
    #[property]
    opponent: Option<Gd<BoxerProfile>>,
    /// When empty, the defaults of a `BoxingRules`. It is read as a run starts.
    #[property]
    rules: Option<Gd<BoxingRules>>,
    /// How often each bot fights.
    #[property(min = 1, max = Lab::MAX_MATCHES, unit = "matches")]
    #[init(val = 1000)]
    matches: i64,
    /// Change it to check a tuning on matches that it was not made on.
    #[property(max = MAX_AMOUNT, unit = "seed")]
    first_seed: i64,
    /// How much of the run is done, from 0 to 1.
    #[property(get = lab.progress())]
    progress: f64,
    lab: Lab,
}

impl Kit for BalanceLab {}

#[kit_api]
impl BalanceLab {
    /// Forgets the last run and prepares a new one.
    #[func]
    fn start(&mut self) {
        let rules = BoxingRules::or_default(self.rules.as_ref());
        self.lab = Lab::new(rules, BoxerProfile::handle(self.opponent.as_ref()), self.matches);
        self.lab.first_seed = self.first_seed;
    }

    /// Lets each bot fight up to `matches` more. Returns true when the run is done. To cancel, stop calling it.
    #[func]
    fn run(&mut self, matches: i64) -> bool {
        self.lab.run(kit::amount::<Self>("matches", matches).unwrap_or(0))
    }

    /// The names of the bots.
    #[func]
    fn get_bots(&self) -> PackedStringArray {
        Skill::names().into_iter().map(GString::from).collect()
    }

    /// The share of its matches that a bot has won, from 0 to 1.
    #[func]
    fn get_win_rate(&self, bot: GString) -> f64 {
        self.tally(&bot).map_or(0.0, Tally::win_rate)
    }

    /// A bot's matches by number. Each has `winner`, `method`, `round`, `clock_seconds` and `points`.
    #[func]
    fn get_outcomes(&self, bot: GString) -> Array<VarDictionary> {
        let row = |&Outcome { verdict, round, clock_seconds, points }: &Outcome| {
            vdict! {
                "winner" => verdict.winner.name(), "method" => verdict.method.name(),
                "round" => round, "clock_seconds" => clock_seconds, "points" => points,
            }
        };
        self.tally(&bot).iter().flat_map(|tally| &tally.outcomes).map(row).collect()
    }

    /// By the name of each attack, the stamina that it takes from a bot in an average match.
    #[func]
    fn get_damage(&self, bot: GString) -> VarDictionary {
        let mut damage = VarDictionary::new();
        for (attack, total) in self
            .lab
            .opponent
            .attacks
            .iter()
            .zip(self.tally(&bot).iter().flat_map(|tally| &tally.damage))
        {
            damage.set(attack.name.as_str(), *total as f64 / self.lab.fought as f64);
        }
        damage
    }

    /// The mistakes in `opponent`, his attacks that are too fast to react to and, after a run,
    /// the lazy bots that beat him.
    #[func]
    fn get_flags(&self) -> PackedStringArray {
        let mut flags = BoxerProfile::mistakes(self.opponent.as_ref());
        flags.extend(BoxingRules::or_default(self.rules.as_ref()).mistake().map(String::from));
        flags.extend(Lab::speed_flags(&BoxerProfile::handle(self.opponent.as_ref())));
        if !self.is_teacher() {
            flags.extend(self.lab.lazy_flags().into_iter().map(String::from));
        }
        flags.iter().map(GString::from).collect()
    }

    /// Writes one match of the run, by its number from 0, for `BoxingMatch.play_replay`.
    #[func]
    fn save_replay(&mut self, bot: GString, number: i64, path: GString) -> bool {
        let Some(skill) = kit::choice::<Self, Skill>("bot", &bot) else { return false };
        let saved = if (0..self.lab.fought).contains(&number) {
            let bout = self.lab.fight(skill, number);
            boxing_match::save_replay(&bout, self.opponent.as_ref(), &path)
        } else {
            Err(format!("{path}: there is no match {number} among the {} fought", self.lab.fought))
        };
        access::note(saved, &mut self.core.last_error).is_some()
    }
}

impl BalanceLab {
    /// A first opponent may lose to anyone.
    fn is_teacher(&self) -> bool {
        self.opponent.as_ref().is_some_and(|profile| profile.bind().teaches)
    }

    fn tally(&self, bot: &GString) -> Option<&Tally> {
        kit::choice::<Self, Skill>("bot", bot).map(|skill| self.lab.tally(skill))
    }
}
