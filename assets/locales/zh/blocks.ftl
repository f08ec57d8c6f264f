blocks-name = 方块
blocks-blurb = 旋转方块，填满整行，别堆到顶。
blocks-tip = 移动
blocks-help-1 = 方块下落时可以移动和旋转，落到不能再落就会固定。
blocks-help-2 = 填满的一行会消失。一次消一到四行，分别得 100、300、500、800 分。
blocks-help-3 = 方块堆到最上面一行，游戏就结束了。
blocks-help-more =
    “下移”每次只移一行，不会让方块固定；“直接落下”则立刻固定。

    得分达到 1000 后下落变快，超过 3000 后会快很多。你也可以随时在场地旁选更高的速度。

    按住按键时的连发快慢可在“选项”里调整。
blocks-mode-value = 经典
blocks-level = 速度
blocks-level-value = { $value } 级速度
blocks-das = 连发前的延迟（DAS）
blocks-das-value = { $value } 毫秒
blocks-arr = 连发间隔（ARR）
blocks-arr-value = { $value } 毫秒
blocks-next = 下一个
blocks-rows = 行数
