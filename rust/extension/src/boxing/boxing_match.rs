use super::{BoxerAttack, BoxerProfile, BoxingRules, commentary};
use crate::files::access;
use crate::kit::prelude::*;
use arcade_rules::boxing::{
    Board, Bout, Boxer, Feat, Input, Pace, Phase, Playback, PlayerPose, Profile, Replay, Rules,
};

/// One boxing match, seen from behind the player. Scenes forward input and listen.
///
/// The actions are `"dodge_left"`, `"dodge_right"`, `"block"` (twice quickly ducks), `"left_punch"`
/// (also gets up), `"right_punch"`, `"aim_high"` (held with a punch), `"uppercut"` and `"coach"`
/// (held between rounds). The same seed and inputs give the same match.
///
/// ```gdscript
/// var boxing := BoxingMatch.new()
/// boxing.random_seed = 1
/// add_child(boxing)
/// boxing.opponent_pose_changed.connect(func(pose: String) -> void: print(pose))  # guard_high
/// boxing.start()
/// boxing.press("left_punch")
/// boxing.release("left_punch")
/// print(boxing.player_pose)  # left_body
/// ```
#[kit_class(Node, saved)]
pub struct BoxingMatch {
    /// When empty, a built-in sparring partner. It is read as a match starts.
    #[property(at = profile)]
    opponent: Option<Gd<BoxerProfile>>,
    /// When empty, the defaults of a `BoxingRules`. It is read as a match starts.
    #[property(get = rulebook, set = choose_rules)]
    rules: Option<Gd<BoxingRules>>,
    /// Read as a match starts. At 0 each match draws a new one.
    #[property(get = seed_in_use(), set = take_seed)]
    random_seed: i64,
    /// Off, time passes only through `advance`.
    #[property(at = core.auto_advance)]
    auto_advance: bool,
    /// `"ready"`, `"fighting"`, `"count"`, `"interval"` or `"ended"`.
    #[property(get = bout.board.phase, choice)]
    phase: Phase,
    /// From 1.
    #[property(get = bout.board.round)]
    round_number: i64,
    /// The round's clock, which counts up.
    #[property(get = bout.board.clock_seconds, unit = "s")]
    clock_seconds: i64,
    /// At 0 the player is tired and cannot punch.
    #[property(get = bout.board.hearts)]
    hearts: i64,
    /// The clock's seconds over all rounds.
    #[property(get = bout.seconds_fought(), unit = "s")]
    seconds_fought: i64,
    /// How often the player has been down.
    #[property(get = bout.knockdowns_of(Boxer::Player))]
    player_knockdowns: i64,
    /// How often the opponent has been down.
    #[property(get = bout.knockdowns_of(Boxer::Opponent))]
    opponent_knockdowns: i64,
    /// Each pays for an uppercut.
    #[property(get = bout.board.stars)]
    stars: i64,
    /// They decide a match that goes the distance.
    #[property(get = bout.board.points)]
    points: i64,
    /// At 0 the player goes down.
    #[property(get = bout.board.player_stamina)]
    player_stamina: i64,
    /// At 0 the opponent goes down.
    #[property(get = bout.board.opponent_stamina)]
    opponent_stamina: i64,
    /// What both boxers start with.
    #[property(get = bout.rules.stamina)]
    max_stamina: i64,
    /// Whether the player wears it in this match, which may be a saved one or a replay.
    #[property(get = bout.rules.headgear)]
    has_headgear: bool,
    /// The referee's count, or 0.
    #[property(get = bout.board.count)]
    count: i64,
    /// The left punches that the player still needs to get up.
    #[property(get = bout.board.presses_left)]
    presses_left: i64,
    /// The share of those presses that the floored player has made, from 0 to 1.
    #[property(get = bout.get_up_progress())]
    get_up_progress: f64,
    /// The share that he should have made by now, to rise with the most stamina.
    #[property(get = bout.get_up_pace())]
    get_up_pace: f64,
    /// `"idle"`, `"dodge_left"`, `"dodge_right"`, `"block"`, `"duck"`, `"left_body"`, `"right_body"`,
    /// `"left_face"`, `"right_face"`, `"uppercut"`, `"hit"`, `"tired"`, `"down"`, `"rising"` or `"victory"`.
    #[property(get = bout.board.player_pose, choice)]
    player_pose: PlayerPose,
    /// `"guard_high"`, `"guard_low"`, `"block_high"`, `"block_low"`, `"dodge"`, `"hit_high"`, `"hit_low"`,
    /// `"startled"`, `"tired"`, `"down"`, `"rising"`, `"victory"`, or a pose of the current attack.
    #[property(get = shown_pose())]
    opponent_pose: String,
    pub(crate) profile: Option<Gd<BoxerProfile>>,
    rulebook: Option<Gd<BoxingRules>>,
    /// 0 for none. The dice are the bout's, and new for each match.
    chosen_seed: i64,
    #[init(val = Bout::new(Rules::default(), Profile::sparring_partner(), 0))]
    pub(crate) bout: Bout,
    /// The Resources behind the bout's attacks, for signals.
    pub(super) attacks: Vec<Gd<BoxerAttack>>,
    pub(super) pace: Pace,
    told: Watch<Board>,
    /// The poses that listeners last heard in this match.
    told_poses: [Option<String>; 2],
}

#[kit_api]
impl BoxingMatch {
    /// `phase` changed.
    #[signal]
    fn phase_changed(phase: GString);
    /// `clock_seconds` changed.
    #[signal]
    fn clock_changed(clock_seconds: i64);
    /// `hearts` changed.
    #[signal]
    fn hearts_changed(hearts: i64);
    /// The player ran out of hearts, or got some back.
    #[signal]
    fn tired_changed(tired: bool);
    /// `stars` changed.
    #[signal]
    fn stars_changed(stars: i64);
    /// `points` changed.
    #[signal]
    fn points_changed(points: i64);
    /// `player_stamina` changed.
    #[signal]
    fn player_stamina_changed(stamina: i64);
    /// `opponent_stamina` changed.
    #[signal]
    fn opponent_stamina_changed(stamina: i64);
    /// `count` changed.
    #[signal]
    fn count_changed(count: i64);
    /// `presses_left` changed.
    #[signal]
    fn presses_left_changed(presses_left: i64);
    /// `player_pose` changed, or a match opens with it.
    #[signal]
    fn player_pose_changed(pose: GString);
    /// `opponent_pose` changed, or a match opens with it.
    #[signal]
    fn opponent_pose_changed(pose: GString);
    /// The bell began a round.
    #[signal]
    fn round_started(round_number: i64);
    /// The bell ended a round.
    #[signal]
    fn round_ended(round_number: i64);
    /// The player began a punch, named as its pose.
    #[signal]
    fn punch_thrown(punch: GString);
    /// It landed. A quick counter, or one that interrupts a wind-up, is `effective`.
    #[signal]
    fn punch_landed(punch: GString, damage: i64, effective: bool);
    /// The opponent blocked or dodged it.
    #[signal]
    fn punch_stopped(dodged: bool);
    /// An effective punch earned a star.
    #[signal]
    fn star_earned();
    /// The opponent began a wind-up.
    #[signal]
    fn attack_started(attack: Gd<BoxerAttack>);
    /// The wind-up is at most the attack's `flash` from its end.
    #[signal]
    fn attack_imminent(attack: Gd<BoxerAttack>);
    /// A blow hit the player.
    #[signal]
    fn attack_landed(attack: Gd<BoxerAttack>, damage: i64);
    /// `"dodge_left"`, `"dodge_right"`, `"duck"` or `"block"` saved the player from a blow.
    #[signal]
    fn attack_avoided(attack: Gd<BoxerAttack>, defence: GString);
    /// After `attack_landed`, why: `"too_early"`, `"too_late"` (also with no defence) or `"wrong_way"`.
    #[signal]
    fn defence_failed(attack: Gd<BoxerAttack>, reason: GString);
    /// The opponent is answering dodges to one `"side"`, or on a `"beat"`.
    #[signal]
    fn habit_punished(habit: GString);
    /// A timed body blow stopped a charge.
    #[signal]
    fn charge_stopped(attack: Gd<BoxerAttack>);
    /// The secret punch landed, and floors him.
    #[signal]
    fn secret_found(attack: Gd<BoxerAttack>);
    /// `"player"` or `"opponent"` went down.
    #[signal]
    fn knocked_down(who: GString);
    /// `"player"` or `"opponent"` beat the count.
    #[signal]
    fn got_up(who: GString);
    /// `"player"` or `"opponent"` won by `"ko"`, `"tko"` or `"decision"`.
    #[signal]
    fn match_ended(winner: GString, method: GString);
    /// A replay has no more to show.
    #[signal]
    fn replay_finished();

    /// Lets time pass, in ticks of 1/60 s.
    #[func(gd_self)]
    fn advance(this: Gd<Self>, seconds: f64) {
        kit::advance(this, seconds);
    }

    /// Begins a new match at once, in round 1.
    #[func(gd_self)]
    fn start(this: Gd<Self>) {
        change(this, |this, _| {
            this.set_up(this.new_bout(this.next_seed()), None);
            this.bout.start();
        });
    }

    /// Begins three minutes in which the opponent throws only this attack, and nobody tires or is worn down.
    #[func(gd_self)]
    fn start_practice(this: Gd<Self>, attack_name: GString) {
        change(this, |this, _| {
            let Bout { rules, profile, .. } = this.new_bout(0);
            let Some(attack) = profile.attack_named(&attack_name.to_string()) else {
                return kit::refuse::<Self>(
                    "attack_name",
                    "must name one of the opponent's attacks",
                );
            };
            let partner = profile.for_practice(attack);
            this.set_up(Bout::new(rules.for_practice(), partner, this.next_seed()), None);
            this.bout.start();
        });
    }

    /// The player gives up, and loses by `"tko"`. Before and after a match it does nothing.
    #[func(gd_self)]
    fn forfeit(this: Gd<Self>) {
        Self::input(this, Some(Input::Forfeit));
    }

    /// An action's key went down. A move shows at once, or as soon as the boxer is free.
    #[func(gd_self)]
    fn press(this: Gd<Self>, action: GString) {
        Self::input(this, kit::choice::<Self, _>("action", &action).map(Input::Press));
    }

    /// An action's key came up.
    #[func(gd_self)]
    fn release(this: Gd<Self>, action: GString) {
        Self::input(this, kit::choice::<Self, _>("action", &action).map(Input::Release));
    }

    /// Ends the interval. In any other phase it does nothing.
    #[func(gd_self)]
    fn next_round(this: Gd<Self>) {
        Self::input(this, Some(Input::NextRound));
    }

    /// The clock as `"2:05"`.
    #[func]
    fn get_clock_text(&self) -> String {
        format!("{}:{:02}", self.bout.board.clock_seconds / 60, self.bout.board.clock_seconds % 60)
    }

    /// The points so far for `"punches"`, `"effective_punches"`, `"uppercuts"` and `"knockdowns"`.
    #[func]
    fn get_scorecard(&self) -> VarDictionary {
        let mut scorecard = VarDictionary::new();
        for &feat in Feat::ALL {
            scorecard.set(feat.name(), self.bout.points_for(feat));
        }
        scorecard
    }

    /// Whether the player has no hearts.
    #[func]
    fn is_tired(&self) -> bool {
        self.bout.board.hearts == 0
    }

    /// Whether the match comes from `play_replay`, and so ignores input.
    #[func]
    fn is_replaying(&self) -> bool {
        self.pace.playback.is_some()
    }

    /// Writes the seed, the rules and the inputs so far. Returns false and sets `last_error` on failure.
    #[func]
    fn save_replay(&mut self, path: GString) -> bool {
        let saved = match self.bout.board.phase {
            Phase::Ready => Err(format!("{path}: there is no match to save before start()")),
            _ => save_replay(&self.bout, self.profile.as_ref(), &path),
        };
        access::note(saved, &mut self.core.last_error).is_some()
    }

    /// Plays a replay with its own rules and numbers, and the looks of `opponent`, who may have been
    /// retuned since. If he is neither the file that it names nor has its numbers, or it cannot be
    /// read, it returns false, changes nothing and sets `last_error`.
    #[func(gd_self)]
    fn play_replay(this: Gd<Self>, path: GString) -> bool {
        change(this, |this, _| {
            let handle = BoxerProfile::handle(this.profile.as_ref());
            let replay = access::load::<Replay>(&path).and_then(|replay| {
                let own_path = path_of(this.profile.as_ref());
                let is_his = !own_path.is_empty() && own_path == replay.opponent_path;
                let checked =
                    if is_his { replay.check_result() } else { replay.check_against(&handle) };
                checked.map(|()| replay).map_err(|fault| format!("{path}: {fault}"))
            });
            let Some(replay) = access::note(replay, &mut this.core.last_error) else {
                return false;
            };
            let (bout, playback) = replay.play(replay.opponent.clone().dressed_like(&handle));
            this.set_up(bout, Some(playback));
            true
        })
    }

    /// The path of the profile that a replay was made against. It is empty for the sparring
    /// partner, and on failure, which sets `last_error`.
    #[func]
    fn get_replay_opponent_path(&mut self, path: GString) -> String {
        let replay = access::note(access::load::<Replay>(&path), &mut self.core.last_error);
        replay.map(|replay| replay.opponent_path).unwrap_or_default()
    }
}

pub(super) fn save_replay(
    bout: &Bout,
    profile: Option<&Gd<BoxerProfile>>,
    path: &GString,
) -> Result<(), String> {
    access::save(path, &Replay::of(bout, path_of(profile)))
}

fn path_of(profile: Option<&Gd<BoxerProfile>>) -> String {
    profile.map(|profile| profile.get_path().to_string()).unwrap_or_default()
}

impl BoxingMatch {
    /// The `boxing_match` argument of a method of `T`, which must have ended.
    pub fn ended<T: GodotClass>(
        given: &Variant,
    ) -> Option<(Gd<Self>, arcade_rules::boxing::Verdict)> {
        let played = kit::object::<T, Self>("boxing_match", given)?;
        let verdict = played.bind().bout.verdict.ok_or_else(|| "must have ended".to_owned());
        Some((played, kit::argument::<T, _>("boxing_match", verdict)?))
    }

    fn shown_pose(&self) -> String {
        commentary::opponent_pose(&self.bout).to_owned()
    }

    /// Before a match, the board shows what it will start with.
    fn choose_rules(&mut self, rules: Option<Gd<BoxingRules>>) {
        self.rulebook = rules;
        if self.bout.board.phase == Phase::Ready {
            self.bout = self.new_bout(0);
        }
    }

    fn take_seed(&mut self, seed: i64) {
        self.chosen_seed = seed;
    }

    fn seed_in_use(&self) -> i64 {
        if self.chosen_seed == 0 { self.bout.seed() } else { self.chosen_seed }
    }

    fn next_seed(&self) -> i64 {
        if self.chosen_seed == 0 { kit::new_seed() } else { self.chosen_seed }
    }

    fn new_bout(&self, seed: i64) -> Bout {
        let rules = BoxingRules::or_default(self.rulebook.as_ref());
        Bout::new(rules, BoxerProfile::handle(self.profile.as_ref()), seed)
    }

    fn set_up(&mut self, bout: Bout, playback: Option<Playback>) {
        self.bout = bout;
        self.match_attacks();
        self.pace = Pace { playback, ..Pace::default() };
        self.told_poses = Default::default();
    }

    fn input(this: Gd<Self>, input: Option<Input>) {
        if let Some(input) = input.filter(|_| !this.bind().is_replaying()) {
            change(this, |this, _| this.bout.input(input));
        }
    }

    fn tick(&mut self, out: Outbox<Self>) -> bool {
        if !self.is_busy() {
            return false;
        }
        match &mut self.pace.playback {
            Some(playback) => self.pace.is_halted = !playback.step(&mut self.bout),
            None => self.bout.tick(),
        }
        if self.pace.is_halted {
            self.report(out);
            out.replay_finished();
        }
        true
    }
}

impl Kit for BoxingMatch {
    fn report(&mut self, out: Outbox<Self>) {
        if let Some(before) = self.told.replace(self.bout.board) {
            commentary::changes(&before, &self.bout, out);
        }
        let has_begun = self.bout.board.phase != Phase::Ready;
        if has_begun || self.told_poses.iter().any(Option::is_some) {
            commentary::poses(&mut self.told_poses, &self.bout, out);
        }
        for event in self.bout.events.drain(..) {
            commentary::event(event, &self.attacks, out);
        }
    }

    fn is_busy(&self) -> bool {
        if self.is_replaying() { !self.pace.is_halted } else { self.bout.is_busy() }
    }

    fn pass(&mut self, seconds: f64, out: Outbox<Self>) {
        kit::stepwise(out, self.pace.part_tick.ticks(seconds), Self::tick);
    }

    fn adjust_property(&self, property: &mut PropertyInfo) {
        if self.seed_in_use() != self.chosen_seed {
            kit::leave_seed_unstored(property);
        }
    }

    fn warnings(&self) -> PackedStringArray {
        let mut mistakes = BoxerProfile::mistakes(self.profile.as_ref());
        mistakes
            .extend(BoxingRules::or_default(self.rulebook.as_ref()).mistake().map(String::from));
        mistakes.iter().map(GString::from).collect()
    }
}
