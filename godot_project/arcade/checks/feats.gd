@tool
extends ArcadeCheck
## A medal whose feat its game never reports cannot be earned.


func _check() -> void:
	for game: ArcadeGame in find_resources(ArcadeGame):
		for medal: ArcadeMedal in game.medals:
			if medal and medal.feat != ArcadeMedal.SCORE and not _is_named(medal.feat, game):
				var text := 'No script in %s names the Feat "%s", so nobody can earn this medal.'
				report(medal, text % [game.resource_path.get_base_dir(), medal.feat])


func _is_named(feat: String, game: ArcadeGame) -> bool:
	var folder := game.resource_path.get_base_dir().path_join("")
	var naming := RegEx.create_from_string(r'(report\([^)"]*|const \w+ :?= )&?"\Q%s\E"' % feat)
	for path: String in get_scripts():
		if path.begins_with(folder) and naming.search(get_scripts()[path]):
			return true
	return false
