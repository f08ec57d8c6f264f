link-name = 連連看
link-blurb = 限時之內，連起相同的牌。
link-tip = 移動游標，或直接點牌
link-help-1 = 選兩張圖案相同的牌。只要連線最多轉兩個彎，它們就會消失。
link-help-2 = 連線只能經過空位，可以繞到棋盤外面。轉三個彎就不行了。
link-help-3 = 兩秒內再消一對就是連擊。每消一對的得分是連擊數的 10 倍。
link-help-more =
    經典模式共十關，每關比上一關少 10 秒，每消一對加 3 秒。口袋模式只有一盤，限時三分鐘。

    每關有三次提示和三次洗牌。連擊每滿 10 次獎勵一次提示，每滿 20 次再獎勵一次洗牌。

    每一盤都保證能消完；無路可走時會自動洗牌。按右鍵可取消選擇。

    休閒模式不限時，可以隨意復原。旅程是一關關的圖案棋盤，越快星星越多。競速時，連擊還能得到送給對手的迷霧，以及連同另一張一起炸掉所選牌的炸彈。

    選了「推牌相連」，牌還可以沿直線滑到與另一張對齊的位置，擋在前面的牌會被一起推進空位。
link-mode = 模式
link-mode-value = { $value ->
    [pocket] 口袋
    [relaxed] 休閒
    [journey] 旅程
    [race] 競速
    [coop] 合作
    [arcade] 街機
    [endless] 無盡
    [study] 學習
    [map] 自製地圖
   *[classic] 經典
}
link-level = 起始關卡
link-level-value = 第 { $value } 關
link-shift = 移動方式
link-shift-value = { $value ->
    [down] 向下靠攏
    [up] 向上靠攏
    [left] 向左靠攏
    [right] 向右靠攏
    [apart-v] 上下分離
    [together-v] 上下合攏
    [apart-h] 左右分離
    [together-h] 左右合攏
    [shear-h] 上左下右
    [shear-v] 左下右上
   [push] 推牌相連
   *[none] 牌不移動
}
link-combo = 連擊
link-reward = 連擊獎勵：{ $item ->
    [both] 一次提示和一次洗牌
    [shuffle] 一次洗牌
    [bomb] 一顆炸彈
    [fog] 一團迷霧
   *[hint] 一次提示
}！
link-shuffled = 沒有可消的牌了，已自動洗牌。
link-swept = 剩下的牌放在哪裡都連不上，算是過關。
link-level-cleared = 通過第 { $level } 關！
link-all-cleared = 全部破關！
link-time-up = 時間到
link-mode-about = { $mode ->
    [journey] 一路闖過圖案棋盤，越快星星越多。
    [arcade] 共十一關，每關換一套牌、換一種移動方式。剩餘時間折算成分數。
    [endless] 牌會不斷補上。每消一對都加時間，但越加越少。
    [study] 單字配圖、國字配拼音、算式配答案。老師可以新增自己的題庫。
    [pocket] 只有一盤，限時三分鐘。
    [relaxed] 不限時。復原、提示、洗牌和指路燈都隨便用，用了就不計排名。
    [race] 你和電腦打同一副牌。連擊可以得到提示、洗牌、炸彈和迷霧。
   *[classic] 共十關，時間一關比一關少。
}
link-size = 棋盤
link-size-value = { $value }
link-grade = 牌局難度
link-grade-value = { $value ->
    [easy] 簡單牌局
    [hard] 困難牌局
   *[normal] 普通牌局
}
link-rival = 對手
link-rival-value = { $value ->
    [steady] 中速電腦
    [quick] 快速電腦
   *[slow] 慢速電腦
}
link-lamp = 指路燈：還能消完嗎？
link-lamp-says = { $lamp ->
    [clearable] 這盤還能消完。
    [spoiled] 這盤已經消不完了。
    [unsure] 不確定這盤能不能消完。
   *[looking] 正在推演……
}
link-stuck = 沒有可消的牌了。
link-go-back = 退回 { $moves } 步
link-fogged = 對手放出了迷霧！
link-race-won = 你贏了這場競速！
link-race-lost = 電腦更快一步
link-map-good = 共 { $count } 張牌，可以消完。
link-assist = 指路燈或朗讀走法
link-touch-tip = 點兩張相同的牌。雙指可以縮放。
link-touch-help = 點兩張相同的牌即可消除。雙指張開可以放大，放大後拖曳即可移動棋盤。
link-match-about = { $mode ->
    [coop] 兩人合力消完同一盤。每級優待多給四顆炸彈和四次提示。
   *[race] 大家打同一副牌，先消完者獲勝。連擊可以得到道具。每級優待多給四顆炸彈和四次提示。
}
link-tiles-left = 還剩 { $tiles } 張
link-coop-no-shift = coop 模式不能使用 --shift
link-special = { $special ->
    [hidden] 暗牌有一邊空出來才會翻開。
    [lock] 消掉所有鑰匙，鎖才會打開。
    [key] 消掉所有鑰匙就能開鎖。
    [timed] 要在標出的步數內消掉計時牌，否則它會凍住，並扣 10 秒。
    [joker] 百搭能配任何牌，另一張百搭隨即變成那個圖案。
   *[ice] 消掉旁邊的牌，冰就會融化。
}
link-timeout = 計時牌步數用完，凍住了。
link-time-bonus = 時間獎勵
link-jokers = 百搭必須剛好兩張，或完全不放
link-specials-too-large = 有特殊牌的地圖最多 { $limit } 格
link-arcade-fixed = arcade 模式不能使用 --shift 和 --position
link-study-fixed = study 模式不能使用 --size
words = 學習題庫
words-name = { $list ->
    [chinese] 看圖識字
    [pinyin] 國字與漢語拼音
    [sums] 二十以內加減法
    [times] 九九乘法表
   *[english] 看圖學英文單字
}
words-count = { $pairs } 組
words-paste = 貼上題庫
words-how = 要新增題庫，請從試算表複製兩欄（不含標題列），或另存為 UTF-8 編碼的 CSV 檔案。寫成 [cat]、[apple] 這樣的項目會顯示為圖片。
words-added = 已新增題庫。
words-file = 題庫
words-empty = 裡面沒有內容
words-columns = 每列必須正好兩欄
words-too-long = 每個項目最多 { $limit } 個字元
words-too-many = 題庫最多 { $limit } 組
