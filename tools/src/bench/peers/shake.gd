# The benchmark's scene `shake` in Godot 3, with a trace like Katari's.
extends SceneTree

var out = File.new()

func _initialize():
    var sky = Image.new()
    sky.load("res://sky.png")
    var backdrop = Sprite.new()
    backdrop.centered = false
    backdrop.texture = ImageTexture.new()
    backdrop.texture.create_from_image(sky, 0)
    var box = ColorRect.new()
    box.color = Color(0, 0, 0, 0.8)
    box.rect_position = Vector2(0, 500)
    box.rect_size = Vector2(1280, 220)
    var font = DynamicFont.new()
    font.font_data = load("res://font.ttf")
    font.size = 26
    var words = RichTextLabel.new()
    words.rect_position = Vector2(80, 520)
    words.rect_size = Vector2(1120, 190)
    words.add_font_override("normal_font", font)
    words.bbcode_enabled = true
    words.bbcode_text = "[shake rate=20 level=8]%s[/shake]" % OS.get_environment("TEXT")
    var next = Button.new()
    next.flat = true
    next.rect_size = Vector2(1280, 480)
    next.connect("pressed", self, "on_press")
    for node in [backdrop, box, words, next]:
        root.add_child(node)
    yield(VisualServer, "frame_post_draw")
    trace("")

func on_press():
    trace("Done.")

func trace(text):
    out.open(OS.get_environment("TRACE"), File.READ_WRITE)
    out.seek_end()
    out.store_line(to_json({"event": "line", "text": text, "time": OS.get_ticks_usec() / 1e6, "frame": Engine.get_frames_drawn()}))
    out.close()
