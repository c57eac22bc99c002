shader_type canvas_item;
// Draws one art pixel of colour around a sprite.

uniform vec4 outline : source_color = vec4(1.0, 0.733, 0.239, 1.0);

varying float opacity;

void vertex() {
	opacity = COLOR.a;
}

void fragment() {
	vec2 across = vec2(TEXTURE_PIXEL_SIZE.x * 2.0, 0.0);
	vec2 down = vec2(0.0, TEXTURE_PIXEL_SIZE.y * 2.0);
	float beside = max(texture(TEXTURE, UV + across).a, texture(TEXTURE, UV - across).a);
	// Not from above, where the feet of another frame may stand.
	float below = texture(TEXTURE, UV + down).a;
	if (texture(TEXTURE, UV).a < 0.5) {
		COLOR = vec4(outline.rgb, max(beside, below) * opacity);
	}
}
