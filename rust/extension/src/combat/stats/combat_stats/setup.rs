//! Starting values, from the inspector or a config file.

use super::*;
use crate::files::access;
use arcade_rules::combat::StatsConfig;

#[kit_api(secondary)]
impl CombatStats {
    /// Sets the maximum and current health and stamina from a JSON file; see `config_path`. On
    /// failure, returns `false`, changes nothing and sets `last_error`.
    #[func(gd_self)]
    fn load_config(this: Gd<Self>, path: GString) -> bool {
        change(this, |this, _| {
            let Some(config) = this.read_config(&path) else { return false };
            this.data.with(|data| config.apply(&mut data.stats));
            true
        })
    }
}

impl CombatStats {
    /// For the balance table: as they would enter a game, which in the editor they never do.
    pub fn as_at_start(&self) -> Stats {
        let mut stats = self.read(Stats::clone);
        let config = (!self.config_file.is_empty()).then(|| access::load(&self.config_file).ok());
        config.flatten().inspect(|config: &StatsConfig| config.apply(&mut stats));
        stats.begin_play();
        stats
    }

    pub(super) fn assign_health(&mut self, value: i64) {
        self.data.with(|data| match self.core.activity {
            Activity::Edited => data.stats.health.edit_gauge(|gauge| gauge.design(value)),
            _ => data.told.copied_change = data.stats.set_health(value),
        });
    }

    pub(super) fn assign_stamina(&mut self, value: i64) {
        self.data.with(|data| match self.core.activity {
            Activity::Edited => data.stats.stamina.edit_gauge(|gauge| gauge.design(value)),
            _ => data.stats.set_stamina(value),
        });
    }

    pub(super) fn refill_health(&mut self, refilled: bool) {
        self.data.with(|data| data.stats.health.edit_gauge(|gauge| gauge.set_refilled(refilled)));
    }

    pub(super) fn refill_stamina(&mut self, refilled: bool) {
        self.data.with(|data| data.stats.stamina.edit_gauge(|gauge| gauge.set_refilled(refilled)));
    }

    fn read_config(&mut self, path: &GString) -> Option<StatsConfig> {
        access::note(access::load(path), &mut self.core.last_error)
    }

    pub(super) fn use_config(&mut self, path: GString) {
        self.config_file = path.clone();
        // In the editor the file's values would end up saved in the scene.
        if kit::in_editor() {
            return;
        }
        let config =
            if path.is_empty() { Some(StatsConfig::default()) } else { self.read_config(&path) };
        match config {
            Some(config) => self.data.with(|data| config.overrule(&mut data.stats)),
            None => kit::refuse::<Self>("config_path", &self.core.last_error),
        }
    }

    pub(super) fn config_warning(&self) -> Option<String> {
        if self.config_file.is_empty() {
            return None;
        }
        let cause = access::load::<StatsConfig>(&self.config_file).err()?;
        Some(format!("Fix or clear Config Path. {cause}"))
    }
}
