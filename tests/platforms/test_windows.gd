extends TestCase


static func applies():
	return OS.has_feature("windows")


func test_a_save_waits_for_a_program_that_is_reading_its_file():
	var career = make("BoxingCareer", {wins = 1})
	check(career.save_to("user://held.json"))
	var reader = FileAccess.open("user://held.json", FileAccess.READ)
	career.wins = 2
	check(not career.save_to("user://held.json"), "a file that stays held cannot be replaced")
	var scanner = Thread.new()
	scanner.start(close_soon.bind(reader))
	check(career.save_to("user://held.json"), career.last_error)
	scanner.wait_to_finish()
	var loaded = make("BoxingCareer")
	check(loaded.load_from("user://held.json") and loaded.wins == 2)


func close_soon(file):
	OS.delay_msec(200)
	file.close()
