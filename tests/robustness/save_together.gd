extends RefCounted
## One of two games, "a" and "b", that save to the same files at once.

const SAVES := 50
const PATIENCE_MSEC := 60_000


static func run(own_path):
	var folder = own_path.get_base_dir()
	var own = own_path.get_file()
	var keepers = {
		career = BoxingCareer.new(), scores = HighScores.new(), settings = SettingsFile.new()
	}
	keepers.scores.table_size = 2 * SAVES
	var whole = meet(folder, own, "started")
	# The two careers clash, which each save warns of.
	printerr("<expected>")
	for number in SAVES:
		keepers.career.location = own.repeat(1 + number * 40)
		keepers.scores.submit("game", 1 + number, own)
		keepers.settings.set_value(own + str(number), true)
		for file in keepers:
			whole = save_and_read(keepers[file], folder.path_join(file)) and whole
	printerr("</expected>")
	whole = meet(folder, own, "finished") and whole
	for file in keepers:
		keepers[file].load_from(folder.path_join(file))
	var is_set = func(number):
		return ["a", "b"].all(
			func(game): return keepers.settings.get_value(game + str(number), false)
		)
	var kept = keepers.scores.get_table("game").size() == 2 * SAVES and range(SAVES).all(is_set)
	for keeper in keepers.values():
		keeper.free()
	print("whole: %s, all kept: %s" % [whole, kept])
	return whole and kept


static func save_and_read(keeper, path):
	var reader = ClassDB.instantiate(keeper.get_class())
	var whole = keeper.save_to(path) and reader.load_from(path)
	reader.free()
	return whole


static func meet(folder, own, point):
	FileAccess.open(folder.path_join(own + point), FileAccess.WRITE)
	var other = folder.path_join(("b" if own == "a" else "a") + point)
	var deadline = Time.get_ticks_msec() + PATIENCE_MSEC
	while not FileAccess.file_exists(other) and Time.get_ticks_msec() < deadline:
		OS.delay_msec(1)
	return FileAccess.file_exists(other)
