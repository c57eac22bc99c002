extends Node
## Loads the room that the run names, and lets the hero into it.

signal loaded

const Hud := preload("hud/hud.gd")
const Pickup := preload("props/pickup.gd")

var level: Level
## By what the LootTable rolls. Each has a pickup as its root.
var drop_scenes: Dictionary[String, PackedScene] = {}

@onready var _hero: Hero = %Hero
@onready var _route: CombatRun = %Run
@onready var _hud: Hud = %Hud


## Makes the whole run this one room.
func keep_to(room: String) -> void:
	var region := CombatRegion.new()
	region.plan = ["fight"]
	region.fights = [room]
	_route.regions = [region]


## The path of the room with this UID or path, or nothing if no region lists it.
func find_listed(wanted: String) -> String:
	for region: CombatRegion in _route.regions:
		for room: String in (
			region.entrances + region.fights + region.trials + region.rests + region.bosses
		):
			var path := ResourceUID.ensure_path(room)
			if ResourceLoader.exists(path) and wanted in [path, ResourceUID.path_to_uid(path)]:
				return path
	return ""


## Returns what is wrong, or nothing.
func load_next() -> String:
	if _route.phase != "playing" or not ResourceLoader.exists(_route.room):
		return tr("There is no room %s.") % _route.room
	# First, so that what both rooms use stays in memory.
	var scene: PackedScene = load(_route.room)
	if level:
		level.free()
	level = scene.instantiate()
	owner.add_child(level)
	owner.move_child(level, 0)
	_join()
	return ""


## After a save has brought the room back. If that is no longer the run's, the hero starts in the
## one that is. Returns what is wrong, or nothing.
func take_over_loaded() -> String:
	level = owner.get_child(0) as Level
	if level and level.scene_file_path == _route.room:
		_join()
		level.resume()
		return ""
	var fault := load_next()
	if fault.is_empty():
		_hero.footing = level.start()
	return fault


## [param kind] is what the LootTable rolled. One that has no scene drops nothing.
func drop(kind: String, place: Vector2, hops := true) -> void:
	if not drop_scenes.has(kind):
		return
	var pickup: Pickup = drop_scenes[kind].instantiate()
	pickup.position = place
	if not hops:
		pickup.hop = Vector2.ZERO
	level.add_child(pickup)


func open(place: Vector2, lock_sound: AudioStream) -> void:
	_hero.enter(level.bounds(), place)
	_hero.is_held = false
	_hud.show_room(region_title(), level.title, _route.step)
	Sound.play_music(level.music)
	if level.is_locked():
		Sound.play(lock_sound)
	level.begin()
	(%ArcadeRun as ArcadeRun).save()


func region_title() -> String:
	var title := _route.regions[_route.region_index].title
	return title if title else level.title


func _join() -> void:
	Arcade.dice.seed = _route.random_seed + (%WeaponRack as WeaponRack).level
	level.join(_route)
	level.boss_met.connect(_hud.show_boss)
	level.wave_began.connect(_hud.show_wave)
	loaded.emit()
