returned:
  - 'You put it in her hand. [if has_form]Then you lay her form on the counter, all four copies.[else]Then you write CLAIMED in the book, and blot it.[/if]'
  - hale: That will go in my report, {name}.
    face: stern
  - nine: '[glitch]I regret that the cameras were not working.[/glitch]'
    face: happy
  - {hide: hale, with: slide, time: 0.7}
  - {music: sound/dawn.ogg, fade: 3}
  - iva: Is there somewhere with more air?
    face: sad
  - call: ticket
  - {show: iva, face: sad, at: center, with: dissolve}
  - iva: He could have just [i]rung[/i] me. He had to go and lose an umbrella at me.
  - if: trust > 1
    then:
      - iva: I ride past here every night at two.[face smile] I might start losing things.
    else:
      - iva: Thank you for keeping it dry.
        face: calm
  - The rain stopped an hour ago. She puts it up anyway, and walks to the first tram under [shimmer]her own small sun[/shimmer].
  - end: Returned

last_stop:
  - '[if saw_ticket]You tell him that you have seen the first two words, and that one of them is his name.[else]You show him her form. Under section thirteen, a claimed article is inspected in the presence of its owner.[/if]'
  - {show: hale, face: startled}
  - wait: 0.8
  - {music: sound/dawn.ogg, fade: 3}
  - hale: The light in here is not adequate for an inspection. Is there a roof?
    face: tired
  - call: ticket
  - {show: iva, face: sad, at: far_left, with: dissolve, time: 0.3}
  - {show: hale, face: tired, at: far_right, with: dissolve, time: 0.3}
  - layout: bubble
  - hale: This ticket has been written on. That makes it void. I cannot possibly accept it.
  - iva: Then what about his file?
    face: worried
  - hale: It will have to stay open. On my desk.[face smile] Where I can see it.
  - iva: '[wave]Thank you.[/wave]'
    face: smile
  - layout: box
  - They go down the stairs together. Somewhere around the second landing, somebody starts to [float]whistle[/float].
  - end: Last Stop

ticket:
  - background: images/roof.svg
    with: fade
    time: 1.6
  - By the time the stairs run out, the sky is the colour of weak tea. She twists the handle, and it comes off.
  - {show: images/ticket.svg, at: full, with: dissolve, time: 0.9}
  - '[i][speed 0.6]Iva, Hale: I am no good on the telephone. It was a good job, and I should have said so. You ride in all weathers, so you had better have this.[/speed][/i]'
  - '[exit fade][i][speed 0.6]Mind the knitting needle.[/speed][/i][/exit]'
  - {hide: images/ticket.svg, with: dissolve, time: 0.9}

filed:
  - He takes it from you gently, and writes out a receipt. It is a very correct receipt.
  - {music: none, fade: 3}
  - iva: Seventy years.[pause 0.6] [exit fall]%I will be ninety-four.%[/exit]
    face: sad
  - {hide: iva, with: slide, time: 0.6}
  - hale: You did the right thing.[face tired] I have always found that it feels like this.
  - background: images/street.svg
    with: fade
    time: 1.4
  - {weather: snow, strength: 1.3}
  - {music: sound/night.ogg, fade: 3, volume: 0.7}
  - Towards five, the rain turns to snow. You watch a yellow coat go down the street with nothing over it.
  - nine: I have entered a new item, {name}. Number 4,418. [flicker]I could not think what to call it.[/flicker]
    face: sad
  - end: On File
