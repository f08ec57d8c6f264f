link-name = 连连看
link-blurb = 限时之内，连起相同的牌。
link-tip = 移动光标，或直接点牌
link-help-1 = 选两张图案相同的牌。只要连线最多拐两个弯，它们就会消失。
link-help-2 = 连线只能经过空位，可以绕到棋盘外面。拐三个弯就不行了。
link-help-3 = 两秒内再消一对就是连击。每消一对的得分是连击数的 10 倍。
link-help-more =
    经典模式共十关，每关比上一关少 10 秒，每消一对加 3 秒。口袋模式只有一盘，限时三分钟。

    每关有三次提示和三次重排。连击每满 10 次奖励一次提示，每满 20 次再奖励一次重排。

    每一盘都保证能消完；无路可走时会自动重排。点右键可取消选择。

    休闲模式不限时，可以随意撤销。旅程是一关关的图案棋盘，越快星越多。竞速时，连击还能得到送给对手的迷雾，以及连同另一张一起炸掉所选牌的炸弹。

    选了“推牌相连”，牌还可以沿直线滑到与另一张对齐的位置，挡在前面的牌会被一起推进空位。
link-mode = 模式
link-mode-value = { $value ->
    [pocket] 口袋
    [relaxed] 休闲
    [journey] 旅程
    [race] 竞速
    [coop] 合作
    [arcade] 街机
    [endless] 无尽
    [study] 学习
    [map] 自制地图
   *[classic] 经典
}
link-level = 起始关卡
link-level-value = 第 { $value } 关
link-shift = 移动方式
link-shift-value = { $value ->
    [down] 向下靠拢
    [up] 向上靠拢
    [left] 向左靠拢
    [right] 向右靠拢
    [apart-v] 上下分离
    [together-v] 上下合拢
    [apart-h] 左右分离
    [together-h] 左右合拢
    [shear-h] 上左下右
    [shear-v] 左下右上
   [push] 推牌相连
   *[none] 牌不移动
}
link-combo = 连击
link-reward = 连击奖励：{ $item ->
    [both] 一次提示和一次重排
    [shuffle] 一次重排
    [bomb] 一颗炸弹
    [fog] 一团迷雾
   *[hint] 一次提示
}！
link-shuffled = 没有可消的牌了，已自动重排。
link-swept = 剩下的牌放在哪里都连不上，算作过关。
link-level-cleared = 第 { $level } 关通过！
link-all-cleared = 全部通关！
link-time-up = 时间到
link-mode-about = { $mode ->
    [journey] 一路闯过图案棋盘，越快星越多。
    [arcade] 共十一关，每关换一套牌、换一种移动方式。剩余时间折算成分数。
    [endless] 牌会不断补上。每消一对都加时间，但越加越少。
    [study] 单词配图、汉字配拼音、算式配得数。老师可以添加自己的词表。
    [pocket] 只有一盘，限时三分钟。
    [relaxed] 不限时。撤销、提示、重排和指路灯都随便用，用了就不计排名。
    [race] 你和电脑打同一副牌。连击可以得到提示、重排、炸弹和迷雾。
   *[classic] 共十关，时间一关比一关少。
}
link-size = 棋盘
link-size-value = { $value }
link-grade = 牌局难度
link-grade-value = { $value ->
    [easy] 简单牌局
    [hard] 困难牌局
   *[normal] 普通牌局
}
link-rival = 对手
link-rival-value = { $value ->
    [steady] 中速电脑
    [quick] 快速电脑
   *[slow] 慢速电脑
}
link-lamp = 指路灯：还能消完吗？
link-lamp-says = { $lamp ->
    [clearable] 这盘还能消完。
    [spoiled] 这盘已经消不完了。
    [unsure] 不确定这盘能不能消完。
   *[looking] 正在推演……
}
link-stuck = 没有可消的牌了。
link-go-back = 退回 { $moves } 步
link-fogged = 对手放出了迷雾！
link-race-won = 你赢了这场竞速！
link-race-lost = 电脑更快一步
link-map-good = 共 { $count } 张牌，可以消完。
link-assist = 指路灯或朗读走法
link-touch-tip = 点两张相同的牌。双指可以缩放。
link-touch-help = 点两张相同的牌即可消除。双指张开可以放大，放大后拖动即可移动棋盘。
link-match-about = { $mode ->
    [coop] 两人合力消完同一盘。每级照顾多给四个炸弹和四次提示。
   *[race] 大家打同一副牌，先消完的获胜。连击可以得到道具。每级照顾多给四个炸弹和四次提示。
}
link-tiles-left = 还剩 { $tiles } 张
link-coop-no-shift = coop 模式不能使用 --shift
link-special = { $special ->
    [hidden] 暗牌有一边空出来才会翻开。
    [lock] 消掉所有钥匙，锁才会打开。
    [key] 消掉所有钥匙就能开锁。
    [timed] 要在标出的步数内消掉定时牌，否则它会冻住，并扣 10 秒。
    [joker] 百搭能配任何牌，另一张百搭随即变成那个图案。
   *[ice] 消掉旁边的牌，冰就会融化。
}
link-timeout = 定时牌步数用完，冻住了。
link-time-bonus = 时间奖励
link-jokers = 百搭要么两张，要么没有
link-specials-too-large = 带特殊牌的地图最多 { $limit } 格
link-arcade-fixed = arcade 模式不能使用 --shift 和 --position
link-study-fixed = study 模式不能使用 --size
words = 学习词表
words-name = { $list ->
    [chinese] 看图识字
    [pinyin] 汉字与拼音
    [sums] 二十以内加减法
    [times] 九九乘法表
   *[english] 看图认英语单词
}
words-count = { $pairs } 对
words-paste = 粘贴词表
words-how = 要添加词表，请从电子表格复制两列（不要标题行），或另存为 UTF-8 编码的 CSV 文件。写成 [cat]、[apple] 这样的条目会显示为图片。
words-added = 词表已添加。
words-file = 词表
words-empty = 里面没有内容
words-columns = 每行必须正好两列
words-too-long = 每个条目最多 { $limit } 个字符
words-too-many = 词表最多 { $limit } 对
