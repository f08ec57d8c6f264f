blocks-learn = 練習
blocks-lessons = 教學
blocks-puzzles = 謎題
blocks-openers = 開局定式
blocks-solved-count = 已完成 { $solved } / { $count }
blocks-solved = 完成！
blocks-unsolved = 還差一點
blocks-next-exercise = 下一個：{ $title }
blocks-pieces-left = 還剩 { $count } 塊
blocks-no-solution = 照這樣已經無法達成目標，請復原或重開。
blocks-puzzle-title = 謎題 { $level }
blocks-goal-name = { $goal ->
    [quad] 四消
    [combo] Combo ×{ $count }
    [all-clear] 全消
    [spin] T{ $count }
   *[dig] 挖掘
}
blocks-goal = { $goal ->
    [quad] 一次消四行
    [combo] 連續 { $count } 塊都消行
    [all-clear] 清空場地
    [spin] 用 T-Spin 消 { $count } 行
    [dig] 消掉所有灰色的行
    [finesse] 用最少的按鍵跟著標記擺
   *[follow] 跟著標記擺
}
blocks-lesson-title = { $level ->
   *[1] 暫存
    [2] 暫存換序
    [3] 最簡：靠牆
    [4] 最簡：旋轉
    [5] T-Spin 雙消
    [6] 搭出 T 槽
    [7] T-Spin 三消
    [8] 向下挖
    [9] 別蓋住缺口
    [10] Combo
}
blocks-lesson-text = { $level ->
   *[1] 這裡用不上 S 方塊。按「暫存」把它收起來，再把 I 方塊直著放進缺口。
    [2] 暫存還能調換順序：先收起一塊，需要時再按一次換回來。
    [3] 按住方向鍵滑到牆邊，只算一次按鍵。靠近中間的位置就輕按。
    [4] 朝近的方向轉，不要連轉三次。離牆一格時，先滑到牆邊再點回來。
    [5] 把 T 方塊立起來，軟降進缺口，再把它轉到屋簷下面。
    [6] T 槽需要屋簷。先把第一塊搭在缺口的一側，再把 T 方塊轉進去。
    [7] 讓 T 方塊平著軟降到底，向左滑到屋簷下，再順時針旋轉。
    [8] 先填最上面的缺口。每消一行，就露出下一個。
    [9] 消行後剩下的部分不要壓在下面的缺口上。放下前先往下看。
    [10] 每次只消一行，讓每一塊都有行可消。
}
blocks-opener-title = { $level ->
    [1] TKI
    [2] 開局全消（PCO）
   *[0] 你的 fumen
}
blocks-opener-text = { $level ->
   *[1] 第一包就能打出 T-Spin 雙消，適合 I 方塊來得早的時候。T 方塊先軟降，再轉進去。
    [2] 六塊搭好後留下的空缺，下一包常常能填滿。這是其中一種填法。
}
fumen-follow = 貼上 fumen 跟著練
fumen-no-pieces = 這段 fumen 裡沒有可以擺的方塊
blocks-guide-too-long = 開局定式最多 { $limit } 塊
blocks-guide-impossible = 開局定式的第 { $number } 塊無法停在它的位置
blocks-exercise-is-fixed = 教學、謎題和開局定式有固定的場地和方塊；只有 opener 接受局面，且必須是 fumen
blocks-nothing-to-solve = 方塊裡只有謎題和沒有標記的教學可以求解，例如 --mode puzzle --level 1
blocks-bot-cannot-practise = 電腦不玩教學、謎題和開局定式，也不接受 --redo-faults
blocks-review = 覆盤
blocks-review-thinking = 電腦正在回顧你的每一塊……
blocks-review-clean = 電腦沒有發現明顯的失誤。
blocks-review-piece = 第 { $number } 塊 · { $time }
blocks-review-played = 你的擺法
blocks-review-better = 更好的擺法
blocks-review-show = 在重播中查看
blocks-flaw-top-out = 這一塊直接導致了失敗。
blocks-flaw-holes = 這一塊蓋住了 { $count } 個空格。
blocks-flaw-spin = 本來可以做一個 Spin。
blocks-flaw-rows = 本來可以消 { $rows } 行。
blocks-flaw-shape = 留下的地形不適合後面的方塊。
retry-recorded = 剛才那局已記錄，重播也儲存了。
blocks-missing-keys = 玩家 2 缺少按鍵：{ $controls }。請在「按鍵」裡設定，或使用手把。
