extends ArcadeSave
## The one run of a game that can be continued. Each game extends it, and sets its path and shape.
##
## It saves the game's scene. Beside that, [member ArcadeSave.data] has what a menu shows of the
## run, and what the game must know before it can load the scene.

const COMMON_SHAPE := {"version": TYPE_INT, "difficulty": TYPE_STRING}

var path := ""
## The type of each of the game's own values.
var shape := {}
## One for each change of that shape. Each takes a run, and returns it in the next version's shape.
var migrations: Array[Callable] = []
## Off, it leaves the file alone: before it is opened, once the run is over, or if the file holds
## something that must be kept.
var is_in_use := false
## When set, a run is stored with them.
var terms: ArcadeTerms


static func fits(values: Variant, types: Dictionary) -> bool:
	var has_type := func(key: String) -> bool: return is_a(values.get(key), types[key])
	return values is Dictionary and types.keys().all(has_type)


## JSON has one kind of number, so other tools write 3 for 3.0, or 3.0 for 3.
static func is_a(value: Variant, type: Variant.Type) -> bool:
	if type == TYPE_INT and value is float:
		return is_finite(value) and value == floorf(value)
	return typeof(value) == type or type == TYPE_FLOAT and value is int


## Whether [member ArcadeSave.data] holds a run of this version.
func has_run() -> bool:
	if not fits(data, shape.merged(COMMON_SHAPE)):
		return false
	if data.get("mode", "") is not String or data.get("date", "") is not String:
		return false
	if data.get("helped", false) is not bool or data.get("slowed", false) is not bool:
		return false
	return data.version == _version() and data.difficulty in Results.DIFFICULTIES


## Reads the file, which also lets [method ArcadeSave.save_to] tell that nobody else has written it.
func open() -> void:
	load_from(path)
	_migrate()
	is_in_use = not _holds_other_data()


## For a menu: reads the file, and asks what to do with one that this version cannot continue.
func open_with_questions() -> void:
	await Storage.open(self, path)
	_migrate()
	if not _holds_other_data():
		return
	var trouble := tr("The saved run is from a newer version, or was changed. It will be kept.")
	var answers: Array[String] = [tr("Begin a new file"), tr("Play without saving")]
	if await Arcade.ask("%s\n\n%s" % [trouble, path], answers, self) == 0:
		Storage.begin_anew(self, path)


## Asks the player, if there is a run to lose.
func may_be_replaced() -> bool:
	if not has_run():
		return true
	var answers: Array[String] = [tr("Begin a new run"), tr("Keep it")]
	return await Arcade.ask(tr("A new run ends the one that is saved."), answers, self) == 0


## Whether an [ArcadeRun] may save at this moment.
func can_describe_run() -> bool:
	return true


## The game's own values, in its [member shape].
func describe_run() -> Dictionary:
	return {}


## What is saved, or null if there are only the game's own values.
func get_scene() -> Node:
	return get_parent()


## Puts the run back. Returns what is wrong with it, or nothing.
func restore_run() -> String:
	if is_from_before_scenes():
		return restore_old_run()
	var migrated := data
	if not load_scene(get_scene(), path):
		return last_error
	data = migrated
	return ""


## A run of 0.2.0 lists the states of its nodes, where later ones have a scene.
func is_from_before_scenes() -> bool:
	return data.has("states")


func restore_old_run() -> String:
	return "" if restore(get_parent(), data.states) else last_error


## Tells such a run's state of a node which ids its content had, since it knows that only by place.
func name_old_content(node_path: String, lists: Dictionary) -> void:
	if data.states is Dictionary and data.states.get(node_path) is Dictionary:
		(data.states[node_path] as Dictionary).merge(lists)


## [param run] holds the game's own values. Unless it is [param urgent], the file is written on a
## thread.
func store(run: Dictionary, urgent := true) -> void:
	data = run.merged(terms.to_saved() if terms else {}).merged({"version": _version()})
	if not is_in_use:
		return
	if get_scene() == null:
		Storage.save(self, path)
	elif urgent:
		_report(save_scene(get_scene(), path))
	else:
		(save_scene_async(get_scene(), path) as Signal).connect(_report)


## Ends the run that is saved.
func clear() -> void:
	var had_run := not data.is_empty()
	data = {}
	if is_in_use and had_run:
		_report(delete_save(path))


func forget() -> void:
	clear()
	is_in_use = false


## For a run that does not fit the game: says why, keeps the file and goes to the menu.
func give_up(cause: String, menu_scene: String) -> void:
	is_in_use = false
	var answers: Array[String] = [tr("OK")]
	Arcade.ask.call_deferred("%s\n\n%s" % [tr("That run cannot be continued."), cause], answers)
	Arcade.go(menu_scene)


## Whether it holds something else, such as the run of a newer version, which must be kept.
func _holds_other_data() -> bool:
	return not data.is_empty() and not has_run()


func _version() -> int:
	return migrations.size() + 1


func _migrate() -> void:
	while is_a(data.get("version"), TYPE_INT) and int(data.version) in range(1, _version()):
		var version: int = data.version
		var newer: Dictionary = migrations[version - 1].call(data)
		data = newer.merged({"version": version + 1}, true)


func _report(succeeded: bool) -> void:
	Storage.report(self, path, succeeded)
