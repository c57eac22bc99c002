extends Resource
## Something that coins buy for every later run. List it in [code]unlocks.tscn[/code].

## Names it in the purse's file and in saved runs, so keep it once released.
@export var id := ""
@export var title := ""
@export_multiline var description := ""
@export var icon: Texture2D
## One for each time that it can be bought.
@export var prices: Array[int] = [50]
## The hero sets out with a copy for each purchase. Turn its Offered off, unless a run may deal it.
@export var upgrade: CombatUpgrade
## Added for each purchase, by node and property, as in [code]Lives:normal_lives[/code]. The scene's
## root is a dot.
@export var additions: Dictionary[String, float] = {}


## Changes the game's tuning. Call it before a run starts or is restored.
func apply(game: Node, loadout: CombatLoadout, copies: int) -> void:
	if upgrade and upgrade not in loadout.pool:
		var pool := loadout.pool.duplicate()
		pool.append(upgrade)
		loadout.pool = pool
	for target: String in additions:
		var node := game.get_node_or_null(target.get_slice(":", 0))
		var property := target.get_slice(":", 1)
		if node and property in node:
			var value: Variant = node.get(property)
			node.set(property, type_convert(value + additions[target] * copies, typeof(value)))
		else:
			push_error('The unlock "%s" adds to %s, which %s lacks.' % [id, target, game.name])
