snake-name = 贪吃蛇
snake-blurb = 吃果子，躲虫子，当心尾巴。
snake-tip = 转向
snake-help-1 = 带着小蛇去吃果子，每吃一个就长一格。
snake-help-2 = 撞到墙、虫子或自己的身体，游戏就结束了。
snake-help-3 = 转向会被记住，快速连按两个方向就能原地掉头。
snake-help-more =
    小蛇会等你按下第一个方向键。每个果子在简单、普通、困难下分别得 10、20、30 分。

    经典模式里每吃一个果子会多一只虫子，最多十二只。填满模式没有虫子：铺满整片草地就获胜。

    尾巴正要离开的那一格是安全的。

    迷宫里吃够果子就能进入下一关，路走得越短星越多。对战时活到最后的蛇赢得一局。按一个键可交给自动驾驶（不计排名），按任意方向键收回。
snake-mode = 模式
snake-mode-value = { $value ->
    [fill] 填满
    [mazes] 迷宫
    [duel] 对战
    [run] 竞速
    [map] 自制地图
   *[classic] 经典
}
snake-speed = 速度
snake-speed-value = { $value ->
    [easy] 简单
    [hard] 困难
   *[normal] 普通
}
snake-length = 长度
snake-ready = 按方向键开始
snake-filled = 草地铺满啦！
snake-size = 场地大小
snake-size-value = { $value }
snake-start = 起始长度
snake-start-value = { $value }
snake-fruits = 果子
snake-fruits-value = { $value }
snake-wrap = 边界
snake-wrap-value = { $value ->
    [true] 相通
   *[false] 围墙
}
snake-level = 关卡
snake-level-value = 第 { $value } 关
snake-seats = 蛇的数量
snake-seats-value = { $value } 条蛇
snake-seat = { $seat ->
    [2] 蓝蛇
    [3] 橙蛇
    [4] 紫蛇
   *[1] 绿蛇
}
snake-player-value = { $value ->
    [hungry] 简单电脑
    [careful] 普通电脑
    [cunning] 困难电脑
   *[person] 玩家
}
snake-duel-about = 先赢五局者获胜。第一位玩家用方向键，第二位用 W、A、S、D；手柄从最后一位玩家起依次分配。
snake-keys = 第 { $set } 组按键
snake-pad = 手柄 { $pad }
snake-ghost = 显示同一局最佳成绩的影子
snake-route = 显示自动驾驶的路线
snake-autopilot-sure = 自动驾驶：一定能铺满
snake-autopilot-trying = 自动驾驶：尽力而为
snake-round = 第 { $round } 局
snake-round-won = { $seat }得一分！
snake-round-drawn = 本局无人得分
snake-wins = { $seat }获胜！
snake-drawn = 对战打平
snake-maze-cleared = 迷宫通过！
snake-map-good = 全部 { $count } 个空格小蛇都能到达。
snake-map-shut = 第 { $row } 行第 { $column } 列可能出现果子，但小蛇到不了
snake-map-full = 没有地方放果子
snake-assist = 自动驾驶或外部程序
snake-touch-tip = 在任意位置滑动即可转向。
snake-touch-help = 在任意位置滑动即可转向，连续转向时手指不用离开屏幕。
snake-ready-touch = 滑动即可开始
snake-steps = 步数
snake-par = 标准步数
snake-mode-about = { $mode ->
    [run] 吃满 25、50 或 100 个果子，跟时间比，也跟自己的影子比。
    [fill] 没有虫子，一直长到铺满整片草地。
    [mazes] 有墙也有传送门，路线越短星越多。
    [duel] 最多四条蛇，活到最后的赢下一回合。
   *[classic] 每吃一个果子就多一只虫子，看你能撑多久。
}
snake-match-about = 活到最后的蛇赢下一局。每级照顾让蛇每局自动躲开一次碰撞。
snake-length-of = 长度 { $length }
snake-twists = 花样规则
snake-twist-value = { $value ->
    [moving] 果子乱跑
    [poison] 毒蘑菇
    [keys] 钥匙
    [twin] 分身
    [swap] 头尾互换
    [dark] 黑夜
    [peaceful] 不死
    [bonus] 限时金果
   *[walls] 砌墙
}
snake-twist-help = { $twist ->
    [moving] 果子会四处走动。
    [poison] 会出现毒蘑菇，吃到就倒扣三个果子。
    [keys] 果子关在笼里，先拿钥匙才能吃。
    [twin] 分身与你对称移动，也会替你吃果子，别撞上它。
    [swap] 每吃一个果子，头尾就对调。
    [dark] 只看得见蛇头附近。
    [peaceful] 撞到东西只会停下，不会输。对战时比谁更长。
    [bonus] 金果一个顶三个，但很快就会消失。
   *[walls] 每吃两个果子就多出一块墙。
}
snake-target = 目标
snake-target-value = { $value } 个果子
snake-targets = --target 只能是 25、50 或 100
snake-maze-twists = mazes 模式不能使用 --twists
snake-run-done = 吃满 { $fruits } 个！
snake-colour = 蛇的颜色
snake-colour-value = { $value ->
    [sky] 天蓝
    [coral] 珊瑚红
    [grape] 葡萄紫
    [amber] 琥珀黄
    [ink] 墨色
   *[jade] 翠绿
}
snake-lawn = 场地风格
snake-lawn-value = { $value ->
    [beach] 沙滩
    [snow] 雪地
    [blossom] 花田
    [night] 夜色
   *[meadow] 草地
}
snake-backwards = 蛇不能倒着走，换个方向吧。
snake-program = 外部程序
snake-program-answer = 它的回答不是 up、down、left、right 之一
snake-program-failed = 外部程序无法对局：{ $cause }
snake-program-match = --program 不能与 --rounds、--teams、--handicap 或超过 4 个座位同时使用
snake-run-too-small = 场地太小，装不下这么多果子
