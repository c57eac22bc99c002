extends RefCounted
## Checks what an earlier run left, then saves ever higher numbers until it is killed.


static func run(folder):
	var career = BoxingCareer.new()
	var scores = HighScores.new()
	var settings = SettingsFile.new()
	var game = ArcadeSave.new()
	var paths = {
		career: "career.json", scores: "scores.json", settings: "settings.json", game: "game.json"
	}
	for keeper in paths:
		paths[keeper] = folder.path_join(paths[keeper])
		if (
			FileAccess.file_exists(paths[keeper])
			and not (keeper.load_from(paths[keeper]) and keeper.has_backup(paths[keeper]))
		):
			return false
	var number = min(career.wins, scores.get_best("game"), settings.get_value("number", 0))
	number = min(number, game.data.get("number", 0))
	print("found %d" % number)
	while paths.keys().all(func(keeper): return keeper.save_to(paths[keeper])):
		print("saved %d" % number)
		number += 1
		career.wins = number
		scores.submit("game", number)
		settings.set_value("number", number)
		game.data.number = number
	return false
