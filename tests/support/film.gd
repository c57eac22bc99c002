extends Node
## With a display and $ARCADE_SHOTS naming a folder, saves a film strip of its own lifetime there.

const COLUMNS := 4
const FRAME := Vector2i(400, 224)

var _title: String
var _length: int
var _every: int
var _frames := 0
var _pictures = []


func _init(title, length = 8, every = 10):
	_title = title
	_length = length
	_every = every
	process_mode = PROCESS_MODE_ALWAYS


func _ready():
	set_process(OS.has_environment("ARCADE_SHOTS") and DisplayServer.get_name() != "headless")
	# Only the frames that are kept get drawn.
	RenderingServer.render_loop_enabled = not is_processing()


func _process(_delta):
	_frames += 1
	if _frames % _every == 0:
		RenderingServer.force_draw()
		var picture = get_viewport().get_texture().get_image()
		picture.resize(FRAME.x, FRAME.y)
		_pictures.append(picture)


func _exit_tree():
	RenderingServer.render_loop_enabled = true
	if _pictures.is_empty():
		return
	var size = FRAME * Vector2i(COLUMNS, ceili(float(_length) / COLUMNS))
	var strip = Image.create_empty(size.x, size.y, false, _pictures[0].get_format())
	for place in _length:
		var picture = _pictures[(_pictures.size() - 1) * place / (_length - 1)]
		var corner = FRAME * Vector2i(place % COLUMNS, place / COLUMNS)
		strip.blit_rect(picture, Rect2i(Vector2i.ZERO, FRAME), corner)
	strip.save_png(OS.get_environment("ARCADE_SHOTS").path_join("film_%s.png" % _title))
