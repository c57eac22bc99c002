//! A run of matches against one rival after another, with a shop between rounds. The player is side 0.

mod state;
#[cfg(test)]
mod tests;

pub use state::{LadderPhase, LadderState, Line};

use crate::artillery::{Duel, Pack, Phase, Shell};
use crate::kit::{Dice, Difficulty, MAX_AMOUNT};
use smart_default::SmartDefault;

/// For beating a rival, times his place on the ladder, on easy, normal and hard.
const RIVAL_POINTS: [i64; 3] = [150, 400, 700];
/// In a round won: for each point of damage of an average shot, and for full health.
const AIM_POINTS: i64 = 10;
const HEALTH_POINTS: f64 = 300.0;
const SPARE_POINTS: i64 = 500;

/// A rival, by the numbers of the duel's shells and landscapes.
#[derive(Clone, Debug, Default)]
pub struct Rung {
    pub favourite: Option<usize>,
    /// Of his favourite, in each round.
    pub ammo: i64,
    pub home: Option<usize>,
    /// In place of the duel's.
    pub rounds_to_win: Option<i64>,
    /// Beyond the duel's fuel for a round.
    pub extra_fuel: f64,
}

#[derive(Clone, Debug, SmartDefault)]
pub struct Ladder {
    #[default(Difficulty::Normal)]
    pub difficulty: Difficulty,
    /// On easy, normal and hard.
    #[default([3, 2, 1])]
    pub starting_spares: [i64; 3],
    #[default(0.7)]
    pub coins_per_damage: f64,
    #[default(40)]
    pub win_coins: i64,
    #[default(200)]
    pub round_points: i64,
    pub rungs: Vec<Rung>,
    /// One for each of the duel's shells.
    pub packs: Vec<Pack>,
    pub state: LadderState,
}

impl Ladder {
    pub fn start(&mut self) {
        self.state = LadderState {
            phase: LadderPhase::Shop,
            dice: Dice::new(self.state.dice.seed()),
            spares: self.starting_spares[self.difficulty as usize],
            ..LadderState::default()
        };
    }

    /// The rival in play or next to come; after the last, still he.
    pub fn rival(&self) -> usize {
        (self.state.rung as usize).min(self.rungs.len().saturating_sub(1))
    }

    pub fn stock(&self, shell: usize) -> i64 {
        self.state.stock.get(shell).copied().unwrap_or(0)
    }

    pub fn points(&self, line: Line) -> i64 {
        self.state.tally[line as usize]
    }

    pub fn score(&self) -> i64 {
        self.state.tally.iter().sum()
    }

    /// The first rival whose favourite it is, until he is reached.
    pub fn keeper(&self, shell: usize) -> Option<usize> {
        let first = self.rungs.iter().position(|rung| rung.favourite == Some(shell));
        first.filter(|&rung| rung as i64 > self.state.rung)
    }

    /// `None` when it is not for sale.
    pub fn price(&self, shell: usize) -> Option<i64> {
        let Pack { price, count } = *self.packs.get(shell)?;
        let is_sold = price > 0 && count > 0 && self.keeper(shell).is_none();
        is_sold.then(|| if self.state.bargain == Some(shell) { (price + 1) / 2 } else { price })
    }

    pub fn buy(&mut self, shell: usize) -> bool {
        let Some(price) = self.price(shell) else { return false };
        let stock = self.stock(shell) + self.packs[shell].count;
        let is_open = self.state.phase == LadderPhase::Shop;
        if !is_open || price > self.state.coins || stock > Shell::MAX_AMMO {
            return false;
        }
        self.state.coins -= price;
        self.state.stock.resize(self.state.stock.len().max(shell + 1), 0);
        self.state.stock[shell] = stock;
        self.state.spent = (self.state.spent + price).min(MAX_AMOUNT);
        self.state.bought.resize(self.state.stock.len(), 0);
        let bought = &mut self.state.bought[shell];
        *bought = (*bought + self.packs[shell].count).min(stock);
        true
    }

    /// Undoes every purchase since the shop opened. Returns whether there was any.
    pub fn put_back(&mut self) -> bool {
        let spent = std::mem::take(&mut self.state.spent);
        let bought = std::mem::take(&mut self.state.bought);
        for (stock, count) in self.state.stock.iter_mut().zip(bought) {
            *stock = (*stock - count).max(0);
        }
        self.state.coins = (self.state.coins + spent).min(MAX_AMOUNT);
        spent > 0
    }

    pub fn begin_round(&mut self, duel: &mut Duel) {
        let Some(rung) = self.rungs.get(self.rival()) else { return };
        if self.state.phase != LadderPhase::Shop {
            return;
        }
        if self.state.is_mid_match && duel.state.phase == Phase::RoundOver {
            duel.state.dice.reseed(self.seed_after(duel.state.round));
            duel.next_round();
        } else {
            duel.state.dice.reseed(self.seed_after(0));
            duel.start_on(rung.home);
            duel.state.rounds_to_win = rung.rounds_to_win;
            self.state.tally_before = self.state.tally;
        }
        duel.add_fuel(1, rung.extra_fuel);
        self.state.bought.clear();
        self.state.spent = 0;
        let of_rival = |shell| if rung.favourite == Some(shell) { rung.ammo } else { 0 };
        let rival_stock = (0..self.packs.len()).map(of_rival).collect();
        duel.state.stocks = Some([self.state.stock.clone(), rival_stock]);
        self.state.wins_before = duel.state.wins[0];
        self.state.dealt_before = duel.state.dealt[0];
        self.state.phase = LadderPhase::Round;
    }

    /// By its place on the ladder alone, so that all who play one seed meet the same grounds and winds.
    fn seed_after(&self, round: i64) -> i64 {
        let mix = |seed: i64, place: i64| Dice::new(seed ^ place).whole(0, i64::from(u32::MAX));
        [0, self.state.rung, self.state.rematches, round]
            .into_iter()
            .fold(self.state.dice.seed(), mix)
    }

    /// `health` is the share that the player has left. It waits for the duel's round to be over.
    pub fn end_round(&mut self, duel: &Duel, health: f64) {
        let is_over = matches!(duel.state.phase, Phase::RoundOver | Phase::Ended);
        if self.state.phase != LadderPhase::Round || !is_over {
            return;
        }
        for (shell, count) in self.state.stock.iter_mut().enumerate() {
            *count = duel.ammo(0, shell).unwrap_or(0);
        }
        let has_won = duel.state.wins[0] > self.state.wins_before;
        self.pay(duel, has_won, health);
        self.state.phase = LadderPhase::Shop;
        self.state.is_mid_match = duel.state.phase == Phase::RoundOver;
        if !self.state.is_mid_match {
            self.end_match(has_won);
        }
        let is_sold: Vec<bool> =
            (0..self.packs.len()).map(|shell| self.price(shell).is_some()).collect();
        self.state.bargain = self.state.dice.weighted(is_sold.into_iter().map(f64::from));
    }

    fn pay(&mut self, duel: &Duel, has_won: bool, health: f64) {
        let dealt = (duel.state.dealt[0] - self.state.dealt_before).clamp(0, MAX_AMOUNT);
        let mut earned = (dealt as f64 * self.coins_per_damage).round() as i64;
        if has_won {
            earned += self.win_coins;
            self.award(Line::Rounds, self.round_points);
            self.award(Line::Aim, AIM_POINTS * dealt / duel.shots_this_round(0).max(1) as i64);
            self.award(Line::Health, (HEALTH_POINTS * health).round() as i64);
        }
        self.state.earned = earned.min(MAX_AMOUNT);
        self.state.coins = (self.state.coins + earned).min(MAX_AMOUNT);
    }

    fn end_match(&mut self, has_won: bool) {
        if has_won {
            self.climb();
        } else if self.state.spares > 0 {
            self.state.spares -= 1;
            self.state.rematches += 1;
            self.state.tally = self.state.tally_before;
        } else {
            self.state.phase = LadderPhase::Lost;
        }
    }

    fn climb(&mut self) {
        self.state.rung += 1;
        self.state.rematches = 0;
        self.award(Line::Rivals, RIVAL_POINTS[self.difficulty as usize] * self.state.rung);
        if self.state.rung >= self.rungs.len() as i64 {
            self.award(Line::Spares, SPARE_POINTS * self.state.spares);
            self.state.phase = LadderPhase::Won;
        }
    }

    fn award(&mut self, line: Line, points: i64) {
        self.state.tally[line as usize] = (self.points(line) + points).min(MAX_AMOUNT);
    }
}
