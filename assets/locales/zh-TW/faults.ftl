## Where

fault-on-line = { $file } 第 { $line } 行：{ $cause }
fault-in-file = { $file }：{ $cause }
standard-input = 標準輸入

## Files

io-not-found = 沒有這個檔案或資料夾
io-full = 磁碟已滿
io-denied = 唯讀，或沒有權限
io-too-large = 超過了 16 MiB 的上限（重播檔為 1 GiB）
io-folder = 這是資料夾，不是檔案
io-not-folder = 本該是資料夾的位置上有一個檔案
io-other = 系統回報「{ $detail }」
file-damaged = 檔案不完整或已損毀（{ $detail }）
file-newer = 它由更新版本的《課間》寫入
replay-false = 重播中的操作得不出它記錄的結果
replay-too-long = 重播最大 1 GiB、最多一億步，貪食蛇的重播最長 30 天
unknown-dealer = 第 { $dealer } 版發牌方式需要更新版本的《課間》
unknown-rules = 第 { $rules } 版規則需要更新版本的《課間》
store-set-aside = { $file } 第 { $line } 行已損毀，無法讀取的內容保留為 { $kept }。其他內容都已正常載入。
store-damaged = { $file } 第 { $line } 行已損毀，檔案保持原樣。
store-set-aside-several = 有些檔案已損毀。其他內容都已正常載入，損毀的檔案保留為：{ $kept }。
store-newer = { $file } 來自更新版本的《課間》。它會保持原樣，本應寫入其中的內容不會儲存。
store-failed = 無法儲存到 { $folder }（{ $file }）：{ $cause }。你可以繼續玩，《課間》會不斷重試。
store-gave-up = 無法讀寫 { $folder } 中的 { $file }：{ $cause }。
store-conflict = 另一個《課間》視窗修改了 { $file }。兩份都會保留，這一份存為 { $saved }。
store-recovered = 儲存已恢復正常，所有內容都已儲存。

## This computer

no-display = 無法開啟顯示器。請在桌面環境（X11 或 Wayland）中啟動《課間》；在 Debian 和 Ubuntu 上需要 libxkbcommon-x11-0、libxcursor1 和 libxi6。沒有桌面時，請安裝 xvfb 並使用 xvfb-run。
no-graphics = 找不到顯示驅動程式。請安裝 Vulkan 驅動程式：在 Debian 和 Ubuntu 上是 libvulkan1 和 mesa-vulkan-drivers，沒有顯示卡也能用。
no-graphics-driver = 找不到可用的顯示卡驅動程式。請安裝顯示卡廠商提供的最新版本。
no-data-folder = 沒有可用於儲存的家目錄。請用 --saves 指定一個資料夾。
window-failed = 視窗因發生錯誤而關閉。

## Options

no-such-screen = { $game } 沒有這個畫面
option-range = { $option } 必須在 { $least } 到 { $most } 之間
option-with-position = { $option } 不能和 --position 並用，局面有自己的大小
option-needs-mode = { $option } 需要 --mode { $mode }
option-not-for-game = { $game } 沒有 { $option } 這個選項
command-not-for-game = { $command } 不適用於 { $game }，只適用於 { $known }
unknown-mode = 沒有「{ $mode }」這個模式；這個遊戲有 { $known }
bad-queue = --queue 中的「{ $symbol }」不是 I O T L J S Z 之一
standard-input-twice = 標準輸入只能用於 --position 和 --script 中的一個

## Positions

bad-symbol = 「{ $symbol }」不是 { $allowed } 之一
board-too-large = 棋盤最大為 { $limit }×{ $limit }
row-length = 這一列有 { $found } 格，應為 { $expected } 格
position-gaps = 這裡的空格或空白儲存格可能是棋盤上的空位；每個空位請寫成「.」
position-empty = 局面裡一列也沒有
link-no-tiles = 棋盤上沒有牌
link-mixed-map = 地圖的牌只能用 ? 和特殊牌符號，棋盤則只能用字母和數字
link-odd-cells = { $count } 是奇數，這麼多格無法成對發牌
link-undealable = 這張地圖的牆或特殊牌使它無法消完
link-journey-fixed = 旅程模式只接受 --level 和 --seed
link-odd-kind = { $kind } 牌的張數是奇數
blocks-too-tall = 場地最多 { $limit } 行
snake-two-heads = 出現了第二個蛇頭
snake-many-heads = 蛇頭超過了 { $most } 個
snake-maze-size = 迷宮有自己的大小，不能使用 --size
snake-loose-segment = 第 { $column } 欄的蛇身連不到蛇頭
snake-unpaired-portal = 傳送門 { $digit } 必須恰好出現兩次
snake-no-room = 放不下長度為 { $length } 的蛇
checkers-seat-count = --seats 必須是 2、3、4 或 6
checkers-teams-need-seats = --teams 需要 4 或 6 個座位
checkers-too-many-holes = 棋洞多於 121 個
checkers-too-few-holes = 只有 { $found } 個棋洞，應為 121 個
checkers-no-such-seat = 有 { $seat } 號座位的棋子，但 --seats 是 { $seats }
checkers-too-many-marbles = { $seat } 號座位的棋子多於 { $most } 顆
checkers-colour-twice = 兩個座位用了同一種顏色
checkers-task-fixed = 殘局和教學只接受 --level
checkers-no-marbles = 棋盤上沒有棋子

## Scripts

script-operands = 「{ $action }」後面應有 { $expected } 個值，這一行有 { $found } 個
script-number = 「{ $word }」不是整數
script-unknown = 「{ $word }」不是 { $known } 之一
script-seat = 「{ $word }」不是座位編號
script-wait = 「{ $word }」不是 0 到 { $limit } 之間的整數毫秒數
store-browser-full = 瀏覽器的儲存空間已滿，新的進度無法儲存。請清理空間，或在設定裡匯出資料。《課間》會不斷重試。
store-browser-refused = 瀏覽器不允許《課間》儲存資料，關閉頁面後進度會遺失。可以在設定裡匯出資料。
hint-script-refused = 其中有 { $count } 個操作不合規則，無法得到要提示的局面
