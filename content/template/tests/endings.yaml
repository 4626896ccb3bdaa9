# `katari test .` plays each of these, and says how much of the story they cover.

Taking the ticket leads aboard:
  - mara: I have a spare ticket.
  - pick: Take it
  - expect: has_ticket
  - end: Aboard

Refusing it leaves you behind:
  - pick: Keep your hands in your pockets
  - end: Left Behind
