extends RefCounted
## What a machine shows and hears, in a form that another's can be compared with.

const ATTRIBUTES := [&"armour", &"speed", &"damage_dealt", &"resistance.fire", &"haste"]
const EVENTS := [
	"damaged",
	"healed",
	"died",
	"revived",
	"killed",
	"hit_taken",
	"hit_refused",
	"hit_resolved",
	"hit_dealt",
	"status_changed",
	"experience_earned",
	"levelled_up",
	"started",
	"fired",
	"finished",
	"interrupted",
]


## By the path of each synced node. Timers agree only once they have run out.
static func of(level, with_timers = true):
	var readings = {}
	for node in level.find_children("*", "", true, false):
		var values = _values(node) + (_timers(node) if with_timers else [])
		if values:
			readings[str(level.get_path_to(node))] = values
	readings.sort()
	return readings


## Adds each event under `top` to `story`.
static func listen(top, level, story):
	for node in top.find_children("*", "", true, false):
		for event in EVENTS.filter(func(each): return node.has_signal(each) and _values(node)):
			var start = [str(level.get_path_to(node)), event]
			var note = func(...arguments):
				story.append(start + arguments.map(func(each): return _plain(each, level)))
			node.connect(event, note)


static func _values(node):
	if node is CombatStats:
		var statuses = node.get_statuses().map(
			func(each): return [each.id, node.get_stacks(each.id)]
		)
		var gauges = [node.health, node.regenable_health, node.max_health, node.max_stamina]
		var attributes = (ATTRIBUTES + node.attributes.keys()).map(node.get_attribute)
		return gauges + [statuses, attributes, node.team, node.has_tag(&"stun")]
	if node is CombatPool:
		return [node.max_value]
	if node is CombatAbility:
		return [node.get_charges(), node.is_casting(), node.is_active()]
	if node is CombatLevels:
		return [node.level, node.experience, node.get_cost()]
	if node is CombatLoadout:
		var ids = (node.get_held() + node.get_offer()).map(func(each): return each.id)
		return [ids, node.picks_left]
	return []


static func _timers(node):
	if node is CombatStats:
		var seconds = node.get_statuses().map(func(each): return node.get_status_seconds(each.id))
		return [node.stamina, node.is_invulnerable(), node.get_knock_back().length(), seconds]
	if node is CombatPool:
		return [node.value]
	return [node.get_cooldown_ratio(), node.get_cast_ratio()] if node is CombatAbility else []


static func _plain(value, level):
	if value is CombatResult:
		var nodes = [value.source, value.attacker, value.target, value.hitbox, value.hurtbox]
		var numbers = [value.amount, value.absorbed, value.lost, value.critical, value.killed]
		var plain = (nodes + [value.hit]).map(func(each): return _plain(each, level))
		return plain + numbers + [value.refusal, value.explain()]
	if value is CombatHit:
		return [value.type, value.heals, value.lasting]
	if value is CombatStatus:
		return value.id
	return str(level.get_path_to(value)) if value is Node else value
