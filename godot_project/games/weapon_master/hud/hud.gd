extends CanvasLayer
## Stages a run's moments: the curtain between rooms, the banners and the boss's bar.

const Banner := preload("res://arcade/banner.gd")
const Route := preload("route.gd")
const CURTAIN_SECONDS := 0.35
const GRAND_SECONDS := 2.0

## The boss of this room, once it has woken.
var boss: CombatBoss

@onready var _banner: Banner = %Intro
@onready var _curtain: AnimationPlayer = %Curtain


## To await.
func close_curtain() -> Signal:
	_curtain.play(&"close")
	return Feel.wait(self, CURTAIN_SECONDS)


func show_room(region: String, room: String, step: int) -> void:
	boss = null
	_show_boss_bar(false)
	(%Route as Route).refresh()
	_curtain.play(&"open")
	if step == 0:
		_banner.announce(tr(region), tr(room) if room != region else "", GRAND_SECONDS, true)
	else:
		_banner.announce(tr(room), tr("%s, room %d") % [tr(region), step + 1])


func show_wave(number: int, count: int) -> void:
	if number > 1:
		_banner.announce(tr("Last wave!") if number == count else tr("Wave %d") % number, "", 0.6)


func show_boss(monster: CombatBoss) -> void:
	boss = monster
	(%BossHealth as SplitHealthBar).stats = boss.stats
	(%BossName as Label).text = boss.boss_name
	_show_boss_bar(true)
	_banner.announce(tr(boss.boss_name), tr(boss.epithet), GRAND_SECONDS, true)
	boss.enraged.connect(_on_boss_enraged)


func show_win() -> void:
	_show_boss_bar(false)
	if boss:
		_banner.announce(tr("Vanquished!"), tr(boss.boss_name), GRAND_SECONDS, true)
	else:
		_banner.announce(tr("Room cleared!"), "", 0.7)


func show_return(lives: int) -> void:
	_curtain.play(&"open")
	var has_recovered := boss != null and not boss.stats.is_dead()
	var detail := tr("%s has recovered.") % tr(boss.boss_name) if has_recovered else ""
	_banner.announce(tr("Last life!") if lives == 1 else tr("%d lives left") % lives, detail)


## It takes the place of the route.
func _show_boss_bar(is_shown: bool) -> void:
	(%Boss as Control).visible = is_shown
	(%Route as Control).visible = not is_shown


func _on_boss_enraged() -> void:
	_banner.announce(tr("%s is enraged!") % tr(boss.boss_name))
