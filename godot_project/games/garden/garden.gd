extends Node2D
## The Garden: from day to night to market, to the end of a season.

const Hud := preload("hud/hud.gd")
const Map := preload("maps/map.gd")
const Market := preload("market/market.gd")
const Raids := preload("animals/raids.gd")
const Rest := preload("rest.gd")
const SavedSeason := preload("saved_season.gd")
const Slots := preload("res://arcade/slots.gd")
## So that a game which is killed without warning loses little.
const HOURS_BETWEEN_SAVES := 3

@export var game: ArcadeGame
## By the name that the menu and saved seasons use, so keep that once released.
@export var maps: Dictionary[String, PackedScene] = {}
## The seed of the day picks one of these names.
@export var daily_maps: Array[String] = []
## The seeds and wares that the gardener begins with.
@export var starting_stock: Dictionary[Resource, int] = {}
## Seeds of its guard that come as a gift with each new kind of raider, after the first day.
@export_range(0, 9) var welcome_seeds := 1
## The same for every raid, new or not.
@export_range(0, 9) var neighbours_seeds := 0
@export var new_day_sound: AudioStream
@export var dusk_sound: AudioStream
## By phase, and for "boss".
@export var music: Dictionary[String, AudioStream] = {}

@onready var map: Map = %Map
@onready var _season: PlantSeason = %Season
@onready var _gardener: Gardener = %Gardener
@onready var _planter: Planter = %Planter
@onready var _raids: Raids = %Raids
@onready var _rest: Rest = $Rest
@onready var _run: ArcadeRun = %ArcadeRun
@onready var _saved: SavedSeason = %SavedRun
@onready var _hud: Hud = %GardenHud


func _ready() -> void:
	Slots.drop_empty(self, [&"maps", &"daily_maps", &"starting_stock", &"music"])
	if not _run.open(game):
		return
	var map_name: String = _run.choices.get("map", _usual_map())
	if not _lay_out(map_name):
		_run.give_up(tr("There is no map %s.") % map_name)
		return
	_run.start({"map": map_name})
	if not _run.is_resumed:
		_begin()
	elif _run.resume():
		_go_on()
	else:
		return
	_season.phase_changed.connect(_give_guards)
	_season.phase_changed.connect(_on_phase_changed.unbind(1), CONNECT_DEFERRED)
	_run.results.sequel_chosen.connect(_season.go_on)


func _map_name() -> String:
	for map_name: String in maps:
		if maps[map_name].resource_path == map.scene_file_path:
			return map_name
	return ""


func _usual_map() -> String:
	if _run.terms.is_daily() and daily_maps:
		return daily_maps[_run.terms.new_seed() % daily_maps.size()]
	return _map_name()


## Returns false if there is no such map.
func _lay_out(map_name: String) -> bool:
	if map_name != _map_name():
		if not maps.has(map_name):
			return false
		var place := map.get_index()
		map.free()
		map = maps[map_name].instantiate()
		map.add_to_group(&"not_saved")
		add_child(map)
		move_child(map, place)
	map.furnish(_season, _planter.plants)
	_planter.ground = map.ground
	_raids.gates = map.gates
	_saved.map_name = map_name
	_saved.map_title = map.title
	_saved.take_stock(_planter.plant_scenes + _raids.scenes)
	return true


func _begin() -> void:
	_season.random_seed = _run.terms.new_seed()
	_season.start()
	for item: Resource in starting_stock:
		_season.give(item, starting_stock[item])
	_on_phase_changed.call_deferred()


func _go_on() -> void:
	var items := (%Market as Market).get_goods() + starting_stock.keys()
	for line: String in _season.update_stock(items):
		_saved.skip("%s: %s" % [_season.name, line])
	_season.go_on()
	$Sky.call(&"show_hour")
	_show_phase.call_deferred()
	if _season.phase != "market":
		%PauseMenu.call_deferred(&"open")


func _on_phase_changed() -> void:
	match _season.phase:
		"day":
			_hud.announce_day()
		"night":
			Sound.play(dusk_sound)
			_hud.announce_night()
		_:
			Sound.play(new_day_sound)
			_raids.disperse()
			_gardener.refresh()
			_run.report("coins_sold", _season.sold)
	_show_phase()
	_run.save()


func _give_guards(phase: String) -> void:
	if phase != "market":
		return
	var gifts := _list_gifts()
	for guard: Resource in gifts:
		_season.give(guard, gifts[guard])


## The free seeds of this dawn, by guard.
func _list_gifts() -> Dictionary[Resource, int]:
	var gifts: Dictionary[Resource, int] = {}
	for raid: Dictionary in _season.get_raids():
		var guard: PlantSpecies = raid.raider.answer
		var seeds := neighbours_seeds + (welcome_seeds if raid.is_new else 0)
		if guard and seeds > 0:
			gifts[guard] = gifts.get(guard, 0) + seeds
	return gifts


func _show_phase() -> void:
	map.open_plots(_season.beds)
	_planter.set_pace(_season.get_forecast(0).outlook)
	Sound.play_music(music.get("boss" if _raids.has_boss() else _season.phase))
	if _season.phase == "market":
		(%Market as Market).open(_list_gifts())
	elif _season.phase in ["won", "lost"]:
		_finish()


func _on_boss_came(boss: PlantRaider) -> void:
	Sound.play_music(music.get("boss"))
	Feel.impact(10.0)
	_hud.announce(tr(boss.display_name), tr(boss.description), true)


func _on_boss_left() -> void:
	Sound.play_music(music.get("night"))
	Feel.impact(10.0)
	_hud.announce(tr("Sent packing!"), tr("His bounty is in your basket."), true)


## A rest does no work that could be lost, and ends in a change of phase, which saves.
func _on_hour_passed() -> void:
	if (%GameClock as GameClock).hour % HOURS_BETWEEN_SAVES == 0 and not _rest.is_resting:
		_run.save.call_deferred()


func _finish() -> void:
	var won := _season.phase == "won"
	if _season.is_endless:
		_run.results.game += "_endless"
		_run.results.medal_scores = []
	if won:
		_run.report("seasons_won", 1)
	var may_go_on := won and _run.terms.is_plain()
	_run.finish(_season.score, _season.get_tally(), won or _season.is_endless, may_go_on)
	await Feel.wait(self, 1.2)
	var headline := tr("Harvest home!") if won else tr("A lean season")
	if _season.is_endless:
		headline = tr("The rent is due")
	_run.show_results(won, headline, _verdict())


func _verdict() -> String:
	if _season.is_endless:
		return (
			tr_n("You kept the garden for %d day.", "You kept the garden for %d days.", _season.day)
			% _season.day
		)
	var sales := tr_n(
		"You sold %d coin's worth. The goal was %d.",
		"You sold %d coins' worth. The goal was %d.",
		_season.sold
	)
	sales %= [_season.sold, _season.goal]
	if _season.bosses_left > 0:
		return sales + "\n" + tr("The goat was still here at dawn.")
	return sales
