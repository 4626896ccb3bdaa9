counter:
  - The last tram has gone, and one sign is still lit over the wet street. It says [neon color=#35D6FF]LOST PROPERTY[/neon].
  - background: images/office.svg
  - iva: 'You have my umbrella. The #FFC857FFyellow# one. %Please% tell me you did *not* throw it out.'
  - nine: Item 4,417. Held for {days} days. At **ninety**, it goes to the furnace.
  - choice:
      - text: Fetch it at once
        then:
          - set: kind = true
      - text: Ask her to fill in a form
        then:
          - iva: A *form*. At two in the morning. %Fine.%
  - background: images/stacks.svg
  - The stacks run back further than the building does. There are gloves here that have waited eleven years for the other hand, and keys to doors that were pulled down before you were born. You pass the hats, the violins and the long, sad shelf of spectacles, and there it hangs, still dripping after all this time.
  - background: images/office.svg
  - if: kind
    then:
      - iva: It was my father's. [wave]Thank you.[/wave]
    else:
      - iva: It was my father's. You can put *that* on your form.
  - background: images/roof.svg
  - By dawn the rain has stopped. She keeps it open anyway.
  - end: Returned
