extends Node
## The editor loads this on a thread, to read its help.

const SWORD = preload("sword.tres")
const BAR = preload("res://addons/arcade_kit/hud/player_stamina_bar.tscn")
