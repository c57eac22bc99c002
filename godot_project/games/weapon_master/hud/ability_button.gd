extends CombatAbilityButton
## Names its key, and shows only once the hero has the tags that its ability needs.

@export var hero: Hero


func _ready() -> void:
	Settings.controls_changed.connect(_refresh)
	hero.loadout.held_changed.connect(_refresh, CONNECT_DEFERRED)
	_refresh()


func _refresh() -> void:
	hint = Bindings.describe(action, Settings.device)
	visible = ability.required_tags.all(hero.stats.has_tag)
