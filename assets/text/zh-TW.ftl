### Traditional Chinese. The translation is model-written.
### After a change, run packaging/make-fonts.py so that the bundled font has every character.

language-name = 繁體中文
title = 踩地雷
verbatim = { $text }
sentence = { $text }
list-comma = { $list }、{ $item }
list-and = { $list }、{ $item }
yes = 是
no = 否
on = 開
off = 關
ok = 確定
cancel = 取消
close = 關閉
level = { $level ->
   *[beginner] 初級
    [intermediate] 中級
    [expert] 高級
}
outcome = { $outcome ->
    [win] 獲勝
    [loss] 失敗
   *[unfinished] 未完成
}
aid = { $aid ->
   *[hint] 提示
    [odds] 機率
    [undo] 復原
    [auto-play] 自動遊玩
    [xyzzy] xyzzy
    [seed] 種子
    [known-board] 已知盤面
    [recovered] 回到較早的存檔
}

## Menus

menu-game = 遊戲(&G)
menu-new = 新遊戲(&N)
menu-beginner = 初級(&B)
menu-intermediate = 中級(&I)
menu-expert = 高級(&E)
menu-custom = 自訂(&C)...
menu-marks = 標記 (?)(&M)
menu-color = 色彩(&L)
menu-sound = 音效(&S)
menu-best-times = 最佳成績(&T)...
menu-exit = 離開(&X)
menu-extras = 其他(&X)
menu-hint = 提示(&H)
menu-odds = 機率(&D)
menu-auto-play = 自動遊玩(&A)
menu-flag-mode = 插旗模式(&F)
menu-pause = 暫停(&P)
menu-verdict = 為什麼輸了？(&Y)
menu-undo = 復原(&U)
menu-retry = 重玩這一盤(&R)
menu-watch = 觀看重播(&W)
menu-save = 另存(&V)...
menu-statistics = 統計(&S)...
menu-open = 開啟(&O)...
menu-import = 匯入(&I)...
menu-paste = 貼上(&P)
menu-import-folder = 匯入資料夾(&F)...
menu-copy-link = 複製連結(&C)
menu-copy-position = 複製局面(&C)
menu-learn = 學習(&L)
menu-practice = 練習(&P)...
menu-analyse = 分析局面(&A)
menu-play-from-here = 從這裡接著玩(&F)
menu-options = 選項(&T)...
menu-leave-mode = 回到我的遊戲(&B)
menu-this-game = 這一盤(&G)
menu-files = 檔案(&F)
menu-zoom = 縮放(&Z)
menu-zoom-in = 放大(&I)
menu-zoom-out = 縮小(&O)
menu-zoom-to = { $zoom }×
menu-full-screen = 全螢幕(&F)
menu-help = 說明(&H)
menu-contents = 內容(&C)
menu-about = 關於踩地雷(&A)...

## Dialogs

custom-title = 自訂地雷區
custom-height = 高度(&H)：
custom-width = 寬度(&W)：
custom-mines = 地雷數(&M)：
bad-width = 寬度必須是 1 到 255，不能是「{ $value }」。
bad-height = 高度必須是 1 到 255，不能是「{ $value }」。
bad-mines = 這個地雷區可放 0 到 { $most } 顆地雷，不能是「{ $value }」。
bad-level = 「{ $value }」不是 beginner、intermediate、expert，也不是 30x16/170 這樣的盤面。
name-prompt =
    您創下了{ level }的
    最佳成績。
    請輸入您的大名。
name-title = 最佳成績
your-name = 您的大名
anonymous = 匿名
best-times-title = 最佳成績
best-times-rule = 第一下：{ $rule }
best-level = { $level }：
best-seconds = { $seconds } 秒
best-row = { $level }{ $time }，{ $name }
reset-scores = 重新計分(&R)
reset-question = 要清除這三項成績嗎？玩過的遊戲仍會留在統計中。
reset = 清除
options-title = 選項
option-zoom = 縮放(&Z)
option-zoom-menus = 功能表與對話方塊也放大
option-theme = 主題(&T)
theme-classic = 傳統
theme-dark = 深色
theme-high-contrast = 高對比
option-language = 語言(&L)
language-system = 跟隨系統
option-first-click = 第一下(&F)
rule = { $rule ->
    [opening] 必有空地
    [no-guess] 不必猜
    [no-guess-easy] 不必猜（簡單）
    [no-guess-medium] 不必猜（中等）
    [no-guess-hard] 不必猜（困難）
   *[safe] 安全
}
option-grade = 難度(&R)
grade = { $grade ->
    [easy] 簡單
    [medium] 中等
    [hard] 困難
   *[any] 不限
}
option-grade-help = { $grade ->
    [easy] 一次看一個數字就能解完。
    [medium] 有些地方要兩個數字一起看。
    [hard] 有些地方兩個數字還不夠。
   *[any] 不必猜盤面的難度。
}每種難度有各自的最佳成績。
option-figures = 數據(&G)
figures-never = 不顯示
figures-after = 結束後顯示
figures-live = 即時顯示
option-one-button = 單鍵操作(&O)
option-click-chords = 點數字即連開周圍
option-flag-button = 顯示插旗模式按鈕
option-help-keys = H 和 O 鍵顯示提示和機率
option-keys = 按鍵(&K)
zoom-automatic = 自動
option-zoom-help = Ctrl 加上加號、減號或滾輪可以微調，F11 是全螢幕。
option-zoom-menus-help = 文字會跟著縮放變大。
option-theme-help = 盤面、功能表和對話方塊的顏色。
option-language-help = 「跟隨系統」會使用桌面的語言。
option-first-click-help = { $rule ->
    [opening] 第一下一定會翻開一片。
    [no-guess] 每一盤都能只靠推理解開。
   *[safe] 和原版一樣，第一下一定不是地雷。
}{ $playing ->
    [1] 下一盤開始生效。
   *[0] {""}
}
option-figures-help = 在旁邊顯示時間、點擊數和速度。
option-click-chords-help = 旗子插齊後，會翻開數字周圍的格子。
option-flag-button-help = 插旗模式下，左鍵會標記格子。按 G 也能切換。
option-help-keys-help = 用了就不列入最佳成績。「其他」功能表裡仍然可以用。
column-rule = 第一下
flag-mode = 插旗模式
deal-no-room = 地雷太多，無法讓第一格和它的周圍都沒有地雷。
deal-not-found = 地雷這麼多，找不到不必猜的盤面。
deal-ordinary = 一般盤面(&O)
try-again = 再試一次(&T)
dealing = 正在尋找不必猜的盤面。按 F2 取消。
working = 計算中…
files-games = 重播與盤面
no-file-dialog = 無法開啟檔案對話方塊，因為沒有安裝桌面入口（xdg-desktop-portal）或 zenity。請安裝其中一個，或把檔案拖到這個視窗。
about-title = 關於踩地雷
about =
    踩地雷 (winmine) { $version }
    由 winmine 作者群製作，是採用 MIT 授權的自由軟體。
    仿照 Robert Donner 與 Curt Johnson 所作的 Windows XP 踩地雷。
    字型取自 Liberation Sans 與 Noto Sans CJK，採用 SIL 開放字型授權。

## Help

help-title = 踩地雷說明
help-playing-tab = 玩法(&P)
help-keys-tab = 按鍵(&K)
help-extras-tab = 其他(&X)
help-playing =
    目標 | 翻開所有沒有地雷的格子。第一下一定安全。
    數字 | 表示周圍八格共有幾顆地雷。
    左鍵 | 翻開格子。
    右鍵 | 依序插旗、標上問號、清除標記。
    左右鍵齊按 | 數字周圍的旗子數與它相同時，翻開其餘的鄰格，稱為連開。中鍵或 Shift 加左鍵也可以。
    笑臉 | 開始新遊戲。
    計數器 | 左邊是地雷數減去旗子數，右邊是秒數。
    觸控 | 長按可以標記格子。
    關閉 | 沒玩完的遊戲，下次啟動時還在。
key-space = 空白鍵
key-move = 移動游標；加 Shift 一次五格
key-open = 翻開格子，或在數字上連開
key-chord = 連開
key-next-number = 下一個未完成的數字；加 Shift 是上一個
key-read-around = 讓螢幕閱讀器唸出鄰格
key-open-pointed = 翻開或連開指標下的格子
key-mark-pointed = 標記指標下的格子
key-levels = 初級、中級、高級
key-menus = 開啟功能表，Alt 加字母也可以
key-escape = 關閉功能表、對話方塊、提示或重播；否則縮到最小
key-replay-play = 重播時：播放或暫停
key-replay-step = 重播時：退一步或進一步
key-replay-speed = 重播時：加快或放慢
key-replay-guess = 重播時：下一次猜測；加 Shift 是上一次
key-play-again = 遊戲結束後：再玩一次或離開
key-dismiss = 關閉提示
help-extras =
    提示 | 第一次告訴您有沒有安全的格子，第二次指出該看哪些數字，第三次說出格子和理由。盤面上的字母對應文字中的格子，按下一步繼續。
    學習 | 練習裡有課程和您自己的失誤。分析局面會開啟可以自由填寫的盤面。
    機率 | 每個未翻開格子的確切風險，以百分比表示。打勾是安全，驚嘆號是地雷。
    輸了之後 | 「其他」功能表可以告訴您是失誤還是運氣不好，也可以復原。
    最佳成績 | 用過提示、機率、復原、自動遊玩或已知盤面的遊戲不列入。
    第一下 | 在選項中可選安全、必有空地或不必猜，各有自己的最佳成績。
    重播 | 每一盤都保存在統計中。進度列上的三角形是不必要的猜測，圓圈是不得已的猜測；點一下可看理由。
    匯入 | 重播檔或整個資料夾、另一個 games.sqlite，以及原版和其他程式的最佳成績。

## Play, as it is announced

place = R{ $row }C{ $col }
cell-state = 第 { $row } 列，第 { $col } 欄：{ $state }
tile-covered = 未翻開
tile-flag = 旗子
tile-question = 問號
tile-open = { $number ->
    [0] 空白
   *[other] { $number }
}
tile-mine = 地雷
tile-blasted = 引爆的地雷
tile-wrong-flag = 插錯的旗子
field = 地雷區，{ $width } 欄 { $height } 列
face = { $face ->
    [cool] 新遊戲（您贏了）
    [dead] 新遊戲（您輸了）
   *[other] 新遊戲
}
mines-left = 剩餘地雷：{ $left }
timer = 秒數：{ $seconds }
mark = 標記
click-marks = 點一下即標記格子
marked = { $cell }。剩餘地雷：{ $left }。
opened = { $count ->
    [1] { $cell }。
   *[other] 翻開了 { $count } 格。{ $cell }。
}
neighbour = { $key ->
    [1] 左上
    [2] 上
    [3] 右上
    [4] 左
    [6] 右
    [7] 左下
    [8] 下
   *[9] 右下
} { $state }
around = { $cell }。周圍：{ $neighbours }。剩餘地雷：{ $left }。
you-won = 您贏了，用時 { $time } 秒。
you-lost = 您踩到地雷，遊戲結束。
paused = 已暫停。點一下或按 P 繼續。
resumed = 遊戲繼續。
undone = 已復原上一步。
own-game-waits = 還有一局在等著。按 F2 會放棄這一局並回去。
oldest-game-abandoned = 最多只能有 { $count } 局等待。最早的一局已列入統計，記為未完成。
analysis-is-hint = 這個局面來自進行中的遊戲，分析它等同使用提示。那一局將不列入最佳成績。
no-best-time = 這一盤用了輔助（{ $aids }），所以不列入最佳成績。

## Hints

position-impossible = 沒有任何地雷排法符合這些數字和地雷總數。
position-too-hard = 這個局面太難，無法在運算上限內確切算出。
hint-first-click = 第一下一定安全，翻開任何一格都可以。
hint-finished = 未翻開的格子全都是地雷。
hint-safe-move = 有安全的格子。再問一次，告訴您該看哪裡。
hint-a-flag-is-wrong = 有安全的格子，而且您有一面旗子插錯了。再問一次，告訴您該看哪裡。
hint-must-guess = 沒有任何一格能證明安全，只能用猜的。再問一次，告訴您最好猜哪一格。
hint-look-at-total = 數一數還剩幾顆地雷，其中有幾顆必須留給這些數字。再問一次就公布答案。
hint-wrong-flag = 您在 { $cell } 的旗子插錯了。
hint-flag-there-is-wrong = 您在那裡插的旗是錯的。
hint-look = 看看 { $cells } 的{ $count ->
   *[other] 數字
}。再問一次就給答案。
hint-guess = 只能猜了。最好的選擇是 { $cell }，有 { $safety } 的機會安全。
guess-safer = { $other } 比較安全，有 { $safety }。
guess-never-settled = 永遠不會有數字能判定 { $cell }，不如現在就猜。
guess-perfect = 地雷有 { $layouts } 種排法，從 { $cell } 開始完美地玩能贏其中 { $wins } 種，沒有別的格子贏得更多。
guess-tells-more = 但 { $cell } 帶來的線索可能省下再猜一次，所以估計比較容易贏。
guess-safest = 沒有更安全的格子，而且同樣安全的格子中，估計它最容易贏。
lettered-cells = { $count ->
    [1] { $letter }
   *[other] { $count } 個 { $letter }
}
step-needs = { $clues }。
clue-needs = { $clue } { $found ->
    [0] 需要 { $needs }
   *[other] 還需要 { $needs }
} { $needs ->
   *[other] 顆
}{ $found ->
    [0] {""}
   *[other] （它是 { $number }，已找到 { $found } 顆）
}
step-pair = 因為 { $low }，共用的格子裡最多 { $most } 顆。{ $high } 的另外 { $own ->
   *[other] { $own }
} 顆只能在 { $low } 碰不到的格子裡{ $fills ->
    [1] ，而共用格子裡的地雷就是 { $low } 所需的全部。
   *[other] 。
}
step-pattern = { $second } 和 { $first } 共用的格子裡最多 1 顆，所以 { $second } 那一格 { $first } 碰不到的是地雷。{ $inner } 那一格 { $last } 碰不到的也是。這兩顆補滿了這些數字：這就是 { $name } 型。
part-most = 因為 { $clue }，它和 { $host } 共用的格子裡最多 { $mines } 顆。
step-cover-least = 這樣共有 { $sum ->
   *[other] { $sum }
} 顆不同的地雷，{ $clash ->
    [1] 但 { $clue } 只能再有 { $needs } 顆
   *[other] 正好是 { $clue } 所需的全部
}。
step-cover-most = { $others ->
    [0] { $clue } 沒有別的格子，所以
   *[other] 其餘的 { $others } 格都是地雷時，{ $clue }
} { $clash ->
    [1] 只有 { $sum } 顆，不到它需要的 { $needs } 顆
   *[other] 才剛好有它需要的 { $needs } 顆
}。
step-count-least = 計數器扣掉已找到但沒插旗的地雷，還剩 { $left } 顆。{ $count ->
    [1] 光是 { $clues } 就需要 { $sum } 顆
   *[other] { $clues } 沒有共用的格子，所以一共需要 { $sum } 顆
}，{ $clash ->
    [1] 太多了
   *[other] 其他格子一顆也分不到
}。
step-count-most = 計數器扣掉已找到但沒插旗的地雷，還剩 { $left } 顆，這些數字周圍只有 { $sum } 顆。剩下 { $rest } 顆要放在其他格子，{ $clash ->
    [1] 但格子不夠
   *[other] 而格子正好這麼多
}。
step-satisfied = { $number ->
    [0] { $clue } 是空白，周圍沒有地雷。
   *[other] { $clue } 是 { $number }，周圍已經有 { $number } 顆地雷。
}
part-least = { $elsewhere ->
    [0] { $clue } 的格子全都碰到 { $host }，所以 { $host } 旁有 { $mines } 顆。
   *[other] { $clue } 在不碰到 { $host } 的地方只放得下 { $elsewhere } 顆，所以 { $host } 旁至少有 { $mines } 顆。
}
analysis-task = 在下面選一個數字，再按格子把它填進去。也可以貼上局面。
step-so = 所以 { $result }。
step-then = 那樣的話，{ $result }。
step-impossible = 這不可能。
step-refuted = 所以其實 { $result }。
step-suppose = { $page ->
    [0] 假設
   *[other] 繼續假設
} { $cell } 是{ $mine ->
    [1] 地雷
   *[other] 安全的
}。
step-full = { $clue } 是 { $number }，{ $found ->
    [0] 需要 { $needs } 顆
   *[other] 已找到 { $found } 顆，還需要 { $needs } 顆
}。它只剩 { $needs ->
   *[other] { $needs }
} 格。
step-overfull = { $clue } 是 { $number }，周圍卻會有 { $found } 顆地雷。
step-starved = { $clue } 是 { $number }，{ $found ->
    [0] 需要 { $needs } 顆
   *[other] 已找到 { $found } 顆，還需要 { $needs } 顆
}。但它{ $cells ->
    [0] 沒有格子了
   *[other] 只剩 { $cells } 格
}。
step-inside = { $inner } 剩下的格子也都碰到 { $outer }，所以 { $inner } 的 { $needs ->
   *[other] { $needs }
} 顆地雷就是 { $outer } 所需的全部。
step-none-left = { $clash ->
    [1] 那樣地雷就比盤面上的總數還多。
   *[other] 數一數地雷：全部都找到了。
}
step-all-left = 數一數地雷：還有 { $left } 顆沒找到，{ $clash ->
    [1] 剩下的格子卻不夠
   *[other] 剩下的格子也正好這麼多
}。
step-exhaustive = 找不到簡短的理由。已試過讓{ $left ->
    [0] 地雷
   *[other] 剩下的 { $left } 顆地雷
}符合 { $clues } 的每一種排法。
clash-of-numbers = 沒有任何排法能{ $count ->
    [1] 符合
   *[other] 同時符合
} { $cells } 的數字。
clash-of-total = 這些數字彼此不矛盾，但和地雷總數 { $mines } 不合。
next = 下一步
back = 上一步
page-next = 提示的下一步
page-back = 提示的上一步
page-keys = { $last ->
    [1] 逗號：上一步。
   *[other] 句點：下一步。逗號：上一步。
}
cells-and-more = { $cells }（另有 { $more } 格）
cells-safe = { $cells } 是安全的
cells-mines = { $cells } 是地雷
mines-and-safe = { $mines }，而 { $safe }

## Verdicts and replays

verdict = { $verdict ->
    [first] 第一下
    [proved] 已證明安全
    [forced_guess] 不得已的猜測
    [needless_guess] 不必要的猜測
   *[unknown] 太難，無法判斷
}
verdict-first-click = 那是第一下，當時還沒有任何線索。
verdict-risk = { $cell } 的風險為 { $risk }
verdict-sure-mine = { $cell } 可以證明是地雷
verdict-mistake = 這是失誤：{ $taken }，而 { $safe } 可以證明是安全的。
verdict-blunder = 這是失誤：雖然沒有安全的格子，但 { $taken }。
verdict-bad-luck = 運氣不好：沒有任何一格能證明安全，{ $taken }。
verdict-forced = 不得已的猜測：沒有任何一格能證明安全，{ $taken }。
verdict-never-settled = { $fatal ->
    [1] 運氣不好
   *[other] 不得不猜
}：{ $taken }，而且永遠不會有數字能判定它。
verdict-wrong-flag = 您在 { $flag } 插的旗是錯的，所以在 { $clue } 連開時翻到了地雷。
losses = 敗局：運氣不好 { $luck } 局，失誤 { $mistakes } 局{ $mistakes ->
    [0] 。
   *[other] 。本可找到安全格的方法：{ $kinds }。
}
losses-of-kind = { $kind }（{ $count }）
practice-title = 練習
analysis-title = 分析
help-thinking-tab = 思路(&T)
kind = { $kind ->
    [pair] 兩個數字
    [pattern] 常見型
    [cover] 三個以上
    [suppose] 假設法
    [count] 數地雷
    [exhaustive] 窮舉
   *[single] 一個數字
}
lesson = { $kind ->
    [pair] 單看一個數字沒用時，就找兩個共用未翻格子的數字。先算出各自還需要幾顆：數字減去周圍已找到的地雷。共用的格子裡最多只能放較小的那個數，這常常就決定了不共用的格子。
    [pattern] 有些數字排列很常出現，值得一眼認出。沿著直牆，1-2-1 的地雷在兩個 1 旁邊，1-2-2-1 的在兩個 2 旁邊。記得先扣掉已找到的地雷：各已找到一顆的 2-3-2 也是 1-2-1。
    [cover] 兩個小數字合起來可以補滿第三個。找出未翻格子全都碰到同一個較大數字、彼此又不共用格子的數字，把它們需要的加起來。如果正好是大數字需要的全部，它其餘的格子就是安全的。
    [suppose] 別的方法都沒用時，挑一格假設它是地雷，一次看一個數字，順著推下去。如果遇到無法滿足的數字，那一格就是安全的。反過來假設也可以。
    [count] 接近結尾時，左上角的計數器也是線索：旗子都插對的話，它就是還沒找到的地雷數。挑出不共用未翻格子的數字，把它們需要的加起來。如果正好用完，其他未翻的格子就全是安全的。
   *[single] 數字表示周圍八格裡有幾顆地雷。如果它碰到的未翻格子和數字一樣多，那些格子全是地雷。如果它的地雷都找到了，其餘未翻的格子就是安全的。盤面的大部分都是輪流用這兩條規則解開的。
}
lesson-guessing = 有時什麼都推不出來。這時就翻開風險低、數字又可能有幫助的格子，例如角落或靠近數字的格子。永遠無法判定的二選一，最好馬上猜。「其他、學習、練習」裡有每一課的題目。
lesson-entry = { $title }（{ $solved }/{ $goal }）
lesson-heading = { $title }：{ $learnt ->
    [1] 已學會，解了 { $solved } 題。按 F6 學下一課。
   *[other] 一次答對 { $solved } / { $goal } 題。
}
start-lesson = 開始解題(&S)
my-mistakes = 我的失誤(&M)
mistakes-note = 「我的失誤」會重現您的對局中，明明有安全格卻用猜的局面。
mistakes-heading = 我的失誤：這一輪還有 { $count } 題。
no-mistakes = { $more ->
    [1] 最近的對局沒有可練習的失誤。正在查看較舊的對局，請稍後再試。
   *[other] 今天沒有要練習的失誤。每一題都會再出現，直到您在不同的兩天答對為止。
}
puzzle-task = 翻開一個確定安全的格子。用猜的就算答錯，猜中也一樣。
answer-right = 答對了：{ $cell } 是安全的。按一下盤面換下一題，或按下一步看理由。
answer-mine = 不對：{ $cell } 一定是地雷。再試一次，或按下一步看原因。
answer-guess = 不對：{ $cell } 是用猜的，風險是 { $risk }。再試一次，或按下一步看哪一格安全。
next-puzzle = 下一題
key-paint = 在分析盤上填入數字或蓋回格子
brush-covered = 未翻
mines-in-all = { $mines } 顆地雷
cover-all = 全部蓋回
copy = 複製
position-copied = 已將局面複製到剪貼簿。
verdict-better-guess = 更好的選擇是 { $cell }，風險為 { $risk }。
viewer-play = 播放
viewer-pause = 暫停
viewer-back = 退一手
viewer-step = 進一手
viewer-speed = 速度 { $speed }×
viewer-seek = 重播進度
viewer-time = { $time } / { $length } 秒
viewer-summary = { $time }。猜測：不必要 { $needless } 次，不得已 { $forced } 次。
viewer-guess = { $time } 秒，{ $verdict }：風險 { $risk }
viewer-trail = 軌跡
viewer-wasted = 無效點擊
viewer-board = 地雷與空地
viewer-wait = 在 { $time } 秒時停頓了 { $length } 秒。按一下看當時能推出什麼。
claims-win = 檔案聲稱獲勝，但照它的步驟並沒有贏。
claims-no-win = 檔案聲稱沒有獲勝，但照它的步驟是贏的。
claims-time = 檔案聲稱用時 { $claimed } 秒，但它的步驟用了 { $actual } 秒。
claims-bbbv = 檔案聲稱 3BV 是 { $claimed }，但盤面的 3BV 是 { $actual }。

## Figures and statistics

figures-to-come = 遊戲結束後，數據會顯示在這裡。
figure-player = 玩家
figure-time = 時間
figure-left = 左鍵次數
figure-right = 右鍵次數
figure-double = 連開次數
figure-no-flag = 未插旗
figure-bbbv = 3BV
figure-openings = 空地
figure-islands = 島
figure-zini = ZiNi
figure-solved = 已解 3BV
figure-speed = 3BV/s
figure-efficiency = 效率
figure-estimate = 預估時間
figure-stnb = STNB
figure-effective = 有效點擊
figure-path = 路徑長度
figure-zini-8way = 八向 ZiNi
figure-luck = 運氣
figure-place = 名次
place-of = { $wins } 局中第 { $rank }{ $ending ->
   *[other] 名
}
means-place = 在您這個盤面未用輔助的勝局中，依時間排名。
means-double = 翻開數字周圍格子的點擊。
means-effective = 改變了盤面的點擊。
means-path = 游標移動的距離，一格算 16。
means-bbbv = 只用左鍵完成這個盤面所需的最少點擊數。
means-openings = 按一下就整片翻開的空地。
means-islands = 空地翻不到的數字群。
means-zini = 已知地雷位置並使用旗子時所需的點擊數。
means-zini-8way = 從八個方向各算一次，取最小的 ZiNi。
means-solved = 已完成的 3BV。
means-speed = 每秒完成的 3BV。
means-efficiency = 每次點擊完成的 3BV。善用旗子可以超過 100%。
means-estimate = 以這個速度完成整個盤面所需的時間。
means-stnb = 可跨等級比較的速度分數，越高越好。
means-luck = 0 表示沒有猜。1 表示全部猜中的機會是十分之一，2 是百分之一。
claims-end = 檔案記載了結束時間，但其中的點擊並未結束這一局。
statistics-title = 統計
board-and-rule = { $board }，{ $rule }
total-played = 局數
total-won = 獲勝
total-win-rate = 勝率
total-unaided-rate = 無輔助勝率
total-streak = 目前連勝
total-best-streak = 最長連勝
total-best = 最佳時間
total-median = 時間中位數
total-no-flag-best = 未插旗最佳時間
chart-win-rate = 各局當時的近期勝率（%）
chart-empty = 尚無紀錄
chart = 圖表
chart-of = 圖表：{ $figure }
chart-of-wins = 各勝局的{ $figure }
chart-best-by-bbbv = 各 3BV 的最佳時間（秒）
chart-point = { $value }（3BV { $bbbv }）{ $date }
best-by-bbbv = 各 3BV 最佳
filter-mine = 我的對局
filter-others = 別人的（{ $count }）
filter-any-result = 所有結果
filter-style = 玩法
filter-any-style = 所有玩法
style-flags = 插旗
filter-any-date = 所有日期
filter-days = { $days ->
    [1] 今天
   *[other] 最近 { $days } 天
}
records-best = 最佳
records-mean = 最近 { $count } 勝的平均
records-today = 今天：{ $played } 局勝 { $won } 局，共 { $minutes } 分鐘
delete-many-question = 要永久刪除這 { $count } 局嗎？
select-all = 全選
play-this-size = 玩這個大小
games-are-mine = 是我的
games-are-not-mine = 不是我的
games-are-others = 是別人的
whose-games = 這些是誰的對局？
whose-games-note = 您的對局會計入紀錄與統計，別人的則分開存放。之後可以在統計中更改。
list-of-games = 各局紀錄
note-no-flag = 未插旗
note-paused = 曾暫停
column-board = 盤面
column-date = 日期
column-result = 結果
column-clicks = 點擊數
column-notes = 備註
column-cell = 格子
column-risk = 風險
column-verdict = 判定
watch = 觀看
retry = 重玩
export = 匯出...
export-csv = 全部匯出為 CSV...
delete = 刪除
delete-question = 要永久刪除這一局（{ $result }，{ $time } 秒）嗎？
no-games = 還沒有任何遊戲。

## Files

in-file = { $file }：{ $cause }
at-byte = 位元組 { $offset }：{ $cause }
at-line = 第 { $line } 行：{ $cause }
system-error = { $cause }。
file-too-large = 超過 { $most } MiB，任何重播或盤面都不需要這麼大。
file-cut-short = 檔案提早結束了。
file-is-empty = 檔案是空的。
not-regular-file = 這不是一般的檔案。
not-this-format = 這不是 { $format }。
unknown-version = 不認得這個格式的第 { $version } 版。
unknown-event = 不認得事件種類 { $code }。
bad-cell-size = 格子大小是零。
cell-off-board = 有格子位於盤面之外。
mine-twice = 同一顆地雷列了兩次。
mine-count-differs = 檔案說有 { $stated } 顆地雷，但盤面上有 { $found } 顆。
bytes-left-over = 最後一顆地雷之後還有多餘的內容。
no-rows = 沒有任何一列格子。
blank-row = 各列之間有空行；一個檔案只能有一個盤面。
ragged-row = 這一列有 { $found } 格，但第一列有 { $wanted } 格。
bad-board-symbol = 「{ $symbol }」既不是代表地雷的 *，也不是代表安全格子的 { $safe }。
bad-position-symbol = 「{ $symbol }」既不是 0 到 8 的數字，也不是代表未翻開的 . # ? - F。
bad-view-symbol = 「{ $symbol }」既不是 0 到 8 的數字，也不是 U F ? X @ # 之一。
bad-value = 「{ $value }」不是有效的 { $key }。
missing-key = 缺少「{ $key }」。
board-size-differs = 盤面不是檔頭所說的 { $width } 乘 { $height }。
bad-event-line = 事件必須有時間、種類和位置，例如 1.250 lr (40 9)。
event-before-start = 時間為 { $time_ms } 毫秒的點擊早於遊戲開始。
bad-json = 這不是含有 "mines" 和 "rows" 的物件：{ $cause }。
bad-ini-line = 這既不是區段，也不是名稱和值。
bad-old-time = { $key } 是「{ $value }」，但時間必須是 1 到 999 秒。
cannot-write-format = 檔名必須以 .evf、.rawvf、.mbf、.abf 或 .txt 結尾。
convert-onto-itself = IN 和 OUT 是同一個檔案。請為 OUT 另取名稱。
board-is-no-replay = 只有盤面，沒有遊戲過程。
position-has-no-layout = 其中只有局面，沒有地雷的位置。請在視窗中開啟，或使用 winmine-cli odds 或 hint。
no-mines-yet = 這一盤還沒有佈雷。
game-unreadable = 那一盤已不存在，或沒有重播。
saved = 已儲存 { $file }。
imported-times = 已加入 { $count } 項最佳成績，列在第一下為「安全」的排行中。
updated-times = 已更新 { $count } 項最佳成績。
imported-nothing = 沒有新的內容可加入。
imported-games = 已將 { $count } 局加入歷史紀錄。
updated-games = 已更新歷史紀錄中的 { $count } 局。
imported-small-beginner = 其中初級的 { $seconds } 秒屬於 8x8 盤面，因此列在統計的 8x8/10。
importing = 匯入中：{ $done } / { $total } 個檔案，{ $games } 局。您可以繼續玩。
import-searching = 正在尋找要匯入的檔案。您可以繼續玩。
deleting-games = 刪除中：{ $done } / { $total } 局。
changing-owner = 正在更改歸屬：{ $done } / { $total } 局。
import-summary = 新增 { $added }，更新 { $updated }，已存在 { $present }。檔案：略過 { $skipped }，失敗 { $failed }。
skipped-mvr = 已略過 { $count } 個檔案：{ $reason }
no-old-times = 這不是重播，也沒有 Windows、Arbiter、GNOME Mines 或 KMines 的最佳成績。
scores-of-others = 別人的最佳成績若沒有對局，則不會保存。
history-has-invalid-rows = 有 { $count } 局含有無效的值，無法匯入。
history-is-newer = 這是本程式較新版本的歷史紀錄。
history-in-use = 它在讀取時被改動了。請關閉使用它的程式，再試一次。
history-unreadable = 檔案已損毀或不是歷史紀錄，讀不到任何對局。
imported-corrupt-history = 檔案已損毀。救回 { $games } 盤，其中 { $without_replay } 盤沒有重播；已知遺失 { $lost } 盤，可能還有更多。
is-archive = 這是壓縮檔。請先解壓縮，再匯入資料夾。
is-our-csv = 這是對局的表格，不含重播。若要搬移對局，請匯入 games.sqlite。
is-live-history = 這是目前正在使用的歷史紀錄。
is-for-import = 這是歷史紀錄或最佳成績，不是單一對局。請改用匯入。
is-unknown-file = 這不是本程式認得的重播、盤面、局面或成績檔。
is-unknown-link = 這個連結不含盤面（?b=…）或局面（?analysis=…），本程式也不會下載。請將重播存成檔案再開啟。
is-mvr = Minesweeper X 的 .mvr 重播經過加密，無法支援。請在 Minesweeper X 中匯出為 RAWVF，再使用那些檔案。
is-minesweeper-x-statistics = 不支援 Minesweeper X 的統計檔。請將它的重播匯出為 RAWVF 再匯入。
is-bundle = 其中有 { $count } 局或盤面，但這裡只能用一個。請匯入它，或用 winmine-cli inspect 列出。
too-many-boards = 檔案中的盤面太多，無法一次讀取。請將它分割。
bad-link-size = 連結中的 b= 不是 1x1 到 100x100 的盤面大小。
bad-link-mines = 連結中的 m= 不是這個盤面大小的地雷清單。
bad-link-start = 連結中的 start={ $value } 不是盤面上的安全格子。
bad-position-link = 連結中的 analysis= 不完整或已損壞。
nothing-to-paste = 剪貼簿裡沒有盤面連結、盤面或局面。
link-copied = 已將這個盤面的連結複製到剪貼簿。
too-large-for-link = 連結每邊最多 100 格。請改存成檔案。
imported-unreadable-name = 無法解讀名字「{ $name }」；請用 winmine-cli import --encoding 再匯入一次。
set-aside = 損毀的檔案已改名為 { $file } 保留，並以新的檔案取代。
still-damaged = { $file } 已損毀，而且無法改名保留。您仍然可以繼續玩。
salvaged = 損毀的記錄已搬到新的檔案。救回 { $games } 盤，其中 { $without_replay } 盤沒有重播；已知遺失 { $lost } 盤，可能還有更多。損毀的檔案保留為 { $file }。
history-was-empty = { $history } 是空的，其中的對局已遺失，並以新的記錄取代。
row-unreadable = { $file }：編號 { $id } 的遊戲含有無效的值，已略過。
replay-corrupt = { $file }：編號 { $id } 的遊戲重播已損毀。成績仍然保留，再次匯入它的檔案即可還原重播。
replay-newer = { $file }：編號 { $id } 的遊戲重播來自本程式較新的版本，將保持原樣。
game-damaged = 進行中遊戲的檔案已損毀。損毀處之前的步驟已保留，檔案的副本在 { $file }。
bad-setting-line = 已忽略「{ $text }」：{ $cause }。
unknown-setting = 「{ $key }」不是設定項目，已忽略。可用的項目有 { $known }。
job-crashed = 背景工作因內部錯誤而停止（{ $cause }），它正在做的事可能沒有完成。您仍然可以繼續玩。
unsaved = 有 { $games } 盤遊戲無法儲存，現在離開就會遺失。
unsaved-lost = 有 { $games } 盤遊戲無法儲存
save-as = 另存(&A)...
exit-anyway = 仍要離開(&X)
stored-by-newer = { $file } 來自本程式較新的版本，將保持原樣，不會寫入任何內容。
cannot-save = 無法讀取或儲存 { $file }：{ $cause }。您仍然可以繼續玩。
no-display = 無法開啟視窗，因為沒有顯示器或缺少所需的程式庫（{ $cause }）。要在終端機裡玩，請執行 winmine-cli play。
no-graphics = 這裡無法啟動 OpenGL 2.0。拿掉 --renderer gl，視窗就不需要它。
window-lost = 視窗已中斷（{ $cause }）。進行中的遊戲已儲存。
crashed = 程式因內部錯誤而停止。進行中的遊戲已儲存。

## The command line

needs-terminal = 游標遊戲需要終端機；透過管線請改用 play --prompt。
needs-mines = 請用 --mines N 指定整個盤面的地雷數。
first-off-board = 第一下 { $row },{ $col } 位於 { $level } 的盤面之外；列與欄從 0 算起。
odds-legend = ok 是安全，* 是地雷，百分比是有地雷的風險。
odds-interior = 每個顯示為 . 的格子，風險都是 { $risk }。
autoplay-result = { $games } 盤中贏了 { $wins } 盤：{ $rate }（95% 信賴區間 { $low } 到 { $high }），種子為 { $seed }。
inspect-heading = { $file }：{ $format }，{ $board }
review-summary = 步驟：已證明安全 { $proved } 次，不得已的猜測 { $forced } 次，不必要的猜測 { $needless } 次。

## The cursor game

play-again = 再玩一次？(y/n)
play-again-or-undo = 再玩一次？(y/n)  按 H 看為什麼輸了，按 U 復原。
no-deal-keys = 按 O 改玩一般盤面，{ $retries ->
    [0] 按 Esc 取消。
   *[other] 按 T 再試一次，按 Esc 取消。
}
unsaved-keys = 按 Enter 再試一次，或先輸入檔名（例如 /tmp/game.evf）另存。按 Ctrl+Q 仍要離開，按 Esc 留下。
typed-line = > { $text }_
legend-move = 移動
legend-open = 翻開
legend-mark = 標記
legend-chord = 連開
legend-next = 下一個數字
legend-new = 新遊戲
legend-hint = 提示
legend-retry = 重玩
legend-pause = 暫停
legend-level = 等級
legend-times = 最佳成績
legend-quit = 離開

## The prompt game

prompt-menu =
    踩地雷
    大小：{ $width } x { $height }   炸彈：{ $bombs }   自動展開：{ $flood }
    1. 變更設定
    2. 開始遊戲
    3. 離開
    4. 開關自動展開
prompt-choice = 請選擇：
prompt-size = 大小（5 到 15）：
prompt-bombs = 炸彈數（0 到 20）：
prompt-row = 列（0 到 { $last }，-1 離開）：
prompt-column = 欄（0 到 { $last }，-1 離開）：
prompt-again = 請輸入 { $least } 到 { $most } 的數字。
prompt-score = 目前分數:{ $score }
prompt-seen = 這一格已經看過了。
prompt-won = 您贏了！所有安全的格子都看過了。最後分數:{ $score }
prompt-lost = 轟！那是炸彈，遊戲結束。最後分數:{ $score }
