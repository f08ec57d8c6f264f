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
snake-size = 草地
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
snake-assist = 自动驾驶
snake-touch-tip = 在任意位置滑动即可转向。
snake-touch-help = 在任意位置滑动即可转向，连续转向时手指不用离开屏幕。暂停画面的“触屏操作”里可以打开方向键。
snake-ready-touch = 滑动即可开始
snake-steps = 步数
snake-par = 标准步数
snake-mode-about = { $mode ->
    [fill] 没有虫子，一直长到铺满整片草地。
    [mazes] 有墙也有传送门，路线越短星越多。
    [duel] 最多四条蛇，活到最后的赢下一回合。
   *[classic] 每吃一个果子就多一只虫子，看你能撑多久。
}
snake-match-about = 活到最后的蛇赢下一局。每级照顾让蛇每局自动躲开一次碰撞。
snake-length-of = 长度 { $length }
