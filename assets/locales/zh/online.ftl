online = 联机对战
online-usual-name = 玩家
online-host-title = 创建房间
online-host-about = 四种游戏都能玩，最多八人。房间就开在这台电脑上。同一网络里的人能在列表中找到它，你也可以把邀请发给他们。
online-host = 创建
online-join-title = 凭邀请加入
online-join-about = 把整条消息粘贴进来即可，邀请前后有别的文字也没关系。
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
online-seat-absent = { $name }还没回来。可以先让电脑代下。
online-vote-bot = 电脑代下
online-vote-resign = 判为认输
online-knocks = { $name }请求加入。
online-admit = 允许
online-decline = 拒绝
online-ping = { $ms } ms
online-spectator = 你正在观战。
online-spectator-waiting = 你正在观战，下一局会有你的座位。
online-awaiting-return = 等玩家回来后对局就会继续。
online-came-back = { $name }回来了。
online-give-seat-back = 归还座位
online-give-seat = 安排到 { $seat } 号座位
online-ready-for = 准备玩{ $game }
online-recorded = 这局棋已存入你的回放。

## Leaving

online-leave = 离开房间
online-stay = 留下
online-leave-title = 离开房间？
online-leave-host = 你是房主。你离开后房间就会关闭，正在进行的对局也会结束。
online-leave-player = 你将让出座位，由其他人决定是让电脑代下还是判为认输。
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

invite-missing = 这段文字里没有邀请。邀请以 RECESS 开头。
invite-damaged = 这个邀请不完整或有错字，请重新要一份。
invite-newer = 这个邀请需要更新版本的课间。
online-unreachable = { $places } 没有应答。对方可能没开机、不在同一网络，或被防火墙挡住了。
online-fingerprint = 该地址上的服务器不是邀请里的那一台：指纹不符。请重新要一份邀请。
online-too-large = 这个棋盘太大，不能联机
online-nonsense = 服务器发来了不合规则的内容。
online-host-disk = 棋步无法保存，房间已暂停。请腾出磁盘空间后重新打开课间。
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
    [handed-to-bot] 电脑正在代{ $name }下棋。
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
    [secret] 这个邀请进不了那个房间。如果填了房间名，请去掉再试；否则请重新要一份邀请。
    [busy] 服务器现在连接太多，请稍后再试。
    [removed] 你已被房主移出房间。
    [room-full] 房间已满。
    [server-full] 服务器无法再容纳新房间。
    [bad-name] 名字须为 1 到 20 个字。
    [bad-terms] 这样的设置无法开局。
    [gone] 房间已不存在，或你已不在其中。
    [declined] 房主没有同意你加入。
    [replaced] 你的座位已在另一个窗口中使用。
    [expired] 房间闲置太久，已关闭。
    [left] 你已离开房间。
    [malformed] 服务器无法读懂收到的消息。
    [flooding] 发给服务器的消息太多了。
   *[closed] 房主已关闭房间。
}
