# Model-translated from en.ftl. Corrections are welcome.

## The language

language-name = 简体中文
language-direction = ltr
language = 语言
csv-separator =
    { $hasDecimalComma ->
        [true] ;
       *[false] ,
    }
needs-javascript = 本页需要启用 JavaScript。

## Words that many screens use

home = 首页
brand-home = noughts，首页
sound = 声音
how-to-play = 玩法
cancel = 取消
close = 关闭
done = 完成
save = 保存
start = 开始
next = 下一步
more = 更多
share = 分享
name = 名字
game = 游戏
clock = 计时
no-clock = 不计时
per-move = 每步{ $time }
time-left = 剩余{ $time }
title-with-count = （{ $count }）{ $title }
next-waiting-game = 下一局
loading = 加载中…
joining = 正在加入…
reconnecting = 正在重连…
new-game = 新对局
your-turn = 轮到你了
in-a-terminal = 在终端中：
offline = { $host } 没有响应，正在重试…
gave-up = { $host } 没有响应，操作未能确认。请重试。
not-loaded-title = 加载失败
not-loaded = 请检查网络，再刷新页面。你的座位会保留。
reload = 刷新

## Codes and links

code-or-link = 代码或链接
join = 加入
room-code = 房间码
event-code = 比赛码
link-code = 关联码
share-link = 分享链接
copy-link = 复制链接
link-copied = 链接已复制。
copy-this-link = 请复制此链接：{ $url }
qr-code = 链接的二维码
qr-missing = 二维码加载失败。
loopback-link = 此链接只能在本机打开。启动服务器时加 --lan 可让附近的手机加入，加 --tunnel 可让远方的朋友加入。
damaged-link = 链接已损坏
ask-for-link-again = 请对方重发，或输入代码。

## The games

game-name =
    { $game ->
        [infinite] 无限井字棋
        [classic] 经典井字棋
        [cube] 立体井字棋
        [silverman] 西尔弗曼棋
        [silverman-one-diagonal] 西尔弗曼棋（单对角线）
        [silverman-no-diagonals] 西尔弗曼棋（无对角线）
        [crazy] 疯狂井字棋
        [gomoku] 五子棋
        [gomoku10] 五子棋 10×10
        [gomoku-exact] 五子棋（长连不胜）
        [renju] 连珠
        [five] 迷你连珠
       *[other] { $game }
    }
game-tagline =
    { $game ->
       *[infinite] 每人三子，没有和棋
        [classic] 你熟悉的井字棋
        [cube] 三层棋盘，三子连线
        [silverman] 一方要连线，一方要阻止
        [silverman-one-diagonal] 对角线只算标出的那条
        [silverman-no-diagonals] 只算横排和竖列
        [crazy] X、O 任你下，连线就赢
        [gomoku] 15×15 棋盘，五子连线
        [gomoku10] 小棋盘上的五子棋
        [gomoku-exact] 正好五连才赢，长连不算
        [renju] 有禁手的五子棋，更公平
        [five] 连珠规则，5×5 棋盘
    }
game-goal =
    { $game ->
        [infinite] 三子连线获胜，但下第四子时，你最早的一子会消失。
        [classic] 三子连线获胜，棋盘下满为和棋。
        [cube] 三子连线获胜，可在同一层，也可贯穿三层。
        [silverman] 先手要让四个相同符号连线，谁下的都算；后手要阻止。
        [silverman-one-diagonal] 先手要让四个相同符号在横排、竖列或 a1-d4 连线，谁下的都算；后手要阻止。
        [silverman-no-diagonals] 先手要让四个相同符号在横排或竖列连线，谁下的都算；后手要阻止。
        [crazy] X、O 任你下，谁把四个相同符号连成一线，谁就获胜。
        [gomoku] 连成五子或更多即获胜。
        [gomoku10] 连成五子或更多即获胜。
        [gomoku-exact] 正好连成五子获胜，六子及以上不算。
       *[renju] 连成五子获胜；先手有长连、四四、三三禁手。
    }
infinite-rule-line = 三子连线获胜。
infinite-rule-pieces = 你只有三子：下第四子时，最早的一子会消失。
infinite-rule-repeat = 局面不能重复，无棋可下就算输。
rule-passes = 双方都可以停一手，接连停两手为和棋。
computer = 电脑
computer-at-level = 电脑（{ $level }）
computer-level = 电脑难度
level =
    { $level ->
        [easy] 简单
        [normal] 普通
        [tricky] 进阶
        [hard] 困难
        [perfect] 完美
       *[other] { $level }
    }
seat-order =
    { $isFirst ->
        [true] 先
       *[false] 后
    }
colour =
    { $isBlack ->
        [true] 黑方
       *[false] 白方
    }

## Swap2

swap2 = Swap2
use-swap2 = 用 Swap2 开局，双方都不占先
opening = 开局规则
opening-name =
    { $opening ->
        [swap2] Swap2
       *[free] 自由开局
    }
swap2-explained = Swap2：一人摆三子，另一人选黑白，所以要摆得均衡。
swap2-in-event = 采用 Swap2 时，一人摆三子，另一人选黑白，所以每场只下一局也公平。
swap2-in-replay = Swap2：这些棋子是在选黑白之前摆下的。
swap2-do =
    { $step ->
        [place_three] { $ply ->
            [0] 请摆三子，先摆黑子，然后由{ $other }选黑白。
            [1] 现在摆一颗白子；之后再摆一子，由{ $other }选黑白。
           *[other] 再摆一颗黑子，然后由{ $other }选黑白。
        }
        [choose_or_add] 请选黑白（下一手白方走），或加两子让{ $other }选。
        [place_two] { $ply ->
            [3] 请摆一白一黑两子，然后由{ $other }选黑白。
           *[other] 现在摆一颗黑子，然后由{ $other }选黑白。
        }
       *[choose] 请选择执黑还是执白，下一手白方走。
    }
swap2-wait =
    { $step ->
        [place_three] { $isMe ->
            [true] { $name }正在摆三子，然后由你选黑白。
           *[false] { $name }正在摆三子，然后由{ $other }选黑白。
        }
        [choose_or_add] { $name }正在选黑白，也可能加两子。
        [place_two] { $isMe ->
            [true] { $name }正在加两子，然后由你选黑白。
           *[false] { $name }正在加两子，然后由{ $other }选黑白。
        }
       *[choose] { $name }正在选黑白。
    }
swap2-choice =
    { $side ->
        [black] 执黑
        [white] 执白
       *[add_two] 加两子
    }
took-colour =
    { $isMe ->
        [true] 你选了{ $mark }。
       *[false] { $name }选了{ $mark }。
    }

## The rules

rules = 规则
rules-title = 规则：{ $game }
keys = 按键
keys-in-game = 方向键移动，回车或空格落子，Esc 关闭。
keys-in-replay = 回放时，左右键逐步查看，Home 和 End 跳到首尾。
legend-age = 棋子下得越早，线条越细。1 号最早。
legend-leaving = 变淡且带圆点：该方再下一步，它就消失。
legend-repeat = 锁定：下在这里会重复局面。
legend-forbidden = 禁手：先手不能下在这里。
tips = 小窍门
tip-edge = 第一步下在边上：双方都不出错时，这样赢得最快。
tip-faded = 变淡的棋子，下一步不能用来连线。
tip-aim = 用两子瞄准对手变淡的棋子：它一定会消失，对手又不能马上补回那一格。
rule-roles = 双方每局交换目标。棋盘下满仍无连线，则后手获胜。
rule-diagonals = 有效的对角线会画在棋盘上。
rule-marks = 符号不分你我。用 X、O 按钮或按键选择要下哪个。
rule-layers = 三个棋盘上下叠放。连线可以依次穿过每层的一格。
rule-two-taps = 用手指或触控笔时，点一下选位，再点一下落子。

## Home

tagline = 没有和棋的井字棋，还有更多连线棋。
play-a-friend = 和朋友下
change = 更改
you-go-second = 你是后手
by-myself = 自己玩
with-others = 一起玩
puzzles = 棋题
two-on-this-device = 双人同屏
play-anyone = 随机匹配
run-an-event = 举办比赛
last-results = 上次成绩
your-record = 你的战绩
devices = 设备
key-suggestion = 你的战绩只靠这个浏览器记着，可能会丢失。
keep-my-record = 保存战绩
make-a-group = 创建班级或棋社
your-games-and-groups = 你的对局和群组
event-call = 去下棋
challenge-call = 挑战
your-group =
    { $isOrganiser ->
        [true] 你管理的群组
       *[false] 你的群组
    }
how-it-goes = 无限井字棋怎么玩
step-place = 每人三子
step-leave = 最早的消失
step-win = 三子连线获胜
your-games = 你的对局
all-games = 显示全部 { $count } 局
room-against = 对手：{ $name }
between-games = 等待下一局
rematch-call = 再来一局？
versus = { $x } 对 { $o }
on-this-device = 本机对局
your-event =
    { $isOrganiser ->
        [true] 你举办的比赛
       *[false] 你参加的比赛
    }

## Choosing a game and a clock

game-and-clock = 游戏和计时
other-side-starts = 让对方先下
clock-none = 不计时
minutes-each = 每方分钟数
seconds-added = 每步加秒
each-move = 每步限时
bad-initial-time = 每方用时须在 1 秒到 180 分钟之间。
bad-increment = 每步加秒须在 0 到 600 秒之间。

## The board, as a screen reader hears it. A square's name and these are joined by commas.

board = 棋盘
square-empty = 空位
square-piece =
    { $isMine ->
        [true] 你的{ $mark }
       *[false] { $mark }
    }
square-stone =
    { $isMine ->
        [true] { $mark }，你的棋子
       *[false] { $mark }
    }
square-number = 第 { $number } 步
square-locked =
    { $repeats ->
        [true] 已锁定，会重复局面
       *[false] 已锁定，禁手
    }
square-leaving = 即将消失
square-order = 第 { $order } 子，共 { $count } 子
square-last = 最后一步
square-in-line = 获胜连线
tap-again = 再点一下 { $square } 即可落子。
moves = 着法
move = 步数
no-moves-yet = 尚未落子
to-start = 开局
previous-move = 上一步
next-move = 下一步
to-end = 末步
move-pass = 停一手
move-with-mark = { $square }（{ $mark }）

## The players' cards

unnamed-player = { $mark }玩家
free-seat = 空座位
you = 你
away = 离线
wins = { $count } 胜
change-name-of = 修改你的名字（{ $side }）

## Waiting for an opponent

waiting-for-friend = 等待朋友加入
waiting-for-player = 等待玩家加入
waiting-spoken = 等待玩家加入。
challenge-sent = { $name }会在首页看到你的挑战。
can-close-this = 可以关闭此页，座位会保留。
keep-tab-open = 此浏览器不保存数据，请勿关闭标签页。
seeking = 正在寻找对手
seeking-detail = 一有人来就开始。
how-seeking-works = 下一位选了相同游戏和计时的人就是你的对手。请勿关闭此页。
waited-for = 已等待{ $time }
nobody-has-come = 还没有人来。可以再等等，或和电脑下。
play-the-computer = 和电脑下

## Playing

round = 第 { $round } 局
watching = { $count } 人观战
turn =
    { $isMe ->
        [true] 轮到你了
       *[false] 轮到{ $name }
    }
turn-with-mark =
    { $isMe ->
        [true] 轮到你了（{ $mark }）
       *[false] 轮到{ $name }（{ $mark }）
    }
turn-spoken =
    { $isMe ->
        [true] 轮到你了。
       *[false] 轮到{ $name }。
    }
you-are = 你是{ $mark }。
played =
    { $isMe ->
        [true] 你下了 { $move }。
       *[false] { $name }下了 { $move }。
    }
played-and-freed =
    { $isMe ->
        [true] 你下了 { $move }，{ $vacated } 空出来了。
       *[false] { $name }下了 { $move }，{ $vacated } 空出来了。
    }
passed =
    { $isMe ->
        [true] 你停了一手。
       *[false] { $name }停了一手。
    }
leaves-next = 你的 { $square } 即将消失。
place-either = X、O 任你下。
placing = 将下 { $mark }。
your-role =
    { $wantsLine ->
        [true] 你要连线。
       *[false] 你要阻止连线。
    }
wants-a-line =
    { $isMe ->
        [true] { $game ->
            [silverman-no-diagonals] 你要让四个相同符号在横排或竖列连线，谁下的都算。
            [silverman-one-diagonal] 你要让四个相同符号在横排、竖列或 a1-d4 连线，谁下的都算。
           *[silverman] 你要让四个相同符号连线，谁下的都算。
        }
       *[false] { $game ->
            [silverman-no-diagonals] { $name }要让四个相同符号在横排或竖列连线，谁下的都算。
            [silverman-one-diagonal] { $name }要让四个相同符号在横排、竖列或 a1-d4 连线，谁下的都算。
           *[silverman] { $name }要让四个相同符号连线，谁下的都算。
        }
    }
wants-no-line =
    { $isMe ->
        [true] 你要阻止连线。
       *[false] { $name }要阻止连线。
    }
has-the-limits =
    { $isMe ->
        [true] 连成五子获胜。你有长连、四四、三三禁手。
       *[false] 连成五子获胜。{ $name }有长连、四四、三三禁手。
    }
clock-starts-later = 双方各下一步后开始计时。
not-counted = 本局不计入战绩。
from-a-position = 本局从指定局面开始，不计入战绩。
showing-move = 正在看第 { $ply } 步，共 { $count } 步。点棋盘返回。
joined = { $name }加入了。
round-begins =
    { $isEvent ->
        [true] 第 { $round } 局。
       *[false] 第 { $round } 局。
    }
away-headline = { $name }已离线
is-away = { $name }已离线。
is-back = { $name }回来了。
no-hurry = 别急，对方还有{ $time }可以回来。
claim-in = { $time }后可申请判胜。
claim-or-wait = 你可以申请判胜，或继续等待。
seat-is-kept =
    { $hasClock ->
        [true] 你的座位会保留，但可能仍在计时。
       *[false] 你的座位会保留。
    }
nothing-can-be-sent = 连接恢复前无法发送任何内容。
back = 连接已恢复。

## Offers and phrases

draw-offered =
    { $isMe ->
        [true] 你已提和。
       *[false] { $name }提议和棋。
    }
takeback-asked =
    { $isMe ->
        [true] 你已请求悔棋。
       *[false] { $name }请求悔棋。
    }
rematch-asked =
    { $isMe ->
        [true] 你已邀请对方再来一局。
       *[false] { $name }想再来一局。
    }
would-start =
    { $isMe ->
        [true] 将由你先下。
       *[false] 将由{ $name }先下。
    }
declined =
    { $what ->
        [draw] { $name }不同意和棋。
        [takeback] { $name }不同意悔棋。
        [rematch] { $name }不同意再来一局。
       *[other] { $name }拒绝了。
    }
withdrew =
    { $what ->
        [draw] { $name }撤回了提和。
        [takeback] { $name }撤回了悔棋请求。
        [rematch] { $name }撤回了再来一局的邀请。
       *[other] { $name }撤回了请求。
    }
draw-lapsed = { $name }继续落子，你的提和已失效。
taken-back = 已悔棋。
left-the-room =
    { $wasStranger ->
        [true] { $name }离开了。
       *[false] { $name }离开了。打开链接的人即可入座。
    }
say = 发言
says = { $name }：{ $text }
mute-phrases = 屏蔽他人发言
phrase =
    { $phrase ->
       *[hello] 你好！
        [good_luck] 祝你好运！
        [well_played] 好棋！
        [oops] 哎呀！
        [thanks] 谢谢！
        [one_more] 再来一局？
        [must_go] 我得走了。
    }

## How a game ended. Each has a headline, and a clause beneath it.

ending = { $headline }：{ $detail }。
winner =
    { $isMe ->
        [true] 你赢了
       *[false] { $name }获胜
    }
winner-as =
    { $isMe ->
        [true] 你（{ $mark }）赢了
       *[false] { $name }（{ $mark }）获胜
    }
won-because =
    { $reason ->
        [line] { $line }
        [board_full] 棋盘已满，没有连线
        [no_moves] { $isMe ->
            [true] 空位全被锁定，你无棋可下
           *[false] 空位全被锁定，{ $name }无棋可下
        }
        [resign] { $isMe ->
            [true] 你认输了
           *[false] { $name }认输了
        }
        [timeout] { $isMe ->
            [true] 你超时了
           *[false] { $name }超时了
        }
        [abandoned] { $isMe ->
            [true] 你离线太久
           *[false] { $name }离线太久
        }
        [no_show] { $isMe ->
            [true] 你未按时开局
           *[false] { $name }未按时开局
        }
       *[other] 对局已结束
    }
won-by-forfeit = 对方弃权
no-winner =
    { $reason ->
        [aborted] 对局取消
        [no_show] 双方判负
        [expired] 无结果
        [board_full] 和棋
        [passes] 和棋
        [agreed] 和棋
       *[other] 未分胜负
    }
no-winner-because =
    { $reason ->
        [aborted] 不作记录
        [no_show] 双方均未到场
        [expired] 对局没有下完
        [board_full] 棋盘已满
        [passes] 双方都停了一手
        [agreed] 双方同意
       *[other] 对局已结束
    }

## The buttons under the board, and what they ask first

place-mark = 下 { $mark }
pass = 停一手
abort = 取消对局
take-back = 悔棋
undo = 悔棋
undo-question = 要悔棋吗？本局将不计入战绩。
undo-ending-question =
    { $ending ->
        [win] 这次获胜仍计入战绩。要悔棋接着下吗？之后的结果不计入战绩。
        [loss] 这次输棋仍计入战绩。要悔棋接着下吗？之后的结果不计入战绩。
       *[draw] 这次和棋仍计入战绩。要悔棋接着下吗？之后的结果不计入战绩。
    }
undo-yes = 确定悔棋
offer-draw = 提和
draw = 和棋
draw-question = 双方都同意和棋吗？
draw-yes = 确定和棋
accept =
    { $what ->
        [draw] 同意和棋
       *[takeback] 同意悔棋
    }
decline = 拒绝
withdraw = 撤回
resign = 认输
resign-question = 要认输吗？
resign-yes = 确定认输
wins-this-game = 本局将由{ $name }获胜。
keep-playing = 继续下
claim = 申请判胜
claim-question = 现在结束对局吗？{ $name }将被判负。
claim-yes = 确定判胜
keep-waiting = 继续等待
hint = 提示
hint-question = 显示最佳着法吗？本局将不计入战绩。
hint-yes = 显示提示
hint-says =
    { $value ->
        [win] { $moves ->
            [0] 提示：下 { $move } 能赢。
            [1] 提示：下 { $move } 立即获胜。
           *[other] 提示：下 { $move }，{ $moves } 步获胜。
        }
        [loss] 提示：下 { $move } 撑得最久，但对方不出错仍会赢。
        [draw] 提示：下 { $move } 能守和。
       *[unknown] 提示：{ $move } 看起来最好。
    }
unseat = 腾出座位
unseat-question = 把{ $name }的座位腾给别人吗？
unseat-yes = 确定腾出
nothing-is-recorded = 不会留下记录。
score-is-wiped = 当前比分 { $own }–{ $theirs } 将清零。
play-both-sides = 双方都在本机下
both-here-question = { $name }在你身边吗？对方也将在这台设备上落子。
both-here-yes = 是，都在
leave = 离开
leave-question = 要离开吗？
leave-yes = 确定离开
stay = 留下
rematch = 再来一局
review = 复盘
invite = 邀请
new-opponent = 换对手
take-the-seat = 入座
try-level = 试试{ $level }难度
ready-for-level = 你已在{ $level }难度赢了 { $wins } 局。要挑战{ $next }难度吗？

## Why a room can't be entered

no-such-room = 房间不存在
cannot-start = 无法开始该对局
open-elsewhere = 对局已在别处打开
open-elsewhere-detail = 另一个标签页或设备正在使用你的座位。
play-here = 在这里下
no-seat = 这里没有你的座位
seat-was-freed = 你的座位已被腾出，不影响战绩。
seat-is-gone = 你的座位已被腾出，或它属于已从此浏览器退出登录的玩家。
join-again = 重新加入
room-closed = 房间已关闭
room-closed-detail = 房间里已经没有人了。
room-full = 房间已满
room-full-detail = 两个座位都有人了，但你可以观战。
watch = 观战
lost-seat-advice = 你是不是先在别处（比如聊天应用里）打开过此链接？你的座位在那里，回去就能下。想换到这里，请在那边的首页选择“设备”。开局前，也可以请朋友腾出座位。
seat-is-free = 有空座位了
seat-is-free-detail = 有人离开了，你现在可以入座。
own-room = 这是你的房间
own-room-question = 在这里等，还是双方都在本机下？
wait-here = 在这里等
has-joined = { $name }已加入
game-has-begun = 对局已开始。

## Who is playing

default-name = { $adjective }{ $animal }
name-adjectives = 勇敢 快乐 机灵 聪明 幸运 可爱 淡定 活泼 友善 阳光 神气 敏捷 温柔 开心 好奇 认真 威风 悠闲
name-animals = 熊猫 海豚 小鹿 白鹤 喜鹊 企鹅 松鼠 考拉 云雀 水獭 海豹 老虎 狮子 小象 蜜蜂 燕子 羚羊 雪豹 骏马 天鹅
guest = 访客
deleted-player = 已注销玩家
playing-as = 当前玩家
someone-else = 切换玩家
sign-out = 退出登录
play-as = 切换为{ $name }
signed-out-title = 你已退出登录
signed-out-elsewhere = 此浏览器已不再以{ $name }的身份登录：另一台设备让它退出了，或该玩家的数据已删除。请用密钥或新登录卡重新登录，或以新玩家身份继续。
sign-in-again = 用密钥或登录卡登录
banned-title = 你无法在这里下棋

## Names

your-name = 你的名字
type-a-name = 请输入名字。
who-are-you = 你是谁？
someone-else-intro = 你会有自己的战绩，{ $name }的战绩不变。
already-plays-here =
    { $isMe ->
        [true] 这里已经有{ $name }了。如果是你，关闭此窗口即可；如果不是，请加个字区分。
       *[false] 这里已经有{ $name }了。如果是你，请选择“切换为{ $name }”；如果不是，请加个字区分。
    }
known-here = { $name }已在这台设备上玩过，有自己的战绩。
add-an-initial = 如果你是另一位{ $name }，请在名字里加个字区分。
person-or-name = { $name }是新玩家，还是{ $former }的新名字？
new-person = 新玩家
new-person-detail = { $former }的名字和对局都会保留。
new-name = 新名字
new-name-detail = { $former }改名为{ $name }，战绩不变。
who-plays-this-side = 这一方由谁来下？
who-plays-intro = 每人都有自己的战绩。换人后会开始新对局。
new-game-starts = 将开始新对局。
game-is-kept =
    { $hasClock ->
        [true] 本局会保留，但计时不会停。
       *[false] 本局会保留，以后可以接着下。
    }
hand-over-in-event = 本局仍属于原玩家，你将另行参赛。
hand-over-in-search = 将重新寻找对手。
hand-over-new-room = 你会得到新的房间和链接。
hand-over-this-seat = 你将接替这个座位，比分从 0–0 开始。

## Devices

devices-intro = 你是{ $name }。无需账号，此浏览器记得你。
several-devices = 一位玩家，多台设备
several-devices-detail =
    { $count ->
        [0] 共用一份战绩，换台设备也能接着下。
       *[other] 你还在另外 { $count } 台设备上登录了。
    }
use-on-another-device = 在其他设备上使用
have-a-code = 我有关联码
on-your-other-device = 在你的另一台设备上
link-code-remark = { $time }内有效，只能用一次。谁用了它就能以你的身份登录，请勿告诉别人。
linked = 已关联
linked-detail = 另一台设备已以你的身份登录。此关联码已失效。
code-expired = 关联码已过期
code-expired-detail = 请关闭此窗口，重新获取。
unlink = 退出其他设备
unlink-question = 退出其他设备吗？
unlink-cost = 以{ $name }身份登录的其他浏览器和终端都会退出，未用的关联码也会失效。本机保持登录，战绩和座位不变。
unlink-voids-key = 你的密钥或登录卡也会失效。
unlink-yes = 全部退出
unlink-done = 现在{ $name }只在此浏览器登录。
also-on-this-device = 本机的其他玩家
also-on-this-device-detail = 每人都有自己的战绩。
not-your-device = 不是你的设备？
not-your-device-detail = 退出登录后，此浏览器不会保留{ $name }的任何信息。
sign-out-of-device = 在本机退出登录
sign-name-out = 让{ $name }在本机退出登录
sign-out-question = 让{ $name }退出登录吗？
sign-out-unknown-devices = 服务器没有响应，而这可能是{ $name }唯一的设备。如果是，退出后战绩和对局将永久丢失。
sign-out-other-devices = { $name }还在另外 { $count } 台设备上登录过，至少要有一台还能用，才能找回战绩。
sign-out-only-device = 这是{ $name }唯一的设备，退出后战绩和对局将永久丢失。
sign-out-strands-event = 届时将无人能暂停、继续或结束“{ $event }”。
sign-out-strands-group = 届时将无人能管理“{ $group }”。
sign-out-has-key = { $name }需要用密钥或登录卡才能找回战绩。
sign-out-advice = 如需避免，请先选择“设备”，再选“保存战绩”。
sign-out-keeps-nothing = 此浏览器不会保留该玩家的任何信息。
sign-out-yes = 确定退出
sign-out-done-title = 已退出登录
sign-out-done = 此浏览器已清除{ $name }的所有信息。
your-data = 你的数据
your-data-detail = 服务器保存着你的名字、战绩统计和已结束的对局。
erase = 删除我的数据
erase-question = 删除你的数据吗？
erase-cost = { $name }的名字和战绩将从此服务器永久删除。你将离开所有座位，进行中的对局按认输处理，所有设备都会退出登录。对手的对局记录会保留，你将显示为“已注销玩家”。
erase-leaves-groups = 你将退出{ $groups }。你在其中的等级分和成绩会被删除，登录卡也会失效。
erase-deletes-groups = 你管理的群组及其创建的玩家也会被删除：{ $groups }。
erase-yes = 确定删除
erased = 你的数据已删除
erased-detail = 下次再玩，你就是一位新玩家。
link-this-device = 关联本机
where-to-get-a-code = 在你的另一台设备上选择“设备”，再选“在其他设备上使用”。也可以输入登录卡上的密钥。
link-question = 关联本机吗？
link-warning = 此浏览器将以关联码创建者的身份登录，使用其名字和战绩。确认是你本人创建的再继续。
former-record-stays = { $name }已有的战绩也会留在本机。
code-does-not-work = 关联码无效
here-too = { $name }，你已在本机登录
here-too-detail = 两台设备上都有你的对局和战绩。如果这不是你的设备，走之前请在“设备”中退出登录。
way-back-to = 要回到{ $name }的战绩，请选择“切换玩家”，再选“切换为{ $name }”。

## A player's key

your-key = 你的密钥
your-key-detail =
    { $hasKey ->
        [true] 你已有密钥。如果丢失或被别人看到，请重新生成。
       *[false] 浏览器可能会忘记你。有了密钥，在任何设备上都能找回战绩。
    }
key = 密钥
making-key = 正在生成密钥…
new-key-question = 你已有密钥，但它无法再次显示。生成新密钥后，旧密钥或登录卡将失效，你的设备仍保持登录。
new-key-yes = 生成新密钥
key-advice = 请立即保存或打印，它不会再次显示。拿到它的人都能以你的身份下棋。
key-how-to-use = 扫码，或在 { $address } 输入此密钥
key-file = { $name }的 noughts 密钥：{ $key }{ "\u000A" }请在 { $address } 输入，或打开 { $link }{ "\u000A" }拿到它的人都能以你的身份下棋。
key-file-name = noughts 密钥（{ $name }）.txt
save-as-file = 存为文件
print = 打印
key-is-kept = 我已存好
have-a-key = 我有密钥
sign-in-with-key = 用密钥登录
key-field-advice = 登录卡上或你保存的 12 位字符。
whose-device = 这是谁的设备？
my-device = 是我的设备
my-device-detail = 保持登录。
only-this-visit = 只用这一次
only-this-visit-detail = 适合公用电脑。退出登录或关闭标签页后，它就不再记得你。

## Why the server refused

refused = 操作失败，请重试。
refusal-kind =
    { $kind ->
        [unsupported_protocol] 页面版本过旧，请刷新。
        [bad_name] 这个名字不能用，请换一个。
        [bad_token] 本机已退出登录，或该玩家已注销。你可以作为新玩家继续。
        [bad_options] 该游戏、设置或着法无效。如果你是从链接进来的，链接可能已损坏。
        [not_in_room] 你已不在该房间，房间可能已关闭。
        [not_a_player] 你不是本局玩家，但可以观战。
        [not_playing] 没有进行中的对局。
        [not_your_turn] 现在轮到{ $name }。
        [bad_move] 这个游戏不能这样下。
        [leaving_square] 你在 { $square } 的棋子即将消失，不能下在那里。
        [occupied] { $square } 已有棋子，请选空位。
        [repeats_position] { $square } 已锁定：会重复第 { $afterMove } 步后的局面。
        [forbidden] { $square } 是先手的禁手。
        [bad_code] 这不是代码或链接，请核对后重试。
        [room_not_found] 找不到该房间。请核对房间码，房间也可能已关闭。
        [room_full] 房间里已有两位玩家，你可以观战。
        [replaced] 对局已在别处打开。
        [too_early] 现在还不能这样做。
        [rate_limited] 你所在网络的请求过多，请等一分钟再试。
        [server_full] 服务器已满，请稍后再试。
        [unavailable] 服务器暂时连不上数据库。你看到的内容都没有丢失，请重试。
        [not_found] 此地址没有内容。请检查链接，内容也可能已删除。
        [not_allowed] 现在不能这样做。
        [bad_link_code] 关联码有误、已使用或已过期。请在另一台设备上重新获取。
        [code_is_event] 这是比赛码，请在首页输入。
        [code_is_group] 这是群组码，请在首页输入。
       *[other] 服务器拒绝了请求，请刷新页面后重试。
    }
refusal-cause =
    { $cause ->
        [code_length] 房间码有 6 位，如 K7M 2QX；你输入了 { $count } 位。
        [code_character] 房间码里不会有“{ $character }”：它不含元音字母，也不含 0、1、L、Y。请和朋友核对。
        [not_a_room_link] 这不是房间链接。请对方重发，或输入房间码。
        [several_links] 里面有多个链接，请只粘贴你要的那个。
        [incomplete_link] 链接不完整。请完整复制，或输入代码。
        [link_to_results] 这是比赛成绩的链接。要参赛，请索取比赛码。
        [name_too_long] 名字太长：最多 32 个字符，用表情符号则更少。
        [name_has_controls] 名字不能包含控制字符、换行或文字方向控制符。
        [name_reserved] 这个名字是留给电脑或服务器的，请换一个。
        [unfit_title] 名称须为 1 到 60 个字符，且不含控制字符。
        [banned] 你已被此服务器的管理员封禁。
        [overline] { $square } 是长连禁手：先手不能连成六子或更多。
        [double_four] { $square } 是四四禁手：先手不能同时形成两个四。
        [double_three] { $square } 是三三禁手：先手不能同时形成两个活三。
        [claim_too_early] { $time }后可申请判胜。
        [offer_too_soon] 你刚提过请求，下一步之后才能再提。
        [phrase_too_soon] 请稍等一下再发言。
        [no_strangers] 此服务器未开放随机匹配。请创建房间，把房间码发给朋友。
        [computer_busy] 服务器上的电脑忙不过来了，请稍后再试。
        [damaged] 服务器无法读取：保存的数据已损坏。
        [no_such_event] 找不到该比赛。请核对比赛码，它也可能已过期。
        [event_over] 比赛已结束。
        [event_entry_closed] 比赛已停止报名，但你可以观战。
        [event_full] 比赛人数已满，但你可以观战。
        [out_of_event] 你已出局，但可以观战。
        [needs_two_players] 比赛至少需要两位未在休息的选手。
        [clock_out_of_range] 用时太短或太长，请换一种计时。
        [unknown_push_service] 通知需要较新的 Chrome、Edge、Firefox 或 Safari，且不能是无痕窗口。
        [key_length] 密钥有 12 位，另一台设备给出的关联码有 10 位。请再数一数。
        [key_character] 密钥不含元音字母，也不含 0、1、L、Y。请再看一看。
        [wrong_key] 密钥无效。请逐位核对，它也可能已被新密钥取代。
        [in_a_pairing] 比赛对局期间不能使用引擎。
        [file_too_large] 文件超过了 1 MiB 的上限。
        [no_such_group] 找不到该群组。请核对群组码，群组也可能已删除。
        [group_entry_closed] 该群组不接受新成员，请联系组织者。
        [group_full] 群组最多 512 人，现已满员。
        [group_has_too_many_events] 该群组的比赛数已达上限，请新建群组。
        [too_many_own_groups] 你管理的群组数已达上限，请先删除一个。
        [too_many_memberships] 你加入的群组数已达上限，请先退出一个。
        [too_many_made_players] 你制作的登录卡数已达上限，请先删除一个旧群组。
        [too_many_today] 你所在网络今天创建的群组或登录卡过多，请明天再试。
        [organiser_only] 只有组织者才能这样做。
        [members_only] 此比赛仅限群组成员参加。请用密钥登录，或观战。
        [not_a_member] 该玩家不是本群组的成员。
        [not_a_made_player] 该成员是自行加入的，名字和密钥由本人管理。
        [list_has_no_names] 名单里没有名字。请每行写一名学生。
        [list_has_many_columns] 分不清哪几列是名字。请只复制名字列，或带上表头。
        [list_too_long] 名单太长，群组最多 512 人。
       *[other] { "" }
    }

## A player's record

record-is-private = 战绩不公开
record-is-private-detail = 战绩只有本人可以查看。
no-games-yet = 还没有对局
no-games-yet-detail = 下完第一局就有战绩了。
no-counted-games = 还没有计入战绩的对局。用过提示、悔棋或从指定局面开始的对局，只列出，不计入。
no-games-kept = 没有保存的对局。
won = 胜
lost = 负
drawn = 和
win-rate = 胜率
head-to-head = 交手记录
against = 对手
by-game = 按游戏
best-level = 战胜的最高难度
events = 比赛
games = 对局
older-games = 更早的对局
game-against =
    { $ending ->
        [win] 战胜{ $name }
        [loss] 负于{ $name }
        [draw] 战平{ $name }
       *[none] 对{ $name }，无结果
    }
uncounted = 不计入

## Replays

replay = 回放
no-such-game = 对局不存在
move-of = 第 { $ply }/{ $count } 步
to-move = 轮到{ $name }。
card-won = 胜
card-first = 先手
analysing = 分析中…
no-analysis-yet = 暂无分析。
mistake = 失误
labels-explained = 标注表示当前一方下在该处的结果。
square-worth =
    { $value ->
        [win] { $moves ->
            [0] 必胜
            [1] 立即获胜
           *[other] { $moves } 步胜
        }
        [loss] { $moves ->
            [0] 必败
           *[other] { $moves } 步负
        }
        [draw] 和棋
       *[unknown] 未算清
    }
square-worth-with-mark = { $mark }：{ $worth }
better-move = { $name }下这里更好
this-move-won = 这一步赢下了对局。
deciding-move =
    { $wasLost ->
        [true] { $moves ->
            [0] 这一步加快了输棋。
           *[other] 这一步加快了输棋：{ $name }现在可以 { $moves } 步获胜。
        }
       *[false] { $moves ->
            [0] 这一步是败着。
           *[other] 这一步是败着：{ $name }现在可以 { $moves } 步获胜。
        }
    }
with-best-play =
    { $value ->
        [draw] 此后双方都不出错，将是和棋。
        [unknown] 这一步尚未算清。
       *[other] { $moves ->
            [0] 此后双方都不出错，{ $name }将获胜。
           *[other] 此后双方都不出错，{ $name }将在 { $moves } 步内获胜。
        }
    }
best-was =
    { $value ->
        [win] { $moves ->
            [0] 最佳着法是 { $move }，可以获胜。
            [1] 最佳着法是 { $move }，可立即获胜。
           *[other] 最佳着法是 { $move }，可 { $moves } 步获胜。
        }
        [loss] 最佳着法是 { $move }，撑得最久。
        [draw] 最佳着法是 { $move }，可以守和。
       *[unknown] 下 { $move } 也许能守住。
    }
lost-while-winning =
    { $reason ->
        [timeout] { $name }在必胜局面下超时了。
        [abandoned] { $name }在必胜局面下离线太久。
       *[resign] { $name }在必胜局面下认输了。
    }
room-named = 房间 { $code }
no-longer-in-room = 你在此页已离开该房间
wants-a-rematch = { $name }想再来一局
your-turn-on-clock = 轮到你了，正在计时
go-back = 返回
back-to-room = 返回房间
download = 下载
file-format =
    { $format ->
        [sgf] SGF
        [psq] Piskvork (.psq)
       *[list] 着法列表
    }
try-again = 再试一次
try-again-title = 从这里再试一次
from = 起点
from-the-start = 开局
before-move = 第 { $ply } 步（{ $move }）之前
after-move = 第 { $ply } 步（{ $move }）之后
play-side = 执子
side-and-name = { $side }（{ $name }）
who-moves-next =
    { $isMe ->
        [true] 轮到你下。
       *[false] 轮到对方下。
    }
marks-swap = 符号互换：原来的 O 归你，显示为 X。
link-for-a-friend = 给朋友的链接

## Analysis

analysis = 分析
analyse = 分析
no-such-position = 局面不存在
empty-board = 空棋盘
play-both-sides-here = 自己摆双方的棋，或打开棋谱。
best-move = 最佳着法
play-best = 最佳
play-from-here = 从这里开下
lines = 变化
first-line = 主变化
other-line = { $ply }. { $move }
engine-best = 最佳：{ $move }。
engine-best-proved = 最佳：{ $move }，{ $worth }。
engine-line = 参考变化：{ $moves }。
engine-chance = { $name }胜率：{ $chance }。
engine-turning-point = 这一步是转折点。
course = { $name }每一步的胜率
open = 打开
open-record = 打开棋谱
record-text = 棋谱或着法列表
record-advice = 在此粘贴、选择文件，或把文件拖到页面上：支持 SGF、.psq 和着法列表，最大 1 MiB。服务器不会保存。
record-unreadable = 无法读取该棋谱。
record-read-in-part = 棋谱只能读到这里。
position-unreadable = 这些着法无法下出。
read-pasted = 读取
choose-file = 选择文件
games-in-record = { $count } 局
game-in-record = 第 { $number } 局
move-count = { $count } 步

## Puzzles

puzzle-caption =
    { $mode ->
        [day] 每日一题
        [run] 棋题闯关
       *[linked] 棋题
    }
today = 今日
run = 闯关
run-standing = 连对 { $streak } 题 · 最佳 { $best }
puzzle-task = { $mark }先下，{ $moves } 步获胜
puzzle-played = { $mark }下了 { $move }。
puzzle-right = 对了！再用 { $moves } 步获胜
puzzle-answered = { $mark }应了 { $move }。
puzzle-wrong = { $move } 不对
puzzle-ended = 这样对局就结束了，没能获胜。
puzzle-refuted =
    { $ending ->
        [wins] { $mark }应 { $move } 就赢了。
        [draws] { $mark }应 { $move } 就和了。
       *[none] { $moves ->
            [0] 这样不能立即获胜。{ $mark }会应 { $move }。
           *[other] { $mark }应 { $move } 后，你无法在 { $moves } 步内获胜。
        }
    }
puzzle-solved = 解出来了
puzzle-misses =
    { $count ->
        [0] 一步没错。
       *[other] 下错了 { $count } 次。
    }
next-puzzle = 下一题
more-puzzles = 更多棋题
skip = 跳过
no-such-puzzle = 棋题不存在
game-has-no-puzzles = { $game }没有棋题。
puzzle-not-found =
    { $mode ->
        [run] 这道题未能生成，跳过不影响连对记录。
       *[other] 此链接没有对应的棋题，链接可能不完整。
    }

## Setting an event up

format = 赛制
format-name =
    { $format ->
       *[arena] 竞技场
        [swiss] 瑞士制
        [round_robin] 循环赛
        [knockout] 淘汰赛
    }
format-explained =
    { $format ->
       *[arena] 大家连续对局，每下完一局就换对手。晚到也能加入。
        [swiss] 轮数固定，每轮与积分相近的人对局，无人淘汰。
        [round_robin] 每两人交手一次，适合十人以内。
        [knockout] 输一场即淘汰，直到只剩一人。
    }
length = 时长
rounds = 轮数
games-in-pairing = 每场局数
automatic = 自动
optional = 选填
default-event-name =
    { $format ->
       *[arena] { $game }竞技场
        [swiss] { $game }瑞士制比赛
        [round_robin] { $game }循环赛
        [knockout] { $game }淘汰赛
    }
create-event = 创建比赛

## Where an event stands

no-such-event = 比赛不存在
event-status =
    { $status ->
        [open] 未开始
        [running] 进行中
       *[finished] 已结束
    }
round-count = { $count } 轮
round-of = 第 { $round }/{ $count } 轮
final = 决赛
last-games = 最后几局
player-count = { $count } 位选手
no-players-yet = 还没有选手
entry-is-open = 开放报名
entry-is-closed = 已停止报名
few-will-meet = 人数较少，{ $count } 轮后就都交过手了
players-will-meet = { $players } 位选手，{ $count } 轮后就都交过手了
next-round-in = { $time }后开始下一轮
games-under-way = { $count } 局进行中
paced = 此网络开局过多，服务器已放慢开局速度
on-hold = 已暂停
why-held =
    { $cause ->
        [absence] 在线选手太少。他们回来后，比赛会自动继续。
       *[organiser] 组织者暂停了比赛。
    }
ended-early =
    { $cause ->
        [everyone_met] 所有选手都已交过手
        [no_pairing] 已无法为每位选手安排新对手
        [organiser] 组织者结束了比赛
       *[lapsed] 比赛已提前关闭
    }
nothing-is-lost = 不会丢失任何内容。
missing = 未到：{ $names }。
more-players = 另外 { $count } 人

## An entrant in an event

enter = 报名
name-in-event = 比赛中的所有人都能看到。
change-name = 改名
play-too = 我也参赛
resume = 恢复参赛
pause =
    { $isOrganiser ->
        [true] 我要休息
       *[false] 休息
    }
event-is-for-members = 此比赛仅限群组成员参加。成员请用密钥或登录卡登录。任何人都可以观战。
back-to-group = 返回群组
you-were-removed = 你已不在此比赛中，但可以观战。
entry-closed-but-watch = 比赛已停止报名，但你可以观战。
event-game-elsewhere = 你的对局已在另一个标签页或设备上打开。
you-are-in = 报名成功
games-open-here =
    { $isOrganiser ->
        [true] 你用本机参赛，对局会在这里自动打开。
       *[false] 等待组织者开赛，对局会在这里自动打开。
    }
name-is-numbered = 已有选手和你同名，你在这里叫{ $name }。
games-open-elsewhere = 对局会在你的另一台设备上打开。
your-game-is-on = 你的对局正在进行
game-starting = 对局即将开始
game-starting-spoken = 对局即将开始。
you-are-out = 你已出局
watch-the-others = 你可以观看其他对局。
you-are-paused = 你正在休息
why-paused =
    { $cause ->
        [no_show] 你没有按时下第一步，该场判负。
        [left] 你离开了对局，该场判负。
       *[other] { "" }
    }
resume-before-start = 请在开赛前恢复参赛，否则将无法参加。
cost-of-pause =
    { $format ->
        [round_robin] 休息期间开始的每一轮都会判负。
        [knockout] 休息期间若开始新一轮，你将被淘汰。
       *[other] 恢复参赛前不会给你安排对局。
    }
waiting-for-event = 等待比赛继续
waiting-for-results = 等待比赛结果
waiting-for-opponent = 等待对手
waiting-for-round = 等待下一轮
keep-page-open = 请勿关闭此页，对局会自动开始。
last-games-detail = 最后几局还在进行。
others-still-playing = 其他对局还在进行。
keep-screen-on = 请保持屏幕常亮，锁屏可能会错过对局。
turn-on-chime = 开启提示音
sitting-out = 本轮你不上场。
you-have-a-bye =
    { $format ->
        [knockout] 本轮你轮空，直接晋级。
       *[other] 本轮你轮空，按胜一场计分。
    }
last-game-called-off = 你的上一局已取消。
last-game-won =
    { $reason ->
        [no_show] 对手未开局，你赢了。
       *[other] 上一局你赢了。
    }
last-game-lost = 上一局你输了。
last-game-drawn = 上一局是和棋。
rank-of = 第 { $rank } 名，共 { $count } 人
event-is-over = 比赛已结束
you-share-first = 你并列第一
you-won-event = 你夺冠了
game-of = 第 { $game }/{ $count } 局
deciding-game = 决胜局
first-move-within =
    { $isMe ->
        [true] 请在{ $time }内下第一步，否则判负。
       *[false] { $name }须在{ $time }内下第一步。
    }
next-game-in = { $time }后开始下一局。
back-to-standings = 即将返回积分榜。
stay-in = 继续参赛
pause-after-this = 下完休息
leave-pairing-question = 要离开吗？本场剩余对局将判负，你会转为休息状态。

## The organiser of an event

hold = 暂停
continue = 继续
close-entry = 停止报名
open-entry = 开放报名
go-on-question = 不等他们，继续比赛吗？
cost-of-going-on =
    { $format ->
        [knockout] 缺席对局者将被淘汰。
        [round_robin] 他们缺席的每一轮都会判负。
       *[other] 他们待下的对局将判负，回来后会重新配对。每轮至少需要两位选手。
    }
go-on-yes = 确定继续
remove-a-player = 移除选手
remove-question = 移除{ $name }吗？
remove-cost = 该选手进行中和未下的对局都将判负，且不能再报名。
remove-yes = 确定移除
end = 结束
end-question = 结束比赛吗？
end-cost = 进行中的对局将取消，当前排名即为最终成绩。
end-yes = 确定结束
download-csv = 下载 CSV
share-results = 分享成绩

## An event's standings

players = 选手
player = 选手
standings = 积分榜
standings-key = 胜–和–负，积分
names-appear-here = 扫码，或在首页输入比赛码。名字会显示在这里。
show-everyone = 显示所有人
entrant-status =
    { $status ->
        [out] 出局
       *[paused] 休息中
    }
points = { $count } 分
byes = 轮空 { $count } 次
forfeit-wins = 因对手弃权胜 { $count } 局
forfeit-losses = 弃权 { $count } 局
tiebreak-value = 小分 { $value }
winners = 优胜者
place =
    { $rank ->
        [1] 冠军
        [2] 亚军
       *[3] 季军
    }
more-winners = 其余见积分榜
points-heading = 积分
tiebreak-heading = 小分
removed-heading = 已移除
pairing-score =
    { $isForfeited ->
        [true] { $points }弃
       *[false] { $points }
    }
knockout-round =
    { $toGo ->
        [0] 决赛
        [1] 半决赛
       *[other] 第 { $round } 轮
    }
bye = 轮空
pairings = 对阵
pairing-result = 第 { $round } 轮：{ $x } { $score } { $o }
pairing-bye = 第 { $round } 轮：{ $name }轮空
points-explained = 胜一局得 2 分，和一局得 1 分。
bye-explained = 轮空得 { $count } 分。
tiebreak-explained =
    { $format ->
       *[arena] 积分相同时，局数少者排名靠前。
        [swiss] 小分（对手分，Buchholz）：所有对手的积分之和。轮空或因对手弃权获胜时，加上自己的积分。
        [round_robin] 小分（索伯分，Sonneborn–Berger）：你对每位对手的得分乘以该对手的积分，再相加。
        [knockout] 按晋级轮次排名。无得分、未轮空且从未落子者排在最后。
    }
forfeit-explained = “弃”表示弃权。
removal-explained = 未下满一半对局就被移除的选手，与其对局的成绩均不计。
went-on =
    { $by ->
        [lot] 第 { $round } 轮：双方均未下棋，{ $name }抽签晋级。
       *[second_move] 第 { $round } 轮：{ $name }抽到后手，在决胜局守和晋级。
    }
games-to-watch = 可观战的对局
watch-game = 观战：{ $x } 对 { $o }
more-games = 更多对局

## Making a group, and joining one

group-intro = 群组会长期保留成员、比赛和排行榜，大家都无需账号。
group-name = 群组名称
group-name-example = 如：七年级二班
create-group = 创建
organiser-needs-key = 管理群组全靠你的密钥。万一此浏览器忘了你，只有它能让你重新登录。
group-code = 群组码
join-group-title = 加入群组 { $code }
join-group-detail = 群组页面和排行榜只有组织者和成员可见。有比赛链接的人都能看到该比赛的成绩。
no-longer-in-group = 你已不在此群组
no-longer-in-group-detail = 你已退出或被移除，或群组已删除。
join-as = 以{ $name }的身份加入
name-in-group = 群组中的所有人都能看到。
have-a-card = 我有登录卡

## A group's page

run-by = 组织者：{ $name }
member-count =
    { $count ->
        [0] 还没有成员
       *[other] { $count } 位成员
    }
next-event = 下次比赛
no-event-now = 现在没有比赛。下次比赛会显示在这里和你的首页。
first-event-detail = 成员在首页就能看到，无需比赛码。
start-an-event = 发起比赛
other-settings = 其他设置
go-to-event = 进入比赛
challenges-you = { $name }向你发起挑战
ladder = 排行榜
no-ladder-yet = 第一次比赛结束后，这里会显示等级分。
rating = 等级分
game-count = { $count } 局
rating-value =
    { $isUncertain ->
        [true] { $rating }?
       *[false] { $rating }
    }
rating-history = 从 { $first } 到 { $last }
uncertain-explained = “?”表示等级分还不稳定，多下几局就好。
past-events = 过往比赛
won-by = 冠军：{ $names }
older-events = 更早的比赛
members = 成员
members-advice =
    { $isOrganiser ->
        [true] 点名字可补办登录卡、改名或移除。
       *[false] 点名字可发起挑战。
    }
show-all-members = 显示全部 { $count } 人
challenge = 挑战
leave-group = 退出群组
leave-group-question = 退出“{ $group }”吗？
leave-group-cost = 你将退出排行榜和进行中的比赛。等级分会保留，重新加入即可恢复。
group-expiry = 群组 400 天无人使用，将连同其创建的玩家一起删除。

## Running a group

add-members = 添加成员
add-members-detail = 粘贴班级名单，为每名学生打印登录卡。也可以让大家凭群组码加入。
add-members-closed = 已停止报名，无法凭群组码加入。登录卡仍然有效。
paste-class-list = 粘贴班级名单
class-list = 班级名单
class-list-advice = 每行一名学生，可手动输入或从表格复制。不必写全名。
names-understood =
    { $count ->
        [0] 没有可添加的新成员
       *[other] 将添加 { $count } 人
    }
names-numbered = 同名学生用数字区分，以后可以改名。
lines-skipped = 已跳过 { $count } 行
why-skipped =
    { $why ->
        [heading] 表头
        [no_name] 没有名字
        [already_member] 已是成员
       *[unfit_name] 太长，或不能用作名字
    }
add-and-make-cards = 添加并制作登录卡
edit-list = 修改名单
cards-title = { $count } 张登录卡
cards-advice = 请立即打印，密钥不会再次显示。学生凭卡可在任何设备上登录。
cards-unprinted-question = 不打印就继续吗？
cards-unprinted-cost = 这些密钥不会再次显示，以后只能逐张补办。
cards-unprinted-yes = 丢弃登录卡
replace-card = 补办登录卡
replace-card-detail = 旧卡将失效，{ $name }会在所有设备上退出登录，战绩不变。
rename = 改名
rename-title = 给{ $name }改名
remove-member = 移除
remove-member-cost =
    { $isMade ->
        [true] 该玩家及其战绩将永久删除，登录卡随即失效。其他人的等级分不变。
       *[false] 该成员将退出群组和排行榜，个人战绩保留。如不想让其再加入，请选择“停止报名”。
    }
delete-group = 删除群组
delete-group-question = 删除“{ $group }”吗？
delete-group-cost = 排行榜和所有持本群组登录卡的玩家都将永久删除。自行加入的成员保留个人战绩。
register-file-name = { $group }.csv

## Notifications

notify-me = 轮到我时通知我
notify-suggestion = 等待期间，你的座位会保留。
notifications = 通知
notify-is-off = 朋友加入、落子或想再来一局时，本机可以通知{ $name }，关闭页面也能收到。使用本机的人都会看到通知。
notify-is-on = 朋友加入、落子或想再来一局时，本机会通知{ $name }。
notify-how-to-stop = 可在“设备”中关闭。
notify-start = 开启通知
notify-stop = 关闭通知
notify-needs-https = 通知需要以 https 开头的网址，可请服务器管理员设置。
notify-needs-home-screen = 在 iPhone 或 iPad 上，须将此页添加到主屏幕才能收到通知（iOS 16.4 或更高版本）。
notify-needs-browser = 通知需要较新的 Chrome、Edge、Firefox 或 Safari，且不能是无痕窗口。
notify-blocked = 本站的通知已被屏蔽，在浏览器或设备的设置中允许后即可使用。
notify-unanswered = 你还没有回应浏览器的询问。请重试，并选择“允许”。
notify-failed = 此浏览器未能开启通知。请检查网络，确认不是无痕窗口，再重试。
home-screen-prepare = 添加到主屏幕
home-screen-title = 将此页添加到主屏幕
home-screen-steps = 轻点“共享”，再点“添加到主屏幕”。十分钟内从主屏幕打开 noughts，你的对局就会同步过去。
home-screen-code = 如果打开后没有你的对局，请在代码框中输入 { $code }。请勿把此代码和本页网址告诉别人。
home-screen-expired-title = 把对局同步到这里
home-screen-expired = 此应用附带的关联码已失效。请在 Safari 中打开 noughts，选择“设备”，再选“在其他设备上使用”，然后在这里输入新的关联码。
alert =
    { $about ->
        [joined] { $name }加入了你的对局
        [rematch] { $name }想再来一局
        [challenge] { $name }向你发起挑战
        [game_over] 你与{ $name }的对局已结束
       *[your_turn] 与{ $name }的对局轮到你了
    }
alert-for = 给{ $name }
alert-unknown = 有对局在等你
