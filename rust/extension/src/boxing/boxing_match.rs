use super::{BoxerAttack, BoxerProfile, BoxingRules, commentary};
use crate::files::access;
use crate::kit::prelude::*;
use arcade_rules::boxing::{
    Board, Bout, Boxer, Feat, Input, Pace, Phase, Playback, PlayerPose, Profile, Replay, Rules,
};

/// The rules of one arcade boxing match against a computer opponent, seen from behind the player.
///
/// Set `opponent`, and call `start`. Your scene passes the player's input to `press` and `release`,
/// and shows the match from the signals. The same seed and the same inputs give the same match. The
/// actions are:
///
/// - `"dodge_left"` and `"dodge_right"`.
/// - `"block"`: pressing it twice quickly ducks.
/// - `"left_punch"` and `"right_punch"`: punch the body. `"left_punch"` is also used to get up.
/// - `"aim_high"`: hold it while punching to aim at the face.
/// - `"uppercut"`: costs one of the `stars`.
/// - `"coach"`: hold it between rounds to regain stamina.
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
    /// The opponent. If empty, a built-in sparring partner is used. It is read when a match starts.
    #[property(at = profile)]
    opponent: Option<Gd<BoxerProfile>>,
    /// The rules. If empty, the default values of a `BoxingRules` are used. They are read when a
    /// match starts.
    #[property(get = rulebook, set = choose_rules)]
    rules: Option<Gd<BoxingRules>>,
    /// The seed for the opponent's random choices. It is read when a match starts. If 0, a new
    /// random seed is chosen for each match.
    #[property(get = seed_in_use(), set = take_seed)]
    random_seed: i64,
    /// If `true`, time passes for this node in every physics frame. If `false`, time passes only
    /// when you call `advance`.
    #[property(at = core.auto_advance)]
    auto_advance: bool,
    /// The current phase: `"ready"` (before `start`), `"fighting"`, `"count"` (a boxer is down),
    /// `"interval"` (between rounds) or `"ended"`.
    #[property(get = bout.board.phase, choice)]
    phase: Phase,
    /// The current round, starting at 1.
    #[property(get = bout.board.round)]
    round_number: i64,
    /// The time on the round's clock, which counts up from 0. See `BoxingRules.clock_speed`.
    #[property(get = bout.board.clock_seconds, unit = "s")]
    clock_seconds: i64,
    /// The player's energy for punching. Being hit, and punches that do not land, cost hearts. At 0
    /// the player is tired, and cannot punch until they dodge or duck an attack.
    #[property(get = bout.board.hearts)]
    hearts: i64,
    /// The total time on the clock over all rounds.
    #[property(get = bout.seconds_fought(), unit = "s")]
    seconds_fought: i64,
    /// The number of times that the player has been knocked down in this match.
    #[property(get = bout.knockdowns_of(Boxer::Player))]
    player_knockdowns: i64,
    /// The number of times that the opponent has been knocked down in this match.
    #[property(get = bout.knockdowns_of(Boxer::Opponent))]
    opponent_knockdowns: i64,
    /// The player's stars. An effective punch earns one, and an uppercut costs one. Being hit also
    /// costs one, and being knocked down costs all of them.
    #[property(get = bout.board.stars)]
    stars: i64,
    /// The player's points. If the match lasts all its rounds, the player wins with at least
    /// `BoxerProfile.points_target`.
    #[property(get = bout.board.points)]
    points: i64,
    /// The player's stamina, which works as health. At 0 the player is knocked down.
    #[property(get = bout.board.player_stamina)]
    player_stamina: i64,
    /// The opponent's stamina, which works as health. At 0 the opponent is knocked down.
    #[property(get = bout.board.opponent_stamina)]
    opponent_stamina: i64,
    /// The stamina that both boxers start with.
    #[property(get = bout.rules.stamina)]
    max_stamina: i64,
    /// `true` if the player wears headgear in this match. For a loaded match or a replay, it can
    /// differ from `BoxingRules.headgear`.
    #[property(get = bout.rules.headgear)]
    has_headgear: bool,
    /// The referee's count while a boxer is down, and otherwise 0.
    #[property(get = bout.board.count)]
    count: i64,
    /// The number of `"left_punch"` presses that the player still needs to get up.
    #[property(get = bout.board.presses_left)]
    presses_left: i64,
    /// While the player is down, the fraction of the presses needed to get up that have been made,
    /// from 0 to 1.
    #[property(get = bout.get_up_progress())]
    get_up_progress: f64,
    /// While the player is down, the value that `get_up_progress` should have by now, for the
    /// player to get up with the most stamina. See `BoxingRules.rising_stamina`.
    #[property(get = bout.get_up_pace())]
    get_up_pace: f64,
    /// The animation to show for the player: `"idle"`, `"dodge_left"`, `"dodge_right"`, `"block"`,
    /// `"duck"`, `"left_body"`, `"right_body"`, `"left_face"`, `"right_face"`, `"uppercut"`,
    /// `"hit"`, `"tired"`, `"down"`, `"rising"` or `"victory"`.
    #[property(get = bout.board.player_pose, choice)]
    player_pose: PlayerPose,
    /// The animation to show for the opponent: `"guard_high"`, `"guard_low"`, `"block_high"`,
    /// `"block_low"`, `"dodge"`, `"hit_high"`, `"hit_low"`, `"startled"`, `"tired"`, `"down"`,
    /// `"rising"`, `"victory"`, or one of the poses of the current `BoxerAttack`.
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
    /// Emitted when `phase` changes.
    #[signal]
    fn phase_changed(phase: GString);
    /// Emitted when `clock_seconds` changes.
    #[signal]
    fn clock_changed(clock_seconds: i64);
    /// Emitted when `hearts` changes.
    #[signal]
    fn hearts_changed(hearts: i64);
    /// Emitted when `hearts` reaches 0, and when it rises above 0 again.
    #[signal]
    fn tired_changed(tired: bool);
    /// Emitted when `stars` changes.
    #[signal]
    fn stars_changed(stars: i64);
    /// Emitted when `points` changes.
    #[signal]
    fn points_changed(points: i64);
    /// Emitted when `player_stamina` changes.
    #[signal]
    fn player_stamina_changed(stamina: i64);
    /// Emitted when `opponent_stamina` changes.
    #[signal]
    fn opponent_stamina_changed(stamina: i64);
    /// Emitted when `count` changes.
    #[signal]
    fn count_changed(count: i64);
    /// Emitted when `presses_left` changes.
    #[signal]
    fn presses_left_changed(presses_left: i64);
    /// Emitted when `player_pose` changes, and at the start of a match.
    #[signal]
    fn player_pose_changed(pose: GString);
    /// Emitted when `opponent_pose` changes, and at the start of a match.
    #[signal]
    fn opponent_pose_changed(pose: GString);
    /// Emitted when a round starts.
    #[signal]
    fn round_started(round_number: i64);
    /// Emitted when the time of a round runs out.
    #[signal]
    fn round_ended(round_number: i64);
    /// Emitted when the player starts a punch. `punch` is the name of its `player_pose`, such as
    /// `"left_body"`.
    #[signal]
    fn punch_thrown(punch: GString);
    /// Emitted when the player's punch lands. `effective` is `true` for a quick counter, or for a
    /// punch that interrupts a wind-up, except for an uppercut.
    #[signal]
    fn punch_landed(punch: GString, damage: i64, effective: bool);
    /// Emitted when the opponent blocks or dodges the player's punch.
    #[signal]
    fn punch_stopped(dodged: bool);
    /// Emitted when an effective punch earns the player a star.
    #[signal]
    fn star_earned();
    /// Emitted when the opponent starts the wind-up of an attack.
    #[signal]
    fn attack_started(attack: Gd<BoxerAttack>);
    /// Emitted as a warning `BoxerAttack.flash` seconds before the wind-up ends.
    #[signal]
    fn attack_imminent(attack: Gd<BoxerAttack>);
    /// Emitted when the opponent's punch hits the player.
    #[signal]
    fn attack_landed(attack: Gd<BoxerAttack>, damage: i64);
    /// Emitted when the player avoids a punch. `defence` is `"dodge_left"`, `"dodge_right"`,
    /// `"duck"` or `"block"`.
    #[signal]
    fn attack_avoided(attack: Gd<BoxerAttack>, defence: GString);
    /// Emitted after `attack_landed`, to explain it. `reason` is `"too_early"`, `"too_late"` (also
    /// if the player did not defend) or `"wrong_way"`.
    #[signal]
    fn defence_failed(attack: Gd<BoxerAttack>, reason: GString);
    /// Emitted when the opponent adapts to the player's dodges. `habit` is `"side"` (see
    /// `BoxerProfile.side_dodges`) or `"beat"` (see `BoxerProfile.beat_dodges`).
    #[signal]
    fn habit_punished(habit: GString);
    /// Emitted when the player stops a `"charge"` attack with a punch to the body.
    #[signal]
    fn charge_stopped(attack: Gd<BoxerAttack>);
    /// Emitted when the player lands the `BoxerAttack.secret_punch`, which knocks the opponent
    /// down.
    #[signal]
    fn secret_found(attack: Gd<BoxerAttack>);
    /// Emitted when a boxer is knocked down. `who` is `"player"` or `"opponent"`.
    #[signal]
    fn knocked_down(who: GString);
    /// Emitted when a boxer gets up before the count ends. `who` is `"player"` or `"opponent"`.
    #[signal]
    fn got_up(who: GString);
    /// Emitted when the match ends. `winner` is `"player"` or `"opponent"`. `method` is `"ko"`
    /// (knockout), `"tko"` (technical knockout) or `"decision"` (by points).
    #[signal]
    fn match_ended(winner: GString, method: GString);
    /// Emitted when a replay reaches its end.
    #[signal]
    fn replay_finished();

    /// Advances this node's time by `seconds`, in steps of 1/60 second.
    #[func(gd_self)]
    fn advance(this: Gd<Self>, seconds: f64) {
        kit::advance(this, seconds);
    }

    /// Starts a new match immediately, in round 1.
    #[func(gd_self)]
    fn start(this: Gd<Self>) {
        change(this, |this, _| {
            this.set_up(this.new_bout(this.next_seed()), None);
            this.bout.start();
        });
    }

    /// Starts a three-minute practice round, in which the opponent uses only the attack with this
    /// name. The player loses no hearts, and both boxers have 9999 stamina.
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

    /// Ends the match as a loss for the player by `"tko"`. It does nothing before or after a match.
    #[func(gd_self)]
    fn forfeit(this: Gd<Self>) {
        Self::input(this, Some(Input::Forfeit));
    }

    /// Call this when the player presses the key for an action, such as `"left_punch"`. The class
    /// description lists the actions. The move starts immediately, or as soon as the player can
    /// move; see `BoxingRules.buffer_ticks`.
    #[func(gd_self)]
    fn press(this: Gd<Self>, action: GString) {
        Self::input(this, kit::choice::<Self, _>("action", &action).map(Input::Press));
    }

    /// Call this when the player releases the key for an action.
    #[func(gd_self)]
    fn release(this: Gd<Self>, action: GString) {
        Self::input(this, kit::choice::<Self, _>("action", &action).map(Input::Release));
    }

    /// Starts the next round. It does nothing unless `phase` is `"interval"`.
    #[func(gd_self)]
    fn next_round(this: Gd<Self>) {
        Self::input(this, Some(Input::NextRound));
    }

    /// Returns `clock_seconds` as text, such as `"2:05"`.
    #[func]
    fn get_clock_text(&self) -> String {
        format!("{}:{:02}", self.bout.board.clock_seconds / 60, self.bout.board.clock_seconds % 60)
    }

    /// Returns the parts of `points`, with the keys `"punches"`, `"effective_punches"`,
    /// `"uppercuts"` and `"knockdowns"`.
    #[func]
    fn get_scorecard(&self) -> VarDictionary {
        let mut scorecard = VarDictionary::new();
        for &feat in Feat::ALL {
            scorecard.set(feat.name(), self.bout.points_for(feat));
        }
        scorecard
    }

    /// Returns `true` if `hearts` is 0.
    #[func]
    fn is_tired(&self) -> bool {
        self.bout.board.hearts == 0
    }

    /// Returns `true` if the match is a replay from `play_replay`. A replay ignores input.
    #[func]
    fn is_replaying(&self) -> bool {
        self.pace.playback.is_some()
    }

    /// Saves a replay of the match so far to a file: its seed, rules and inputs. Returns `false`
    /// and sets `last_error` on failure.
    #[func]
    fn save_replay(&mut self, path: GString) -> bool {
        let saved = match self.bout.board.phase {
            Phase::Ready => Err(format!("{path}: there is no match to save before start()")),
            _ => save_replay(&self.bout, self.profile.as_ref(), &path),
        };
        access::note(saved, &mut self.core.last_error).is_some()
    }

    /// Plays the replay file at `path`. It uses the rules and the opponent's values that are in the
    /// file, so it still works after you change them. The appearance comes from `opponent`.
    ///
    /// `opponent` must be the resource file that the replay names (see `get_replay_opponent_path`),
    /// or have the same values. If not, or if the file cannot be read, returns `false`, changes
    /// nothing and sets `last_error`.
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

    /// Returns the path of the `BoxerProfile` that a replay was recorded against. Returns an empty
    /// String for the built-in sparring partner. On failure, it also returns an empty String, and
    /// sets `last_error`.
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
