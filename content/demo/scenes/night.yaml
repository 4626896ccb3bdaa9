# The clerk, the courier and the umbrella.
street:
  - card: 'Lost Property'
  - layout: page
  - Everything this city drops ends up at Terminus Nine. The trams come in at night with their seats full of gloves, and somebody has to count them.
  - The rule is simple. A thing waits ninety days for its owner. On the ninety-first, at six in the morning, it goes down to the furnace.
  - 'It is ten past two. The noodle bar is putting up its stools, and over the wet street one sign is still lit. It says [neon #35D6FF]LOST PROPERTY[/neon], and you are the one who keeps it on.'
  - layout: box
  - goto: counter

counter:
  - background: images/office.svg
    with: fade
  - {ambience: sound/rain.ogg, volume: 0.4}
  - sound: sound/chime.ogg
  - nine: '[enter decode]Night shift, log in.[/enter] I know who you are. The form does not.'
  - ask: name
    prompt: Sign the night book
  - nine: Good evening, {name}. [if nights > 0]I have the oddest feeling that we have done this before. [/if]Tonight we have forty gloves, one trombone and a set of teeth.
    face: happy
  - set: nights += 1
  - Nine is the station. It calls the trams, works the doors and remembers everything, and it has nobody to talk to but you.
  - sound: sound/bell.ogg
  - wait: 0.6
  - {show: iva, face: worried, at: center, with: dissolve}
  - iva: 'You have my umbrella. The #FFC857FFyellow# one. %Please% tell me you did *not* burn it.'
  - nine: Item 4,417. Found on the number six, under a seat. It has been here for **ninety** days.
    face: calm
  - iva: Then I am in time.[face calm] I only found out tonight. I have been going through his things, and there was a claim slip in the tea tin, of all places.
  - {show: iva, at: far_left, time: 0.5}
  - goto: questions

questions:
  - choice:
      - text: Whose things?
        id: whose
        once: true
        then:
          - iva: My father's. He drove the number six for thirty-one years, and then one morning in autumn he didn't.
            face: sad
          - iva: We had not spoken since spring. It was about nothing.[pause 0.6] It was about a job I took.
          - set: trust += 1
          - goto: questions
      - text: Can you describe it?
        once: true
        then:
          - iva: Yellow. Eight ribs, and one of them is a knitting needle. The handle comes off if you are not careful.
            face: calm
          - nine: '[wave]It is a very good knitting needle.[/wave]'
            face: happy
          - set: knows_handle = true
          - goto: questions
      - text: There is a form for this.
        once: true
        then:
          - iva: A *form*. At two in the morning.[pause 0.4] %Fine.% Give me the pen.
            face: angry
          - She fills it in so hard that the next three forms are filled in too.
          - set: has_form = true
          - goto: questions
      - text: I will fetch it.
  - nine: '[if visits("questions") > 1]That took [plural visits("questions") - 1][case one]one question[else]{visits("questions") - 1} questions[/plural]. [/if]Aisle forty. I will put the lights on.'
    face: calm
  - goto: stacks

# What the umbrella holds.
stacks:
  - background: images/stacks.svg
    with: wipe
    time: 0.8
  - {ambience: none, fade: 2}
  - The stacks run back further than the building does. There are keys here to doors that were pulled down before you were born.
  - {camera: zoom, to: 1.35, at: [640, 320], time: 1.6}
  - You pass the hats, the violins, and the long, sad shelf of spectacles. [ghost]All of them watch you go by.[/ghost]
  - {show: images/umbrella.svg, at: middle, scale: 0.8, with: dissolve}
  - And there it hangs, open, as if it were still expecting rain.
  - nine: '{name}, I should tell you something. That umbrella was not dropped. I saw it on the tram''s camera. He [i]put[/i] it under the seat, and he patted it.'
    face: sad
  - nine: Then he came to this counter on the day shift, reported it lost, and asked for the slip to be made out to his daughter.
  - {show: images/umbrella.svg, at: [300, 400], scale: 0.6, time: 0.4}
  - choice:
      - text: Twist the handle
        if: knows_handle
        then:
          - 'It comes off in your hand. Something is rolled up inside: a tram ticket, written on. You read the first two words, and roll it up again.'
          - set: saw_ticket = true
      - text: Shake it
        then:
          - Something very light [bounce]ticks about[/bounce] inside the handle.
      - text: It is none of your business
        then:
          - set: trust += 1
          - You fold it, and do up the little strap.
  - {hide: images/umbrella.svg, with: dissolve, time: 0.3}
  - {music: sound/audit.ogg, fade: 2}
  - {camera: flash, color: '#FF3B4F90'}
  - nine: '[glitch]Front door.[/glitch] Somebody has opened it with a *master key*.'
    face: alarm
  - goto: audit

audit:
  - background: images/office.svg
    with: slide
  - {show: iva, face: worried, at: center, time: 0.25}
  - {show: iva, at: far_left, time: 0.5}
  - {show: hale, face: calm, at: far_right, with: slide, time: 0.7}
  - layout: bubble
  - hale: Hale. Transit Audit. I am here for item 4,417.
  - iva: It is an [i]umbrella[/i].
    face: angry
  - hale: '[speed 0.7]It is an article left aboard by a member of staff, and under section twelve all such articles remain the property of the Authority until such time as[/speed]'
    face: stern
    interrupt:
      - text: Oh, put a sock in it.
        id: rude
        then:
          - {show: hale, face: startled}
          - camera: shake
          - hale: I *beg* your pardon?
          - iva: '[bounce]Ha![/bounce]'
            face: smile
          - set: trust += 1
          - hale: In twenty-six years, nobody has stopped me before the end of section twelve.
            face: stern
          - goto: decision
  - hale: …as they are released.[pause 0.8] Thank you. Most people do not let me finish.
    face: tired
  - hale: I was his conductor, you know. Before they did away with conductors. Nine years on the number six.
  - iva: You are [i]Whistling[/i] Hale?
    face: worried
  - hale: I gave it up.
    face: calm
  - set: heard_hale = true
  - goto: decision

decision:
  - hale: Every driver hands in his last ticket. His was never found. Until it is, I cannot close his file, and it sits on my desk and looks at me.
    face: calm
  - iva: And if it is in there?
    face: worried
  - hale: Then it is evidence. It is stamped, boxed, and kept for seventy years.
    face: stern
  - layout: box
  - They both hold out a hand. The umbrella weighs nothing at all, and your arm is getting tired.
  - choice:
      - text: Give it to Iva
        goto: returned
      - text: Ask him to read it with her
        if: heard_hale and (saw_ticket or has_form)
        goto: last_stop
      - text: Hand it to the inspector
        id: obey
        goto: filed
    timeout: 12
    default: obey
