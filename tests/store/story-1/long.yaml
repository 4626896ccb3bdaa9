# format-1-long.save was made from this, on lap 640, by when its first moments had been dropped.
id: g
variables: {laps: 0, side: south}
scenes:
  gate:
    - choice:
        - {text: Go north, once: true, then: [set: side = "north", weather: snow, call: track], goto: gate}
        - text: Pack up
          then:
            - {end: Home by north, if: side == "north"}
  track:
    - The flag comes round.
    - set: laps += 1
    - Lap {laps}.
    - {goto: track, if: laps < 650}
