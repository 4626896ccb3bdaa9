柜台:
  - 末班电车已经开走，湿漉漉的街上只剩一块招牌还亮着：[neon color=#35D6FF]失物招领[/neon]。
  - background: images/office.svg
  - 伊娃：我的伞在你们这儿，#FFC857FF黄色#的那把。%求你了%，你们*没扔*吧？
  - 九号：第4417号物品，已保管{days}天。满**九十**天，就送进焚化炉。
  - choice:
      - text: 马上去取
        then:
          - set: kind = true
      - text: 请她先填表
        then:
          - 伊娃：*填表*。凌晨两点。%行吧。%
  - background: images/stacks.svg
  - 库房比整栋楼还要深。这里有等了另一只手十一年的手套，也有一串串钥匙，它们能开的门在你出生之前就拆掉了。你走过帽子，走过小提琴，走过那一长排没人认领的眼镜，终于看见它挂在尽头。这么多天过去了，它居然还在滴水，一滴，又一滴，像是刚从雨里回来。
  - background: images/office.svg
  - if: kind
    then:
      - 伊娃：这是我爸爸的伞。[wave]谢谢你。[/wave]
    else:
      - 伊娃：这是我爸爸的伞。*这句*你也填到表里去吧。
  - background: images/roof.svg
  - 天亮时，雨停了。她还是撑着那把伞。
  - end: 物归原主
