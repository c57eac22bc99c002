class_name Storage
extends RefCounted
## Opens and saves the files of ArcadeSave, BoxingCareer, HighScores and SettingsFile, and tells
## the player when that fails.

## The group of the keepers whose last save failed. Metadata of the same name holds the path.
const UNSAVED := &"unsaved"


## Returns whether anything was loaded. A file that cannot be read is never lost, and nor is the
## last good copy of one that is missing.
static func open(keeper: Node, path: String) -> bool:
	_forget_failure(keeper)
	# Tried even when there is no file, so that the keeper can tell later that one has appeared.
	if keeper.call(&"load_from", path):
		return true
	var has_backup: bool = keeper.call(&"has_backup", path)
	if not has_backup and not FileAccess.file_exists(path):
		return false
	var answers: Array[String] = [keeper.tr("Begin a new file"), keeper.tr("Leave it for now")]
	if has_backup:
		answers.push_front(keeper.tr("Use the last good copy"))
	var answer: int = await Arcade.ask(_describe_trouble(keeper, path), answers, keeper)
	if not is_instance_valid(keeper) or answer == answers.size() - 1:
		return false
	var restoring := has_backup and answer == 0
	var done: bool = keeper.call(&"restore_backup", path) if restoring else begin_anew(keeper, path)
	if not done:
		_complain(keeper)
	return done and restoring


static func save(keeper: Node, path: String) -> bool:
	var saved: bool = keeper.call(&"save_to", path)
	report(keeper, path, saved)
	return saved


## The player is told of a failure once, until a save works again.
static func report(keeper: Node, path: String, saved: bool) -> void:
	if saved:
		_forget_failure(keeper)
	elif not keeper.is_in_group(UNSAVED):
		keeper.add_to_group(UNSAVED)
		keeper.set_meta(UNSAVED, path)
		_complain(keeper)


## Tries again each save that failed.
static func retry(tree: SceneTree) -> void:
	for keeper: Node in tree.get_nodes_in_group(UNSAVED):
		save(keeper, keeper.get_meta(UNSAVED))


## The last good copy is set aside too, or the next start would offer it again.
static func begin_anew(keeper: Node, path: String) -> bool:
	var files := [path, path + ".bak"].filter(
		func(file: String) -> bool: return FileAccess.file_exists(file)
	)
	return files.all(func(file: String) -> bool: return keeper.call(&"set_aside", file))


static func _forget_failure(keeper: Node) -> void:
	if keeper.is_in_group(UNSAVED):
		keeper.remove_from_group(UNSAVED)


static func _describe_trouble(keeper: Node, path: String) -> String:
	if not FileAccess.file_exists(path):
		var missing := keeper.tr("A saved file is missing, but its last good copy is there.")
		return "%s\n\n%s" % [missing, path]
	var damaged := keeper.tr("A saved file cannot be read. It will be kept as it is.")
	return "%s\n\n%s" % [damaged, keeper.get(&"last_error")]


static func _complain(keeper: Node) -> void:
	var message := "%s\n\n%s" % [keeper.tr("That could not be saved."), keeper.get(&"last_error")]
	var answers: Array[String] = [keeper.tr("OK")]
	# No node can be added while the app is being told that it goes to the background.
	Arcade.ask.call_deferred(message, answers)
