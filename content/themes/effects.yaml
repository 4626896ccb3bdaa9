# Every built-in effect, in the form that a story's theme uses for its own. See docs/effects.md.
effects:
  shake:
    parameters:
      reach: {default: 2, min: 0, max: 40}
      speed: {default: 1, min: 0, max: 10}
      overlap: {default: 0, min: 0, max: 40}
    # Neighbours share the gap between them, so letters never collide.
    x: min(reach, floor(gap / 2) + overlap) * min(age * 12, 1) * noise(time * speed * 22, key)
    y: reach * min(age * 12, 1) * noise(time * speed * 22 + 0.5, -key - 1)
    still: '[i]'
  neon:
    parameters:
      color: '#FF2E9F'
      hum: {default: 0.14, min: 0, max: 1}
      strike: {default: 0.8, min: 0, max: 5}
      backing: {default: 0.9, min: 0, max: 1}
    # While it strikes, the tube catches and drops out on alternate readings.
    color: 'blend(color, #FFFFFF, when(age < strike and scatter(time * 5 + 0.5, floor(index / 3)) < 0.1, 0.1, 0.82))'
    glow_color: color
    glow: when(age < strike and scatter(time * 5 + 0.5, floor(index / 3)) < 0.1, 0.15, 1 - hum * (1 + noise(time * 2.3, 7)) / 2)
    backing: backing
  glow:
    parameters:
      strength: {default: 0.6, min: 0, max: 1}
    glow: strength
  wave:
    parameters:
      height: {default: 4, min: 0, max: 100}
      speed: {default: 1, min: 0, max: 10}
      length: {default: 10, min: 1, max: 200}
    y: height * sin(2 * pi * (time * speed - index / length))
  bounce:
    parameters:
      height: {default: 9, min: 0, max: 100}
      speed: {default: 1, min: 0, max: 10}
    y: -height * max(0, sin(2 * pi * (time * speed - index / 12)))
  swing:
    parameters:
      angle: {default: 14, min: 0, max: 180}
      speed: {default: 1, min: 0, max: 10}
    angle: angle * sin(2 * pi * (time * speed * 0.8 - index / 14))
  spin:
    parameters:
      speed: {default: 1, min: -10, max: 10}
    angle: 360 * ease(fract(time * speed * 0.45 - index / 24) * 2.2)
  pulse:
    parameters:
      amount: {default: 0.14, min: 0, max: 1}
      speed: {default: 1, min: 0, max: 2.5}
    scale: 1 + amount * sin(2 * pi * (time * speed - index / 16))
    still: '[b]'
  heartbeat:
    parameters:
      amount: {default: 0.2, min: 0, max: 1}
      speed: {default: 1, min: 0, max: 1.4}
    scale: 1 + amount * (pow(max(0, sin(2 * pi * time * speed)), 14) + 0.6 * pow(max(0, sin(2 * pi * time * speed - 1.5)), 14))
    still: '[b]'
  float:
    parameters:
      reach: {default: 4, min: 0, max: 100}
      speed: {default: 1, min: 0, max: 10}
    x: reach * 0.4 * noise(time * speed * 0.9, key)
    y: reach * noise(time * speed * 1.1, -key - 1)
  sway:
    parameters:
      reach: {default: 4, min: 0, max: 100}
      speed: {default: 1, min: 0, max: 10}
    x: reach * sin(2 * pi * (time * speed * 0.5 - index / 30))
    y: reach * 0.6 * sin(2 * pi * (time * speed * 0.35 - index / 11))
    angle: reach * 1.6 * sin(2 * pi * (time * speed * 0.5 - index / 30) + 1)
  orbit:
    parameters:
      radius: {default: 3, min: 0, max: 100}
      speed: {default: 1, min: -10, max: 10}
    x: radius * cos(2 * pi * (time * speed - index / 9))
    y: radius * sin(2 * pi * (time * speed - index / 9))
  rainbow:
    parameters:
      speed: {default: 1, min: -4, max: 4}
      length: {default: 14, min: 1, max: 200}
      saturation: {default: 0.62, min: 0, max: 1}
    color: hsv(index / length - time * speed * 0.3, saturation, 1)
  gradient:
    parameters:
      from: '#4FD8FF'
      to: '#FF4FB8'
    color: blend(from, to, index / max(count - 1, 1))
  shimmer:
    parameters:
      color: '#FFD86B'
      speed: {default: 1, min: 0, max: 4}
    color: 'blend(color, #FFFFFF, 1 - abs(index + 4 - fract(time * speed * 0.4) * (count + 12)) / 4)'
    glow_color: color
    glow: 0.7 - abs(index + 4 - fract(time * speed * 0.4) * (count + 12)) / 6
  glitch:
    parameters:
      amount: {default: 0.25, min: 0, max: 1}
      reach: {default: 4, min: 0, max: 40}
      speed: {default: 1, min: 0, max: 4}
    x: when(scatter(time * speed * 6, key) > 1 - amount, reach * scatter(time * speed * 18, key + 1), 0)
    y: when(scatter(time * speed * 6, key) > 1 - amount, reach * 0.5 * scatter(time * speed * 18, key + 2), 0)
    split: when(scatter(time * speed * 6, key) > 1 - 2 * amount, reach * 0.6, reach * 0.25)
    scramble: when(scatter(time * speed * 6, key) > 1 - amount / 4, key + time * speed * 6, 0)
    still: '[shadow #FF285A -2 0]'
  flicker:
    parameters:
      depth: {default: 0.75, min: 0, max: 1}
      amount: {default: 0.3, min: 0, max: 1}
    opacity: when(scatter(time * 5 + 0.5, key) > 1 - 2 * amount, 1 - depth, 1)
  ghost:
    parameters:
      depth: {default: 0.65, min: 0, max: 1}
      speed: {default: 1, min: 0, max: 4}
    y: 2 * sin(2 * pi * (time * speed * 0.4 - index / 18))
    opacity: 1 - depth * (1 + sin(2 * pi * (time * speed * 0.4 - index / 18))) / 2

entrances:
  rise:
    parameters:
      duration: 0.25
      distance: {default: 15, min: -400, max: 400}
    y: distance * (1 - ease(progress))
    opacity: ease(progress)
  slam:
    parameters:
      duration: 0.05
      distance: {default: 15, min: -400, max: 400}
      from: {default: 2, min: 0, max: 8}
    # It gathers speed all the way, and stops dead.
    y: distance * (1 - progress * progress)
    scale: mix(from, 1, progress * progress)
    opacity: mix(0.4, 1, progress)
  fade:
    parameters: {duration: 0.4}
    opacity: progress
  drop:
    parameters:
      duration: 0.45
      distance: {default: 36, min: -400, max: 400}
    y: -distance * abs(cos(1.5 * pi * progress)) * (1 - progress)
    opacity: progress * 3
  pop:
    parameters: {duration: 0.28}
    scale: ease(progress) + 0.45 * sin(pi * progress)
    opacity: progress * 2
  decode:
    parameters:
      duration: 0.5
      color: '#4FFFB0'
    scramble: 1 + key + floor(progress * duration * 20) * 7
    color: blend(color, ink, progress)
  instant:
    parameters: {duration: 0}

exits:
  fade:
    parameters: {duration: 0.3}
    opacity: 1 - progress
  fall:
    parameters:
      duration: 0.6
      distance: {default: 140, min: -2000, max: 2000}
    y: distance * pow(max(0, progress * 1.3 - 0.15 * (1 + scatter(0, key))), 2)
    angle: 70 * scatter(1, key) * progress * progress
    opacity: 1 - progress * progress
  shatter:
    parameters:
      duration: 0.6
      force: {default: 70, min: 0, max: 1000}
    shards: 2
    x: force * scatter(0, key) * ease(progress)
    y: force * (0.7 * scatter(1, key) * ease(progress) + 1.3 * progress * progress)
    angle: 260 * scatter(2, key) * progress
    opacity: 1 - progress * progress
