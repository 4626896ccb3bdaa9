# Hard edges and a bitmap face, which is sharp at multiples of 16. It changes only what differs from neon-noir.yaml.
stage: {top: '#10183C', bottom: '#10183C', dim: '#8088A8', pixel_art: true}

text: {font: 'Unifont, monospace', size: 32, line_height: 1.375, spacing: 0, wide_spacing: 0, color: '#F8F8F0', style: '[enter instant][shadow #000000]', beat: 0.03}
emphasis: {color: '#FF5060', style: '[enter instant]', jolt: 4}

box:
  padding_y: 26
  panel: {top: '#182878', bottom: '#182878', edge: '#F8F8F0', edge_end: '#F8F8F0', edge_width: 4, corner: 0, glow: 0}
page:
  panel: {top: '#101848F0', bottom: '#101848F0', edge: '#F8F8F0', edge_end: '#F8F8F0', edge_width: 4, corner: 0, glow: 0}
bubble:
  size: 32
  width: 448
  panel: {top: '#182878', bottom: '#182878', edge: '#F8F8F0', edge_end: '#F8F8F0', edge_width: 4, corner: 0, glow: 0}

name:
  size: 32
  style: ''
  color: '#F8D848'
  text: '#101030'
  padding_x: 16
  padding_y: 0
  panel: {top: '#FFFFFF', bottom: '#FFFFFF', edge: '#909090', edge_end: '#909090', edge_width: 2, corner: 0, glow: 0}

prompt: {color: '#F8D848', size: 18, bob: 4, period: 0.8}

choices:
  size: 32
  padding_y: 6
  color: '#C8D0F0'
  focus_color: '#F8D848'
  accent: '#F8D848'
  panel: {top: '#182878', bottom: '#182878', edge: '#8090D0', edge_end: '#8090D0', edge_width: 4, corner: 0, glow: 0}
  focus_panel: {top: '#2840B0', bottom: '#2840B0', edge: '#F8D848', edge_end: '#F8D848', edge_width: 4, corner: 0, glow: 0}

interrupt:
  color: '#FFB0B8'
  panel: {top: '#580818', bottom: '#580818', edge: '#E83048', edge_end: '#E83048', edge_width: 4, corner: 0, glow: 0}
  focus_panel: {top: '#B01830', bottom: '#B01830', edge: '#F8F8F0', edge_end: '#F8F8F0', edge_width: 4, corner: 0, glow: 0}

card: {size: 64, color: '#F8F8F0', shade: '#080C28F0', style: '[shadow #2840B0 4 4]'}
controls: {size: 16, color: '#B8C0E8', active_color: '#F8D848'}

sounds:
  blip: {pitch: 620, end_pitch: 620, length: 0.04, brightness: 1.1, noise: 0, volume: 0.06, vary: 0}
  emphasis: {pitch: 220, end_pitch: 55, length: 0.18, brightness: 1.2, noise: 0.8, volume: 0.4}
  advance: {pitch: 660, end_pitch: 990, length: 0.08, brightness: 1, volume: 0.08}
