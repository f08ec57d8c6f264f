snake-name = 贪吃蛇
snake-blurb = 吃掉果子，躲开虫子，当心尾巴。
snake-tip = 转向
snake-help-1 = 带着小蛇去吃果子，每吃一个就长一格。
snake-help-2 = 撞到墙、虫子或自己的身体，游戏就结束了。
snake-help-3 = 转向会被记住，快速连按两个方向就能原地掉头。
snake-help-more =
    小蛇会等你按下第一个方向键。每个果子在简单、普通、困难下分别得 10、20、30 分。

    经典模式里每吃一个果子会多一只虫子，最多十二只。填满模式没有虫子：铺满整片草地就获胜。

    尾巴正要离开的那一格是安全的。
snake-mode = 模式
snake-mode-value = { $value ->
    [fill] 填满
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
