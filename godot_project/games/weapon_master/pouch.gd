extends Node
## One run's share of what lasts: the coins that it has found, and the unlocks that it began with.

const Unlocks := preload("unlocks.gd")

@export var unlocks: Unlocks
@export var run: ArcadeRun
@export var loadout: CombatLoadout

## Since the run began.
var found := 0
var _number := 0
## The copies of each unlock, by id.
var _copies := {}
var _is_unsaved := false


func _exit_tree() -> void:
	save()


## Call it between the run's start and its first room. Only the plain game has unlocks.
func open() -> void:
	if run.is_practice:
		return
	unlocks.open()
	if run.saved.has_run():
		unlocks.collect_saved(run.saved.data)
	_number = unlocks.next_run_number()
	if run.is_resumed and run.saved.data.has("pouch"):
		var saved: Dictionary = run.saved.data.pouch
		_number = int(saved.number)
		found = int(saved.coins)
		_copies = saved.unlocks
	elif not run.is_resumed and run.terms.is_plain():
		_copies = unlocks.owned()
	for unlock: Unlocks.Unlock in unlocks.wares:
		if _copies_of(unlock) > 0:
			unlock.apply(owner, loadout, _copies_of(unlock))
	Arcade.leaving.connect(save)


## For a new run. A saved one holds them already.
func give_upgrades() -> void:
	for unlock: Unlocks.Unlock in unlocks.wares:
		for copy: int in _copies_of(unlock) if unlock.upgrade else 0:
			loadout.give(unlock.upgrade.id)


func add(coins: int) -> void:
	if run.is_practice or coins <= 0:
		return
	found += coins
	unlocks.collect(_number, found)
	_is_unsaved = true


## Not needed during play, when the saved run holds the coins.
func save() -> void:
	if _is_unsaved:
		_is_unsaved = false
		unlocks.save()


## For the saved run.
func describe() -> Dictionary:
	return {"number": _number, "coins": found, "unlocks": _copies}


func _copies_of(unlock: Unlocks.Unlock) -> int:
	return clampi(int(_copies.get(unlock.id, 0)), 0, unlock.prices.size())
