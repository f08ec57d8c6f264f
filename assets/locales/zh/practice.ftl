blocks-learn = 练习
blocks-lessons = 教程
blocks-puzzles = 谜题
blocks-openers = 开局定式
blocks-solved-count = 已完成 { $solved } / { $count }
blocks-solved = 完成！
blocks-unsolved = 还差一点
blocks-next-exercise = 下一个：{ $title }
blocks-pieces-left = 还剩 { $count } 块
blocks-no-solution = 照这样已经无法达成目标，请撤销或重开。
blocks-puzzle-title = 谜题 { $level }
blocks-goal-name = { $goal ->
    [quad] 四消
    [combo] 连击 ×{ $count }
    [all-clear] 全消
    [spin] T{ $count }
   *[dig] 挖掘
}
blocks-goal = { $goal ->
    [quad] 一次消四行
    [combo] 连续 { $count } 块都消行
    [all-clear] 清空场地
    [spin] 用 T 旋消 { $count } 行
    [dig] 消掉所有灰色的行
    [finesse] 用最少的按键跟着标记摆
   *[follow] 跟着标记摆
}
blocks-lesson-title = { $level ->
   *[1] 暂存
    [2] 暂存换序
    [3] 极简：靠墙
    [4] 极简：旋转
    [5] T 旋双消
    [6] 搭出 T 槽
    [7] T 旋三消
    [8] 向下挖
    [9] 别盖住缺口
    [10] 连击
}
blocks-lesson-text = { $level ->
   *[1] 这里用不上 S 块。按“暂存”把它收起来，再把 I 块竖着放进缺口。
    [2] 暂存还能调换顺序：先收起一块，需要时再按一次换回来。
    [3] 按住方向键滑到墙边，只算一次按键。靠近中间的位置就点按。
    [4] 朝近的方向转，不要连转三次。离墙一格时，先滑到墙边再点回来。
    [5] 把 T 块竖起来，软降进缺口，再把它转到屋檐下面。
    [6] T 槽需要屋檐。先把第一块搭在缺口的一侧，再把 T 块转进去。
    [7] 让 T 块平着软降到底，向左滑到屋檐下，再顺时针旋转。
    [8] 先填最上面的缺口。每消一行，就露出下一个。
    [9] 消行后剩下的部分不要压在下面的缺口上。落块前先往下看。
    [10] 每次只消一行，让每一块都有行可消。
}
blocks-opener-title = { $level ->
    [1] TKI
    [2] 开局全消（PCO）
   *[0] 你的 fumen
}
blocks-opener-text = { $level ->
   *[1] 第一包就能打出 T 旋双消，适合 I 块来得早的时候。T 块先软降，再转进去。
    [2] 六块搭好后留下的空缺，下一包常常能填满。这是其中一种填法。
}
fumen-follow = 粘贴 fumen 跟着练
fumen-no-pieces = 这段 fumen 里没有可以摆的方块
blocks-guide-too-long = 开局定式最多 { $limit } 块
blocks-guide-impossible = 开局定式的第 { $number } 块无法停在它的位置
blocks-exercise-is-fixed = 教程、谜题和开局定式有固定的场地和方块；只有 opener 接受局面，且必须是 fumen
blocks-nothing-to-solve = 方块里只有谜题和没有标记的教程可以求解，例如 --mode puzzle --level 1
blocks-bot-cannot-practise = 电脑不玩教程、谜题和开局定式，也不接受 --redo-faults
blocks-review = 复盘
blocks-review-thinking = 电脑正在回顾你的每一块……
blocks-review-clean = 电脑没有发现明显的失误。
blocks-review-piece = 第 { $number } 块 · { $time }
blocks-review-played = 你的摆法
blocks-review-better = 更好的摆法
blocks-review-show = 在回放中查看
blocks-flaw-top-out = 这一块直接导致了失败。
blocks-flaw-holes = 这一块盖住了 { $count } 个空格。
blocks-flaw-spin = 本来可以做一个旋。
blocks-flaw-rows = 本来可以消 { $rows } 行。
blocks-flaw-shape = 留下的地形不适合后面的方块。
retry-recorded = 刚才那局已记录，回放也保存了。
blocks-missing-keys = 玩家 2 缺少按键：{ $controls }。请在“按键”里设置，或使用手柄。
