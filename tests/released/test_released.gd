extends TestCase
## What a release promised still holds. `tests/fixtures/VERSION` is never edited.

const Interface := preload("interface.gd")
const FIXTURES := "res://tests/fixtures/"
const RELEASES := ["0.1.0", "0.2.0", "0.3.0"]
## By replay: the winner, the method, the round, the clock and the points.
const RESULTS := {
	biscuit = ["player", "ko", 1, 129, 4810],
	riposte = ["opponent", "tko", 1, 80, 890],
	tempo = ["opponent", "tko", 1, 119, 780],
	timber = ["player", "tko", 1, 148, 7950],
	anvil = ["player", "tko", 2, 77, 12830],
	# Its only punch is pressed in round 1 and thrown in round 2.
	late_punch = ["opponent", "decision", 2, 3, 10],
}


func test_this_version_is_pinned():
	same(ProjectSettings.get_setting("application/config/version"), RELEASES.back())


func test_the_interface_of_each_release_is_all_there():
	var interface = Interface.new()
	interface.with_shorter_calls = true
	var today = interface.describe()
	for release in RELEASES:
		var path = FIXTURES + release + "/interface.txt"
		var released = FileAccess.get_file_as_string(path).split("\n", false)
		check(released.size() > 1000, "the snapshot is missing from " + release)
		for fact in Array(released).filter(can_load):
			# The snapshot of 0.2.0 also lists private constants.
			check(fact in today or " const _" in fact, "no longer true: " + fact)


## Each sample is a Resource, and the plain values that it was saved with.
func test_the_resources_of_each_release_keep_their_values():
	var samples = []
	for release in RELEASES.slice(1):
		samples += load(FIXTURES + release + "/resources.tres").get_meta("samples")
	check(samples.size() >= 40)
	for sample in samples:
		for property in sample[1]:
			var value = sample[0].get(property)
			var stored = sample[1][property]
			check(is_equal_approx(value, stored) if stored is float else value == stored, property)


func test_the_replays_of_0_1_0_reach_their_results():
	for replay in RESULTS:
		var path = FIXTURES + "0.1.0/replay_%s.json" % replay
		var boxing = make("BoxingMatch")
		var opponent = boxing.get_replay_opponent_path(path)
		boxing.opponent = load(opponent) if opponent else null
		var ending = listen(boxing, ["match_ended"])
		check(boxing.play_replay(path), boxing.last_error)
		boxing.advance(INF)
		var result = ending[0].slice(1) + [boxing.round_number, boxing.clock_seconds, boxing.points]
		same(result, RESULTS[replay], replay)
