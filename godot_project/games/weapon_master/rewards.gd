extends Node
## What a won fight or a treasure brings: open doors, and a choice of upgrades.

signal doors_opened

const Hud := preload("hud/hud.gd")
const Picker := preload("hud/upgrade_picker.gd")
const Pouch := preload("pouch.gd")
const Treasure := preload("props/treasure.gd")

@onready var _route: CombatRun = %Run
@onready var _loadout: CombatLoadout = %Loadout


func offer_upgrades() -> void:
	if _route.phase == "playing":
		(%Picker as Picker).open()


func give_treasure(treasure: Treasure, delay: float) -> void:
	_route.award("treasure", treasure.points)
	(%Pouch as Pouch).add(treasure.coins)
	if treasure.picks > 0:
		_loadout.grant_picks(treasure.picks)
		await Feel.wait(self, delay)
		offer_upgrades()


func end_fight(level: Level, delay: float, boss_delay: float) -> void:
	var hero: Hero = %Hero
	var hud: Hud = %Hud
	var seconds := boss_delay if hud.boss != null else delay
	if _route.room_kind == "boss":
		(%ArcadeRun as ArcadeRun).report("bosses_beaten", _route.region_index + 1)
	if not _route.get_doors().is_empty():
		_loadout.grant_picks(_route.get_picks())
	hero.shelter(seconds)
	hero.is_held = hud.boss != null
	hud.show_win()
	await Feel.wait(self, seconds)
	hero.is_held = false
	doors_opened.emit()
	Sound.play_music(level.music)
	level.unlock()
	hero.camera.rival = null
	offer_upgrades()
