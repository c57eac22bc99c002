use crate::artillery::Shell;
use crate::files::{Fault, Format, check_count, check_range};
use crate::kit::{Dice, MAX_AMOUNT, Named, named_enum};
use serde::{Deserialize, Serialize};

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
    /// The next round goes on with a match.
    pub is_mid_match: bool,
    /// The player's rounds and damage in this match, as the round began.
    pub(super) wins_before: i64,
    pub(super) dealt_before: i64,
    pub(super) tally: [i64; Line::ALL.len()],
}

impl Format for LadderState {
    fn check(&self) -> Result<(), Fault> {
        check_count("rung", self.rung)?;
        check_count("rematches", self.rematches)?;
        check_count("spares", self.spares)?;
        check_count("wins_before", self.wins_before)?;
        check_count("dealt_before", self.dealt_before)?;
        check_range("coins", self.coins, 0, MAX_AMOUNT)?;
        check_range("earned", self.earned, 0, MAX_AMOUNT)?;
        self.stock.iter().try_for_each(|count| check_range("stock", *count, 0, Shell::MAX_AMMO))?;
        self.tally.iter().try_for_each(|points| check_range("tally", *points, 0, MAX_AMOUNT))
    }
}
