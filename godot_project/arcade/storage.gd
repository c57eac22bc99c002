class_name Storage
extends RefCounted
## Opens and saves the files of BoxingCareer, HighScores and SettingsFile, and tells the player
## when that fails.


## Returns whether anything was loaded. A file that cannot be read is never lost.
static func open(keeper: Node, path: String) -> bool:
	var has_backup: bool = keeper.call(&"has_backup", path)
	if not FileAccess.file_exists(path):
		return false
	if keeper.call(&"load_from", path):
		return true
	var message := keeper.tr("A saved file cannot be read. It will be kept as it is.")
	var answers: Array[String] = [keeper.tr("Begin a new file"), keeper.tr("Leave it for now")]
	if has_backup:
		answers.push_front(keeper.tr("Use the last good copy"))
	var answer: int = await Arcade.ask("%s\n\n%s" % [message, keeper.get(&"last_error")], answers)
	if not is_instance_valid(keeper) or answer == answers.size() - 1:
		return false
	var restoring := has_backup and answer == 0
	var done: bool = keeper.call(&"restore_backup" if restoring else &"set_aside", path)
	if not done:
		_complain(keeper)
	return done and restoring


static func save(keeper: Node, path: String) -> bool:
	var saved: bool = keeper.call(&"save_to", path)
	if not saved:
		_complain(keeper)
	return saved


static func _complain(keeper: Node) -> void:
	var message := "%s\n\n%s" % [keeper.tr("That could not be saved."), keeper.get(&"last_error")]
	Arcade.ask(message, [keeper.tr("OK")])
