归还:
  - '你把伞放进她手里，[if has_form]又把她填的表摆上柜台，一式四份。[else]又在簿子上写下“已认领”，吸干了墨水。[/if]'
  - hale: '{name}，这件事我会写进报告。'
    face: stern
  - nine: '[glitch]很遗憾，摄像头刚才坏了。[/glitch]'
    face: happy
  - {hide: hale, with: slide, time: 0.7}
  - {music: sound/dawn.ogg, fade: 3}
  - iva: 有没有透气一点的地方？
    face: sad
  - call: 车票
  - {show: iva, face: sad, at: center, with: dissolve}
  - iva: 他明明可以[i]打个电话[/i]的。非要丢一把伞给我。
  - if: trust > 1
    then:
      - iva: 我每天夜里两点都从这儿骑过。[face smile]以后我可能会常丢东西。
    else:
      - iva: 谢谢你没让它淋着。
        face: calm
  - 雨一个钟头前就停了。她还是撑起了伞，顶着[shimmer]自己的小太阳[/shimmer]，朝头班车走去。
  - end: 物归原主

终点:
  - '[if saw_ticket]你告诉他，你看见了开头的两个名字，其中一个是他的。[else]你把她填的表拿给他看。依据第十三条，已认领的物品须当着物主的面查验。[/if]'
  - {show: hale, face: startled}
  - wait: 0.8
  - {music: sound/dawn.ogg, fade: 3}
  - hale: 这里光线不足，不宜查验。有天台吗？
    face: tired
  - call: 车票
  - {show: iva, face: sad, at: far_left, with: dissolve, time: 0.3}
  - {show: hale, face: tired, at: far_right, with: dissolve, time: 0.3}
  - layout: bubble
  - hale: 这张票被人写过字，已经作废。我无论如何不能收。
  - iva: 那他的档案怎么办？
    face: worried
  - hale: 只好一直不结案了。就放在我桌上。[face smile]我看得见的地方。
  - iva: '[wave]谢谢你。[/wave]'
    face: smile
  - layout: box
  - 两个人一起下了楼。大约走到二楼拐角，有人[float]吹起了口哨[/float]。
  - end: 终点站

车票:
  - background: images/roof.svg
    with: fade
    time: 1.6
  - 楼梯走到头，天色已经像一杯淡茶。她拧了拧伞柄，伞柄掉了下来。
  - {show: images/ticket.svg, at: full, with: dissolve, time: 0.9}
  - '[font serif][speed 0.6]伊娃，黑尔：我不会打电话。那是份好工作，我早该说的。你风里雨里地骑车，这把伞还是给你吧。[/speed][/font]'
  - '[exit fade][font serif][speed 0.6]当心那根毛衣针。[/speed][/font][/exit]'
  - {hide: images/ticket.svg, with: dissolve, time: 0.9}

归档:
  - 他轻轻把伞接了过去，开了一张收据。收据写得无可挑剔。
  - {music: none, fade: 3}
  - iva: 七十年。[pause 0.6][exit fall]%那时我都九十四了。%[/exit]
    face: sad
  - {hide: iva, with: slide, time: 0.6}
  - hale: 你做得对。[face tired]做对的事，向来就是这种滋味。
  - background: images/street.svg
    with: fade
    time: 1.4
  - {weather: snow, strength: 1.3}
  - {music: sound/night.ogg, fade: 3, volume: 0.7}
  - 快五点的时候，雨变成了雪。你看着一件黄雨衣沿街走远，头顶上什么也没有。
  - nine: '{name}，我登记了一件新失物，第4418号。[flicker]我想不出该叫它什么。[/flicker]'
    face: sad
  - end: 存档
