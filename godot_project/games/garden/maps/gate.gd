extends Marker2D
## Where the raids of one side come in, along its X axis. Name it North, East, South or West.


static func raids_to_come(season: PlantSeason, side: String) -> Array[Dictionary]:
	var is_to_come := func(raid: Dictionary) -> bool:
		return raid.side == side.to_lower() and raid.arrived < raid.count
	return season.get_raids().filter(is_to_come)


## Translated.
static func name_side(side: String) -> String:
	var names := {
		# TRANSLATORS: The four sides go into "%s: %d from the %s" and "Plant %s on the %s side."
		"north": TranslationServer.tr("north"),
		"east": TranslationServer.tr("east"),
		"south": TranslationServer.tr("south"),
		"west": TranslationServer.tr("west"),
	}
	return names.get(side, side)


func _ready() -> void:
	var season := get_tree().get_first_node_in_group(&"season") as PlantSeason
	if season:
		season.phase_changed.connect(_point.bind(season).unbind(1))
		season.raid_neared.connect(_point.bind(season).unbind(2))
		season.raider_arrived.connect(_point.bind(season).unbind(3))


## The arrow shows while a raid is to come this way, and stabs once it is near.
func _point(season: PlantSeason) -> void:
	var raids := raids_to_come(season, name)
	(%Arrow as Node2D).visible = not raids.is_empty()
	(%Stab as AnimationPlayer).speed_scale = 3.0 if raids and raids[0].is_near else 0.6
