class_name ArcadeMedal
extends Resource
## A medal, which is earned once its game has reported a feat that reaches the goal.

## The feat that Results reports.
const SCORE := "score"
## What it reports instead on Easy or with help. It counts as a score for every medal but gold.
const EASED_SCORE := "eased_score"

@export var title := ""
## How to earn it. A %d stands for its goal.
@export var description := ""
## The name under which the game reports it. Several medals may share one.
@export var feat := SCORE
@export_range(1, 1000, 1, "or_greater") var goal := 1
## For a goal that follows the game's content: the name of a count that the game gives to
## [code]Arcade.medals.set_count[/code]. [member goal] holds only until it has done so.
@export var counted_goal := ""
## 32 by 40 pixels.
@export var picture: Texture2D


func describe(with_goal: int) -> String:
	return tr(description) % with_goal if "%d" in description else tr(description)
