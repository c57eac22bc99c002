extends Node
## Loads the room that the run names, and lets the hero into it.

signal loaded

const Drops := preload("drops.gd")
const Hud := preload("hud/hud.gd")

var level: Level
var drops: Drops

@onready var _hero: Hero = %Hero
@onready var _route: CombatRun = %Run
@onready var _hud: Hud = %Hud


## Makes the whole run this one room.
func keep_to(room: String) -> void:
	var region := CombatRegion.new()
	region.plan = ["fight"]
	region.fights = [room]
	_route.regions = [region]


## A room that is not there ends the game, and leaves the last save as it is.
func try_load(drop_scenes: Dictionary[String, PackedScene]) -> bool:
	var has_region := _route.region_index < _route.regions.size()
	if _route.phase != "playing" or not has_region or not ResourceLoader.exists(_route.room):
		(%ArcadeRun as ArcadeRun).give_up(tr("There is no room %s.") % _route.room)
		return false
	# First, so that what both rooms use stays in memory.
	var scene: PackedScene = load(_route.room)
	if level:
		level.free()
	Arcade.dice.seed = _route.random_seed + (%WeaponRack as WeaponRack).level
	level = scene.instantiate()
	owner.add_child(level)
	owner.move_child(level, 0)
	level.join(_route)
	drops = Drops.new(drop_scenes)
	level.add_child(drops)
	level.boss_met.connect(_hud.show_boss)
	level.wave_began.connect(_hud.show_wave)
	loaded.emit()
	return true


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
