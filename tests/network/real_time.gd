extends Node
## Holds its parent's process to 60 frames a second, since its packets travel in real time.
##
## It ends the process at the first fault, so that no later step waits in vain.

const FRAME_USEC := 16_667

var due = Time.get_ticks_usec()


func _process(_delta):
	if get_parent().faults:
		get_tree().quit(1)
	var now = Time.get_ticks_usec()
	due = maxi(due + FRAME_USEC, now)
	OS.delay_usec(due - now)


func _exit_tree():
	for fault in get_parent().faults:
		push_error("%s: %s" % [OS.get_cmdline_user_args(), fault.left(2000)])
