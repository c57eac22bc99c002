extends RefCounted
## The baseline with the attacker's side, as a careful person would write it in GDScript. Attributes
## are worked out as they change, and nothing runs in a frame unless it has work.

enum Cause { ATTACK, TICK, THORNS, TRIGGER }

const TICKS := 60
const NEUTRAL: Dictionary[StringName, float] = {
	&"speed": 1.0, &"damage_dealt": 1.0, &"damage_taken": 1.0, &"healing_taken": 1.0
}


class Modifier:
	extends Resource
	var attribute := &""
	var add := 0.0
	var percent := 0.0
	var factor := 1.0


class Hit:
	extends Resource
	var amount := 10
	var max_amount := 0
	var type := &"physical"
	var scaling: Dictionary[StringName, float] = {}
	var critical_chance := 0.0
	var critical_multiplier := 2.0
	var heals := false
	var friendly_fire := false
	var lasting := false
	var statuses: Array[Status] = []


class Trigger:
	extends Resource
	var event := &"hit"
	var chance := 1.0
	var hit: Hit


class Status:
	extends Resource
	var id := &""
	var seconds := 3.0
	var tick_seconds := 1.0
	var tick_hit: Hit
	var max_stacks := 1
	var modifiers: Array[Modifier] = []


class Defence:
	extends Resource
	var armour := 0
	var resistances: Dictionary[StringName, float] = {}
	var killable := true
	var healable := true


class Affliction:
	var status: Status
	var source: Stats
	## Of one tick, with the attacker's numbers from when it began.
	var amount := 0.0
	var stacks := 0
	var ends_in := 0
	var ticks_in := 0


class Stats:
	extends Node
	signal health_changed(health: int, regenable_health: int, max_health: int)
	signal damaged(amount: int, source: Stats, critical: bool)
	signal healed(amount: int)
	signal hit_taken(hit: Hit, lost: int, source: Stats)
	signal hit_refused(hit: Hit, reason: String)
	signal hit_resolved(result: Dictionary)
	signal hit_dealt(result: Dictionary)
	signal status_changed(status: Status, stacks: int)
	signal attribute_changed(attribute: StringName, value: float)
	signal experience_earned(amount: int)
	signal died
	signal killed(source: Stats)

	var max_health := 100
	var health := 100
	var regenable_health := 0
	var regenable_share := 0.25
	var damage_cap := 1_000_000_000
	var invulnerability_seconds := 0.0
	var team := 0
	var attributes: Dictionary[StringName, float] = {}
	var defence: Defence
	var hit_filter: Callable
	var triggers: Array[Trigger] = []

	var _values: Dictionary[StringName, float] = {}
	var _resistances: Dictionary[StringName, float] = {}
	var _added: Dictionary[StringName, Array] = {}
	var _afflictions: Array[Affliction] = []
	var _invulnerable_ticks := 0
	var _part_tick := 0.0
	var _part_damage := 0.0
	var _part_healing := 0.0
	var _dice := RandomNumberGenerator.new()

	func _ready() -> void:
		set_physics_process(false)
		_recompute()

	func _physics_process(delta: float) -> void:
		_part_tick += delta * TICKS
		while _part_tick > 0.999999:
			_part_tick -= 1.0
			if _invulnerable_ticks > 0:
				_invulnerable_ticks -= 1
			var has_ended := false
			for each: Affliction in _afflictions:
				each.ticks_in -= 1
				each.ends_in -= 1
				if each.ticks_in == 0 and each.status.tick_hit:
					each.ticks_in = roundi(each.status.tick_seconds * TICKS)
					_tick(each)
				has_ended = has_ended or each.ends_in == 0
			if has_ended:
				_remove(func(each: Affliction) -> bool: return each.ends_in == 0)
		if _afflictions.is_empty() and _invulnerable_ticks == 0:
			set_physics_process(false)

	func get_attribute(attribute: StringName) -> float:
		return _values.get(attribute, 0.0)

	func add_modifiers(id: StringName, modifiers: Array[Modifier]) -> void:
		_added[id] = modifiers
		_recompute()

	func take_hit(hit: Hit, attacker: Stats = null, cause := Cause.ATTACK) -> int:
		var reason := _refusal(hit, attacker)
		if reason:
			hit_refused.emit(hit, reason)
			return 0
		var amount := float(hit.amount)
		if hit.max_amount > hit.amount:
			amount = _dice.randi_range(hit.amount, hit.max_amount)
		var chance := hit.critical_chance
		if attacker:
			amount = attacker.empower(hit, amount)
			chance += attacker.get_attribute(&"critical_chance")
		var is_critical := not hit.lasting and chance > 0.0 and _dice.randf() < chance
		if is_critical:
			amount *= hit.critical_multiplier
		return _land(hit, amount, is_critical, attacker, cause)

	func empower(hit: Hit, amount: float) -> float:
		for attribute: StringName in hit.scaling:
			amount += get_attribute(attribute) * hit.scaling[attribute]
		return amount if hit.heals else amount * get_attribute(&"damage_dealt")

	func heal(amount: float) -> void:
		if health == 0 or (defence and not defence.healable):
			return
		_part_healing += amount * get_attribute(&"healing_taken")
		var points := int(_part_healing)
		_part_healing -= points
		var gain := mini(points, max_health - health)
		if gain > 0:
			health += gain
			regenable_health = mini(regenable_health, max_health - health)
			health_changed.emit(health, regenable_health, max_health)
			healed.emit(gain)

	func take_spoils(target: Stats, lost: int, is_critical: bool, cause: Cause) -> void:
		var life_steal := get_attribute(&"life_steal")
		if life_steal > 0.0:
			heal(lost * life_steal)
		if target.health == 0:
			experience_earned.emit(int(target.get_attribute(&"experience_reward")))
		if cause == Cause.ATTACK and triggers:
			_fire(&"hit", target)
			if is_critical:
				_fire(&"critical", target)
			if target.health == 0:
				_fire(&"kill", target)

	func apply_status(status: Status, source: Stats = null) -> void:
		var place := _afflictions.find_custom(
			func(each: Affliction) -> bool: return each.status.id == status.id
		)
		if place < 0:
			_afflictions.append(Affliction.new())
			_afflictions[place].ticks_in = roundi(status.tick_seconds * TICKS)
		var affliction := _afflictions[place]
		affliction.status = status
		affliction.source = source
		affliction.ends_in = roundi(status.seconds * TICKS)
		var tick := status.tick_hit
		if tick:
			affliction.amount = source.empower(tick, tick.amount) if source else float(tick.amount)
		set_physics_process(true)
		if affliction.stacks < status.max_stacks:
			affliction.stacks += 1
			status_changed.emit(status, affliction.stacks)
			_recompute()

	func _tick(each: Affliction) -> void:
		if health > 0:
			var source := each.source if is_instance_valid(each.source) else null
			_land(each.status.tick_hit, each.amount * each.stacks, false, source, Cause.TICK)

	func _refusal(hit: Hit, attacker: Stats) -> String:
		if health == 0:
			return "dead"
		if hit.heals:
			return "unhealable" if defence and not defence.healable else ""
		if _invulnerable_ticks > 0 and not hit.lasting:
			return "invulnerable"
		if team != 0 and not hit.friendly_fire and attacker and attacker.team == team:
			return "team"
		var dodge := 0.0 if hit.lasting or attacker == self else get_attribute(&"dodge_chance")
		return "dodged" if dodge > 0.0 and _dice.randf() < dodge else ""

	func _land(hit: Hit, amount: float, is_critical: bool, attacker: Stats, cause: Cause) -> int:
		if hit_filter.is_valid():
			hit = hit.duplicate()
			hit.amount = int(amount)
			hit_filter.call(hit, attacker)
			amount = hit.amount
		var lost := 0
		var is_lasting := hit.lasting or cause == Cause.TICK
		if hit.heals:
			heal(amount)
		else:
			lost = _lose(_defend(hit.type, amount, is_lasting), is_lasting, is_critical, attacker)
		hit_taken.emit(hit, lost, attacker)
		if health == 0:
			_remove(func(_each: Affliction) -> bool: return true)
			died.emit()
			killed.emit(attacker)
		else:
			for status: Status in hit.statuses:
				apply_status(status, attacker)
		if hit_resolved.has_connections() or (attacker and attacker.hit_dealt.has_connections()):
			var result := {hit = hit, attacker = attacker, lost = lost, critical = is_critical}
			hit_resolved.emit(result)
			if attacker:
				attacker.hit_dealt.emit(result)
		if attacker and attacker != self and lost > 0:
			attacker.take_spoils(self, lost, is_critical, cause)
			if cause == Cause.ATTACK:
				_answer(attacker, lost)
		return lost

	func _defend(type: StringName, amount: float, is_lasting: bool) -> int:
		var resistance: float = _resistances.get(type, 0.0)
		amount *= (1.0 - resistance) * get_attribute(&"damage_taken")
		if amount <= 0.0:
			return 0
		var points := 0
		if is_lasting:
			_part_damage += amount
			points = int(_part_damage)
			_part_damage -= points
		else:
			points = maxi(int(amount - get_attribute(&"armour")), 1)
		points = mini(points, damage_cap)
		return mini(points, health - 1) if defence and not defence.killable else points

	func _lose(amount: int, is_lasting: bool, is_critical: bool, attacker: Stats) -> int:
		if amount == 0:
			return 0
		var lost := mini(amount, health)
		health -= lost
		if health == 0:
			regenable_health = 0
		elif not is_lasting:
			regenable_health += int(amount * regenable_share)
			if invulnerability_seconds > 0.0:
				_invulnerable_ticks = roundi(invulnerability_seconds * TICKS)
				set_physics_process(true)
		health_changed.emit(health, regenable_health, max_health)
		damaged.emit(amount, attacker, is_critical)
		return lost

	func _answer(attacker: Stats, lost: int) -> void:
		var thorns := get_attribute(&"thorns")
		if thorns > 0.0:
			var prick := Hit.new()
			prick.type = &"thorns"
			prick.lasting = true
			attacker._land(prick, lost * thorns, false, self, Cause.THORNS)
		if triggers:
			_fire(&"hurt" if health > 0 else &"died", attacker)

	func _fire(event: StringName, other: Stats) -> void:
		for trigger: Trigger in triggers:
			if trigger.event == event and _dice.randf() < trigger.chance:
				other.take_hit(trigger.hit, self, Cause.TRIGGER)

	func _remove(goes: Callable) -> void:
		var gone := _afflictions.filter(goes)
		_afflictions = _afflictions.filter(func(each: Affliction) -> bool: return each not in gone)
		for each: Affliction in gone:
			status_changed.emit(each.status, 0)
		_recompute()

	func _recompute() -> void:
		var values := NEUTRAL.merged(attributes, true)
		if defence:
			values[&"armour"] = float(defence.armour)
			for type: StringName in defence.resistances:
				values[StringName("resistance." + type)] = defence.resistances[type]
		# By attribute: the adds, the percents and the factors.
		var totals: Dictionary[StringName, PackedFloat64Array] = {}
		for modifiers: Array[Modifier] in _added.values():
			_count(modifiers, 1, totals)
		for each: Affliction in _afflictions:
			_count(each.status.modifiers, each.stacks, totals)
		for attribute: StringName in totals:
			var total := totals[attribute]
			var base: float = values.get(attribute, 0.0)
			values[attribute] = (base + total[0]) * (1.0 + total[1] / 100.0) * total[2]
		var before := _values
		_values = {}
		_values.assign(values)
		for attribute: StringName in _values:
			if attribute.begins_with("resistance."):
				_resistances[attribute.trim_prefix("resistance.")] = _values[attribute]
			if before.get(attribute) != _values[attribute]:
				attribute_changed.emit(attribute, _values[attribute])

	func _count(
		modifiers: Array[Modifier], times: int, totals: Dictionary[StringName, PackedFloat64Array]
	) -> void:
		for each: Modifier in modifiers:
			var total: PackedFloat64Array = totals.get_or_add(
				each.attribute, PackedFloat64Array([0.0, 0.0, 1.0])
			)
			total[0] += each.add * times
			total[1] += each.percent * times
			total[2] *= each.factor ** times
