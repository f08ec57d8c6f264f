verbatim = { $text }
two-sentences = { $first }{ $second }
recess = 课间
window-title = 课间 Recess
tagline = 四款经典游戏，陪你歇一会儿
on = 开
off = 关
cancel = 取消
you = 你
dealing = 正在发牌……
next-level = 下一关
play-again = 再玩一次

## 菜单

continue = 继续
continue-mode = 继续：{ $mode }，{ $time }
unfinished-game = 没玩完：{ $mode }，已进行 { $time }。
new-game = 新游戏
setup = 选项
help = 帮助
help-title = { $game }怎么玩
help-more = 小贴士
about = 关于
about-version = 版本 { $version }
about-what = 连连看、方块、贪吃蛇和跳棋。自由软件，采用 MIT 或 Apache 2.0 许可证。
about-credits = 使用 Bevy 制作。美术和音乐为本作原创；乐器音色来自 Frank Wen、Michael Cowgill、S. Christian Collins 等人的 MuseScore_General 音色库（MIT）。
about-saves = 你的存档和设置保存在 { $folder }

## 游戏中

score = 得分
level = 关卡
time = 用时
rival-ahead = 比最佳多 { $points } 分
rival-level = 与最佳持平
rival-behind = 比最佳少 { $points } 分
paused = 已暂停
resume = 继续游戏
restart = 重新开始
give-up = 认输
give-up-title = 要认输吗？
give-up-question = 认输后你的这一局就结束了，记为输。
give-up-cancel = 不认输
save-and-leave = 保存并返回
replace-title = 要开始新游戏吗？
replace-question = 你还有一局{ $game }没玩完（已进行 { $time }），新游戏会替换它。
replace-keep = 保留没玩完的一局
replace-confirm = 替换它
sound-on = 声音已打开
pad-disconnected = 手柄已断开，游戏已暂停。
sound-off = 已静音

## 结果

game-over = 游戏结束
celebrate-win = 太棒了！
celebrate-record = 新纪录！
celebrate-level = 升到 { $level } 级
stop-here = 到此为止
same-deal = 重玩本局
watch-replay = 观看回放
to-menu = 主菜单
go-back-seconds = 退回五秒
go-back-moves = 退回几步
your-name = 你的名字
nameless = 无名氏
new-hero = 新的英雄：第 { $level } 关！
placed = 英雄榜第 { $place } 名
unranked = 不计排名
unranked-because = 不计排名：{ $reason ->
    [position] 本局用的是自定义地图
    [options] 本局用的是自定义规则
    [rewound] 本局退回过
    [undo] 本局悔过棋
   *[items] 本局用过提示或重排
}。
result-points = { $points } 分
result-moves = { $moves } 步
result-outcome = { $outcome ->
    [Won] 获胜
    [Drawn] 和局
   *[Lost] 落败
}

## 英雄榜和统计

records = 英雄榜
records-none = 这里还空着，玩完一局就有了。
hero = { $name } 于 { $date } 闯到经典模式第 { $level } 关
hero-none = 经典模式的纪录是第 1 关。超过它，就能在这里留名。
statistics = 统计
statistics-games = 局数
statistics-best = 最佳
statistics-mean = 平均
statistics-time = 总用时
statistics-in-points = 每局得分。空心柱不计排名。
statistics-in-time = 每局用时。空心的不计排名。
statistics-in-moves = 每局获胜所用步数。空心柱不计排名。

## 回放

replays = 回放
replays-none = 每一局玩完后都会记录在这里。
replays-page = 第 { $page } 页，共 { $pages } 页
replays-note = 上榜和加星的对局永久保留，其余保留最近 200 局。打开导出的回放文件即可观看。
replay-position = { $at } / { $end }
exported = 已导出到 { $path }
replay-missing = 找不到这局的回放文件。
replay-unreadable = 无法播放这个文件：{ $cause }
play-from-here = 从这里接着玩
play-from-earlier = 到这里游戏已经结束，请先往回退一点。

## 每日挑战和局面码

daily = 每日挑战
daily-about = 今天所有人玩到的都一样。完成任意一项即可保持连续纪录。
daily-streak = { $days ->
    [0] 还没有连续纪录
   *[other] 已连续 { $days } 天
}
daily-waiting = 今天还没玩
daily-best = 今日最佳：{ $result }
daily-month = { $year } 年 { $month } 月
daily-weekday = { $day ->
    [1] 一
    [2] 二
    [3] 三
    [4] 四
    [5] 五
    [6] 六
   *[7] 日
}
code = 局面码
code-about = 每局游戏在暂停或结束时都会显示局面码。在这里输入局面码或别人分享的链接，就能玩到同一局。
code-line = 局面码 { $code }
code-copied = 局面码已复制到剪贴板。
code-not-copied = 无法使用剪贴板。
code-paste = 粘贴并开始
code-play = 开始这一局
code-nothing-to-paste = 剪贴板里没有局面码。
code-mistyped = 局面码不对，请看看是否有输错或漏掉的字符。
code-newer = 这个局面码需要更新版本的《课间》。

## 设置

settings = 设置
language = 语言
language-no-font = 这台电脑缺少中文字体。请安装 Noto Sans CJK（Debian 和 Ubuntu 上是 fonts-noto-cjk 软件包），然后重新启动《课间》。
theme = 主题
theme-value = { $value ->
    [contrast] 高对比度
    [light] 浅色
   *[dark] 深色
}
own-tiles-how = 想用自己的图片做牌面，就把装有图片（PNG、JPEG、WebP、GIF 或 BMP）的文件夹放进 { $folder }
own-tiles-few = { $folder } 里有 { $count } 张图片，一套需要 36 张。其余的牌仍用原来的图案。
own-tiles-skipped = 跳过了 { $count } 个无法作为图片读取、或与其他图片重复的文件：{ $names }
tile-set = 连连看牌面
tile-set-value = { $value ->
    [animals] 动物
    [mahjong] 麻将
   *[food] 水果美食
}
symbols = 在棋子和方块上显示符号
text-size = 文字大小
text-size-value = { $value ->
    [large] 大
    [largest] 特大
   *[normal] 标准
}
reduced-motion = 减少动画
mute = 静音
effects-volume = 音效音量
music = 音乐
music-volume = 音乐音量
full-screen = 全屏
vsync = 垂直同步

## 按键

controls = 按键
controls-general = 通用
controls-first = 第一套键位
controls-second = 第二套键位
controls-pad = 手柄
controls-reset = 恢复默认
controls-clash = { $key } 同时也用于“{ $other }”。
controls-press-key = 请按下用于“{ $control }”的按键。Delete 清除，Esc 保持不变。
controls-press-button = 请按下用于“{ $control }”的手柄按钮。Delete 清除，Esc 保持不变。
controls-clear = 清除
controls-keep = 保持不变
control-pause = 暂停
control-help = 帮助
control-mute = 静音
control-full-screen = 全屏
control-up = 上
control-down = 下
control-left = 左
control-right = 右
control-pick = 选择
control-cancel = 取消选择
control-done = 走完
control-undo = 悔棋
control-hint = 提示
control-shuffle = 重排
control-turn = 旋转
control-turn-too = 旋转（备用）
control-turn-back = 逆时针旋转
control-soft-drop = 软降
control-hard-drop = 直接落下
control-speed = 切换速度
control-hold = 暂存
control-half-turn = 旋转 180°
control-sweep = 寻找全消的摆法
control-redo = 重做
control-rescue = 退回还能消完的局面
control-bomb = 炸弹
control-fog = 放出迷雾
control-autopilot = 自动驾驶
key-name = { $key ->
    [ArrowUp] ↑
    [ArrowDown] ↓
    [ArrowLeft] ←
    [ArrowRight] →
    [Escape] Esc
    [Space] 空格
    [Enter] 回车
    [Backspace] 退格
    [ShiftLeft] 左 Shift
    [ShiftRight] 右 Shift
    [ControlLeft] 左 Ctrl
    [ControlRight] 右 Ctrl
    [AltLeft] 左 Alt
    [AltRight] 右 Alt
   *[other] { $key }
}
pad-name = { $button ->
    [South] 手柄 A
    [East] 手柄 B
    [West] 手柄 X
    [North] 手柄 Y
    [DPadUp] 手柄 ↑
    [DPadDown] 手柄 ↓
    [DPadLeft] 手柄 ←
    [DPadRight] 手柄 →
    [LeftTrigger] 手柄 LB
    [RightTrigger] 手柄 RB
    [LeftTrigger2] 手柄 LT
    [RightTrigger2] 手柄 RT
    [LeftThumb] 手柄 L3
    [RightThumb] 手柄 R3
   *[other] 手柄 { $button }
}
control-retry = 快速重开
controls-extra = 备用键
controls-presets = 预设键位
