extends TestCase
## Makes fighters, hits and statuses whose time passes only through advance.

const EVENTS := [
	"damaged", "healed", "hit_taken", "hit_refused", "status_changed", "died", "killed"
]


## Stats under a body of their own.
func fighter(properties = {}):
	return make("CombatStats", properties.merged({auto_advance = false}), make("Node2D"))


func defended(defence, properties = {}):
	return fighter(properties.merged({defence = make("CombatDefence", defence)}))


func pool(properties = {}):
	return make("CombatPool", properties.merged({auto_advance = false}))


func hit(amount, properties = {}):
	return make("CombatHit", properties.merged({amount = amount}))


func status(id, properties = {}):
	return make("CombatStatus", properties.merged({id = id}))


## 5 of fire each second, for three.
func burn(properties = {}):
	return status(&"burn", properties.merged({tick_hit = hit(5, {type = &"fire", lasting = true})}))


func names_of(heard):
	return heard.map(func(entry): return entry[0])


## One argument of each signal that was heard, counted from 1.
func column(heard, place):
	return heard.map(func(entry): return entry[place])


func values_of(object, properties):
	return properties.map(object.get)


func modifier(attribute, properties):
	return make("CombatModifier", properties.merged({attribute = attribute}))


func trigger(when, deals, properties = {}):
	return make("CombatTrigger", properties.merged({"when": when, "hit": deals}))


func upgrade(id, properties = {}):
	return make("CombatUpgrade", properties.merged({id = id}))


## A fighter who has these triggers for good.
func with_triggers(triggers, properties = {}):
	var stats = fighter(properties)
	stats.apply_status(status(&"gift", {seconds = 0.0, triggers = triggers}))
	return stats
