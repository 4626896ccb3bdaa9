title: Lost Property
id: katari-demo
language: en
icon: images/umbrella.svg

captions:
  sound/audit.ogg: Tense music
  sound/bell.ogg: The counter bell rings
  sound/chime.ogg: A terminal chimes
  sound/dawn.ogg: Gentle music
  sound/night.ogg: Slow music
  sound/rain.ogg: Rain

speakers:
  iva:
    name: Iva
    color: '#FFC857'
    pitch: 1.25
    body: images/iva/body.svg
    faces:
      calm: images/iva/calm.svg
      worried: images/iva/worried.svg
      angry: images/iva/angry.svg
      sad: images/iva/sad.svg
      smile: images/iva/smile.svg
  hale:
    name: Inspector Hale
    color: '#B9B4FF'
    pitch: 0.62
    pace: 0.9
    body: images/hale/body.svg
    faces:
      calm: images/hale/calm.svg
      stern: images/hale/stern.svg
      startled: images/hale/startled.svg
      tired: images/hale/tired.svg
      smile: images/hale/smile.svg
  nine:
    name: Nine
    color: '#4FD8FF'
    pitch: 1.7
    style: '[color #BDEFFF]'
    in_box: true
    body: images/nine/body.svg
    faces:
      calm: images/nine/calm.svg
      happy: images/nine/happy.svg
      sad: images/nine/sad.svg
      alarm: images/nine/alarm.svg

variables:
  name: Rin
  trust: 0
  knows_handle: false
  has_form: false
  saw_ticket: false
  heard_hale: false

lasting:
  nights: 0

scenes:
  opening:
    - background: images/street.svg
    - weather: rain
    - music: sound/night.ogg
    - ambience: sound/rain.ogg
    - Terminus Nine, in the rain.
    - goto: street
