use crate::kit::prelude::*;
use arcade_rules::games::season::{Ware, WareKind};

/// An item other than seeds that the market of a `PlantSeason` sells: a drink, a garden bed or a
/// tool.
///
/// Pass it to `PlantSeason.try_buy`.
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
    /// The name that identifies this resource in saved games. Make it unique, and do not change it
    /// after you release your game. If empty, `display_name` is used.
    #[property]
    id: StringName,
    /// The name shown to players.
    #[property(at = ware.names.title)]
    display_name: String,
    /// A one-line description shown to players.
    #[property]
    description: GString,
    /// The icon shown at the market.
    #[property]
    icon: Option<Gd<godot::classes::Texture2D>>,
    /// The kind of item: `"drink"`, `"bed"`, or one of the tools `"speed"`, `"shout"` and
    /// `"effort"`.
    #[property(at = ware.kind, choice)]
    kind: WareKind,
    /// For a tool, the number that multiplies the season's `speed_factor`, `shout_factor` or
    /// `effort_factor`, once for each one owned.
    #[property(at = ware.factor, max = Ware::MAX_FACTOR, unit = "x")]
    factor: f64,
    /// The price of the first packet.
    #[property(at = ware.price, max = 99_999, unit = "coins", group = "Market")]
    price: i64,
    /// The amount added to `price` for each item that the player already owns.
    #[property(at = ware.price_rise, max = 99_999, unit = "coins")]
    price_rise: i64,
    /// The number of items that one purchase gives.
    #[property(at = ware.packet, min = 1, max = 99, unit = "wares")]
    packet: i64,
    /// The most that the player can own. For a bed, `PlantSeason.beds_for_sale` is used instead.
    #[property(at = ware.most, max = 99, unit = "wares")]
    most: i64,
    /// The first day on which the market sells it.
    #[property(at = ware.first_day, min = 1, max = 9999, unit = "days")]
    first_day: i64,
    pub(super) ware: Ware,
}

crate::files::ids::known_by_id!(PlantWare, ware.names.title);
