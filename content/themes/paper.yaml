# Ink on a light page. It changes only what differs from neon-noir.yaml.
stage: {top: '#EFE7D6', bottom: '#D9CBB0', dim: '#B4AEA6'}

text: {font: 'Noto Serif, serif', size: 29, spacing: 0, color: '#2B2520', style: '[enter fade duration=0.3]'}
emphasis: {color: '#B3121F', style: '[b][enter slam from=1.5]', jolt: 1.5}

box:
  panel: {top: '#FCF8EEF8', bottom: '#F3EAD6F8', edge: '#6B5537', edge_end: '#6B5537', edge_width: 1.25, corner: 3, glow: 12}
page:
  panel: {top: '#FCF8EEF6', bottom: '#F3EAD6F6', edge: '#6B5537', edge_end: '#6B5537', edge_width: 1.25, corner: 3, glow: 12}
bubble:
  panel: {top: '#FFFDF6', bottom: '#F8F1E0', edge: '#2B2520', edge_end: '#2B2520', edge_width: 2, corner: 22, glow: 6}

name:
  color: '#8A3B2A'
  text: '#FCF8EE'
  panel: {top: '#FFFFFF', bottom: '#F0F0F0', edge: '#B0B0B0', edge_end: '#B0B0B0', corner: 2, glow: 0}

prompt: {color: '#8A3B2A', size: 14, bob: 3, period: 1.6}

choices:
  color: '#4A4036'
  focus_color: '#1C1712'
  accent: '#8A3B2A'
  panel: {top: '#FAF4E6F6', bottom: '#F1E7D2F6', edge: '#6B553790', edge_end: '#6B553790', corner: 3, glow: 6}
  focus_panel: {top: '#FFFFFA', bottom: '#FFF3D6', edge: '#8A3B2A', edge_end: '#8A3B2A', edge_width: 2, corner: 3, glow: 10}

interrupt:
  color: '#A5101C'
  accent: '#D8323E'
  panel: {top: '#FCEDE6F6', bottom: '#F8DFD6F6', edge: '#B3121F', edge_end: '#B3121F', corner: 3, glow: 6}
  focus_panel: {top: '#B3121F', bottom: '#930E19', edge: '#6E0A12', edge_end: '#6E0A12', corner: 3, glow: 10}

card: {color: '#2B2520', shade: '#F6EFDFEA', style: '[i]'}
controls: {color: '#5E5140', active_color: '#A8341C'}

sounds:
  blip: {pitch: 900, end_pitch: 500, length: 0.025, brightness: 0, noise: 1.6, volume: 0.06, vary: 0.12}
  emphasis: {pitch: 150, end_pitch: 80, length: 0.12, noise: 1.2, volume: 0.4}
  advance: {pitch: 240, end_pitch: 200, length: 0.14, brightness: 0, noise: 2, volume: 0.1}
