extends RefCounted
## Plays the horde sample by its keys.

const Keys := preload("sample_bot.gd")
const FAVOURITES := [
	&"knives",
	&"fireball",
	&"nova",
	&"wisps",
	&"split",
	&"might",
	&"haste",
	&"pierce",
	&"leech",
	&"vigour"
]


## Takes the card that is first among the favourites, or with none the one that has the focus.
static func pick(horde, favourites = FAVOURITES):
	var rank = func(upgrade):
		return favourites.find(upgrade.id) if upgrade.id in favourites else favourites.size()
	var ranks = Array(horde.get_node("Crowd/Witch/Loadout").get_offer()).map(rank)
	var focused = horde.get_viewport().gui_get_focus_owner().get_index()
	var best = ranks.find(ranks.min()) if favourites else focused
	Keys.steer(Vector2.ZERO)
	Hands.type(KEY_ENTER if best == focused else KEY_LEFT if best < focused else KEY_RIGHT)


## Keeps away from what is near, circles the middle of the field, and dashes out of a crush.
static func walk(horde, dashes = true):
	var crowd = horde.get_node("Crowd")
	var place = crowd.prey.position
	var from_middle = (place - crowd.field.get_center()) / crowd.field.size
	var heading = from_middle.orthogonal().normalized() * 0.25 - from_middle * 1.2
	var nearest = INF
	for monster in crowd.monsters:
		var away = place - monster.position
		var gap = away.length() - (70.0 if monster.name == &"Boss" else 0.0)
		nearest = minf(nearest, gap)
		if gap < 110.0:
			heading += away.normalized() * 1600.0 / maxf(gap * gap, 100.0)
	for heart in crowd.find_children("*", "CombatHitbox2D", false, false):
		if crowd.prey.stats.get_health_ratio() < 0.8 and place.distance_to(heart.position) < 250.0:
			heading += place.direction_to(heart.position)
	Keys.steer(heading)
	if dashes and nearest < 24.0:
		Hands.type(KEY_C)
