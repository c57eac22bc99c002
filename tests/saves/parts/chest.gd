extends Node

var coins := 3
var is_locked := false


func get_state():
	return {coins = coins}


func set_state(state):
	if is_locked:
		return false
	coins = state.coins
	return true
