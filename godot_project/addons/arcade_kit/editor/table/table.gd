@tool
extends RefCounted
## The project's creatures and attacks as they are at one moment, and how they fare.

const KitAttacks := preload("attacks.gd")
const KitCreatures := preload("creatures.gd")
const KitLibrary := preload("../library.gd")
const KitNumber := preload("number.gd")
const KitRelevance := preload("relevance.gd")
const KitRow := preload("row.gd")
const KitSurvey := preload("../project/survey.gd")

var creatures: Array[KitRow]
var attacks: Array[KitRow]
## The seconds between hits that have no pace of their own.
var pace := 1.0:
	set(value):
		if value != pace:
			_results.clear()
		pace = value

var _survey: KitSurvey
var _results: Dictionary[Array, Dictionary] = {}


func _init() -> void:
	_survey = KitSurvey.new("res://", KitRelevance.is_relevant)
	attacks = KitAttacks.new(_survey).find()
	creatures = KitCreatures.new(_survey).find(damage_types_of(attacks))


static func damage_types_of(rows: Array[KitRow]) -> Array[StringName]:
	var types: Dictionary[StringName, bool] = {}
	for row: KitRow in rows:
		for type: StringName in row.damage_types:
			types[type] = true
	return types.keys()


## The texts for the hits and the seconds. If he lives, the first says why, and the second is empty.
func result(attack: KitRow, creature: KitRow) -> Array[String]:
	if [attack, creature] not in _results:
		_results[[attack, creature]] = KitLibrary.time_to_kill(attack.parts, creature.parts, pace)
	var kill := _results[[attack, creature]]
	if "survival" in kill:
		return [kill.survival, ""]
	var hits: String = ("%.1f" if kill.is_mean else "%.0f") % kill.hits
	return [hits, String.num(kill.seconds, 2 if kill.seconds < 10.0 else 1).trim_suffix(".0")]


## Returns why it failed, or nothing.
func export_csv(path: String, of_creatures: Array[KitRow], of_attacks: Array[KitRow]) -> String:
	var rows := _for_library(of_creatures + of_attacks)
	for index: int in of_creatures.size():
		var with_name := func(attack: KitRow) -> Array:
			return [attack.name] + result(attack, of_creatures[index])
		rows[index].results = of_attacks.map(with_name)
	var file := FileAccess.open(path, FileAccess.WRITE)
	if file == null:
		return "Cannot write %s: %s." % [path, error_string(FileAccess.get_open_error())]
	return (
		"" if file.store_string(KitLibrary.write_sheet(rows)) else "Cannot write all of %s." % path
	)


## It has faults, or else ignored_columns and changes, which are the new values by Number.
func read_csv(path: String) -> Dictionary:
	var rows := creatures + attacks
	var reading := KitLibrary.read_sheet(path, _for_library(rows))
	if "faults" in reading:
		return reading
	var given: Dictionary[KitNumber, float] = {}
	var editable := rows.map(_editable)
	for entry: Array in reading.values:
		given[editable[entry[0]][entry[1]]] = entry[2]
	return {"changes": _changes(given), "ignored_columns": reading.ignored_columns}


## One that is as before is set too if it would else follow a scene that it inherits from.
func _changes(given: Dictionary[KitNumber, float]) -> Dictionary[KitNumber, float]:
	var homes: Dictionary[String, bool] = {}
	var changes: Dictionary[KitNumber, float] = {}
	var has_changed := func(home: String) -> bool: return home in homes
	var numbers := given.keys()
	numbers.sort_custom(
		func(one: KitNumber, other: KitNumber) -> bool:
			return one.origins.size() < other.origins.size()
	)
	for number: KitNumber in numbers:
		var differs := given[number] != number.value or number.origins.any(has_changed)
		if differs and number.home() not in homes:
			homes[number.home()] = true
			changes[number] = given[number]
	return changes


func _for_library(rows: Array[KitRow]) -> Array[Dictionary]:
	var described: Array[Dictionary] = []
	for row: KitRow in rows:
		var cells := _editable(row).map(
			func(number: KitNumber) -> Dictionary: return number.to_cell()
		)
		described.append({"name": row.name, "key": str(row.place), "cells": cells})
	return described


func _editable(row: KitRow) -> Array:
	return row.numbers.values().filter(func(number: KitNumber) -> bool: return number.is_editable)
