use crate::artillery::Shell;
use crate::files::content::{self, Places};
use crate::files::{Fault, Format, Migration, check_count, check_range};
use crate::kit::{Dice, MAX_AMOUNT, Name, Named, named_enum};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

named_enum! {
    LadderPhase { Ready = "ready", Shop = "shop", Round = "round", Won = "won", Lost = "lost" }
}

named_enum! {
    Line { Rivals = "rivals", Rounds = "rounds", Aim = "aim", Health = "health", Spares = "spares" }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct LadderState {
    pub phase: LadderPhase,
    pub dice: Dice,
    /// How many rivals are beaten.
    pub rung: i64,
    /// How many more matches may be lost.
    pub spares: i64,
    /// The matches lost to this rival.
    pub(super) rematches: i64,
    pub coins: i64,
    /// The coins of the last round.
    pub earned: i64,
    /// The shell at half price.
    pub bargain: Option<usize>,
    /// How many of each shell the player has between rounds.
    pub(super) stock: Vec<i64>,
    /// How many of those he has bought since the shop opened, and what they cost.
    pub(super) bought: Vec<i64>,
    pub spent: i64,
    /// The next round goes on with a match.
    pub is_mid_match: bool,
    /// The player's rounds and damage in this match, as the round began.
    pub(super) wins_before: i64,
    pub(super) dealt_before: i64,
    pub(super) tally: [i64; Line::ALL.len()],
    /// As this match began. A rematch goes back to it, or losing on purpose would pay.
    pub(super) tally_before: [i64; Line::ALL.len()],
    /// In the order in which this run meets them.
    pub rival_ids: Vec<Name>,
    pub shell_ids: Vec<Name>,
}

impl LadderState {
    pub fn rearrange_shells(&mut self, places: &Places) {
        if !places.is_unchanged() {
            self.stock = places.rearrange(&self.stock, |_| 0);
            self.bought = places.rearrange(&self.bought, |_| 0);
            self.bargain = self.bargain.and_then(|shell| places.today(shell));
        }
    }

    /// Returns the order of today's rivals. If his rival is gone, the player begins a match with the next.
    pub fn line_up(&mut self, places: &Places) -> Vec<usize> {
        let lineup = places.line_up(self.rung as usize);
        self.rung = lineup.passed as i64;
        if !lineup.has_current && matches!(self.phase, LadderPhase::Shop | LadderPhase::Round) {
            // No edit wins the ladder for him.
            self.rung = self.rung.min(lineup.order.len() as i64 - 1);
            self.phase = LadderPhase::Shop;
            self.is_mid_match = false;
            self.rematches = 0;
        }
        lineup.order
    }
}

/// Version 1 knew rivals and shells by their places alone.
fn add_ids(state: &mut Map<String, Value>) {
    content::add_lists(state, &["rival_ids", "shell_ids"]);
}

/// Version 2 kept no account of what was bought, or of this match's points.
fn add_purchases(state: &mut Map<String, Value>) {
    state.insert("bought".into(), json!([]));
    state.insert("spent".into(), json!(0));
    state.insert("tally_before".into(), state.get("tally").cloned().unwrap_or_default());
}

impl Format for LadderState {
    const MIGRATIONS: &[Migration] = &[add_ids, add_purchases];

    fn check(&self) -> Result<(), Fault> {
        check_count("rung", self.rung)?;
        check_count("rematches", self.rematches)?;
        check_count("spares", self.spares)?;
        check_count("wins_before", self.wins_before)?;
        check_count("dealt_before", self.dealt_before)?;
        check_range("coins", self.coins, 0, MAX_AMOUNT)?;
        check_range("earned", self.earned, 0, MAX_AMOUNT)?;
        check_range("spent", self.spent, 0, MAX_AMOUNT)?;
        self.bought.iter().try_for_each(|n| check_range("bought", *n, 0, Shell::MAX_AMMO))?;
        self.stock.iter().try_for_each(|count| check_range("stock", *count, 0, Shell::MAX_AMMO))?;
        let mut tallies = self.tally.iter().chain(&self.tally_before);
        tallies.try_for_each(|points| check_range("tally", *points, 0, MAX_AMOUNT))
    }
}
