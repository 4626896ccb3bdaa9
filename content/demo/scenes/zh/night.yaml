街上:
  - card: '失物招领'
  - layout: page
  - 这座城市丢下的一切，最后都会来到九号终点站。夜里电车进站，座位上全是手套，总得有人去数。
  - 规矩很简单：每样东西等主人九十天。第九十一天早上六点，送进焚化炉。
  - '现在是凌晨两点十分。面馆在收凳子，湿漉漉的街上只剩一块招牌还亮着：[neon #35D6FF]失物招领[/neon]。让它亮着的人，就是你。'
  - layout: box
  - goto: 柜台

柜台:
  - background: images/office.svg
    with: fade
  - {ambience: sound/rain.ogg, volume: 0.4}
  - sound: sound/chime.ogg
  - nine: '[enter decode]夜班，请登记。[/enter]我认得你，可表格不认得。'
  - ask: name
    prompt: 在夜班簿上签名
  - nine: 晚上好，{name}。[if nights > 0]奇怪，我总觉得这一晚我们已经过过一遍了。[/if]今晚收到四十只手套、一把长号，还有一副假牙。
    face: happy
  - set: nights += 1
  - 九号就是这座车站。它报站，管门，什么都记得，却只有你一个人可以说话。
  - sound: sound/bell.ogg
  - wait: 0.6
  - {show: iva, face: worried, at: center, with: dissolve}
  - iva: 我的伞在你们这儿，#FFC857FF黄色#的那把。%求你了%，你们*没烧*吧？
  - nine: 第4417号物品，在六路电车的座位底下发现。到今天正好**九十**天。
    face: calm
  - iva: 那我赶上了。[face calm]我今晚才知道。我在收拾他的东西，结果在茶叶罐里翻出一张认领单。
  - {show: iva, at: far_left, time: 0.5}
  - goto: 询问

询问:
  - choice:
      - text: 谁的东西？
        id: 谁的
        once: true
        then:
          - iva: 我爸的。他开了三十一年六路电车，秋天的一个早上，忽然就不开了。
            face: sad
          - iva: 我们从春天起就没说过话。也不为什么。[pause 0.6]就为我接的一份工作。
          - set: trust += 1
          - goto: 询问
      - text: 能描述一下吗？
        once: true
        then:
          - iva: 黄色，八根伞骨，其中一根是毛衣针。伞柄一不小心就会掉下来。
            face: calm
          - nine: '[wave]那根毛衣针相当不错。[/wave]'
            face: happy
          - set: knows_handle = true
          - goto: 询问
      - text: 这得先填表。
        once: true
        then:
          - iva: '*填表*。凌晨两点。[pause 0.4]%行。%笔给我。'
            face: angry
          - 她写得太用力，底下三张表也跟着填好了。
          - set: has_form = true
          - goto: 询问
      - text: 我去取。
  - nine: '[if visits("询问") > 1]一共问了{visits("询问") - 1}个问题。[/if]第四十排。我去开灯。'
    face: calm
  - goto: 库房

库房:
  - background: images/stacks.svg
    with: wipe
    time: 0.8
  - {ambience: none, fade: 2}
  - 库房比整栋楼还要深。这里有些钥匙，它们能开的门在你出生之前就拆掉了。
  - {camera: zoom, to: 1.35, at: [640, 320], time: 1.6}
  - 你走过帽子，走过小提琴，走过那一长排没人认领的眼镜。[ghost]它们都目送着你。[/ghost]
  - {show: images/umbrella.svg, at: middle, scale: 0.8, with: dissolve}
  - 它就挂在那儿，撑开着，好像还在等一场雨。
  - nine: '{name}，有件事我得告诉你。这把伞不是掉的，我在车上的摄像头里看见了。是他[i]放[/i]到座位底下的，还拍了拍它。'
    face: sad
  - nine: 后来他白天来柜台挂失，请人把认领单写成他女儿的名字。
  - {show: images/umbrella.svg, at: [300, 400], scale: 0.6, time: 0.4}
  - choice:
      - text: 拧一下伞柄
        if: knows_handle
        then:
          - 伞柄掉在你手里。里面卷着一张电车票，上面写了字。你看了头两个字，又把它卷了回去。
          - set: saw_ticket = true
      - text: 摇一摇
        then:
          - 有个很轻的东西在伞柄里[bounce]嗒嗒作响[/bounce]。
      - text: 这不关你的事
        then:
          - set: trust += 1
          - 你把伞收好，扣上那根小带子。
  - {hide: images/umbrella.svg, with: dissolve, time: 0.3}
  - {music: sound/audit.ogg, fade: 2}
  - {camera: flash, color: '#FF3B4F90'}
  - nine: '[glitch]前门。[/glitch]有人用*万能钥匙*把门打开了。'
    face: alarm
  - goto: 稽查

稽查:
  - background: images/office.svg
    with: slide
  - {show: iva, face: worried, at: center, time: 0.25}
  - {show: iva, at: far_left, time: 0.5}
  - {show: hale, face: calm, at: far_right, with: slide, time: 0.7}
  - layout: bubble
  - hale: 我是黑尔，交通稽查。我来取第4417号物品。
  - iva: 那就是把[i]伞[/i]。
    face: angry
  - hale: '[speed 0.7]该物品系本局职员遗留于车内，依据第十二条，此类物品一律归本局所有，直至有关部门另行[/speed]'
    face: stern
    interrupt:
      - text: 行了，闭嘴吧。
        id: 打断
        then:
          - {show: hale, face: startled}
          - camera: shake
          - hale: 你*说什么*？
          - iva: '[bounce]哈！[/bounce]'
            face: smile
          - set: trust += 1
          - hale: 二十六年了，还没有人不让我把第十二条念完。
            face: stern
          - goto: 抉择
  - hale: ……批准放行为止。[pause 0.8]谢谢。很少有人肯听我说完。
    face: tired
  - hale: 我以前是他的售票员，那时候车上还有售票员。六路，九年。
  - iva: 你就是那个[i]爱吹口哨的[/i]黑尔？
    face: worried
  - hale: 早就不吹了。
    face: calm
  - set: heard_hale = true
  - goto: 抉择

抉择:
  - hale: 每个司机都要交回最后一张票，他的那张一直没找到。找不到，我就没法给他的档案结案。它就摆在我桌上，天天看着我。
    face: calm
  - iva: 要是票就在伞里呢？
    face: worried
  - hale: 那就是证物。盖章，装箱，封存七十年。
    face: stern
  - layout: box
  - 两个人都伸出了手。这把伞几乎没有分量，你的胳膊却越来越酸。
  - choice:
      - text: 交给伊娃
        goto: 归还
      - text: 请他和她一起看
        if: heard_hale and (saw_ticket or has_form)
        goto: 终点
      - text: 交给稽查员
        id: 照办
        goto: 归档
    timeout: 12
    default: 照办
