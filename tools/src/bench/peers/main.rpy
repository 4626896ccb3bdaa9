# The frame of the benchmark's story in Ren'Py, with a trace like Katari's.
define config.screen_width = 1280
define config.screen_height = 720
define config.performance_test = False
define config.skip_indicator = False
define config.fast_skipping = True
define config.autoreload = False
define config.quit_action = Quit(confirm=False)
define mara = Character("Mara", ctc="prompt")
image sky = "sky.png"
image prompt:
    Solid("#fff", xysize=(14, 14))
    block:
        alpha 1
        0.5
        alpha 0
        0.5
        repeat

init python:
    import json, os, random, textwrap, time
    config.developer = bool(os.environ.get("DEVELOPER"))
    style.default.font = "font.ttf"
    style.default.size = 26

    def trace(event, **more):
        with open(os.environ["TRACE"], "a") as out:
            out.write(json.dumps(dict(more, event=event, time=time.monotonic(), frame=config.frames)) + "\n")

    def traced(draw, last={}):
        def draw_and_trace(*arguments):
            draw(*arguments)
            shown = renpy.get_screen("choice") or renpy.get_screen("say")
            what = shown and shown.scope.get("what", "")
            if shown and last.get("what") != what:
                last["what"] = what
                trace("line" if what else "choice", text=what)
        return draw_and_trace

    interface = renpy.display.core.Interface
    interface.draw_screen = traced(renpy.session.setdefault("draw", interface.draw_screen))

    def leap():
        trace("mode")
        renpy.run(Skip(fast=True))

    def reload():
        trace("reload")
        renpy.reload_script()

    # Ren'Py has no tag that moves single letters, so each is a displayable of its own.
    class Jitter(renpy.Displayable):
        def __init__(self, letter):
            super().__init__()
            self.letter = Text(letter)

        def render(self, *arguments):
            letter = renpy.render(self.letter, *arguments)
            moved = renpy.Render(letter.width, letter.height)
            moved.subpixel_blit(letter, (random.random() * 4 - 2, random.random() * 4 - 2))
            renpy.redraw(self, 0)
            return moved

    def jitter_tag(name, argument, contents):
        tokens = []
        for row in textwrap.wrap(shaking, 80):
            tokens += [(renpy.TEXT_TEXT, " ") if each == " " else (renpy.TEXT_DISPLAYABLE, Jitter(each)) for each in row]
            tokens.append((renpy.TEXT_PARAGRAPH, ""))
        return tokens

    config.custom_text_tags["jitter"] = jitter_tag

screen say(who, what):
    key ">" action leap
    key "R" action reload
    window id "window":
        background "#000c" xfill True ysize 220 yalign 1.0 padding (80, 8)
        has vbox
        text who id "who"
        text what id "what"

screen choice(items):
    vbox:
        for item in items:
            textbutton item.caption action item.action

label main_menu:
    return

label start:
    $ preferences.skip_unseen = True
    scene sky
    if os.environ["SCENE"] == "shake":
        mara "{jitter}.{/jitter}"
        mara "Done."
    elif os.environ["SCENE"] == "still":
        mara "[still]"
    jump scene_0

label finish:
    menu:
        "Stay":
            return
        "Go":
            return
