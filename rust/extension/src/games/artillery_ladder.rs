use crate::artillery::{ArtilleryMatch, ArtilleryRival, ArtilleryShell};
use crate::files::{Saved, ids};
use crate::kit::prelude::*;
use arcade_rules::files::content::{self, Places};
use arcade_rules::games::ladder::{Ladder, LadderPhase, LadderState, Line, Rung};
use arcade_rules::kit::{Difficulty, Name};

/// A single-player artillery campaign: matches against one rival after another, with a shop between
/// rounds.
///
/// Set `duel` and `rivals`, and call `start`. Call `begin_round` to leave the shop, and `end_round`
/// after the `ArtilleryMatch` emits `round_ended`. The player is side 0.
///
/// If the player loses a match, it costs one of the `spares` and the points from that match, and
/// the match is played again. With no spare left, the campaign is lost.
///
/// ```gdscript
/// var ladder := ArtilleryLadder.new()
/// ladder.duel = ArtilleryMatch.new()
/// ladder.rivals = [ArtilleryRival.new()]
/// add_child(ladder.duel)
/// add_child(ladder)
/// ladder.start()
/// ladder.begin_round()
/// print(ladder.duel.phase)  # aiming
/// ```
#[kit_class(Node, saved)]
pub struct ArtilleryLadder {
    /// The match that is played. The shop sells its `shells`.
    #[property]
    duel: Link<ArtilleryMatch>,
    /// The opponents, in the order that they are played.
    #[property]
    rivals: Slots<ArtilleryRival>,
    /// The difficulty: `"easy"`, `"normal"` or `"hard"`. It chooses the number of spare tanks, and
    /// the score for beating a rival.
    #[property(at = ladder.difficulty, choice)]
    difficulty: Difficulty,
    /// The seed for the terrain and the wind. It replaces the match's own seed. The same seed gives
    /// the same terrain and wind, whatever the result of each round. If 0, a new random seed is
    /// chosen at each `start`.
    #[property(seed = ladder.state.dice)]
    random_seed: i64,
    /// The coins earned for each point of damage dealt in a round.
    #[property(at = ladder.coins_per_damage, max = 100.0, unit = "coins/hp", group = "Earnings")]
    coins_per_damage: f64,
    /// The coins earned for winning a round.
    #[property(at = ladder.win_coins, max = 99_999, unit = "coins")]
    win_coins: i64,
    /// The score for winning a round.
    #[property(at = ladder.round_points, max = 99_999, unit = "points")]
    round_points: i64,
    /// The starting number of `spares` on easy.
    #[property(at = ladder.starting_spares[0], max = 99, unit = "tanks", group = "Spare Tanks")]
    easy_spares: i64,
    /// The starting number of `spares` on normal.
    #[property(at = ladder.starting_spares[1], max = 99, unit = "tanks")]
    normal_spares: i64,
    /// The starting number of `spares` on hard.
    #[property(at = ladder.starting_spares[2], max = 99, unit = "tanks")]
    hard_spares: i64,
    /// The current phase: `"ready"` (before `start`), `"shop"`, `"round"`, `"won"` or `"lost"`.
    #[property(get = ladder.state.phase, choice)]
    phase: LadderPhase,
    /// The number of rivals beaten so far.
    #[property(get = ladder.state.rung, unit = "rivals")]
    rivals_beaten: i64,
    /// `true` if the next round continues a match, and `false` if it starts a new one.
    #[property(get = ladder.state.is_mid_match)]
    is_mid_match: bool,
    /// The number of spare tanks left. Each lets the player replay one lost match.
    #[property(get = ladder.state.spares, unit = "tanks")]
    spares: i64,
    /// The coins that the player can spend.
    #[property(get = ladder.state.coins, unit = "coins")]
    coins: i64,
    /// The coins earned in the last round.
    #[property(get = ladder.state.earned, unit = "coins")]
    earned: i64,
    /// The coins spent since the shop opened. `put_back` refunds them.
    #[property(get = ladder.state.spent, unit = "coins")]
    spent: i64,
    /// The current score: the sum of the values of `get_tally`.
    #[property(get = ladder.score(), unit = "points")]
    score: i64,
    ladder: Ladder,
    /// Of `rivals`, if they were rearranged since this run was saved.
    order: Vec<usize>,
    told_phase: Watch<LadderPhase>,
    told_coins: Watch<i64>,
}

#[kit_api]
impl ArtilleryLadder {
    /// Emitted when `phase` changes.
    #[signal]
    fn phase_changed(phase: GString);
    /// Emitted when `coins` changes.
    #[signal]
    fn coins_changed(coins: i64);

    /// Starts a new campaign in the shop, with no coins, before the first rival.
    #[func(gd_self)]
    fn start(this: Gd<Self>) {
        if !this.bind().can_play() {
            return kit::refuse::<Self>("duel and rivals", "must both be set before start");
        }
        change(this, |this, _| {
            this.renew_seed();
            this.order.clear();
            this.ladder.start();
        });
    }

    /// Leaves the shop and starts the next round or match, with the shells that the player has. It
    /// does nothing unless `phase` is `"shop"`.
    #[func(gd_self)]
    fn begin_round(this: Gd<Self>) {
        change(this, |this, _| {
            let Some(mut duel) = this.duel.get() else { return };
            this.ladder = this.surveyed();
            kit::edit(&mut duel, |duel, own| {
                duel.play_round(|duel| this.ladder.begin_round(duel), own);
                duel.keep_seed();
            });
        });
    }

    /// Pays the player for the round that has ended, and returns unused shells to the player's
    /// stock. Then the shop opens, or the campaign is won or lost.
    #[func(gd_self)]
    fn end_round(this: Gd<Self>) {
        change(this, |this, _| {
            let Some(duel) = this.duel.get() else { return };
            this.ladder = this.surveyed();
            let duel = duel.bind();
            this.ladder.end_round(&duel.duel, duel.tanks[0].health().ratio());
        });
    }

    /// Buys one pack of an `ArtilleryShell`, which holds its `ammo` shells, and returns `true`.
    /// Returns `false` if the shop is closed, the shell is not for sale, the player has too few
    /// coins, or the stock would be more than 99.
    #[func(gd_self)]
    fn buy(this: Gd<Self>, shell: Variant) -> bool {
        let Some(shell) = this.bind().number_of(&shell) else { return false };
        change(this, |this, _| {
            this.ladder = this.surveyed();
            this.ladder.buy(shell)
        })
    }

    /// Undoes every purchase since the shop opened, even if the game was saved and loaded in
    /// between. Returns `false` if there was none.
    #[func(gd_self)]
    fn put_back(this: Gd<Self>) -> bool {
        change(this, |this, _| this.ladder.put_back())
    }

    /// Returns the current or next rival. After the last rival is beaten, it still returns that
    /// rival.
    #[func]
    fn get_rival(&self) -> Option<Gd<ArtilleryRival>> {
        self.lineup().get(self.surveyed().rival()).cloned()
    }

    /// Returns the shop's price for one pack of an `ArtilleryShell`, or -1 if it is not for sale.
    /// After each round, one random shell is sold at half price.
    #[func]
    fn get_price(&self, shell: Variant) -> i64 {
        self.number_of(&shell).and_then(|shell| self.surveyed().price(shell)).unwrap_or(-1)
    }

    /// Returns the rival that the player must reach before the shop sells this `ArtilleryShell`, or
    /// `null` if it is not locked. See `ArtilleryRival.favourite_shell`.
    #[func]
    fn get_keeper(&self, shell: Variant) -> Option<Gd<ArtilleryRival>> {
        self.lineup().get(self.surveyed().keeper(self.number_of(&shell)?)?).cloned()
    }

    /// Returns how many of an `ArtilleryShell` the player has between rounds.
    #[func]
    fn get_stock(&self, shell: Variant) -> i64 {
        self.number_of(&shell).map_or(0, |shell| self.ladder.stock(shell))
    }

    /// Returns the parts of the score, with the keys `"rivals"`, `"rounds"`, `"aim"`, `"health"`
    /// and `"spares"`.
    #[func]
    fn get_tally(&self) -> Dictionary<GString, i64> {
        let mut tally = Dictionary::new();
        for line in Line::ALL {
            tally.set(line.name(), self.ladder.points(*line));
        }
        tally
    }
}

impl ArtilleryLadder {
    fn can_play(&self) -> bool {
        self.duel.get().is_some() && kit::filled(&self.rivals).next().is_some()
    }

    fn lineup(&self) -> Vec<Gd<ArtilleryRival>> {
        content::in_order(kit::filled(&self.rivals).collect(), &self.order)
    }

    fn arsenal(&self) -> Vec<Gd<ArtilleryShell>> {
        self.duel.get().map(|duel| duel.bind().arsenal()).unwrap_or_default()
    }

    /// Without the fallback, which is not sold.
    fn shell_ids(&self) -> Vec<Name> {
        let mut listed = ids::of(&self.arsenal());
        listed.pop();
        listed
    }

    fn number_of(&self, shell: &Variant) -> Option<usize> {
        let shell = kit::object::<Self, ArtilleryShell>("shell", shell)?;
        let found = self.arsenal().iter().position(|each| *each == shell);
        let complaint = || "must be one of the duel's shells".to_owned();
        kit::argument::<Self, _>("shell", found.ok_or_else(complaint))
    }

    /// The rules, with the rivals and shells as their Resources now stand.
    fn surveyed(&self) -> Ladder {
        let shells = self.arsenal();
        let sites = self.duel.get().map(|duel| duel.bind().sites()).unwrap_or_default();
        let rung_of = |rival: Gd<ArtilleryRival>| {
            let rival = rival.bind();
            Rung {
                favourite: place_of(&rival.favourite_shell, &shells),
                ammo: rival.favourite_ammo,
                home: place_of(&rival.home, &sites),
                rounds_to_win: Some(rival.rounds_to_win).filter(|rounds| *rounds > 0),
                extra_fuel: rival.extra_fuel,
            }
        };
        Ladder {
            rungs: self.lineup().into_iter().map(rung_of).collect(),
            packs: shells.iter().map(|shell| shell.bind().pack()).collect(),
            ..self.ladder.clone()
        }
    }
}

fn place_of<T: GodotClass>(wanted: &Option<Gd<T>>, list: &[Gd<T>]) -> Option<usize> {
    list.iter().position(|each| Some(each) == wanted.as_ref())
}

impl Saved for ArtilleryLadder {
    type State = LadderState;

    fn state(&self) -> LadderState {
        let mut state = self.ladder.state.clone();
        state.rival_ids = ids::of(&self.lineup());
        state.shell_ids = self.shell_ids();
        state
    }

    fn adapt(&mut self, state: &mut LadderState) -> Vec<String> {
        let mut gone = Vec::new();
        self.order.clear();
        let places = Places::of(&state.rival_ids, &ids::of(&self.lineup()));
        if let Some(places) = places.filter(|_| state.phase != LadderPhase::Ready) {
            self.order = state.line_up(&places);
            gone.extend(places.gone("rival"));
        }
        if let Some(places) = Places::of(&state.shell_ids, &self.shell_ids()) {
            state.rearrange_shells(&places);
            gone.extend(places.gone("shell"));
        }
        gone
    }

    fn restore(&mut self, state: LadderState) {
        self.ladder.state = state;
    }
}

impl Kit for ArtilleryLadder {
    fn report(&mut self, out: Outbox<Self>) {
        if self.told_coins.changed(self.ladder.state.coins) {
            out.coins_changed(self.ladder.state.coins);
        }
        if self.told_phase.changed(self.ladder.state.phase) {
            out.phase_changed(self.ladder.state.phase.name());
        }
    }

    fn warnings(&self) -> PackedStringArray {
        let is_astray = |(rival, rung): (Gd<ArtilleryRival>, Rung)| {
            let rival = rival.bind();
            rival.favourite_shell.is_some() != rung.favourite.is_some()
                || rival.home.is_some() != rung.home.is_some()
        };
        let mut warnings = kit::warnings([
            (!self.can_play(), "No run can start. Set Duel, and add an ArtilleryRival to Rivals."),
            (
                self.can_play()
                    && kit::filled(&self.rivals).zip(self.surveyed().rungs).any(is_astray),
                "A rival's Favourite Shell or Home is ignored. Add it to the duel's Shells or Landscapes.",
            ),
        ]);
        warnings.extend(ids::warnings(&self.lineup()));
        warnings
    }
}
