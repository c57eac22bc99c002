use super::{Phase, Season};
use crate::files::{Fault, check_range};
use crate::kit::MAX_AMOUNT;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

/// What has been done so far.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Record {
    /// In coins.
    pub sold: i64,
    pub raiders: i64,
    pub bosses: i64,
    pub cleared: i64,
}

impl Record {
    pub(super) fn check(&self) -> Result<(), Fault> {
        let counts = [self.sold, self.raiders, self.bosses, self.cleared];
        counts.into_iter().try_for_each(|count| check_range("record", count, 0, MAX_AMOUNT))
    }
}

/// What each is worth.
#[derive(Clone, Copy, Debug, SmartDefault)]
pub struct Points {
    #[default(10)]
    pub coin: i64,
    #[default(50)]
    pub raider: i64,
    #[default(2000)]
    pub boss: i64,
    #[default(10)]
    pub clearing: i64,
    #[default(5)]
    pub saving: i64,
    #[default(3000)]
    pub win: i64,
}

impl Season {
    /// The score, line by line.
    pub fn tally(&self) -> [(&'static str, i64); 6] {
        let (record, points) = (self.state.record, self.points);
        let has_won = self.state.phase == Phase::Won || self.state.is_endless;
        [
            ("harvest", record.sold * points.coin),
            ("raiders", record.raiders * points.raider),
            ("rot", record.cleared * points.clearing),
            ("boss", record.bosses * points.boss),
            ("savings", self.state.purse.coins * points.saving),
            ("season", i64::from(has_won) * points.win),
        ]
    }

    pub fn score(&self) -> i64 {
        self.tally().iter().map(|(_, points)| points).sum()
    }
}
