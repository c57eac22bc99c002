extends Node
## What changes when others join. The fight itself needs only each fighter's Sync and Motion.

## Someone has come or gone, or the fight starts again.
signal changed(news: String)

const ArenaFighter := preload("fighter.gd")
const ArenaGuests := preload("guests.gd")
const ArenaHero := preload("hero.gd")
const ArenaLobby := preload("lobby.gd")
const ArenaMonster := preload("monster.gd")

## Each monster gets this once for each guest.
@export var per_guest: CombatModifier

var _start: Dictionary

@onready var _fighters: Node = $"../Fighters"
@onready var _host: ArenaHero = $"../Fighters/Hero"
@onready var _guests: ArenaGuests = $"../Guests"
@onready var _save: ArcadeSave = $"../ArcadeSave"
@onready var _lobby: ArenaLobby = %Lobby
@onready var _monsters := _fighters.get_children().filter(_is_monster)


func _ready() -> void:
	_start = _save.capture(_fighters)


func _physics_process(_delta: float) -> void:
	if _lobby.is_online():
		for monster: ArenaMonster in _monsters:
			monster.choose_prey(_heroes())


func _shortcut_input(event: InputEvent) -> void:
	# Loading the scene again would end the connection.
	if _lobby.is_online() and event.is_action_pressed(&"sample_restart"):
		get_viewport().set_input_as_handled()
		if multiplayer.is_server():
			_start_again()


func _start_again() -> void:
	_save.restore(_fighters, _start)
	for guest: ArenaHero in _guests.get_heroes():
		_save.restore(guest, _save.capture(_host))
	_line_up.rpc()


## Only a hero's own player can move him.
@rpc("call_local", "reliable")
func _line_up() -> void:
	for fighter: ArenaFighter in _heroes() + _monsters:
		fighter.go_to_start()
	_refresh("A new fight")


func _heroes() -> Array:
	return [_host] + _guests.get_heroes()


func _is_monster(node: Node) -> bool:
	return node is ArenaMonster


func _on_fighter_entered(node: Node) -> void:
	if is_node_ready() and node is ArenaHero:
		var title := node.name.capitalize()
		_refresh.call_deferred(title + " is here")
		node.tree_exited.connect(_on_guest_gone.bind(title), CONNECT_DEFERRED)


func _on_guest_gone(title: String) -> void:
	if is_inside_tree() and _lobby.is_online():
		_refresh(title + " has left")


func _on_lobby_changed(news: String) -> void:
	if not _lobby.is_online():
		for guest: ArenaHero in _guests.get_heroes():
			guest.queue_free()
		for monster: ArenaMonster in _monsters:
			monster.prey = _host
	_refresh(news)


func _refresh(news: String) -> void:
	if not is_inside_tree():
		return
	var modifiers: Array[CombatModifier] = []
	modifiers.resize(_guests.get_heroes().size())
	modifiers.fill(per_guest)
	for monster: ArenaMonster in _monsters:
		monster.stats.add_modifiers(&"guests", modifiers)
	for hero: ArenaHero in _heroes():
		hero.show_player(_lobby.is_online())
		if hero.is_multiplayer_authority():
			_show_bars_of(hero)
	(%Keys as Control).visible = not _lobby.is_online()
	(%CoopKeys as Control).visible = _lobby.is_online()
	changed.emit(news)


func _show_bars_of(hero: ArenaHero) -> void:
	($"../Hud/Screen/Health" as SplitHealthBar).stats = hero.stats
	($"../Hud/Screen/Shield" as CombatPoolBar).pool = hero.get_node("Shield")
	($"../Hud/Screen/Mana" as CombatPoolBar).pool = hero.get_node("Mana")
