# story.yaml after a patch, which format-2.save must be replayed into.
id: format-one
speakers: [Mara]
variables: {name: Nobody, tickets: 0, paid: false}
scenes:
  start:
    - ask: name
    - background: '#101828'
    - show: lamp.svg
      at: left
    - weather: rain
    - goto: booth
  booth:
    - The shutter goes up.
    - Mara: What will it be?
    - choice:
        - text: Buy two
          id: buy
          once: true
          then:
            - set: tickets += 2
            - set: paid = true
            - call: receipt
            - goto: booth
        - text: Leave
  receipt:
    - Mara: '{name}, you have {tickets} tickets.'
