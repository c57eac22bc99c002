extends ArcadeSave
## The one run that can be continued.

const PATH := "user://weapon_master.json"
const VERSION := 1
## The type of each value of a run.
const SHAPE := {
	"version": TYPE_INT,
	"difficulty": TYPE_STRING,
	"region": TYPE_STRING,
	"states": TYPE_DICTIONARY,
	"remaining": TYPE_DICTIONARY,
	"footing": TYPE_VECTOR2,
}

## The nodes of the game whose states are saved.
@export var keepers: Array[Node] = []

## After a failure, which the player is told of once, it leaves the file alone.
var is_in_use := false


## Whether [member ArcadeSave.data] holds a run of this version.
func has_run() -> bool:
	var fits := func(key: String) -> bool: return typeof(data.get(key)) == SHAPE[key]
	if not SHAPE.keys().all(fits):
		return false
	return data.version == VERSION and data.difficulty in Results.DIFFICULTIES


## Whether it holds something else, such as the run of a newer version, which must be kept.
func has_stranger() -> bool:
	return not data.is_empty() and not has_run()


## Reads the file, which also lets [method ArcadeSave.save_to] tell that nobody else has written it.
func open() -> void:
	load_from(PATH)
	is_in_use = not has_stranger()


## [param run] holds the game's own values.
func store(run: Dictionary) -> void:
	var states := {}
	for keeper: Node in keepers:
		states[String(get_parent().get_path_to(keeper))] = keeper.call(&"get_state")
	_write(run.merged({"version": VERSION, "states": states}))


func forget() -> void:
	_write({})
	is_in_use = false


func _write(values: Dictionary) -> void:
	if is_in_use:
		data = values
		is_in_use = Storage.save(self, PATH)
