extends "horde_case.gd"
## Films a bot in the horde sample, for docs/images/horde.gif. To join the pictures:
##
## convert -delay 10 -loop 0 horde_reel_*.png +dither +remap horde.gif
## gifsicle --batch -O3 --colors 64 --lossy=400 horde.gif

const FRAMES_A_DECISION := 5
const FRAMES_APART := 6
const PICTURES := 50
## The largest wave starts here. The bot then stands still, so that the wave surrounds it.
const WAVE_SECONDS := 180.0
const FILM_SECONDS := 184.5


static func applies():
	return OS.has_environment("ARCADE_SHOTS")


func _exit_tree():
	RenderingServer.render_loop_enabled = true


## Plays this many frames. The level-up cards pause the game, and are not filmed.
func play(count):
	if horde.seconds < WAVE_SECONDS:
		Bot.walk(horde)
	else:
		Bot.Keys.steer(Vector2.ZERO)
	await frames(count)
	while get_tree().paused:
		Bot.pick(horde)
		await frames(FRAMES_A_DECISION)


func test_the_largest_wave():
	RenderingServer.render_loop_enabled = false
	await enter()
	while horde.seconds < FILM_SECONDS and not witch.stats.is_dead():
		await play(FRAMES_A_DECISION)
	for picture in PICTURES:
		shot("horde_reel_%02d" % picture)
		await play(FRAMES_APART)
	check(not witch.stats.is_dead() and crowd.monsters.size() > 500, summary())
