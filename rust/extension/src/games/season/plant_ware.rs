use crate::kit::prelude::*;
use arcade_rules::games::season::{Ware, WareKind};

/// What the market of a `PlantSeason` sells besides seeds: a drink, a bed or a tool.
///
/// ```gdscript
/// var boots := PlantWare.new()
/// boots.kind = "speed"
/// boots.factor = 1.25
/// var season := PlantSeason.new()
/// add_child(season)
/// season.start()
/// season.give(boots, 1)
/// print(season.speed_factor)  # 1.25
/// ```
#[kit_class(Resource)]
pub struct PlantWare {
    /// Saves know it by this, so keep it once your game is released. With none, they know it by its name.
    #[property]
    id: StringName,
    /// The name that players read.
    #[property(at = ware.names.title)]
    display_name: String,
    /// A line for players on what it does.
    #[property]
    description: GString,
    /// Its picture at the market.
    #[property]
    icon: Option<Gd<godot::classes::Texture2D>>,
    /// `"drink"`, `"bed"`, or a tool for `"speed"`, `"shout"` or `"effort"`.
    #[property(at = ware.kind, choice)]
    kind: WareKind,
    /// What a tool multiplies the season's `speed_factor`, `shout_factor` or `effort_factor` by.
    #[property(at = ware.factor, max = Ware::MAX_FACTOR, unit = "x")]
    factor: f64,
    /// Of the first packet.
    #[property(at = ware.price, max = 99_999, unit = "coins", group = "Market")]
    price: i64,
    /// Added to the price for each one owned.
    #[property(at = ware.price_rise, max = 99_999, unit = "coins")]
    price_rise: i64,
    /// How many one purchase gives.
    #[property(at = ware.packet, min = 1, max = 99, unit = "wares")]
    packet: i64,
    /// How many may be owned. For a bed, the season's `beds_for_sale` counts instead.
    #[property(at = ware.most, max = 99, unit = "wares")]
    most: i64,
    /// The first day on which the market offers it.
    #[property(at = ware.first_day, min = 1, max = 9999, unit = "days")]
    first_day: i64,
    pub(super) ware: Ware,
}

crate::files::ids::known_by_id!(PlantWare, ware.names.title);
