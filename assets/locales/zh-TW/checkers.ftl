checkers-name = 跳棋
checkers-blurb = 搶先把棋子全部跳到對面。
checkers-tip = 選擇棋子或棋洞，也可以直接點
checkers-help-1 = 輪到你時，可以把一顆棋子走到相鄰的空位……
checkers-help-2 = ……也可以跳過任何顏色的棋子，還能接著連跳。
checkers-help-3 = 最先占滿對面角落的人獲勝。你的目標區域塗著你的顏色。
checkers-help-more =
    先點棋子，再點亮起的棋洞。如果還能繼續跳，再點一次該棋洞或按「走完」就停在那裡。按兩下或拖曳可以一步到位，按右鍵則把棋子放回原處。

    堵路贏不了棋：目標區域滿了且有九顆是你的就算到達，40 步之後一顆也算。從那時起，棋子必須離開目標以外的各個角落。
checkers-mode-value = { $value ->
    [quick] 快棋
    [puzzle] 殘局
    [lesson] 教學
   *[classic] 經典
}
checkers-seats = 人數
checkers-seats-value = { $value ->
    [singles-3] 3 人
    [singles-4] 4 人
    [teams-4] 4 人兩隊
    [singles-6] 6 人
    [teams-6] 6 人三隊
   *[singles-2] 2 人
}
checkers-hop = 跳法
checkers-hop-value = { $value ->
    [double] 隔一子或兩子跳
    [long] 等距跳
   *[near] 相鄰跳
}
checkers-blocking = 防堵規則
checkers-blocking-value = { $value ->
    [false] 關
   *[true] 開
}
checkers-rival-value = { $value ->
    [skill-1] 電腦 1 級
    [skill-2] 電腦 2 級
    [skill-3] 電腦 3 級
    [skill-4] 電腦 4 級
    [skill-5] 電腦 5 級
   [matched] 同程度電腦
   *[person] 真人
}
checkers-seat = { $seat ->
    [2] 藍方
    [3] 黃方
    [4] 綠方
    [5] 紫方
    [6] 白方
   *[1] 紅方
}
checkers-bot = 電腦 { $skill } 級
checkers-turn = 輪到{ $seat }
checkers-progress = 到達 { $home } 顆 · { $moves } 步
checkers-place = 第 { $place } 名
checkers-has-resigned = 已認輸
checkers-not-playing = 未參加
checkers-margin = { $moves } 步，落後 { $margin } 步
checkers-passed = { $seat }無棋可走，跳過一輪。
checkers-finished = { $seat }全部到達！
checkers-resigned = { $seat }認輸了。
checkers-wins = { $seat }獲勝
checkers-team-wins = { $first }和{ $second }獲勝
checkers-drawn-repetition = 局面重複，和局
checkers-drawn-limit = 滿 200 步，和局
checkers-play-on = 繼續決出名次
checkers-no-marble = 請先選一顆自己的棋子。
checkers-not-yours = 這是別人的棋子。
checkers-occupied = 這個棋洞上已經有棋子了。
checkers-unreachable = 走一步或連跳都到不了那裡。
checkers-must-leave = 40 步之後，還留在角落的棋子必須往中心走。
checkers-corner-closed = 40 步之後，棋子不能進入目標以外的角落。

## The coach

checkers-review = 覆盤
checkers-review-thinking = 教練正在回顧這盤棋……
checkers-review-legend = 中線以上表示{ $seat }領先。
checkers-review-mistake = 第 { $number } 步大約虧了 { $cost } 步
checkers-review-mistake-short = 第 { $number } 步 −{ $cost }
checkers-review-show = 看更好的走法
checkers-review-clean = 教練沒有發現明顯的失誤。
checkers-tasks = 教學和殘局
checkers-lessons = 教學
checkers-puzzles = 殘局：限定步數全部到達
checkers-puzzle-title = 殘局 { $level }
checkers-puzzle-text = { $obstacles ->
    [0] 這已是最少的步數。借自己的棋子跳吧。
   *[other] 這已是最少的步數。藍色棋子不會移動，可以借它們跳。
}
checkers-task-aim = { $moves } 步之內全部到達
checkers-lesson-title = { $level ->
    [2] 跳一下
    [3] 連跳
    [4] 搭橋
    [5] 最後一顆
   *[1] 走一步
}
checkers-lesson-text = { $level ->
    [2] 棋子可以跳過身邊的任何一顆棋子，落到它後面的空位。跳過那顆藍色棋子試試。
    [3] 跳完一下還可以接著跳，仍然只算一步。拿起你的棋子，能到達的棋洞都會亮起來。
    [4] 自己的棋子也能當橋。先把前面那顆走到橋的缺口上，後面那顆就能一路跳進目標。
    [5] 目標的入口已經滿了。先把一顆棋子往裡跳，給最後一顆空出位置。
   *[1] 拿起紅色棋子，放到它旁邊的空位上。這樣走兩步就能進入紅色的目標區域。
}
checkers-solved = 全部到達！
checkers-out-of-moves = 步數用完了
checkers-next-task = 下一題
checkers-try-again = 再試一次
checkers-assist = 提示
checkers-touch-tip = 先點棋子再點亮起的棋洞，或直接拖過去。
checkers-touch-help = 先點棋子再點亮起的棋洞，或直接把棋子拖過去，會自動落到最近的合法棋洞。點遠處可把棋子放回。雙指可以縮放和移動棋盤。
checkers-solved-count = 已完成 { $solved } / { $count }
checkers-mode-about = { $mode ->
    [quick] 小棋盤，每方六顆棋子，課間就能下完。
    [puzzle] 用最少的步數把棋子全部送到家。
    [lesson] 學會走、跳和搭橋。
   *[classic] 二到六人對弈，真人和電腦都可以。
}
checkers-match-about = 每局輪流先走。每級優待可先多走兩步。
checkers-premove-blocked = 你預走的那步棋已經不能走了。
checkers-mode = 棋盤
checkers-follow = 電腦配合我的積分
checkers-rating = 積分 { $rating } · { $games ->
    [0] 與電腦單挑，不用提示和悔棋，即可計分
   *[other] 已計 { $games } 局
}
checkers-rating-change = 你的積分：{ $rating }（{ $change }）
checkers-copy = 複製棋譜
checkers-copied = 棋譜已複製。
checkers-paste = 貼上棋譜
checkers-text = 棋譜
checkers-text-empty = 裡面沒有棋步
checkers-text-illegal = 這一步不合規則
checkers-text-other-code = 這不是跳棋的局面碼
checkers-outside-star = 有棋子在小棋盤之外
