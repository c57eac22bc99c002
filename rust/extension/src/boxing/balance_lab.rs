use super::{BoxerProfile, BoxingRules, boxing_match};
use crate::files::access;
use crate::kit::{self, prelude::*};
use arcade_rules::boxing::{Outcome, Profile, Rules, Skill, Tally, fight};
use arcade_rules::time::TICK;

/// Answers "is this opponent fair?" by letting bots fight him many times.
///
/// The `"novice"`, `"average"` and `"expert"` see only what a player sees, and react after 400, 317
/// and 250 ms. They fumble 40%, 22% and 3% of their defences. The `"masher"` presses keys at random.
/// Each match is seeded by its number, so a run is always the same.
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
#[kit_class(Node)]
pub struct BalanceLab {
    /// When empty, the sparring partner. It is read as a run starts.
    #[property]
    opponent: Option<Gd<BoxerProfile>>,
    /// When empty, the defaults of a `BoxingRules`. It is read as a run starts.
    #[property]
    rules: Option<Gd<BoxingRules>>,
    /// How often each bot fights.
    #[property(min = 1, max = 10_000, unit = "matches")]
    #[init(val = 1000)]
    matches: i64,
    /// How much of the run is done, from 0 to 1.
    #[property(get = share_done())]
    progress: f64,
    /// Why the last file method failed; empty after a success.
    #[property(get = failure)]
    last_error: String,
    failure: String,
    /// As they were at the start, so that replays match the results.
    tried: (Rules, Profile),
    planned: i64,
    fought: i64,
    tallies: [Tally; 4],
}

impl Kit for BalanceLab {}

#[kit_api]
impl BalanceLab {
    /// Forgets the last run and prepares a new one.
    #[func]
    fn start(&mut self) {
        self.tried = (
            BoxingRules::or_default(self.rules.as_ref()),
            BoxerProfile::fighter(self.opponent.as_ref()),
        );
        (self.planned, self.fought, self.tallies) = (self.matches, 0, Default::default());
    }

    /// Lets each bot fight up to `matches` more. Returns true when the run is done. To cancel, stop calling it.
    #[func]
    fn run(&mut self, matches: i64) -> bool {
        let until = self
            .fought
            .saturating_add(kit::amount::<Self>("matches", matches).unwrap_or(0))
            .min(self.planned);
        for seed in self.fought..until {
            for (tally, &skill) in self.tallies.iter_mut().zip(Skill::ALL) {
                tally.add(&fight(&self.tried.0, &self.tried.1, skill, seed));
            }
        }
        self.fought = until;
        self.fought == self.planned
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
        for (attack, total) in
            self.tried.1.attacks.iter().zip(self.tally(&bot).iter().flat_map(|tally| &tally.damage))
        {
            damage.set(attack.name.as_str(), *total as f64 / self.fought as f64);
        }
        damage
    }

    /// The mistakes in `opponent`, his attacks that are too fast to react to and, after a run,
    /// whether the masher beats him.
    #[func]
    fn get_flags(&self) -> PackedStringArray {
        let (fighter, mut flags) = (
            BoxerProfile::fighter(self.opponent.as_ref()),
            BoxerProfile::mistakes(self.opponent.as_ref()),
        );
        flags.extend(BoxingRules::or_default(self.rules.as_ref()).mistake().map(String::from));
        let milliseconds = |ticks: i64| (ticks as f64 * TICK * 1000.0).round();
        for attack in &fighter.attacks {
            let wind_up = fighter.quickest_wind_up(attack);
            let outpaced = [Skill::Expert, Skill::Average, Skill::Novice]
                .into_iter()
                .find(|bot| wind_up <= bot.reaction_ticks());
            flags.extend(outpaced.map(|bot| {
                let (wind_up, reaction) = (milliseconds(wind_up), milliseconds(bot.reaction_ticks()));
                format!("\"{}\" lands {wind_up} ms after its tell: too fast for the {}, who reacts in {reaction} ms.", attack.name, bot.name())
            }));
        }
        if self.tallies[Skill::Masher as usize].win_rate() > 0.05 && !self.is_teacher() {
            flags.push("Random presses beat him. Set Interrupt to never on his attacks, lower Open Hit Chance, or add Counter Attacks.".into());
        }
        flags.iter().map(GString::from).collect()
    }

    /// Writes one match of the run, by its number from 0, for `BoxingMatch.play_replay`.
    #[func]
    fn save_replay(&mut self, bot: GString, number: i64, path: GString) -> bool {
        let Some(skill) = kit::choice::<Self, Skill>("bot", &bot) else { return false };
        let saved = if (0..self.fought).contains(&number) {
            let bout = fight(&self.tried.0, &self.tried.1, skill, number);
            boxing_match::save_replay(&bout, self.opponent.as_ref(), &path)
        } else {
            Err(format!("{path}: there is no match {number} among the {} fought", self.fought))
        };
        access::note(saved, &mut self.failure).is_some()
    }
}

impl BalanceLab {
    /// A first opponent may lose to anyone.
    fn is_teacher(&self) -> bool {
        self.opponent.as_ref().is_some_and(|profile| profile.bind().teaches)
    }

    fn share_done(&self) -> f64 {
        self.fought as f64 / self.planned.max(1) as f64
    }

    fn tally(&self, bot: &GString) -> Option<&Tally> {
        kit::choice::<Self, Skill>("bot", bot).map(|skill| &self.tallies[skill as usize])
    }
}
