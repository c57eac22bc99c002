class_name ArtilleryHud
extends Control
## The aim and shell of the tank in turn, the wind, and the rounds won.

@export var duel: ArtilleryMatch
## The chevrons that the strongest wind shows.
@export var most_chevrons := 5


func show_turn(tank: Tank, whose: String) -> void:
	var gauge: PowerGauge = %PowerGauge
	gauge.meter = tank.meter
	gauge.aim = tank.aim
	var shell := duel.get_shell(tank.shell)
	var ammo := duel.get_ammo(duel.turn, tank.shell)
	var stock := " x%d" % ammo if ammo >= 0 else ""
	(%ShellIcon as TextureRect).texture = shell.icon
	(%Shell as Label).text = "%s: %s%s" % [whose, tr(shell.display_name), stock]
	_show_wind(duel.wind / maxf(duel.max_wind, 1.0))


func announce(words: String) -> void:
	(%Rounds as Label).text = tr("Rounds %d - %d") % [duel.get_wins(0), duel.get_wins(1)]
	(%Announcement as Label).text = words
	(%Banner as AnimationPlayer).stop()
	(%Banner as AnimationPlayer).play(&"show")


func _show_wind(share: float) -> void:
	var chevrons: TextureRect = %Chevrons
	chevrons.flip_h = share < 0.0
	chevrons.custom_minimum_size.x = (
		ceili(absf(share) * most_chevrons) * chevrons.texture.get_width()
	)
	(%Wind as Label).text = tr("Wind %d") % roundi(absf(share) * 10.0)
