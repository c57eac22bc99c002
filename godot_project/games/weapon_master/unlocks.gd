extends SettingsFile
## The purse that lasts between runs, and the unlocks that it has bought.
##
## A test or a playtest sets the purse and buys before it opens the game:
## [codeblock]
## var unlocks = unlocks_scene.instantiate()  # unlocks.tscn
## unlocks.open()
## unlocks.coins = 200
## unlocks.buy(unlocks.find("oak_heart"))
## unlocks.free()
## [/codeblock]
## The purchases stay until [method take_back] undoes them, or the file is deleted.

const Slots := preload("res://arcade/slots.gd")
const Unlock := preload("unlocks/unlock.gd")
const PATH := "user://weapon_master_purse.json"

## What the shop sells, in its order.
@export var wares: Array[Unlock] = []

var coins: int:
	get:
		return maxi(get_value("coins", 0), 0)
	set(value):
		set_value("coins", value)

## Off, it leaves the file alone, since that holds something which must be kept.
var _is_in_use := false


func _ready() -> void:
	Slots.drop_empty(self, [&"wares"])


func open() -> void:
	_is_in_use = load_from(PATH) or not _has_file()


## For a menu: asks what to do with a file that cannot be read.
func open_with_questions() -> void:
	_is_in_use = await Storage.open(self, PATH) or not _has_file()


func save() -> void:
	if _is_in_use:
		Storage.save(self, PATH)


func find(id: String) -> Unlock:
	var index := wares.find_custom(func(unlock: Unlock) -> bool: return unlock.id == id)
	return wares[index] if index >= 0 else null


## How often it has been bought.
func copies_of(unlock: Unlock) -> int:
	return clampi(get_value("owned." + unlock.id, 0), 0, unlock.prices.size())


## The copies of each unlock that has any, by id.
func owned() -> Dictionary:
	var copies := {}
	for unlock: Unlock in wares:
		if copies_of(unlock) > 0:
			copies[unlock.id] = copies_of(unlock)
	return copies


func is_sold_out(unlock: Unlock) -> bool:
	return copies_of(unlock) == unlock.prices.size()


## Of the next copy, unless it is sold out.
func price_of(unlock: Unlock) -> int:
	return unlock.prices[copies_of(unlock)]


func can_buy(unlock: Unlock) -> bool:
	return not is_sold_out(unlock) and price_of(unlock) <= coins


func buy(unlock: Unlock) -> bool:
	if not can_buy(unlock):
		return false
	var copy := copies_of(unlock) + 1
	coins -= price_of(unlock)
	set_value(_receipt(unlock, copy), price_of(unlock))
	set_value("owned." + unlock.id, copy)
	save()
	return true


## Returns what was paid for the last copy to the purse, whatever its price is today.
func take_back(unlock: Unlock) -> void:
	var copy := copies_of(unlock)
	if copy == 0:
		return
	coins += get_value(_receipt(unlock, copy), unlock.prices[copy - 1])
	set_value(_receipt(unlock, copy), null)
	set_value("owned." + unlock.id, copy - 1)
	save()


## Runs are numbered, so that the purse can tell which coins it has had.
func next_run_number() -> int:
	return get_value("last_run.number", 0) + 1


## Takes those of a run's coins that it has not had yet. [param found] counts from the run's start.
func collect(run_number: int, found: int) -> void:
	var last_number := next_run_number() - 1
	var had: int = get_value("last_run.coins", 0) if run_number == last_number else 0
	if run_number < last_number or (run_number == last_number and found <= had):
		return
	coins += found - had
	set_value("last_run.number", run_number)
	set_value("last_run.coins", found)


## A run that was killed has its last coins only in its own file, whose data is [param run].
func collect_saved(run: Dictionary) -> void:
	var before := coins
	if run.has("pouch"):
		collect(int(run.pouch.number), int(run.pouch.coins))
	if coins > before:
		save()


func _has_file() -> bool:
	return FileAccess.file_exists(PATH) or has_backup(PATH)


func _receipt(unlock: Unlock, copy: int) -> String:
	return "paid.%s.%d" % [unlock.id, copy]
