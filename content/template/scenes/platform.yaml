# yaml-language-server: $schema=../.katari/scenes.json

platform:
  - background: images/platform.svg
  # A step with no speaker is narration.
  - The last train is already lit.
  - show: mara
    at: left
    with: dissolve
  # Asterisks slam a word in, and percent signs make it shake.
  - mara: You *came*. I was %so sure% you wouldn't.
  # A line that starts with a sign needs quotes. `katari check --fix` adds them.
  - mara: '[wave]I have a spare ticket.[/wave]'
  - choice:
      - text: Take it
        then:
          - set: has_ticket = true
      - text: Keep your hands in your pockets
        then:
          - mara: Suit yourself.
            face: cross
  - goto: doors

doors:
  - if: has_ticket
    then:
      - The doors close behind you both.
      - end: Aboard
    else:
      - hide: mara
        with: slide
      - The train takes its lights with it.
      - end: Left Behind
