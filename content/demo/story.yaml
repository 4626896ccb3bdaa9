title: Lost Property
id: katari-demo
speakers:
  iva: {name: Iva, color: '#FFC857', pitch: 1.2}
  nine: {name: Nine, color: '#4FD8FF', pitch: 0.75}
  伊娃: {color: '#FFC857', pitch: 1.2}
  九号: {color: '#4FD8FF', pitch: 0.75}
variables: {kind: false, days: 89}
scenes:
  opening:
    - background: images/street.svg
    - Terminus Nine, ten past two. 九号终点站，凌晨两点十分。
    - choice:
        - text: Read in English
          goto: counter
        - text: 用中文阅读
          goto: 柜台
