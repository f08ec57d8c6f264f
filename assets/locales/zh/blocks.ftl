blocks-name = 方块
blocks-blurb = 旋转方块，填满一行消一行。
blocks-tip = 移动
blocks-help-1 = 方块下落时可以移动和旋转，落到不能再落就会固定。
blocks-help-2 = 填满的一行会消失。一次消一到四行，分别得 100、300、500、800 分。
blocks-help-3 = 方块堆到最上面一行，游戏就结束了。
blocks-help-more =
    “软降”每次只移一行，不会让方块固定；“直接落下”则立刻固定。

    得分达到 1000 后下落变快，超过 3000 后会快很多。你也可以随时在场地旁选更高的速度。

    其他模式采用现代规则：七块一包、暂存、落点影子、踢墙，方块落地后还有半秒可以移动。

    把 T 块转进窄缝就是 T 旋。T 旋和四消得分最高，接连完成还有加成；在对战中它们会给对手送去垃圾行。
blocks-level = 速度
blocks-level-value = { $value } 级速度
blocks-das = 连发前的延迟（DAS）
blocks-arr = 连发间隔（ARR）
blocks-next = 下一个
blocks-rows = 行数
blocks-mode = 模式
blocks-mode-value = { $value ->
    [marathon] 马拉松
    [sprint] 竞速
    [ultra] 限时
    [dig] 挖掘
    [zen] 禅
    [versus] 对战
    [survival] 生存
    [master] 大师
    [custom] 自定义
    [lesson] 教程
    [puzzle] 谜题
    [opener] 开局定式
    [map] 自定义场地
   *[classic] 经典
}
blocks-mode-about = { $mode ->
    [marathon] 消除 150 行，每十行快一级。通关后还可以继续。
    [sprint] 尽快消除 20、40 或 100 行，分段用时会与你的最好成绩比较。
    [ultra] 两分钟内争取最高分。
    [dig] 尽快挖穿 10、18 或 100 行垃圾。
    [zen] 方块不会自己下落。可以悔棋、问电脑，或寻找全消的摆法。
    [versus] 双方方块顺序相同，先赢三局者胜。第二位玩家用第二套按键或手柄。
    [survival] 垃圾行越涨越快，尽量撑得久一些。
    [master] 重力一路升到 20G，随后各种延迟越来越短。在 200 行内争取段位。
    [custom] 自己设定重力、延迟、预览、暂存、出块方式和垃圾行。
    [lesson] 边玩边学：暂存、极简操作、T 旋和挖掘。
    [puzzle] 用给定的方块达成目标。方块不会自己下落。
    [opener] 跟着轮廓摆出开局定式，也可以粘贴任意 fumen 来练。
   *[classic] 最朴素的玩法：一个预览，没有暂存，三档速度。
}
blocks-start = 起始等级
blocks-start-value = 第 { $value } 级
blocks-rival = 对手
blocks-rival-value = { $value ->
    [gentle] 入门电脑
    [steady] 稳健电脑
    [quick] 快速电脑
    [fierce] 凶猛电脑
    [person] 第二位玩家
    [program] 外部程序
   *[easy] 简单电脑
}
blocks-handling = 手感
blocks-soft = 软降速度
blocks-soft-value = { $value ->
    [instant] 瞬间到底
   *[other] 重力的 { $value } 倍
}
blocks-handling-about = 点击右边的场地，或把焦点移过去，按住左、右、下，再转一转试试。回车让方块落下，按上回到这里。改动从下一局起生效。
blocks-hold = 暂存
blocks-rows-left = 剩余行数
blocks-time-left = 剩余时间
blocks-pieces-rate = 每秒块数
blocks-keys-rate = 每块按键数
blocks-attack-rate = 每分钟攻击
blocks-faults = 多余操作
blocks-brief = 每秒 { $pieces } 块 · 每分攻击 { $attack }
blocks-trainer = 极简操作训练
blocks-shorter = 可以按得更少
blocks-tap = { $key ->
    [left] 左移一格
    [right] 右移一格
    [cw] 顺时针转
    [ccw] 逆时针转
   *[drop] 落下
}
blocks-hold-down = { $key ->
    [right] 按住右
   *[left] 按住左
}
blocks-spin = { $spin ->
    [mini] 迷你 { $piece } 旋
   *[full] { $piece } 旋
}
blocks-cleared = { $rows ->
    [1] 单消
    [2] 双消
    [3] 三消
   *[other] 四消
}
blocks-back-to-back = B2B ×{ $count }
blocks-combo = 连击 ×{ $count }
blocks-emptied = 全消！
blocks-sweep = 找全消
blocks-sweep-found = 用 { $count } 块可以全消，跟着标记摆。
blocks-sweep-none = 用看得到的方块，无法在四行内全消。
blocks-sweep-unsure = 没能及时找到全消的摆法。
blocks-coach = 电脑的摆法
blocks-hold-first = 先暂存：标记的是另一个方块。
blocks-player = 玩家 { $seat }
blocks-round = 第 { $round } 局 · 第 { $level } 级
blocks-rounds = 局分
blocks-round-won = 赢下这一局
blocks-wins = { $name }获胜！
blocks-finished-in = 用时 { $time }
blocks-time-up = 两分钟到了
blocks-marathon-won = 完成 150 行！
blocks-queue = 最先出现的方块
blocks-first-hold = 开局时暂存的方块
blocks-paint = 编辑这个场地
blocks-map-good = 可以开始了。填满的行会消失。
blocks-map-blocked = 第一个方块没有地方出现
blocks-queue-too-long = 方块序列最多 { $limit } 个
blocks-classic-has-no-hold = 经典模式没有暂存；开局带暂存方块请换一种模式，例如 --mode zen
fumen-paste = 粘贴 fumen
fumen-field = 场地存为 fumen
fumen-game = 整局存为 fumen
fumen-copied = fumen 已复制到剪贴板。
fumen-none = 剪贴板里没有 fumen。
fumen-unreadable = 这段 fumen 不完整、已损坏，或不是 110 或 115 版
fumen-too-long = fumen 最多 { $limit } 个字符
tbp-command = 启动 TBP 机器人的命令
tbp-forfeits = 外部程序判负：{ $cause }。
tbp-no-command = 没有给出启动它的命令
tbp-not-started = 无法启动“{ $command }”（{ $detail }）
tbp-crashed = 它已停止运行
tbp-stalled = 它五秒没有回应
tbp-no-move = 它给不出摆法
tbp-impossible = 它给出了做不到的摆法
tbp-refused = 它不接受这些规则
blocks-assist = 电脑的帮助
blocks-touch-tip = 拖动移动，点击旋转，快速下滑直接落下。
blocks-touch-help = 左右拖动可以移动方块，向下拖动则软降。点击旋转，点左侧反向旋转。快速下滑直接落下，快速上滑暂存。
blocks-split = { $rows } 行
blocks-match-about = { $mode ->
    [sprint] 先消满行数的获胜。每级照顾少消五分之一。
    [dig] 先挖完的获胜。每级照顾少挖六分之一。
    [survival] 每个人的垃圾行都会上涨，撑到最后的获胜。每级照顾让它涨得更慢。
    [master] 先消满 200 行或撑到最后的获胜。每级照顾少消 40 行。
   *[versus] 消行会给目标送垃圾行，撑到最后的获胜。每级照顾少收四分之一的垃圾行。
}
blocks-rows-to-go = 还差 { $rows } 行
blocks-rows-sent = 攻击 { $rows } 行
control-target = 切换目标
blocks-step = 调节步长
blocks-step-value = { $value ->
    [0] 1 帧
    [1] 0.1 帧
   *[other] 1 毫秒
}
blocks-time-value = { $ms } 毫秒 · { $frames } 帧
blocks-cut = 旋转或出块后暂停连发（DCD）
blocks-guard = 自动锁定后防误硬降
blocks-soft-first = 瞬间软降优先于横移
blocks-irs = 提前旋转（IRS）
blocks-irs-value = { $value ->
    [off] 关
    [held] 点按或按住
   *[tap] 点按
}
blocks-ihs = 提前暂存（IHS）
blocks-ihs-value = { $value ->
    [off] 关
    [held] 点按或按住
   *[tap] 点按
}
blocks-skins = 皮肤
blocks-skin = 方块皮肤
blocks-skin-value = { $value ->
    [flat] 扁平
    [neon] 霓虹
    [candy] 糖果
    [colour-safe] 色盲友好
   *[glossy] 光泽
}
blocks-ghost = 影子
blocks-grid = 网格
blocks-skins-about = 经典模式有自己的配色，也没有影子。
blocks-length = 目标行数
blocks-length-value = { $value ->
    [0] 无尽
   *[other] { $value } 行
}
blocks-rule-set = 规则
blocks-rule-set-value = { $value ->
    [multiplier] 连击倍率
    [surge] B2B 蓄力
    [all-spin] 全旋
   *[standard] 标准
}
blocks-rule-set-about = { $rules ->
    [surge] SRS+，连击按倍率加成。任何方块都能做迷你旋。B2B ×4 起开始蓄力，中断时一次打出。
    [all-spin] SRS+，连击按倍率加成。任何方块转进动弹不得的位置都算完整的旋。
   *[multiplier] SRS+：I 块的踢墙左右对称。每多一次连击，攻击增加四分之一。
}
blocks-gravity = 重力
blocks-gravity-value = { $value ->
    [none] 无
    [instant] 瞬间（20G）
   *[other] 第 { $value } 级
}
blocks-lock-delay = 锁定延迟
blocks-lock-delay-value = { $value } 毫秒
blocks-entry-delay = 出块延迟（ARE）
blocks-entry-delay-value = { $value } 毫秒
blocks-previews = 预览数
blocks-previews-value = { $value }
blocks-hold-rule = 暂存
blocks-hold-rule-value = { $value ->
    [unlimited] 不限次数
    [off] 关
   *[once] 每块一次
}
blocks-randomiser = 出块方式
blocks-randomiser-value = { $value ->
    [bag14] 十四块一包
    [history] 尽量不重复
    [random] 完全随机
   *[bag7] 七块一包
}
blocks-garbage = 垃圾行上涨
blocks-garbage-value = { $value ->
    [0] 无
   *[other] 每 { $value } 秒一行
}
blocks-messiness = 缺口换列概率
blocks-messiness-value = { $value }%
blocks-redo-faults = 有多余操作时重摆（不计排名）
blocks-surge = 爆发 +{ $rows }
blocks-grade = 段位
blocks-next-grade = { $points } 分升段
blocks-last-grade = 8:00 内完成可得 GM
blocks-graded = 段位 { $grade }
blocks-survived = 坚持了 { $time }
blocks-rows-cleared = 消除 { $rows } 行
blocks-pace-chart = 每秒块数，最高 { $peak }
blocks-attack-chart = 每分攻击，最高 { $peak }
blocks-hold-is-off = 这局没有暂存，不能带着暂存方块开局
blocks-rows-not-offered = --rows 在 sprint 中是 20、40 或 100，在 dig 中是 10、18 或 100，在 custom 中是 20、40、100、150、300 或 1000
blocks-level-reached = 等级
