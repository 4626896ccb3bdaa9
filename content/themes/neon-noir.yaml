# The default theme. A story's `theme` changes any of these; docs/themes.md explains each.
stage: {width: 1280, height: 720, top: '#0A0D22', bottom: '#1E1233', dim: '#8C88A4', pixel_art: false}

text:
  size: 30
  line_height: 1.5
  spacing: 0.4
  wide_spacing: 3
  color: '#E1E1E1'
  style: '[enter rise]'
  beat: 0.025
  wide_beat: 0.065
  comma_rest: 0.12
  stop_rest: 0.26
  blip_gap: 0.06
  follows_voice: false

emphasis:
  color: '#E2041B'
  style: '[glow 0.3][enter slam]'
  beat: 0.09
  wide_beat: 0.24
  jolt: 3

box:
  margin_x: 72
  margin_y: 46
  padding_x: 46
  padding_y: 25
  rows: 3
  columns: 5
  panel: {top: '#090C1AF0', bottom: '#04050CF6', edge: '#4FD8FFD0', edge_end: '#FF4FB8B0', edge_width: 1.25, corner: 12, glow: 14}

page:
  margin_x: 150
  margin_y: 46
  panel: {top: '#070915E4', bottom: '#04050CEC', edge: '#4FD8FF70', edge_end: '#FF4FB860', edge_width: 1, corner: 12, glow: 10}

bubble:
  width: 430
  rows: 6
  size: 26
  padding_x: 22
  padding_y: 12
  tail: 16
  panel: {top: '#090C1AF6', bottom: '#04050CF8', edge: '#4FD8FFD0', edge_end: '#FF4FB8B0', edge_width: 1.25, corner: 12, glow: 10}

name:
  size: 21
  color: '#8FE3FF'
  text: '#080A14'
  style: '[b]'
  padding_x: 20
  padding_y: 3
  panel: {top: '#FFFFFF', bottom: '#DCDCDC', edge: '#FFFFFF', edge_end: '#FFFFFF', edge_width: 1, corner: 7, glow: 12}

prompt: {color: '#4FD8FF', size: 16, bob: 5, period: 1.1}

choices:
  size: 25
  width: 640
  gap: 12
  padding_x: 26
  padding_y: 10
  color: '#C9D1E3'
  focus_color: '#FFFFFF'
  accent: '#4FD8FF'
  panel: {top: '#0B0F20EC', bottom: '#06070FF0', edge: '#7C8BB870', edge_end: '#7C8BB840', edge_width: 1, corner: 9, glow: 0}
  focus_panel: {top: '#12284AF4', bottom: '#0B1730F4', edge: '#4FD8FF', edge_end: '#FF4FB8', edge_width: 1.5, corner: 9, glow: 14}

interrupt:
  exit: '[exit shatter]'
  color: '#FF6B78'
  focus_color: '#FFFFFF'
  accent: '#FF3B4F'
  panel: {top: '#24060CEE', bottom: '#12030AF2', edge: '#E2041BB0', edge_end: '#E2041B70', edge_width: 1.25, corner: 9, glow: 8}
  focus_panel: {top: '#8A0616F4', bottom: '#55030FF4', edge: '#FF3B4F', edge_end: '#FF3B4F', edge_width: 1.5, corner: 9, glow: 16}

card: {size: 60, color: '#F2F4FA', shade: '#04050CC8', style: '[glow 0.35]'}

controls: {size: 15, color: '#929DB8', active_color: '#4FD8FF'}

auto: {pause: 0.9, beat: 0.03, wide_beat: 0.1}

sounds:
  blip: {pitch: 470, end_pitch: 410, length: 0.05, brightness: 0.22, noise: 0.05, volume: 0.1, vary: 0.05}
  emphasis: {pitch: 190, end_pitch: 50, length: 0.26, brightness: 0.3, noise: 0.6, volume: 0.55, vary: 0.03}
  advance: {pitch: 560, end_pitch: 740, length: 0.11, brightness: 0.1, noise: 0, volume: 0.12, vary: 0}
  focus: {pitch: 880, end_pitch: 880, length: 0.04, brightness: 0.05, noise: 0, volume: 0.06, vary: 0}
  choose: {pitch: 495, end_pitch: 990, length: 0.22, brightness: 0.2, noise: 0, volume: 0.16, vary: 0}
  duck: 0.35
