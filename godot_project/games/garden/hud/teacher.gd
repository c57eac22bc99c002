extends Timer
## Chooses the lesson that the hint box shows, at each timeout, and sees when one is done.

const Finger := preload("finger.gd")
const Raids := preload("../animals/raids.gd")
const Rest := preload("../rest.gd")
## The most urgent first.
const LESSONS: Array[StringName] = [
	&"Goat",
	&"Poison",
	&"Charge",
	&"Herd",
	&"Tired",
	&"Pick",
	&"Sow",
	&"Defend",
	&"Match",
	&"Sell",
	&"Clear",
	&"Pedlar",
	&"Dusk",
	&"Call",
	&"Dawn"
]
## The lesson about each offer of the call button.
const OFFERS: Dictionary[String, StringName] = {"dusk": &"Dusk", "raid": &"Call", "dawn": &"Dawn"}

@export var hints: ArcadeHints
@export var planter: Planter
@export var raids: Raids
@export var rest: Rest
@export var call_button: BaseButton
## No hint covers a slot of it.
@export var seed_bar: Control
@export var finger: Finger
@export_range(1, 20) var picks_to_learn := 3
@export_range(1, 20) var sowings_to_learn := 8

var _picks := 0
var _sowings := 0

@onready var _season := planter.season
@onready var _stats := planter.gardener.stats


func _ready() -> void:
	hints.keep_clear.append_array(seed_bar.get_children())
	timeout.connect(_teach)
	timeout.connect(_point)
	planter.selection_changed.connect(_point)
	planter.worked.connect(_on_worked)
	planter.planted.connect(_on_planted)
	call_button.pressed.connect(_on_called)
	raids.bounty_paid.connect(_finish_if_shown.bind(&"Herd").unbind(2))
	raids.boss_left.connect(hints.finish.bind(&"Goat"))
	_stats.sprint_stopped.connect(_finish_if_shown.bind(&"Charge"))


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"garden_call"):
		_on_called()


## Lists the seeds at hand on the page How to play.
func list_seeds(page: ArcadeHowToPlay) -> void:
	for index: int in planter.species.size():
		if planter.is_at_hand(index):
			var species := planter.species[index]
			page.add_held(species.icon, tr(species.display_name), tr(species.description))


func _teach() -> void:
	var shown := hints.current_lesson()
	if shown in [&"Poison", &"Tired"] and not _applies(shown):
		hints.finish(shown)
	for lesson: StringName in LESSONS:
		if not hints.is_learnt(lesson) and _applies(lesson):
			if lesson != shown:
				hints.withdraw(shown)
			hints.teach(lesson, _subjects_of(lesson))
			return
	hints.withdraw(shown)


func _point() -> void:
	finger.hide()
	if not hints.box.visible:
		return
	match hints.current_lesson():
		&"Pick":
			var ripe := _subjects_of(&"Pick")
			if ripe:
				finger.point_at((ripe[0] as Node2D).global_position)
		&"Defend", &"Match":
			for raid: Dictionary in _season.get_raids():
				if raid.is_new and raid.raider.answer:
					finger.point_out_guard(raid)


func _applies(lesson: StringName) -> bool:
	var is_day := rest.offer == "dusk"
	var applies := false
	match lesson:
		&"Goat", &"Charge", &"Herd", &"Clear":
			applies = not _subjects_of(lesson).is_empty()
		&"Pick", &"Sell":
			applies = is_day and not _subjects_of(lesson).is_empty()
			applies = applies and (lesson == &"Pick" or _season.day > 1)
		&"Sow":
			applies = is_day
		&"Defend":
			applies = is_day and _season.day == 1
		&"Match":
			applies = is_day and _season.day > 1 and planter.species.any(_is_new_guard)
		&"Poison":
			applies = _stats.health < _stats.max_health * 0.85 and _is_in_poison()
		&"Tired":
			applies = _stats.stamina < _season.shoo_stamina
		&"Pedlar":
			applies = is_day and _season.get_stock(planter.species[planter.selected]) == 0
			applies = applies and _season.day > 1
		_:
			applies = OFFERS.get(rest.offer) == lesson
	return applies


## What the lesson is about, which its hint should not cover.
func _subjects_of(lesson: StringName) -> Array:
	var animals := get_tree().get_nodes_in_group(&"animals")
	var plants := get_tree().get_nodes_in_group(&"plants")
	match lesson:
		&"Goat":
			return animals.filter(
				func(it: GardenAnimal) -> bool: return it.raider and it.raider.is_boss
			)
		&"Charge":
			return animals.filter(func(it: GardenAnimal) -> bool: return it.stubborn)
		&"Herd":
			return animals
		&"Pick", &"Sell":
			return plants.filter(func(it: GardenPlant) -> bool: return it.is_ripe())
		&"Clear":
			return plants.filter(func(it: GardenPlant) -> bool: return it.is_spent())
	return []


func _is_new_guard(species: PlantSpecies) -> bool:
	return species.harvest_yield == 0 and _season.is_new(species)


func _is_in_poison() -> bool:
	var threatens := func(plant: GardenPlant) -> bool: return plant.threatens_gardener
	return get_tree().get_nodes_in_group(GardenPlant.POISONOUS).any(threatens)


func _finish_if_shown(lesson: StringName) -> void:
	if hints.current_lesson() == lesson:
		hints.finish(lesson)


func _on_called() -> void:
	if OFFERS.has(rest.offer):
		hints.finish(OFFERS[rest.offer])


func _on_worked(task: Planter.Task) -> void:
	if task == Planter.Task.CLEAR:
		hints.finish(&"Clear")
	elif task == Planter.Task.HARVEST:
		_picks += 1
		if _picks >= picks_to_learn:
			hints.finish(&"Pick")
		if _season.day > 1:
			hints.finish(&"Sell")


func _on_planted(plant: GardenPlant) -> void:
	_finish_if_shown(&"Pedlar")
	if plant.is_guard():
		hints.finish(&"Defend")
		if _season.day > 1 and _is_new_guard(plant.growth.species):
			hints.finish(&"Match")
		return
	_sowings += 1
	if _sowings >= sowings_to_learn:
		hints.finish(&"Sow")
