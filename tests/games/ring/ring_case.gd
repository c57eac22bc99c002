extends TestCase
## What the Ring's tests share.

const Learner := preload("../../playtest/games/ring.gd")
const RING := "res://games/ring/ring.tscn"
const CAREER := "user://career.json"
const TICK := 1.0 / 60.0
const FIGHTS := [
	"biscuit",
	"riposte",
	"tempo",
	"timber",
	"anvil",
	"hush",
	"biscuit_rematch",
	"tock",
	"riposte_rematch",
	"boiler",
	"tempo_rematch",
	"timber_rematch",
	"anvil_rematch",
	"comet",
]


func profile(id):
	return load("res://games/ring/opponents/%s.tres" % id)


func attack_of(id, attack_name):
	return profile(id).attacks.filter(func(attack): return attack.attack_name == attack_name)[0]


func accept():
	await Learner.accept(self)


## Opens the Ring's menu on a career that has won this many fights.
func open_after(wins):
	var rank = 0 if wins >= 5 else 13
	make("BoxingCareer", {opponent = wins, wins = wins, rank = rank}).save_to(CAREER)
	return await open(RING)


## Continues the career, and returns its Fight once the bell has gone.
func enter(ring):
	await accept()
	await accept()
	var fight = ring.get_node("Fight")
	await until(func(): return fight.boxing.phase == "fighting")
	return fight


func practise(id, attack_name):
	var terms = {opponent = profile(id), practice_attack = attack_name}
	return make("res://games/ring/fight.tscn", terms)


## Floors Biscuit in practice as he eats, and returns the Fight.
func land_secret_punch():
	var fight = practise("biscuit", "snack")
	await fight.boxing.attack_started
	await frames(70)
	fight.boxing.press("right_punch")
	await fight.boxing.secret_found
	return fight


## With no screen. It moves only when it is advanced.
func begin_match(id, seed_number):
	var terms = {opponent = profile(id), random_seed = seed_number, auto_advance = false}
	var boxing = make("BoxingMatch", terms)
	boxing.start()
	return boxing


func is_won(boxing):
	return boxing.player_pose == "victory"
