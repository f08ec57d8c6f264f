online = 联机对战
online-usual-name = 玩家
online-host-title = 创建房间
online-host-about = 四款游戏任选，最多八人。房间开在这台电脑上，同一网络的朋友可以在列表中找到它，或用手机扫码加入。
online-host = 创建
online-join-title = 凭邀请加入
online-join-about = 粘贴邀请或链接即可，前后带有别的文字也没关系。
online-invite = 邀请
online-room-optional = 房间名（可不填）
online-paste = 粘贴并加入
online-join = 加入
online-nearby = 同一网络
online-nearby-none = 正在查找……还没有人创建房间。
online-nearby-some = 房主同意后你才能进入。
online-cannot-look = 这台电脑无法查找附近的房间，但仍可凭邀请加入。
online-room-of = { $name }的房间
online-connecting = 正在连接 { $places }……
online-knocking = 正在等房主同意……
online-reconnecting = 连接已断开，正在重连……

## The lobby

online-room = 房间
online-room-named = 房间“{ $name }”
online-clock = 每步限时
online-ready = 准备
online-not-ready = 取消准备
online-is-ready = 已准备
online-you = { $name }（你）
online-free-seat = 空位
online-sit = 坐这里
online-watch = 旁观
online-you-watch = 你正在旁观。坐到空位上就能参加。
online-awaiting-you = 所有人准备好就开局。任何改动都会取消大家的准备。
online-awaiting-others = 正在等其他人准备……
online-awaiting-seats = 还有 { $seats } 个空位。可以等人来，也可以交给电脑。
online-copy-invite = 复制邀请
online-invite-copied = 邀请已复制到剪贴板。
online-room-invite = 这个房间的邀请：{ $invite }
invite-this-computer = 这个邀请只在这台电脑上有效。
invite-this-network = 这个邀请只在当前网络内有效，不能通过互联网使用。
invite-internet = 只要服务器的端口是开放的，这个邀请就能通过互联网使用。
online-members = 成员
online-in-seat = { $seat } 号座位
online-watching = 观战中
online-remove = 移出
online-remove-confirm = 确认移出
online-renew = 更换邀请
online-renew-about = 更换后，旧邀请就进不来了，已在房间里的人不受影响。移出成员时也会自动更换。
online-renewed = 房间的邀请已更换。

## The game

control-chat = 聊天（联机）
online-your-turn = 轮到你了
online-goes-on = 对局仍在进行
online-stand-in = 电脑代{ $name }
online-has-left = 已离开
online-resigns = 已认输
online-dropped = 已掉线
online-undo-asked = { $name }请求悔棋。
online-undo-waiting = 正在等所有人同意悔棋……
online-agree = 同意
online-refuse = 拒绝
online-seat-left = { $name }离开了。这个座位怎么办？
online-voted = 其他人也同意的话，{ $name }的座位就认输。
online-seat-absent = { $name }还没回来。可以先让电脑代打。
online-vote-bot = 电脑代打
online-vote-resign = 判为认输
online-knocks = { $name }请求加入。
online-admit = 允许
online-decline = 拒绝
online-ping = { $ms }{"\u00A0"}ms
online-spectator = 你正在观战。
online-spectator-waiting = 你正在观战，下一局会有你的座位。
online-awaiting-return = 等玩家回来后对局就会继续。
online-came-back = { $name }回来了。
online-give-seat-back = 归还座位
online-give-seat = 安排到 { $seat } 号座位
online-ready-for = 准备玩{ $game }
online-recorded = 这一局已存入你的回放。

## Leaving

online-leave = 离开房间
online-stay = 留下
online-leave-title = 离开房间？
online-leave-host = 你是房主。你离开后房间就会关闭，正在进行的对局也会结束。
online-leave-player = 你将让出座位，由其他人决定是让电脑代打还是判为认输。
online-leave-to-bot = 你将让出座位，由电脑替你打完。
online-leave-guest = 以后还可以凭同一个邀请回来。
online-close-title = 退出课间？
online-close-host = 你是房主。退出后房间会暂停，等你再次打开课间时从原处继续。
online-close = 退出
online-reopen-title = 要在这里重开房间吗？
online-reopen-question = 你上次开的房间还没关，而现在可能已经换了网络。重开后，这个网络里的人都能看到你的名字，也能申请加入。
online-reopen-later = 暂时不开
online-reopen = 重开房间
online-reopen-never = 彻底关闭

## Faults

invite-missing = 这段文字里没有邀请或链接。邀请以 RECESS 开头，链接中带有 #room=。
invite-damaged = 这个邀请不完整或有错字，请重新要一份。
invite-newer = 这个邀请需要更新版本的课间。
online-unreachable = { $places } 没有应答。对方可能没开机、不在同一网络，或被防火墙挡住了。
online-fingerprint = 该地址上的服务器不是邀请里的那一台：指纹不符。请重新要一份邀请。
online-too-large = 这个棋盘太大，不能联机
online-nonsense = 服务器发来了不合规则的内容。
online-host-disk = 对局无法保存，房间已暂停。请腾出磁盘空间后重新打开课间。
server-port-taken = { $address } 已被别的程序占用。
server-listen = 无法监听 { $address }：{ $cause }
server-folder-in-use = 另一个服务器正在使用 { $folder }。
server-newer = { $folder } 里的房间来自更新版本的课间。
server-damaged = { $folder } 里的 { $file } 已损坏。请恢复它，或删除它以生成新的邀请。
server-disk = 无法在 { $folder } 保存房间：{ $cause }

## What a server says

online-news = { $news ->
    [joined] { $name }加入了。
    [left] { $name }离开了。
    [removed] { $name }被移出了房间。
    [dropped] { $name }掉线了。
    [returned] { $name }回来了。
    [changed-terms] { $name }更改了对局设置。
    [wants-rematch] { $name }想再来一局。
    [timed-out] { $name }超时，已代走一步。
    [struck-out] { $name }连续三次超时，已让出座位。
    [handed-to-bot] 电脑正在替{ $name }代打。
    [will-resign] { $name }认输。
    [reseated] { $name }入座了。
    [undid] { $name }悔了一步棋。
   *[declined-undo] { $name }拒绝了悔棋。
}
online-refusal = { $reason ->
    [stale] 情况刚刚有变，请再试一次。
    [illegal] 服务器拒绝了这步棋。
    [seat-taken] 那个座位上有人。
    [bad-terms] 这样的设置无法开局。
    [nothing-to-undo] 你还没有可以悔的棋。
    [old-client] 房间里有人用的是旧版课间，只能玩跳棋。
    [clock-ahead] 这台电脑的时钟比服务器快，你的对局已回退。
    [clock-behind] 网络太慢，电脑替你打了一会儿。
    [too-many-actions] 操作次数超过了上限，你的对局已回退。
    [too-long] 这条消息太长了。
   *[not-allowed] 只有入座的玩家才能这样做。
}
online-farewell = { $reason ->
    [version] 服务器的课间版本不同，请更新较旧的一方。
    [secret] 这个邀请或链接已失效或输入有误，也可能房间已关闭。请重新索取；如果填了房间名，请留空再试。
    [busy] 服务器现在连接太多，请稍后再试。
    [locked] 房间已上锁。请让房主在“成员”中解锁后再试。
    [cannot-create] 访客不能在这里创建房间。请向房主或服务器管理员索取链接。
    [old-page] 网页版本比服务器旧，更新后即可加入。
    [removed] 你已被房主移出房间。
    [room-full] 房间已满。请等有人离开后再试，或另开一个房间。
    [server-full] 服务器暂时无法再开新房间，请稍后再试。
    [bad-name] 名字须为 1 到 20 个字。
    [bad-terms] 这样的设置无法开局。
    [gone] 房间已关闭，或你已不在其中。请重新索取邀请或链接。
    [declined] 房主没有同意你加入。
    [replaced] 你的座位已在另一个窗口中使用。
    [expired] 房间闲置太久，已关闭。
    [left] 你已离开房间。
    [malformed] 服务器无法读懂收到的消息。
    [flooding] 发给服务器的消息太多了。
   *[closed] 房主已关闭房间。
}

## 链接与手机

online-invite-phones = 邀请手机加入
online-scan = 用手机扫描二维码，或在浏览器中输入链接：
online-link-trusted = 手机需连接同一个 Wi-Fi。此链接不加密，请只在可信的网络中使用。
online-link-public = 任何拿到链接的人都能进入，直到房间上锁或更换邀请。
online-link-this-computer = 这台电脑没有连接家庭或学校网络，只有本机的浏览器能打开此链接。
online-copy-link = 复制链接
online-link-copied = 链接已复制。
online-room-link = 本房间的链接：{ $link }
online-in-the-room = 已在房间：{ $names }
online-invited = 邀请你一起玩。无需安装，也不用注册。
online-big-screen = 用作大屏幕
online-small-screen = 返回大厅
online-next-game = 下一局
online-nobody-yet = 还没有人加入。
online-and-more = 还有 { $count } 人
online-lock = 锁定房间
online-lock-about = 上锁后不再接纳新成员，已有成员仍可重新进入。
online-create-title = 创建房间
online-create-about = 四款游戏任选，最多八人。朋友通过链接或二维码加入。
online-create = 创建房间
online-join-about-link = 粘贴房间链接，或输入链接末尾的房间码。
online-return-title = 上次的房间
online-return-about = 你在那里的名字是 { $name }。
online-return = 回到房间
online-update = 更新并加入
online-leave-first = 请先离开房间，再打开那个链接。
online-no-server = 这个地址上没有房间响应。请确认你与房主在同一网络、对方的课间仍开着，或向对方索取新链接。
online-certificate = 这台电脑不信任该网站的证书。请检查链接，以及所在网络是否需要先登录。
invite-link-damaged = 链接不完整或输入有误。请重新扫码，或索取完整的链接。
invite-link-missing = 这段文字里没有完整的链接或房间码，请重新索取。
invite-for-desktop = 这个邀请只能用于桌面版。请让房主点“邀请手机加入”，再用那里的链接。
server-no-build = 这份课间没有附带网页版。请在源码目录中运行：scripts/web --no-serve
server-not-a-build = { $folder } 中没有网页版。运行此命令可在 target/web 生成：scripts/web --no-serve
online-says = { $name }：{ $text }
online-phrase = { $phrase ->
    [hello] 大家好！
    [wait] 等我一下
    [good-game] 打得好！
   *[again] 再来一局？
}
online-emoji = { $emoji ->
    [thumb] 点赞
    [laugh] 哈哈
    [wow] 哇
   *[cry] 呜呜
}
online-drop-free-seats = 去掉空位
online-unlock = 解锁
online-locked-owner-away = 房间已上锁，而房主不在。
online-http-status = 网站返回了 HTTP 状态 { $status }，没有连上房间。请检查链接，或联系服务器管理员。
