extends "../garden_bot.gd"
## Laps the first bed with its eyes shut, tapping the key for work. It buys only pumpkin seeds.

var _lap = []
var _stop := 0


func _ready():
	super()
	plan.guard = "none"
	shopper.wishes = []
	plan.draw_up(garden)
	var corner = plan.soil.min()
	_lap = plan.soil.filter(func(cell): return cell.x < corner.x + 6 and cell.y < corner.y + 3)
	_lap.sort()


func next_job():
	if _job:
		return _job
	var place = planter.ground.map_to_local(_lap[_stop / 2 % _lap.size()])
	_stop += 1
	return {place = place}
