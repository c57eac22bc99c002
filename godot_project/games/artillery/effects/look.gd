extends Resource
## How one kind of shell is shown in flight and as it bursts.

## The id of that [ArtilleryShell].
@export var shell_id: StringName
## A [CPUParticles2D] that follows it.
@export var trail: PackedScene
@export var burst: PackedScene
## Heard with the gun.
@export var launch_sound: AudioStream
@export_range(0, 30, 0.5, "suffix:px") var shake := 5.0
## How long time stands still at each burst.
@export_range(0, 20, 1, "suffix:frames") var pause_frames := 0
## How close the camera comes to its last burst. At 1 the camera stays where it is.
@export_range(1, 3, 0.05, "suffix:x") var zoom := 1.0
