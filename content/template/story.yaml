# yaml-language-server: $schema=.katari/story.json
# Play this with `katari play --watch .`, and each change shows as you save it.

title: Last Train
# Names the folder that holds players' saves. Keep it the same once the game is out.
id: last-train
language: en

speakers:
  mara:
    name: Mara
    color: '#FFDB4F'
    faces:
      calm: images/mara-calm.svg
      cross: images/mara-cross.svg

# Each variable keeps the type of its first value.
variables:
  has_ticket: false

# The scenes are in the folder scenes/. Add as many files there as you like.
start: platform
