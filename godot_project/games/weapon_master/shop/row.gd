extends PanelContainer
## One unlock in the shop. Its pips are copies of the first.

const Unlocks := preload("../unlocks.gd")

@export var buy_sound: AudioStream
@export var owned_pip: Texture2D
@export var empty_pip: Texture2D

var _unlock: Unlocks.Unlock
var _unlocks: Unlocks

@onready var buy_button: Button = %Buy


func present(unlock: Unlocks.Unlock, unlocks: Unlocks) -> void:
	_unlock = unlock
	_unlocks = unlocks
	(%Picture as TextureRect).texture = unlock.icon
	(%Title as Label).text = unlock.title
	(%Description as Label).text = unlock.description
	for extra: int in unlock.prices.size() - 1:
		%Pips.add_child(%Pips.get_child(0).duplicate())
	unlocks.settings_changed.connect(_refresh)
	_refresh()


func _refresh() -> void:
	var copies := _unlocks.copies_of(_unlock)
	for pip: TextureRect in %Pips.get_children():
		pip.texture = owned_pip if pip.get_index() < copies else empty_pip
	var is_sold_out := _unlocks.is_sold_out(_unlock)
	buy_button.text = tr("Owned") if is_sold_out else tr("Buy: %d") % _unlocks.price_of(_unlock)
	buy_button.disabled = not _unlocks.can_buy(_unlock)
	(%TakeBack as Button).disabled = copies == 0


func _buy() -> void:
	if _unlocks.buy(_unlock):
		Sound.play(buy_sound)
		Feel.flash(%Picture)


func _take_back() -> void:
	_unlocks.take_back(_unlock)
