@tool
extends "rows.gd"
## Finds the project's attacks: abilities, hitboxes, weapons, and all other hits that harm.

const OF_HIT: Array[StringName] = [
	&"amount", &"max_amount", &"critical_chance", &"critical_multiplier"
]
const OF_ABILITY: Array[StringName] = [&"cooldown", &"cast_seconds", &"active_seconds", &"cost"]
## By column.
const OF_WEAPON: Dictionary[String, StringName] = {
	"amount": &"min_damage",
	"max_amount": &"max_damage",
	"critical_chance": &"critical_chance",
	"critical_multiplier": &"critical_multiplier",
	"cooldown": &"swing_seconds",
}

var _by_means: Dictionary[Object, KitRow] = {}
## The hits and the hitboxes that are a part of some row.
var _covered: Dictionary[Object, bool] = {}


func find() -> Array[KitRow]:
	for node: Node in _survey.nodes:
		if node is CombatAbility:
			_add_ability(node)
	for resource: Resource in _survey.resources:
		if resource is Weapon:
			_add_weapon(resource)
		elif resource is CombatStatus:
			_covered[resource.tick_hit] = true
	for node: Node in _survey.nodes:
		if (node is CombatHitbox2D or node is CombatHitbox3D) and node not in _covered:
			_add_hitbox(node)
	for resource: Resource in _survey.resources:
		if resource is CombatHit and resource not in _covered:
			_add_other_hit(resource)
	var is_left_out := func(means: Object) -> bool:
		return _by_means[means].damage_types.is_empty() or _survey.is_marked(means, NOT_BALANCED)
	for means: Object in _by_means.keys().filter(is_left_out):
		_by_means.erase(means)
	return _distinct(_by_means)


func _add_ability(ability: CombatAbility) -> void:
	var row := _new_row(ability, ability.name, _survey.creature_of(ability))
	row.parts.pool = _survey.pool_of(ability)
	_covered[ability.self_hit] = true
	if ability.hitbox:
		_add_hit_of_box(row, ability.hitbox)
		for node: Node in _survey.origins_of(ability.hitbox) + [ability.hitbox]:
			_covered[node] = true
	if ability.projectile:
		_add_hit(row, ability, [&"projectile", &"hit"])
		row.add(_number("count", ability, [&"projectile"], &"count"))
	for effect: StringName in [&"ray_hit", &"target_hit", &"burst_hit"]:
		_add_hit(row, ability, [effect])
	for property: StringName in OF_ABILITY:
		row.add(_number(property, ability, [], property))


func _add_hitbox(hitbox: Node) -> void:
	_add_hit_of_box(_new_row(hitbox, hitbox.name, _survey.creature_of(hitbox)), hitbox)


## One with a striker deals its weapons, which have their own rows.
func _add_hit_of_box(row: KitRow, hitbox: Node) -> void:
	if hitbox.get(&"striker") == null:
		_add_hit(row, hitbox, [&"hit"])
		row.add(_number("repeat_seconds", hitbox, [], &"repeat_seconds"))


func _add_weapon(weapon: Weapon) -> void:
	var row := _new_row(
		weapon, weapon.display_name if weapon.display_name else _title_of(weapon), null
	)
	row.damage_types.append(weapon.type)
	for column: String in OF_WEAPON:
		row.add(_number(column, weapon, [], OF_WEAPON[column]))


func _add_other_hit(hit: CombatHit) -> void:
	var holder: Object = hit
	while holder is Resource:
		holder = _survey.holder_of(holder)
	var user := _survey.creature_of(holder) if holder else null
	_add_hit(_new_row(hit, _title_of(hit), user), hit, [])


func _add_hit(row: KitRow, base: Object, steps: Array) -> void:
	var hit: CombatHit = steps.reduce(KitPlace.take_step, base)
	_covered[hit] = true
	if hit == null or not _harms(hit):
		return
	# The second hit of an ability needs columns of its own.
	var prefix := "%s." % steps[0] if row.damage_types else ""
	row.damage_types.append(hit.type)
	for property: StringName in OF_HIT:
		row.add(_number(prefix + property, base, steps, property))
	for attribute: StringName in hit.scaling:
		if attribute:
			row.add(
				_number("%sscaling.%s" % [prefix, attribute], base, steps, &"scaling", attribute)
			)


func _harms(hit: CombatHit) -> bool:
	var ticks := func(status: CombatStatus) -> bool:
		return status != null and status.tick_hit != null and not status.tick_hit.heals
	return (
		not hit.heals and (hit.amount or hit.max_amount or hit.scaling or hit.statuses.any(ticks))
	)


func _new_row(means: Object, title: String, user: CombatStats) -> KitRow:
	var name := title
	if user:
		name = "%s/%s" % [_name_of(user), "Hit" if title == _name_of(user) else title]
	var row := KitRow.new(name, _survey.place_of(means))
	row.parts = _parts_of(user).merged({"means": means, "pool": null})
	_by_means[means] = row
	return row


func _title_of(resource: Resource) -> String:
	if resource.resource_name:
		return resource.resource_name
	var place := _survey.place_of(resource)
	var steps := place.steps.filter(func(step: Variant) -> bool: return str(step) != "hit")
	var words := steps.map(str)
	if place.node.is_empty() or (place.node == "." and words.is_empty()):
		words.push_front(place.file.get_file().get_basename())
	elif place.node != ".":
		words.push_front(place.node.get_file())
	return " ".join(words).capitalize()
