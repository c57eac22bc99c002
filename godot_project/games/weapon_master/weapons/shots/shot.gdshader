shader_type canvas_item;
// Plays a shot's row of frames, and keeps it upright as it flies left.

uniform float frames = 4.0;
uniform float frames_per_second = 16.0;

void vertex() {
	VERTEX.x /= frames;
	UV.x = (UV.x + mod(floor(TIME * frames_per_second), frames)) / frames;
	if (MODEL_MATRIX[0].x < 0.0) {
		VERTEX.y = -VERTEX.y;
	}
}
