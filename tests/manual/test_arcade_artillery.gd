extends "res://tests/games/artillery/duel_case.gd"
## Follows "Add a shell" in docs/arcade/artillery.md.


func test_a_designers_shell_is_sold_loaded_and_hops_on_in_flames():
	await begin()
	duel.shells = duel.shells + [load("res://tests/recipes/arcade/firecracker.tres")]
	ladder.win_coins = 200
	await win_rounds(1)
	var card = game.get_node("Shop/%Cards/Firecracker/Buy")
	card.grab_focus()
	await frames(3)
	check(
		game.get_node("Shop").find_child("Scroll").get_global_rect().grow(1.0).encloses(
			card.get_global_rect()
		)
	)
	Hands.type(KEY_ENTER)
	await frames(2)
	await leave_shop()
	await until(is_players_turn, 20.0)
	Hands.type(KEY_S)
	await frames(2)
	same(text("Shell"), "Firecracker x2")
	duel.fire(-45.0, 35.0, left.shell)
	await until(func(): return duel.phase == "settling", 20.0)
	same(duel.get_fires().size(), 3)
