use super::{BoxerProfile, BoxingRules, boxing_match};
use crate::files::access;
use crate::kit::prelude::*;
use arcade_rules::boxing::{Lab, Outcome, Skill, Tally};

/// Tests whether a `BoxerProfile` is fair, by letting bots play many boxing matches against it.
///
/// Call `start`, call `run` until it returns `true`, and then read the results. Each match uses
/// `first_seed` plus its number as its seed, so a run always gives the same results. The bots are:
///
/// - `"novice"`, `"average"` and `"expert"`: they see only what a player sees. They react after
///   400, 317 and 250 ms, and make a mistake in 40%, 22% and 3% of their defences.
/// - `"masher"`: presses random keys.
/// - `"rhythm"`: dodges and punches at a fixed rhythm, without looking.
/// - `"left_only"`, `"right_only"`, `"duck_only"` and `"block_only"`: experts that use only one
///   defence.
/// - `"no_defence"`: an expert that never defends.
/// - `"jabs_only"`: never counters.
/// - `"taunts_only"` and `"tells_only"`: never defend, and punch only during taunts, or during any
///   wind-up.
/// - `"insider"`: an expert that knows the secret punch.
/// - `"headgear"`: the novice with `BoxingRules.headgear`.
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
    /// The opponent to test. If empty, the built-in sparring partner is used. It is read when you
    /// call `start`.
    #[property]
    opponent: Option<Gd<BoxerProfile>>,
    /// The rules of the matches. If empty, the default values of a `BoxingRules` are used. They are
    /// read when you call `start`.
    #[property]
    rules: Option<Gd<BoxingRules>>,
    /// The number of matches that each bot plays.
    #[property(min = 1, max = Lab::MAX_MATCHES, unit = "matches")]
    #[init(val = 1000)]
    matches: i64,
    /// The random seed of the first match. Change it to check your values on different matches from
    /// those that you tuned them on.
    #[property(max = MAX_AMOUNT, unit = "seed")]
    first_seed: i64,
    /// The fraction of the run that is done, from 0 to 1.
    #[property(get = lab.progress())]
    progress: f64,
    lab: Lab,
}

impl Kit for BalanceLab {}

#[kit_api]
impl BalanceLab {
    /// Clears the last run's results, and prepares a new run.
    #[func]
    fn start(&mut self) {
        let rules = BoxingRules::or_default(self.rules.as_ref());
        self.lab = Lab::new(rules, BoxerProfile::handle(self.opponent.as_ref()), self.matches);
        self.lab.first_seed = self.first_seed;
    }

    /// Lets each bot play up to `matches` more matches. Returns `true` when the run is complete. To
    /// cancel a run, stop calling this method.
    #[func]
    fn run(&mut self, matches: i64) -> bool {
        self.lab.run(kit::amount::<Self>("matches", matches).unwrap_or(0))
    }

    /// Returns the names of all bots.
    #[func]
    fn get_bots(&self) -> PackedStringArray {
        Skill::names().into_iter().map(GString::from).collect()
    }

    /// Returns the fraction of its matches that a bot has won, from 0 to 1.
    #[func]
    fn get_win_rate(&self, bot: GString) -> f64 {
        self.tally(&bot).map_or(0.0, Tally::win_rate)
    }

    /// Returns the result of each of a bot's matches, in order. Each is a Dictionary with the keys
    /// `winner`, `method`, `round`, `clock_seconds` and `points`.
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

    /// Returns the stamina that a bot loses to each attack in an average match. The keys are the
    /// names of the attacks.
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

    /// Returns warnings about `opponent` and `rules`: mistakes in their settings, and attacks that
    /// are too fast to react to. After a run, it also warns of each simple strategy that wins too
    /// often, unless `BoxerProfile.teaches` is `true`.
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

    /// Saves one of a bot's matches to a file, for `BoxingMatch.play_replay`. `number` starts at 0.
    /// Returns `false` and sets `last_error` on failure.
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
