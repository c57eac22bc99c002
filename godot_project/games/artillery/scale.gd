extends RefCounted
## From a match's field, 1920 wide, to this game's scenes, 800 wide.

const FACTOR := 800.0 / 1920.0
const TO_SCENE := Transform2D(Vector2(FACTOR, 0.0), Vector2(0.0, FACTOR), Vector2.ZERO)
