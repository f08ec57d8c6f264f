online = 連線對戰
online-usual-name = 玩家
online-host-title = 建立房間
online-host-about = 四款遊戲任選，最多八人。房間開在這台電腦上，同一網路的朋友可以在清單中找到它，或用手機掃 QR Code 加入。
online-host = 建立
online-join-title = 憑邀請加入
online-join-about = 貼上邀請或連結即可，前後帶有別的文字也沒關係。
online-invite = 邀請
online-room-optional = 房間名稱（選填）
online-paste = 貼上並加入
online-join = 加入
online-nearby = 同一網路
online-nearby-none = 正在搜尋……還沒有人建立房間。
online-nearby-some = 房主同意後你才能進入。
online-cannot-look = 這台電腦無法搜尋附近的房間，但仍可憑邀請加入。
online-room-of = { $name }的房間
online-connecting = 正在連線到 { $places }……
online-knocking = 正在等房主同意……
online-reconnecting = 連線中斷，正在重新連線……

## The lobby

online-room = 房間
online-room-named = 房間「{ $name }」
online-clock = 每步限時
online-ready = 準備
online-not-ready = 取消準備
online-is-ready = 已準備
online-you = { $name }（你）
online-free-seat = 空位
online-sit = 坐這裡
online-watch = 觀戰
online-you-watch = 你正在觀戰。坐到空位上就能參加。
online-awaiting-you = 所有人準備好就開局。任何變更都會取消大家的準備。
online-awaiting-others = 正在等其他人準備……
online-awaiting-seats = 還有 { $seats } 個空位。可以等人來，也可以交給電腦。
online-copy-invite = 複製邀請
online-invite-copied = 邀請已複製到剪貼簿。
online-room-invite = 這個房間的邀請：{ $invite }
invite-this-computer = 這個邀請只在這台電腦上有效。
invite-this-network = 這個邀請只在目前的網路內有效，不能透過網際網路使用。
invite-internet = 只要伺服器的連接埠是開放的，這個邀請就能透過網際網路使用。
online-members = 成員
online-in-seat = { $seat } 號座位
online-watching = 觀戰中
online-remove = 移出
online-remove-confirm = 確認移出
online-renew = 更換邀請
online-renew-about = 更換後，舊邀請就進不來了，已在房間裡的人不受影響。移出成員時也會自動更換。
online-renewed = 房間的邀請已更換。

## The game

control-chat = 聊天（連線）
online-your-turn = 輪到你了
online-goes-on = 對局仍在進行
online-stand-in = 電腦代打{ $name }
online-has-left = 已離開
online-resigns = 已認輸
online-dropped = 已斷線
online-undo-asked = { $name }請求悔棋。
online-undo-waiting = 正在等所有人同意悔棋……
online-agree = 同意
online-refuse = 拒絕
online-seat-left = { $name }離開了。這個座位怎麼辦？
online-voted = 其他人也同意的話，{ $name }的座位就認輸。
online-seat-absent = { $name }還沒回來。可以先讓電腦代打。
online-vote-bot = 電腦代打
online-vote-resign = 判為認輸
online-knocks = { $name }請求加入。
online-admit = 允許
online-decline = 拒絕
online-ping = { $ms }{"\u00A0"}ms
online-spectator = 你正在觀戰。
online-spectator-waiting = 你正在觀戰，下一局會有你的座位。
online-awaiting-return = 等玩家回來後對局就會繼續。
online-came-back = { $name }回來了。
online-give-seat-back = 歸還座位
online-give-seat = 安排到 { $seat } 號座位
online-ready-for = 準備玩{ $game }
online-recorded = 這一局已存入你的重播。

## Leaving

online-leave = 離開房間
online-stay = 留下
online-leave-title = 離開房間？
online-leave-host = 你是房主。你離開後房間就會關閉，正在進行的對局也會結束。
online-leave-player = 你將讓出座位，由其他人決定是讓電腦代打還是判為認輸。
online-leave-to-bot = 你將讓出座位，由電腦替你玩完。
online-leave-guest = 以後還可以憑同一個邀請回來。
online-close-title = 離開《課間》？
online-close-host = 你是房主。離開《課間》後房間會暫停，等你再次開啟時從原處繼續。
online-close = 離開
online-reopen-title = 要在這裡重開房間嗎？
online-reopen-question = 你上次開的房間還沒關，而現在可能已經換了網路。重開後，這個網路裡的人都能看到你的名字，也能申請加入。
online-reopen-later = 暫時不開
online-reopen = 重開房間
online-reopen-never = 永久關閉

## Faults

invite-missing = 這段文字裡沒有邀請或連結。邀請以 RECESS 開頭，連結中帶有 #room=。
invite-damaged = 這個邀請不完整或有錯字，請重新要一份。
invite-newer = 這個邀請需要更新版本的課間。
online-unreachable = { $places } 沒有回應。對方可能沒開機、不在同一網路，或被防火牆擋住了。
online-fingerprint = 該位址上的伺服器不是邀請裡的那一台：指紋不符。請重新要一份邀請。
online-too-large = 這個棋盤太大，不能連線
online-nonsense = 伺服器傳來了不合規則的內容。
online-host-disk = 對局無法儲存，房間已暫停。請釋出磁碟空間後重新開啟課間。
server-port-taken = { $address } 已被別的程式占用。
server-listen = 無法監聽 { $address }：{ $cause }
server-folder-in-use = 另一個伺服器正在使用 { $folder }。
server-newer = { $folder } 裡的房間來自更新版本的課間。
server-damaged = { $folder } 裡的 { $file } 已損毀。請將它還原，或刪除它以產生新的邀請。
server-disk = 無法在 { $folder } 儲存房間：{ $cause }

## What a server says

online-news = { $news ->
    [joined] { $name }加入了。
    [left] { $name }離開了。
    [removed] { $name }被移出了房間。
    [dropped] { $name }斷線了。
    [returned] { $name }回來了。
    [changed-terms] { $name }變更了對局設定。
    [wants-rematch] { $name }想再來一局。
    [timed-out] { $name }超時，已代走一步。
    [struck-out] { $name }連續三次超時，已讓出座位。
    [handed-to-bot] 電腦正在替{ $name }代打。
    [will-resign] { $name }認輸。
    [reseated] { $name }入座了。
    [undid] { $name }悔了一步棋。
   *[declined-undo] { $name }拒絕了悔棋。
}
online-refusal = { $reason ->
    [stale] 情況剛剛有變，請再試一次。
    [illegal] 伺服器拒絕了這步棋。
    [seat-taken] 那個座位上有人。
    [bad-terms] 這樣的設定無法開局。
    [nothing-to-undo] 你還沒有可以悔的棋。
    [old-client] 房間裡有人用的是舊版課間，只能玩跳棋。
    [clock-ahead] 這台電腦的時鐘比伺服器快，你的對局已被倒回。
    [clock-behind] 網路太慢，電腦替你玩了一下。
    [too-many-actions] 操作次數超過了上限，你的對局已被倒回。
    [too-long] 這則訊息太長了。
   *[not-allowed] 只有入座的玩家才能這樣做。
}
online-farewell = { $reason ->
    [version] 伺服器的課間版本不同，請更新較舊的一方。
    [secret] 這個邀請或連結已失效或輸入有誤，也可能房間已關閉。請重新索取；如果填了房間名稱，請留空再試。
    [busy] 伺服器目前連線太多，請稍後再試。
    [locked] 房間已上鎖。請房主在「成員」中解鎖後再試。
    [cannot-create] 訪客不能在這裡建立房間。請向房主或伺服器管理員索取連結。
    [old-page] 網頁版本比伺服器舊，更新後即可加入。
    [removed] 你已被房主移出房間。
    [room-full] 房間已滿。請等有人離開後再試，或另開一個房間。
    [server-full] 伺服器暫時無法再開新房間，請稍後再試。
    [bad-name] 名字須為 1 到 20 個字。
    [bad-terms] 這樣的設定無法開局。
    [gone] 房間已關閉，或你已不在其中。請重新索取邀請或連結。
    [declined] 房主沒有同意你加入。
    [replaced] 你的座位已在另一個視窗中使用。
    [expired] 房間閒置太久，已關閉。
    [left] 你已離開房間。
    [malformed] 伺服器無法讀懂收到的訊息。
    [flooding] 傳給伺服器的訊息太多了。
   *[closed] 房主已關閉房間。
}

## Links and phones

online-invite-phones = 邀請手機加入
online-scan = 用手機掃描 QR Code，或在瀏覽器中輸入連結：
online-link-trusted = 手機須連上同一個 Wi-Fi。此連結未加密，請只在信任的網路中使用。
online-link-public = 任何拿到連結的人都能進入，直到房間上鎖或更換邀請。
online-link-this-computer = 這台電腦沒有連上家用或學校網路，只有本機的瀏覽器能開啟此連結。
online-copy-link = 複製連結
online-link-copied = 連結已複製。
online-room-link = 本房間的連結：{ $link }
online-in-the-room = 已在房間：{ $names }
online-invited = 邀請你一起玩。無需安裝，也不用註冊。
online-big-screen = 當作大螢幕
online-small-screen = 返回大廳
online-next-game = 下一局
online-nobody-yet = 還沒有人加入。
online-and-more = 還有 { $count } 人
online-lock = 鎖定房間
online-lock-about = 上鎖後不再接受新成員，現有成員仍可重新進入。
online-create-title = 建立房間
online-create-about = 四款遊戲任選，最多八人。朋友透過連結或 QR Code 加入。
online-create = 建立房間
online-join-about-link = 貼上房間連結，或輸入連結結尾的房間代碼。
online-return-title = 上次的房間
online-return-about = 你在那裡的名字是 { $name }。
online-return = 回到房間
online-update = 更新並加入
online-leave-first = 請先離開房間，再開啟那個連結。
online-no-server = 這個位址上沒有房間回應。請確認你與房主在同一網路、對方的課間仍開著，或向對方索取新連結。
online-certificate = 這台電腦不信任該網站的憑證。請檢查連結，以及所在網路是否需要先登入。
invite-link-damaged = 連結不完整或輸入有誤。請重新掃描，或索取完整的連結。
invite-link-missing = 這段文字裡沒有完整的連結或房間代碼，請重新索取。
invite-for-desktop = 這個邀請只能用於桌面版。請房主點「邀請手機加入」，再用那裡的連結。
server-no-build = 這份課間沒有附帶網頁版。請在原始碼目錄中執行：scripts/web --no-serve
server-not-a-build = { $folder } 中沒有網頁版。執行此指令可在 target/web 產生：scripts/web --no-serve
online-says = { $name }：{ $text }
online-phrase = { $phrase ->
    [hello] 大家好！
    [wait] 等我一下
    [good-game] 打得好！
   *[again] 再來一局？
}
online-emoji = { $emoji ->
    [thumb] 讚
    [laugh] 哈哈
    [wow] 哇
   *[cry] 嗚嗚
}
online-drop-free-seats = 移除空位
online-unlock = 解鎖
online-locked-owner-away = 房間已上鎖，而房主不在。
online-http-status = 網站傳回 HTTP 狀態 { $status }，沒有連上房間。請檢查連結，或聯絡伺服器管理員。
