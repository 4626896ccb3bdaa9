# format-1-bad-caller.save was made in this story, from a save made while `pier` still called `cabin`.
id: g
scenes:
  pier:
    - The ferry is in.
    - We board.
  cabin:
    - It is dark.
    - It is warm.
