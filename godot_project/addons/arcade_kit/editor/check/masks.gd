@tool
extends ArcadeCheck
## Hitboxes, shots, rays and bursts that can meet no hurtbox of any scene.

const NOBODY := "No scene has a hurtbox that it could hit. Give its enemies one."
const ONE_TEAM := "Every hurtbox is of its own Team %d, so it hits nobody. Change one Team."
const UNMET := "Its %s has %s, which meets no enemy's hurtbox in any scene. Those are on %s."

## The layers of the hurtboxes, by their bearer.
var _layers: Dictionary[Array, int] = {}
## The bearers of whom one scene has several.
var _crowds: Dictionary[Array, bool] = {}
var _has_scripted_teams := false


func _check() -> void:
	# Nobody can tell which layers a script gives the hurtboxes that it makes.
	if _is_in_a_script("CombatHurtbox2D.new(") or _is_in_a_script("CombatHurtbox3D.new("):
		return
	_has_scripted_teams = _is_in_a_script(".team = ")
	_note_hurtboxes(find_nodes(CombatHurtbox2D) + find_nodes(CombatHurtbox3D))
	_check_hitboxes(find_nodes(CombatHitbox2D) + find_nodes(CombatHitbox3D))
	for projectile: CombatProjectile in find_resources(CombatProjectile):
		_check_target_mask(projectile)
	for ability: CombatAbility in find_nodes(CombatAbility):
		if ability.ray_hit or ability.burst_hit:
			_check_target_mask(ability)


func _is_in_a_script(words: String) -> bool:
	return get_scripts().values().any(func(code: String) -> bool: return words in code)


## Whether it is 2D, its creature's team, and its creature's scene or else that creature itself.
func _bearer_of(box: Node) -> Array:
	var stats := _survey.creature_of(box)
	if stats == null:
		return [box is Area2D, 0, box]
	var scene := stats.get_parent().scene_file_path
	return [box is Area2D, stats.team, scene if scene else stats]


func _note_hurtboxes(hurtboxes: Array[Node]) -> void:
	var firsts: Dictionary[Array, CombatStats] = {}
	for hurtbox: Node in hurtboxes:
		var bearer := _bearer_of(hurtbox)
		_layers[bearer] = _layers.get(bearer, 0) | hurtbox.get(&"collision_layer")
		var stats := _survey.creature_of(hurtbox)
		if firsts.get_or_add([bearer, _survey.place_of(hurtbox).file], stats) != stats:
			_crowds[bearer] = true


## A box is sound if it is so where its scene is used, as with another team.
func _check_hitboxes(hitboxes: Array[Node]) -> void:
	var faults: Dictionary[Node, String] = {}
	var sound: Dictionary[Node, bool] = {}
	for hitbox: Node in hitboxes:
		faults[hitbox] = _fault_of(hitbox)
		if faults[hitbox].is_empty():
			for node: Node in _survey.origins_of(hitbox) + [hitbox]:
				sound[node] = true
	for hitbox: Node in hitboxes:
		if hitbox not in sound:
			report(hitbox, faults[hitbox])


func _fault_of(hitbox: Node) -> String:
	var mask: int = hitbox.get(&"collision_mask")
	# That has its yellow triangle.
	if mask == 0:
		return ""
	var own := _bearer_of(hitbox)
	var all := _layers.keys().filter(func(bearer: Array) -> bool: return bearer[0] == own[0])
	var others := all.filter(func(bearer: Array) -> bool: return bearer != own or own in _crowds)
	# All players may be of one scene, which a script spawns.
	var targets := others if others else all
	var team := _spared_team(hitbox, own[1])
	var foes := targets.filter(func(bearer: Array) -> bool: return team == 0 or bearer[1] != team)
	if foes.is_empty():
		return ONE_TEAM % team if others else NOBODY
	var layers := _layers_of(foes)
	return "" if mask & layers else UNMET % ["Collision > Mask", _named(mask), _named(layers)]


## 0 is none.
func _spared_team(hitbox: Node, team: int) -> int:
	var hit: CombatHit = hitbox.get(&"hit")
	return 0 if _has_scripted_teams or (hit and (hit.heals or hit.friendly_fire)) else team


func _check_target_mask(culprit: Object) -> void:
	var mask: int = culprit.get(&"target_mask")
	var layers := _layers_of(_layers.keys())
	if layers and mask & layers == 0:
		report(culprit, UNMET % ["Target Mask", _named(mask), _named(layers)])


func _layers_of(bearers: Array) -> int:
	var layers := 0
	for bearer: Array in bearers:
		layers |= _layers[bearer]
	return layers


func _named(bits: int) -> String:
	var layers := range(1, 33).filter(func(layer: int) -> bool: return bits & (1 << (layer - 1)))
	if layers.is_empty():
		return "no layer"
	return ("layer " if layers.size() == 1 else "layers ") + ", ".join(layers.map(str))
