A clerk who asks everything can keep them both happy:
  - answer: Sam
  - pick: Whose things?
  - pick: Can you describe it?
  - pick: There is a form for this.
  - pick: I will fetch it.
  - nine: That took 3 questions. Aisle forty. I will put the lights on.
  - pick: Twist the handle
  - pick: Ask him to read it with her
  - end: Last Stop

Trust is returned:
  - answer: Sam
  - pick: I will fetch it.
  - pick: It is none of your business
  - pick: Oh, put a sock in it.
  - choice: [Give it to Iva, Hand it to the inspector]
  - pick: Give it to Iva
  - expect: trust == 2
  - end: Returned

A stranger is only thanked:
  - answer: Sam
  - pick: I will fetch it.
  - pick: Shake it
  - pick: Give it to Iva
  - iva: Thank you for keeping it dry.
  - end: Returned

Hesitating files it, in Chinese too:
  - lang: zh
  - answer: 小林
  - pick: 我去取。
  - pick: 摇一摇
  - pick: 0
  - 他轻轻把伞接了过去，开了一张收据。收据写得无可挑剔。
  - end: On File
