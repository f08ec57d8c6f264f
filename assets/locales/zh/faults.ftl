## 位置

fault-on-line = { $file } 第 { $line } 行：{ $cause }
fault-in-file = { $file }：{ $cause }
standard-input = 标准输入

## 文件

io-not-found = 没有这个文件或文件夹
io-full = 磁盘已满
io-denied = 只读，或没有权限
io-too-large = 超过了 16 MiB 的上限（回放文件为 1 GiB）
io-folder = 这是文件夹，不是文件
io-not-folder = 本该是文件夹的位置上有一个文件
io-other = 系统报告“{ $detail }”
file-damaged = 文件不完整或已损坏（{ $detail }）
file-newer = 它由更新版本的《课间》写入
replay-false = 回放中的操作得不出它记录的结果
replay-too-long = 回放最大 1 GiB、最多一亿步，贪吃蛇的回放最长 30 天
unknown-dealer = 第 { $dealer } 版发牌方式需要更新版本的《课间》
unknown-rules = 第 { $rules } 版规则需要更新版本的《课间》
store-set-aside = { $file } 第 { $line } 行已损坏，无法读取的内容保留为 { $kept }。其他内容都已正常载入。
store-damaged = { $file } 第 { $line } 行已损坏，文件保持原样。
store-set-aside-several = 有些文件已损坏。其他内容都已正常载入，损坏的文件保留为：{ $kept }。
store-newer = { $file } 来自更新版本的《课间》。它会保持原样，本应写入其中的内容不会保存。
store-failed = 无法保存到 { $folder }（{ $file }）：{ $cause }。你可以继续玩，《课间》会不断重试。
store-gave-up = 无法读写 { $folder } 中的 { $file }：{ $cause }。
store-conflict = 另一个《课间》窗口改动了 { $file }。两份都会保留，这一份存为 { $saved }。
store-recovered = 保存已恢复正常，所有内容都已保存。

## 这台电脑

no-display = 无法打开显示器。请在桌面环境（X11 或 Wayland）中启动《课间》；在 Debian 和 Ubuntu 上需要 libxkbcommon-x11-0、libxcursor1 和 libxi6。没有桌面时，请安装 xvfb 并使用 xvfb-run。
no-graphics = 找不到图形驱动。请安装 Vulkan 驱动：在 Debian 和 Ubuntu 上是 libvulkan1 和 mesa-vulkan-drivers，没有显卡也能用。
no-graphics-driver = 没有找到可用的显卡驱动。请安装显卡厂商提供的最新驱动。
no-data-folder = 没有可用于保存的主目录。请用 --saves 指定一个文件夹。
window-failed = 窗口因出错而关闭。

## 选项

no-such-screen = { $game } 没有这个界面
option-range = { $option } 必须在 { $least } 到 { $most } 之间
option-with-position = { $option } 不能和 --position 同用，局面自带大小
option-needs-mode = { $option } 需要 --mode { $mode }
option-not-for-game = { $game } 没有 { $option } 这个选项
command-not-for-game = { $command } 不适用于 { $game }，只适用于 { $known }
unknown-mode = 没有“{ $mode }”这个模式；这个游戏有 { $known }
bad-queue = --queue 中的“{ $symbol }”不是 I O T L J S Z 之一
standard-input-twice = 标准输入只能用于 --position 和 --script 中的一个

## 局面

bad-symbol = “{ $symbol }”不是 { $allowed } 之一
board-too-large = 棋盘最大为 { $limit }×{ $limit }
row-length = 这一行有 { $found } 格，应为 { $expected } 格
position-gaps = 这里的空格或空白单元格可能是棋盘上的空位；每个空位请写成“.”
position-empty = 局面里一行也没有
link-no-tiles = 棋盘上没有牌
link-mixed-map = 地图的牌只能用 ? 和特殊牌符号，棋盘则只能用字母和数字
link-odd-cells = { $count } 是奇数，这么多格无法成对发牌
link-undealable = 这张地图的墙或特殊牌使它无法消完
link-journey-fixed = 旅程模式只接受 --level 和 --seed
link-odd-kind = { $kind } 牌的张数是奇数
blocks-too-tall = 场地最多 { $limit } 行
snake-two-heads = 出现了第二个蛇头
snake-many-heads = 蛇头超过了 { $most } 个
snake-maze-size = 迷宫有自己的大小，不能使用 --size
snake-loose-segment = 第 { $column } 列的蛇身连不到蛇头
snake-unpaired-portal = 传送门 { $digit } 必须恰好出现两次
snake-no-room = 放不下长度为 { $length } 的蛇
checkers-seat-count = --seats 必须是 2、3、4 或 6
checkers-teams-need-seats = --teams 需要 4 或 6 个座位
checkers-too-many-holes = 孔位多于 121 个
checkers-too-few-holes = 只有 { $found } 个孔位，应为 121 个
checkers-no-such-seat = 有 { $seat } 号座位的棋子，但 --seats 是 { $seats }
checkers-too-many-marbles = { $seat } 号座位的棋子多于 { $most } 枚
checkers-colour-twice = 两个座位用了同一种颜色
checkers-task-fixed = 残局和教程只接受 --level
checkers-no-marbles = 棋盘上没有棋子

## 脚本

script-operands = “{ $action }”后面应有 { $expected } 个值，这一行有 { $found } 个
script-number = “{ $word }”不是整数
script-unknown = “{ $word }”不是 { $known } 之一
script-seat = “{ $word }”不是座位号
script-wait = “{ $word }”不是 0 到 { $limit } 之间的整数毫秒数
store-browser-full = 浏览器的存储空间已满，新的进度无法保存。请清理空间，或在设置里导出数据。《课间》会不断重试。
store-browser-refused = 浏览器不允许《课间》保存数据，关闭页面后进度会丢失。可以在设置里导出数据。
hint-script-refused = 其中有 { $count } 个操作不合规则，无法得到要提示的局面
