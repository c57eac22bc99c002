extends CanvasLayer
## Between rounds: who is next, and the shells for sale.

## Something was bought, or put back.
signal bought
signal closed

const Card := preload("shop_card.gd")
const Speech := preload("speech.gd")

@export var ladder: ArtilleryLadder
@export var card_scene: PackedScene
@export var buy_sound: AudioStream
@export var put_back_sound: AudioStream
@export var refuse_sound: AudioStream


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and is_node_ready() and visible and ladder:
		_show_rival(ladder.get_rival())
		_show_purse()


func open() -> void:
	for old: Node in %Cards.get_children():
		old.free()
	for shell: ArtilleryShell in ladder.duel.shells:
		if shell and shell.price > 0 and shell.ammo > 0:
			var card: Card = card_scene.instantiate()
			card.name = shell.display_name.to_pascal_case() if shell.display_name else "Shell"
			card.shell = shell
			card.chosen.connect(_buy.bind(shell))
			%Cards.add_child(card, true)
	_show_rival(ladder.get_rival())
	_show_purse()
	show()
	Arcade.focus(%Go)
	Arcade.guard(%Columns)


func _show_rival(rival: ArtilleryRival) -> void:
	var rung := [ladder.rivals_beaten + 1, ladder.rivals.size()]
	var rounds := [ladder.duel.get_wins(0), ladder.duel.get_wins(1)]
	var facts := PackedStringArray([tr("Rival %d of %d") % rung])
	if ladder.is_mid_match:
		facts.append(tr("Rounds %d - %d") % rounds)
	else:
		facts.append(_describe_length(rival))
	facts.append(tr("Spare tanks: %d") % ladder.spares)
	(%Face as TextureRect).texture = Speech.portrait_of(rival, Speech.Mood.CALM)
	(%Name as Label).text = rival.display_name
	(%Habit as Label).text = rival.description
	(%Facts as Label).text = "\n".join(facts)
	_name_next_step(%Go, rounds[1] > rounds[0])


func _describe_length(rival: ArtilleryRival) -> String:
	var needed := rival.rounds_to_win if rival.rounds_to_win > 0 else ladder.duel.rounds_to_win
	return (
		tr("One round") if needed == 1 else tr_n("Win %d round", "Win %d rounds", needed) % needed
	)


func _name_next_step(button: Button, is_behind: bool) -> void:
	if ladder.is_mid_match:
		button.text = "Next round"
	elif is_behind:
		button.text = "Rematch"
	else:
		button.text = "Next rival"


func _show_purse() -> void:
	(%Coins as Label).text = str(ladder.coins)
	(%Earned as Label).text = tr("That round earned %d.") % ladder.earned
	(%Earned as Label).visible = ladder.spent == 0
	(%PutBack as Button).visible = ladder.spent > 0
	for card: Card in %Cards.get_children():
		card.show_offer(ladder)


func _buy(shell: ArtilleryShell) -> void:
	if not ladder.buy(shell):
		Sound.play(refuse_sound)
		Feel.flash(%Coins)
		return
	Sound.play(buy_sound)
	_show_purse()
	bought.emit()


func _put_back() -> void:
	ladder.put_back()
	Sound.play(put_back_sound)
	Arcade.focus(%Cards.get_child(0).get_node(^"Buy"))
	_show_purse()
	bought.emit()


func _close() -> void:
	hide()
	closed.emit()
