# The story that format-1.save and format-2.save were made from.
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
    - goto: counter
  counter:
    - Mara: What will it be?
    - choice:
        - text: Buy two
          id: buy
          once: true
          then:
            - set: tickets += 2
            - set: paid = true
            - call: receipt
            - goto: counter
        - text: Leave
  receipt:
    - Mara: '{name}, you have {tickets} tickets.'
