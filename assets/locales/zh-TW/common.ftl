verbatim = { $text }
two-sentences = { $first }{ $second }
recess = 課間
window-title = 課間 Recess
tagline = 四款經典遊戲，陪你休息一下
on = 開
off = 關
cancel = 取消
you = 你
dealing = 正在發牌……
next-level = 下一關
play-again = 再玩一次

## Menu

continue = 繼續
continue-mode = 繼續：{ $mode }，{ $time }
unfinished-game = 沒玩完：{ $mode }，已進行 { $time }。
new-game = 新遊戲
setup = 選項
help = 說明
help-title = { $game }怎麼玩
help-more = 小技巧
about = 關於
about-version = 版本 { $version }
about-what = 連連看、方塊、貪食蛇和跳棋。自由軟體，採用 MIT 或 Apache 2.0 授權條款。
about-credits = 使用 Bevy 製作。美術和音樂為本作原創；樂器音色來自 Frank Wen、Michael Cowgill、S. Christian Collins 等人的 MuseScore_General 音色庫（MIT）。
about-saves = 你的存檔和設定儲存在 { $folder }

## In a game

score = 得分
level = 關卡
time = 時間
rival-ahead = 比最佳多 { $points } 分
rival-level = 與最佳同分
rival-behind = 比最佳少 { $points } 分
paused = 已暫停
resume = 繼續遊戲
restart = 重新開始
give-up = 認輸
give-up-title = 要認輸嗎？
give-up-question = 認輸後你的這一局就結束了，算你落敗。
give-up-cancel = 不認輸
save-and-leave = 儲存並返回
replace-title = 要開始新遊戲嗎？
replace-question = 你還有一局{ $game }沒玩完（已進行 { $time }），新遊戲會取代它。
replace-keep = 保留沒玩完的一局
replace-confirm = 取代它
sound-on = 聲音已開啟
pad-disconnected = 手把連線中斷，遊戲已暫停。
sound-off = 已靜音

## Results

game-over = 遊戲結束
celebrate-win = 太棒了！
celebrate-record = 新紀錄！
celebrate-level = 升到 { $level } 級
stop-here = 到此為止
same-deal = 重玩本局
watch-replay = 觀看重播
to-menu = 主選單
go-back-seconds = 退回五秒
go-back-moves = 退回幾步
your-name = 你的名字
nameless = 無名氏
new-hero = 新的英雄：第 { $level } 關！
placed = 英雄榜第 { $place } 名
unranked = 不計排名
unranked-because = 不計排名：{ $reason ->
    [position] 本局用的是自訂地圖
    [options] 本局用的是自訂規則
    [rewound] 本局倒回過
    [undo] 本局悔過棋
   *[items] 本局用過提示或洗牌
}。
result-points = { $points } 分
result-moves = { $moves } 步
result-outcome = { $outcome ->
    [Won] 獲勝
    [Drawn] 和局
   *[Lost] 落敗
}

## Hero board and statistics

records = 英雄榜
records-none = 這裡還空著，玩完一局就有了。
hero = { $name } 於 { $date } 闖到經典模式第 { $level } 關
hero-none = 經典模式的紀錄是第 1 關。超過它，就能在這裡留名。
statistics = 統計
statistics-games = 局數
statistics-best = 最佳
statistics-mean = 平均
statistics-time = 遊玩時間
statistics-in-points = 每局得分。空心長條不計排名。
statistics-in-time = 每局時間。空心長條不計排名。
statistics-in-moves = 每局獲勝所用步數。空心長條不計排名。

## Replays

replays = 重播
replays-none = 每一局玩完後都會記錄在這裡。
replays-page = 第 { $page } 頁，共 { $pages } 頁
replays-note = 上榜和加星號的對局永久保留，其餘保留最近 200 局。開啟匯出的重播檔即可觀看。
replay-position = { $at } / { $end }
exported = 已匯出到 { $path }
replay-missing = 找不到這局的重播檔。
replay-unreadable = 無法播放這個檔案：{ $cause }
play-from-here = 從這裡接著玩
play-from-earlier = 到這裡遊戲已經結束，請先往回退一點。

## Daily games and deal codes

daily = 每日挑戰
daily-about = 今天所有人玩到的都一樣。完成任一項即可保持連續紀錄。
daily-streak = { $days ->
    [0] 還沒有連續紀錄
   *[other] 已連續 { $days } 天
}
daily-waiting = 今天還沒玩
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
code = 局面碼
code-about = 每局遊戲在暫停或結束時都會顯示局面碼。在這裡輸入局面碼或別人分享的連結，就能玩到同一局。
code-line = 局面碼 { $code }
code-copied = 局面碼已複製到剪貼簿。
code-not-copied = 無法使用剪貼簿。
code-paste = 貼上並開始
code-play = 開始這一局
code-nothing-to-paste = 剪貼簿裡沒有局面碼。
code-mistyped = 局面碼不對，請看看是否有打錯或漏掉的字元。
code-newer = 這個局面碼需要更新版本的《課間》。

## Settings

settings = 設定
language = 語言
language-no-font = 這台電腦缺少中文字型。請安裝 Noto Sans CJK（Debian 和 Ubuntu 上是 fonts-noto-cjk 套件），然後重新啟動《課間》。
theme = 主題
theme-value = { $value ->
    [contrast] 高對比
    [light] 淺色
   *[dark] 深色
}
own-tiles-how = 想用自己的圖片做牌面，就把裝有圖片（PNG、JPEG、WebP、GIF 或 BMP）的資料夾放進 { $folder }
own-tiles-few = { $folder } 裡有 { $count } 張圖片，一套需要 36 張。其餘的牌仍用原來的圖案。
own-tiles-skipped = 略過了 { $count } 個無法作為圖片讀取、或與其他圖片重複的檔案：{ $names }
tile-set = 連連看牌面
tile-set-value = { $value ->
    [animals] 動物
    [mahjong] 麻將
   *[food] 水果美食
}
symbols = 在棋子和方塊上顯示符號
text-size = 文字大小
text-size-value = { $value ->
    [large] 大
    [largest] 特大
   *[normal] 標準
}
reduced-motion = 減少動畫
mute = 靜音
effects-volume = 音效音量
music = 音樂
music-volume = 音樂音量
full-screen = 全螢幕
vsync = 垂直同步

## Controls

controls = 按鍵
controls-general = 一般
controls-first = 第一組按鍵
controls-second = 第二組按鍵
controls-pad = 手把
controls-reset = 恢復預設
controls-clash = { $key } 同時也用於「{ $other }」。
controls-press-key = 請按下用於「{ $control }」的按鍵。Delete 清除，Esc 保持不變。
controls-press-button = 請按下用於「{ $control }」的手把按鈕。Delete 清除，Esc 保持不變。
controls-clear = 清除
controls-keep = 保持不變
control-pause = 暫停
control-help = 說明
control-mute = 靜音
control-full-screen = 全螢幕
control-up = 上
control-down = 下
control-left = 左
control-right = 右
control-pick = 選擇
control-cancel = 取消選擇
control-done = 走完
control-undo = 悔棋
control-hint = 提示
control-shuffle = 洗牌
control-turn = 旋轉
control-turn-too = 旋轉（備用）
control-turn-back = 逆時針旋轉
control-soft-drop = 軟降
control-hard-drop = 硬降
control-speed = 切換速度
control-hold = 暫存
control-half-turn = 旋轉 180°
control-sweep = 尋找全消的擺法
control-redo = 重做
control-rescue = 退回還能消完的局面
control-bomb = 炸彈
control-fog = 放出迷霧
control-autopilot = 自動駕駛
key-name = { $key ->
    [ArrowUp] ↑
    [ArrowDown] ↓
    [ArrowLeft] ←
    [ArrowRight] →
    [Escape] Esc
    [Space] 空白鍵
    [Enter] Enter
    [Backspace] 倒退鍵
    [ShiftLeft] 左 Shift
    [ShiftRight] 右 Shift
    [ControlLeft] 左 Ctrl
    [ControlRight] 右 Ctrl
    [AltLeft] 左 Alt
    [AltRight] 右 Alt
   *[other] { $key }
}
pad-name = { $button ->
    [South] 手把 A
    [East] 手把 B
    [West] 手把 X
    [North] 手把 Y
    [DPadUp] 手把 ↑
    [DPadDown] 手把 ↓
    [DPadLeft] 手把 ←
    [DPadRight] 手把 →
    [LeftTrigger] 手把 LB
    [RightTrigger] 手把 RB
    [LeftTrigger2] 手把 LT
    [RightTrigger2] 手把 RT
    [LeftThumb] 手把 L3
    [RightThumb] 手把 R3
   *[other] 手把 { $button }
}
control-retry = 快速重開
controls-extra = 備用鍵
controls-presets = 內建鍵位
