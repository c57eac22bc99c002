extends TestCase
## What a release promised still holds. `tests/fixtures/VERSION` is never edited.

const Interface := preload("interface.gd")
const RELEASE := "res://tests/fixtures/0.1.0/"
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


func test_the_interface_of_0_1_0_is_all_there():
	var interface = Interface.new()
	interface.with_shorter_calls = true
	var today = interface.describe()
	var released = FileAccess.get_file_as_string(RELEASE + "interface.txt").split("\n", false)
	check(released.size() > 1000, "the snapshot is missing")
	for fact in released:
		check(fact in today, "no longer true: " + fact)


func test_the_replays_of_0_1_0_reach_their_results():
	for replay in RESULTS:
		var path = RELEASE + "replay_%s.json" % replay
		var boxing = make("BoxingMatch")
		var opponent = boxing.get_replay_opponent_path(path)
		boxing.opponent = load(opponent) if opponent else null
		var ending = listen(boxing, ["match_ended"])
		check(boxing.play_replay(path), boxing.last_error)
		boxing.advance(INF)
		var result = ending[0].slice(1) + [boxing.round_number, boxing.clock_seconds, boxing.points]
		same(result, RESULTS[replay], replay)
