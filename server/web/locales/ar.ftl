# Model-translated from en.ftl. Corrections are welcome.

## The language

language-name = العربية
language-direction = rtl
language = اللغة
csv-separator =
    { $hasDecimalComma ->
        [true] ;
       *[false] ,
    }
needs-javascript = تحتاج هذه الصفحة إلى JavaScript.

## Words that many screens use

home = الرئيسية
brand-home = noughts، الرئيسية
sound = الصوت
how-to-play = طريقة اللعب
cancel = إلغاء
close = إغلاق
done = تم
save = حفظ
start = بدء
next = التالي
more = المزيد
share = مشاركة
name = الاسم
game = اللعبة
clock = الساعة
no-clock = بلا ساعة
per-move = { $time } لكل نقلة
time-left = المتبقي: { $time }
title-with-count = ({ $count }) { $title }
next-waiting-game = المباراة التالية
loading = جارٍ التحميل…
joining = جارٍ الانضمام…
reconnecting = إعادة الاتصال…
new-game = مباراة جديدة
your-turn = دورك
in-a-terminal = في الطرفية:
offline = لا رد من { $host }. نحاول مجددًا…
gave-up = لا رد من { $host }، فلم يتأكد ذلك. حاول مجددًا.
not-loaded-title = تعذر التحميل
not-loaded = تحقق من اتصالك ثم حدّث الصفحة. مقاعدك محفوظة.
reload = تحديث

## Codes and links

code-or-link = رمز أو رابط
join = انضمام
room-code = رمز الغرفة
event-code = رمز البطولة
link-code = رمز الربط
share-link = مشاركة الرابط
copy-link = نسخ الرابط
link-copied = تم نسخ الرابط.
copy-this-link = انسخ هذا الرابط: { $url }
qr-code = رمز QR للرابط
qr-missing = تعذر تحميل رمز QR.
loopback-link = لا يُفتح هذا الرابط إلا على هذا الحاسوب. شغّل الخادم مع ⁦--lan⁩ للهواتف القريبة، أو ⁦--tunnel⁩ لصديق بعيد.
damaged-link = هذا الرابط تالف
ask-for-link-again = اطلبه مجددًا، أو اكتب الرمز.

## The games

game-name =
    { $game ->
        [infinite] اللانهائية
        [classic] الكلاسيكية
        [cube] المكعب
        [silverman] سيلفرمان
        [silverman-one-diagonal] سيلفرمان بقطر واحد
        [silverman-no-diagonals] سيلفرمان بلا أقطار
        [crazy] المجنونة
        [gomoku] غوموكو
        [gomoku10] غوموكو 10x10
        [gomoku-exact] غوموكو، خمسة بالضبط
        [renju] رينجو
        [five] الخمسة
       *[other] { $game }
    }
game-tagline =
    { $game ->
       *[infinite] ثلاث قطع لكل لاعب، ولا تعادل
        [classic] إكس أو التي تعرفها
        [cube] ثلاثة على خط، في ثلاث طبقات
        [silverman] طرف يريد خطًا وطرف يمنعه
        [silverman-one-diagonal] من القطرين يُحتسب المرسوم فقط
        [silverman-no-diagonals] تُحتسب الصفوف والأعمدة فقط
        [crazy] ضع أي علامة وأكمل خطًا
        [gomoku] خمسة على خط، في لوحة 15×15
        [gomoku10] خمسة على خط، في لوحة أصغر
        [gomoku-exact] خمسة بالضبط، ولا فوز بستة
        [renju] غوموكو عادلة للطرفين
        [five] قواعد رينجو في لوحة 5×5
    }
game-goal =
    { $game ->
        [infinite] الفوز بثلاثة على خط، لكن وضع قطعة رابعة يزيل أقدم قطعك.
        [classic] الفوز بثلاثة على خط، وامتلاء اللوحة تعادل.
        [cube] الفوز بثلاثة على خط، في طبقة واحدة أو عبر الطبقات الثلاث.
        [silverman] هدف اللاعب الأول أربع علامات متماثلة على خط، أيًا كان صاحبها، وهدف الثاني منع ذلك.
        [silverman-one-diagonal] هدف اللاعب الأول أربع علامات متماثلة في صف أو عمود أو a1-d4، أيًا كان صاحبها، وهدف الثاني منع ذلك.
        [silverman-no-diagonals] هدف اللاعب الأول أربع علامات متماثلة في صف أو عمود، أيًا كان صاحبها، وهدف الثاني منع ذلك.
        [crazy] ضع أي علامة؛ الفوز لمن يكمل أربع علامات متماثلة على خط.
        [gomoku] الفوز بخمسة أو أكثر على خط.
        [gomoku10] الفوز بخمسة أو أكثر على خط.
        [gomoku-exact] الفوز بخمسة بالضبط على خط، ولا فوز بستة أو أكثر.
       *[renju] الفوز بخمسة على خط؛ ويُحظر على اللاعب الأول تكوين ستة أو رباعيتين أو ثلاثيتين مفتوحتين.
    }
infinite-rule-line = الفوز بثلاثة على خط.
infinite-rule-pieces = لديك ثلاث قطع، والرابعة تزيل أقدمها.
infinite-rule-repeat = لا يجوز تكرار وضعية. ومن لا يجد نقلة يخسر.
rule-passes = لكل لاعب أن يمرر دوره. تمريران متتاليان يعنيان التعادل.
computer = الحاسوب
computer-at-level = الحاسوب ({ $level })
computer-level = مستوى الحاسوب
level =
    { $level ->
        [easy] سهل
        [normal] عادي
        [tricky] ماكر
        [hard] صعب
        [perfect] مثالي
       *[other] { $level }
    }
seat-order =
    { $isFirst ->
        [true] 1
       *[false] 2
    }
colour =
    { $isBlack ->
        [true] الأسود
       *[false] الأبيض
    }

## Swap2

swap2 = Swap2
use-swap2 = الافتتاح بقاعدة Swap2، كي لا يبدأ طرف متفوقًا
opening = الافتتاح
opening-name =
    { $opening ->
        [swap2] Swap2
       *[free] حر
    }
swap2-explained = قاعدة Swap2: طرف يضع ثلاثة أحجار والآخر يختار اللون، فاجعل الوضعية متكافئة.
swap2-in-event = في Swap2 يضع لاعب ثلاثة أحجار ويختار الآخر اللون، فتكفي مباراة واحدة لمواجهة عادلة.
swap2-in-replay = قاعدة Swap2: وُضعت هذه الأحجار قبل اختيار اللونين.
swap2-do =
    { $step ->
        [place_three] { $ply ->
            [0] ضع ثلاثة أحجار أولها أسود، ثم دور { $other } لاختيار اللون.
            [1] ضع الآن حجرًا أبيض، وبعد حجر آخر دور { $other } لاختيار اللون.
           *[other] ضع حجرًا أسود آخر، ثم دور { $other } لاختيار اللون.
        }
        [choose_or_add] اختر لونًا (النقلة التالية للأبيض)، أو أضف حجرين ليكون الاختيار من نصيب { $other }.
        [place_two] { $ply ->
            [3] ضع حجرًا أبيض وآخر أسود، ثم دور { $other } لاختيار اللون.
           *[other] ضع الآن حجرًا أسود، ثم دور { $other } لاختيار اللون.
        }
       *[choose] اختر اللون الذي تفضله؛ النقلة التالية للأبيض.
    }
swap2-wait =
    { $step ->
        [place_three] { $isMe ->
            [true] دور { $name } لوضع ثلاثة أحجار، ثم دورك لاختيار اللون.
           *[false] دور { $name } لوضع ثلاثة أحجار، ثم دور { $other } لاختيار اللون.
        }
        [choose_or_add] دور { $name } لاختيار اللون أو إضافة حجرين.
        [place_two] { $isMe ->
            [true] دور { $name } لإضافة حجرين، ثم دورك لاختيار اللون.
           *[false] دور { $name } لإضافة حجرين، ثم دور { $other } لاختيار اللون.
        }
       *[choose] دور { $name } لاختيار اللون.
    }
swap2-choice =
    { $side ->
        [black] الأسود لي
        [white] الأبيض لي
       *[add_two] إضافة حجرين
    }
took-colour =
    { $isMe ->
        [true] اخترت { $mark }.
       *[false] اختيار { $name }: { $mark }.
    }

## The rules

rules = القواعد
rules-title = القواعد: { $game }
keys = لوحة المفاتيح
keys-in-game = الأسهم للتنقل، وEnter أو المسافة للوضع، وEsc للإغلاق.
keys-in-replay = في الإعادة، السهمان الأيسر والأيمن للتنقل، وHome وEnd للقفز.
legend-age = تزداد القطع نحافة كلما قدمت. الرقم 1 هو الأقدم.
legend-leaving = باهتة وعليها نقطة: تزول مع نقلة صاحبها التالية.
legend-repeat = مقفل: اللعب هنا يكرر وضعية.
legend-forbidden = محظور: لا يجوز للاعب الأول اللعب هنا.
tips = نصائح
tip-edge = ابدأ من منتصف ضلع: فهو أسرع فوز مع أفضل لعب.
tip-faded = القطعة الباهتة لا تدخل في خط صاحبها التالي.
tip-aim = ضع قطعتين على خط مع قطعة خصمك الباهتة. ستزول حتمًا، ولن يستطيع ملء مربعها.
rule-roles = يتبادل اللاعبان الهدفين كل جولة. إذا امتلأت اللوحة بلا خط فاز اللاعب الثاني.
rule-diagonals = القطر المحتسب مرسوم على اللوحة.
rule-marks = لا أحد يملك علامة. اختر ما تضعه بزري X وO أو بمفتاحيهما.
rule-layers = اللوحات الثلاث بعضها فوق بعض. يمكن أن يمر الخط بمربع من كل منها، بالترتيب.
rule-two-taps = بالإصبع أو القلم، اللمسة الأولى للتحديد والثانية للوضع.

## Home

tagline = إكس أو بلا تعادل، وأخواتها.
play-a-friend = اللعب مع صديق
change = تغيير
you-go-second = دورك الثاني
by-myself = بمفردي
with-others = مع الآخرين
puzzles = ألغاز
two-on-this-device = اثنان على هذا الجهاز
play-anyone = اللعب مع أي شخص
run-an-event = تنظيم بطولة
last-results = آخر النتائج
your-record = سجلك
devices = الأجهزة
key-suggestion = سجلك محفوظ في هذا المتصفح وحده، وقد ينساه.
keep-my-record = حفظ سجلي
make-a-group = إنشاء فصل أو نادٍ
your-games-and-groups = مبارياتك ومجموعاتك
event-call = العب
challenge-call = تحدٍّ
your-group =
    { $isOrganiser ->
        [true] مجموعة بإدارتك
       *[false] مجموعتك
    }
how-it-goes = كيف تُلعب اللانهائية
step-place = ثلاث قطع لكل لاعب
step-leave = الأقدم تزول
step-win = الفوز بثلاثة على خط
your-games = مبارياتك
all-games = عرض الكل ({ $count })
room-against = ضد { $name }
between-games = بين مباراتين
rematch-call = مباراة أخرى؟
versus = { $x } ضد { $o }
on-this-device = على هذا الجهاز
your-event =
    { $isOrganiser ->
        [true] بطولة بتنظيمك
       *[false] أنت في هذه البطولة
    }

## Choosing a game and a clock

game-and-clock = اللعبة والساعة
other-side-starts = البداية للطرف الآخر
clock-none = بلا
minutes-each = دقائق لكل لاعب
seconds-added = ثوانٍ تضاف لكل نقلة
each-move = لكل نقلة
bad-initial-time = وقت كل طرف من ثانية إلى 180 دقيقة.
bad-increment = الإضافة من 0 إلى 600 ثانية لكل نقلة.

## The board, as a screen reader hears it. A square's name and these are joined by commas.

board = اللوحة
square-empty = فارغ
square-piece =
    { $isMine ->
        [true] قطعتك { $mark }
       *[false] { $mark }
    }
square-stone =
    { $isMine ->
        [true] { $mark }، حجرك
       *[false] { $mark }
    }
square-number = النقلة { $number }
square-locked =
    { $repeats ->
        [true] مقفل، يكرر وضعية
       *[false] مقفل، محظور
    }
square-leaving = تزول تاليًا
square-order = القطعة { $order } من { $count }
square-last = آخر نقلة
square-in-line = خط الفوز
tap-again = المس { $square } مرة أخرى للتأكيد.
moves = النقلات
move = النقلة
no-moves-yet = لا نقلات بعد
to-start = البداية
previous-move = النقلة السابقة
next-move = النقلة التالية
to-end = النهاية
move-pass = تمرير
move-with-mark = { $mark } في { $square }

## The players' cards

unnamed-player = اللاعب { $mark }
free-seat = مقعد شاغر
you = أنت
away = غياب
wins =
    { $count ->
        [one] فوز واحد
        [two] فوزان
        [few] { $count } انتصارات
        [many] { $count } فوزًا
       *[other] { $count } فوز
    }
change-name-of = تغيير اسمك، وطرفك { $side }

## Waiting for an opponent

waiting-for-friend = بانتظار صديق
waiting-for-player = بانتظار لاعب
waiting-spoken = بانتظار لاعب.
challenge-sent = سيظهر تحديك في الصفحة الرئيسية لدى { $name }.
can-close-this = يمكنك إغلاق الصفحة؛ مقعدك محفوظ.
keep-tab-open = هذا المتصفح لا يحفظ البيانات، فأبقِ علامة التبويب مفتوحة.
seeking = البحث عن خصم
seeking-detail = تبدأ المباراة فور وصول أحد.
how-seeking-works = خصمك أول من يختار اللعبة والساعة نفسيهما. أبقِ الصفحة مفتوحة.
waited-for = مدة الانتظار: { $time }
nobody-has-come = لم يأتِ أحد بعد. يمكنك الانتظار أو اللعب ضد الحاسوب.
play-the-computer = اللعب ضد الحاسوب

## Playing

round = الجولة { $round }
watching = المشاهدون: { $count }
turn =
    { $isMe ->
        [true] دورك
       *[false] دور { $name }
    }
turn-with-mark =
    { $isMe ->
        [true] دورك ({ $mark })
       *[false] دور { $name } ({ $mark })
    }
turn-spoken =
    { $isMe ->
        [true] دورك.
       *[false] دور { $name }.
    }
you-are = أنت { $mark }.
played =
    { $isMe ->
        [true] لعبت { $move }.
       *[false] نقلة { $name }: { $move }.
    }
played-and-freed =
    { $isMe ->
        [true] لعبت { $move }، وفرغ المربع { $vacated }.
       *[false] نقلة { $name }: { $move }، وفرغ المربع { $vacated }.
    }
passed =
    { $isMe ->
        [true] مررت دورك.
       *[false] تمرير من { $name }.
    }
leaves-next = قطعتك في { $square } تزول تاليًا.
place-either = ضع أي علامة.
placing = العلامة المختارة: { $mark }.
your-role =
    { $wantsLine ->
        [true] هدفك تكوين خط.
       *[false] هدفك منع أي خط.
    }
wants-a-line =
    { $isMe ->
        [true] { $game ->
            [silverman-no-diagonals] هدفك أربع علامات متماثلة في صف أو عمود، أيًا كان صاحبها.
            [silverman-one-diagonal] هدفك أربع علامات متماثلة في صف أو عمود أو a1-d4، أيًا كان صاحبها.
           *[silverman] هدفك أربع علامات متماثلة على خط، أيًا كان صاحبها.
        }
       *[false] { $game ->
            [silverman-no-diagonals] هدف { $name } أربع علامات متماثلة في صف أو عمود، أيًا كان صاحبها.
            [silverman-one-diagonal] هدف { $name } أربع علامات متماثلة في صف أو عمود أو a1-d4، أيًا كان صاحبها.
           *[silverman] هدف { $name } أربع علامات متماثلة على خط، أيًا كان صاحبها.
        }
    }
wants-no-line =
    { $isMe ->
        [true] هدفك منع ذلك.
       *[false] هدف { $name } منع ذلك.
    }
has-the-limits =
    { $isMe ->
        [true] الفوز بخمسة على خط. يُحظر عليك تكوين ستة أو رباعيتين أو ثلاثيتين مفتوحتين.
       *[false] الفوز بخمسة على خط. يُحظر على { $name } تكوين ستة أو رباعيتين أو ثلاثيتين مفتوحتين.
    }
clock-starts-later = تبدأ الساعة بعد أن يلعب الطرفان.
not-counted = لن تُحتسب هذه المباراة في سجلك.
from-a-position = تبدأ هذه المباراة من وضعية، ولن تُحتسب في سجلك.
showing-move = عرض النقلة { $ply } من { $count }. اضغط اللوحة للعودة.
joined = انضمام { $name }.
round-begins =
    { $isEvent ->
        [true] المباراة { $round }.
       *[false] الجولة { $round }.
    }
away-headline = انقطع اتصال { $name }
is-away = انقطع اتصال { $name }.
is-back = عاد اتصال { $name }.
no-hurry = لا عجلة: مهلة العودة { $time }.
claim-in = يمكنك طلب الفوز بعد { $time }.
claim-or-wait = يمكنك طلب الفوز أو الانتظار.
seat-is-kept =
    { $hasClock ->
        [true] مقعدك محفوظ، لكن وقتك قد يكون جاريًا.
       *[false] مقعدك محفوظ.
    }
nothing-can-be-sent = لا يمكن إرسال شيء حتى يعود الاتصال.
back = عاد الاتصال.

## Offers and phrases

draw-offered =
    { $isMe ->
        [true] عرضت التعادل.
       *[false] عرض تعادل من { $name }.
    }
takeback-asked =
    { $isMe ->
        [true] طلبت سحب نقلة.
       *[false] طلب سحب نقلة من { $name }.
    }
rematch-asked =
    { $isMe ->
        [true] طلبت مباراة أخرى.
       *[false] طلب مباراة أخرى من { $name }.
    }
would-start =
    { $isMe ->
        [true] ستكون البداية لك.
       *[false] سيكون الدور الأول دور { $name }.
    }
declined =
    { $what ->
        [draw] رد { $name }: لا للتعادل.
        [takeback] رد { $name }: لا لسحب النقلة.
        [rematch] رد { $name }: لا لمباراة أخرى.
       *[other] رد { $name }: لا.
    }
withdrew =
    { $what ->
        [draw] أُلغي عرض { $name } للتعادل.
        [takeback] أُلغي طلب { $name } لسحب النقلة.
        [rematch] أُلغي طلب { $name } لمباراة أخرى.
       *[other] أُلغي عرض { $name }.
    }
draw-lapsed = سقط عرضك للتعادل بعد نقلة { $name }.
taken-back = سُحبت النقلة.
left-the-room =
    { $wasStranger ->
        [true] مغادرة { $name }.
       *[false] مغادرة { $name }. المقعد لمن يفتح الرابط.
    }
say = رسالة
says = { $name }: { $text }
mute-phrases = كتم رسائل الآخرين
phrase =
    { $phrase ->
       *[hello] مرحبًا!
        [good_luck] بالتوفيق!
        [well_played] أحسنت!
        [oops] أخطأت!
        [thanks] شكرًا!
        [one_more] مرة أخرى؟
        [must_go] عليّ الذهاب.
    }

## How a game ended. Each has a headline, and a clause beneath it.

ending = { $headline }: { $detail }.
winner =
    { $isMe ->
        [true] الفوز لك
       *[false] فوز { $name }
    }
winner-as =
    { $isMe ->
        [true] الفوز لك ({ $mark })
       *[false] فوز { $name } ({ $mark })
    }
won-because =
    { $reason ->
        [line] { $line }
        [board_full] امتلأت اللوحة بلا خط
        [no_moves] { $isMe ->
            [true] كل المربعات الفارغة مقفلة أمامك
           *[false] كل المربعات الفارغة مقفلة أمام { $name }
        }
        [resign] { $isMe ->
            [true] باستسلامك
           *[false] باستسلام { $name }
        }
        [timeout] { $isMe ->
            [true] نفد وقتك
           *[false] نفد وقت { $name }
        }
        [abandoned] { $isMe ->
            [true] طال غيابك
           *[false] طال غياب { $name }
        }
        [no_show] { $isMe ->
            [true] فاتتك مهلة البدء
           *[false] فاتت مهلة البدء على { $name }
        }
       *[other] انتهت المباراة
    }
won-by-forfeit = بغياب الطرف الآخر
no-winner =
    { $reason ->
        [aborted] أُلغيت
        [no_show] خسارة للطرفين
        [expired] بلا نتيجة
        [board_full] تعادل
        [passes] تعادل
        [agreed] تعادل
       *[other] لا فائز
    }
no-winner-because =
    { $reason ->
        [aborted] لا يُسجل شيء
        [no_show] لم يحضر أي من اللاعبين
        [expired] تُركت المباراة دون إكمال
        [board_full] امتلأت اللوحة
        [passes] مرر الطرفان
        [agreed] باتفاق الطرفين
       *[other] انتهت المباراة
    }

## The buttons under the board, and what they ask first

place-mark = وضع { $mark }
pass = تمرير
abort = إلغاء اللعب
take-back = سحب النقلة
undo = تراجع
undo-question = التراجع عن نقلتك؟ لن تُحتسب هذه المباراة في سجلك.
undo-ending-question =
    { $ending ->
        [win] يبقى هذا الفوز في سجلك. التراجع والمتابعة في مباراة لا تُحتسب؟
        [loss] تبقى هذه الخسارة في سجلك. التراجع والمتابعة في مباراة لا تُحتسب؟
       *[draw] يبقى هذا التعادل في سجلك. التراجع والمتابعة في مباراة لا تُحتسب؟
    }
undo-yes = نعم، تراجع
offer-draw = عرض تعادل
draw = تعادل
draw-question = هل توافقان على التعادل؟
draw-yes = نعم، تعادل
accept =
    { $what ->
        [draw] قبول التعادل
       *[takeback] سماح
    }
decline = رفض
withdraw = إلغاء الطلب
resign = استسلام
resign-question = الاستسلام؟
resign-yes = نعم، أستسلم
wins-this-game = ستنتهي المباراة بفوز { $name }.
keep-playing = متابعة اللعب
claim = طلب الفوز
claim-question = إنهاء المباراة الآن؟ ستُحتسب خسارة على { $name }.
claim-yes = نعم، أطلبه
keep-waiting = مواصلة الانتظار
hint = تلميح
hint-question = عرض أفضل نقلة؟ لن تُحتسب هذه المباراة في سجلك.
hint-yes = نعم، اعرضها
hint-says =
    { $value ->
        [win] { $moves ->
            [0] تلميح: { $move } تفوز.
            [1] تلميح: { $move } تفوز فورًا.
           *[other] تلميح: { $move } تفوز في { $moves ->
                [one] نقلة واحدة
                [two] نقلتين
                [few] { $moves } نقلات
               *[other] { $moves } نقلة
            }.
        }
        [loss] تلميح: { $move } تصمد أطول، لكن أفضل لعب يهزمها.
        [draw] تلميح: { $move } تحفظ التعادل.
       *[unknown] تلميح: { $move } تبدو الأفضل.
    }
unseat = إخلاء المقعد
unseat-question = إخلاء مقعد { $name } لشخص آخر؟
unseat-yes = نعم، إخلاء
nothing-is-recorded = لا يُسجل شيء.
score-is-wiped = ستُمحى النتيجة هنا: { $own }–{ $theirs }.
play-both-sides = اللعب بالطرفين
both-here-question = هل { $name } معك هنا؟ ستُلعب نقلات الطرفين على هذا الجهاز.
both-here-yes = نعم، كلانا هنا
leave = مغادرة
leave-question = المغادرة؟
leave-yes = نعم، أغادر
stay = بقاء
rematch = مباراة أخرى
review = مراجعة
invite = دعوة
new-opponent = خصم جديد
take-the-seat = أخذ المقعد
try-level = جرّب: { $level }
ready-for-level = انتصاراتك على مستوى { $level }: { $wins }. ما رأيك في مستوى { $next }؟

## Why a room can't be entered

no-such-room = الغرفة غير موجودة
cannot-start = تعذر بدء المباراة
open-elsewhere = المباراة مفتوحة في مكان آخر
open-elsewhere-detail = مقعدك مستخدم في علامة تبويب أخرى أو على جهاز آخر.
play-here = اللعب هنا
no-seat = لا مقعد لك هنا
seat-was-freed = أُخلي مقعدك، دون أي خسارة عليك.
seat-is-gone = أُخلي مقعدك، أو هو للاعب سجّل خروجه من هذا المتصفح.
join-again = الانضمام مجددًا
room-closed = أُغلقت الغرفة
room-closed-detail = لم يعد فيها أحد.
room-full = الغرفة ممتلئة
room-full-detail = المقعدان مشغولان، لكن يمكنك المشاهدة.
watch = مشاهدة
lost-seat-advice = هل فتحت الرابط أولًا في مكان آخر، كتطبيق دردشة؟ مقعدك هناك، فعد إليه لتلعب. وللانتقال إلى هنا اختر "الأجهزة" في صفحته الرئيسية. ويمكن لصديقك أيضًا إخلاء المقعد قبل بدء المباراة.
seat-is-free = يوجد مقعد شاغر
seat-is-free-detail = غادر أحدهم، فصار لك مكان.
own-room = هذه غرفتك
own-room-question = الانتظار هنا أم اللعب بالطرفين؟
wait-here = الانتظار هنا
has-joined = انضمام { $name }
game-has-begun = بدأت المباراة.

## Who is playing

default-name = { $animal } { $adjective }
name-adjectives = شجاع جريء سريع هادئ لطيف ماهر مرح سعيد ذكي نبيل حكيم نشيط ودود بارع أنيق كريم وفي صبور
name-animals = أسد نمر فهد صقر نسر غزال ظبي حصان مهر شبل بلبل هدهد كناري كروان سنجاب دلفين باندا كوالا نورس عصفور
guest = ضيف
deleted-player = لاعب محذوف
playing-as = اللعب باسم
someone-else = أنا شخص آخر
sign-out = تسجيل الخروج
play-as = اللعب باسم { $name }
signed-out-title = تم تسجيل خروجك
signed-out-elsewhere = لم يعد هذا المتصفح باسم { $name }: سُجل خروجه من جهاز آخر، أو حُذفت بيانات اللاعب. ادخل مجددًا بمفتاح أو بطاقة جديدة، أو تابع لاعبًا جديدًا.
sign-in-again = الدخول بمفتاح أو بطاقة
banned-title = لا يمكنك اللعب هنا

## Names

your-name = اسمك
type-a-name = اكتب اسمًا.
who-are-you = من أنت؟
someone-else-intro = سيكون لك سجل خاص، ويبقى سجل { $name } كما هو.
already-plays-here =
    { $isMe ->
        [true] الاسم { $name } مستخدم هنا. إن كان لك فأغلق هذه النافذة، وإلا فأضف حرفًا يميزك.
       *[false] الاسم { $name } مستخدم هنا. إن كان لك فاختر "اللعب باسم { $name }"، وإلا فأضف حرفًا يميزك.
    }
known-here = على هذا الجهاز سجل خاص باسم { $name }.
add-an-initial = إن كان اسمك { $name } أيضًا فأضف إليه حرفًا يميزك.
person-or-name = هل { $name } شخص جديد، أم اسم جديد بدل { $former }؟
new-person = شخص جديد
new-person-detail = يبقى اسم { $former } مع مبارياته.
new-name = اسم جديد
new-name-detail = يتغير الاسم من { $former } إلى { $name }، بالسجل نفسه.
who-plays-this-side = من يلعب بهذا الطرف؟
who-plays-intro = لكل شخص سجله. تغيير اللاعبين يبدأ مباراة جديدة.
new-game-starts = تبدأ مباراة جديدة.
game-is-kept =
    { $hasClock ->
        [true] تُحفظ هذه المباراة لوقت لاحق، لكن ساعتها لا تتوقف.
       *[false] تُحفظ هذه المباراة لوقت لاحق.
    }
hand-over-in-event = تبقى هذه المباراة لصاحبها، ويكون دخولك البطولة باسمك.
hand-over-in-search = يبدأ البحث من جديد.
hand-over-new-room = ستكون لك غرفة جديدة برابط آخر.
hand-over-this-seat = يصبح هذا المقعد لك، والنتيجة 0–0.

## Devices

devices-intro = أنت { $name }. لا يوجد حساب: هذا المتصفح يعرفك.
several-devices = لاعب واحد وعدة أجهزة
several-devices-detail =
    { $count ->
        [0] سجل واحد، ومباراة تبدأ على جهاز وتنتهي على آخر.
       *[other] دخولك مسجل أيضًا على { $count ->
            [one] جهاز آخر
            [two] جهازين آخرين
            [few] { $count } أجهزة أخرى
            [many] { $count } جهازًا آخر
           *[other] { $count } جهاز آخر
        }.
    }
use-on-another-device = الاستخدام على جهاز آخر
have-a-code = لدي رمز
on-your-other-device = على جهازك الآخر
link-code-remark = يعمل مرة واحدة، وصلاحيته { $time }. من يستخدمه يصبح أنت، فلا تعطه لأحد.
linked = تم الربط
linked-detail = جهازك الآخر يلعب باسمك الآن. لم يعد الرمز صالحًا.
code-expired = انتهت صلاحية الرمز
code-expired-detail = أغلق هذه النافذة واطلب رمزًا آخر.
unlink = الخروج من الأجهزة الأخرى
unlink-question = الخروج من الأجهزة الأخرى؟
unlink-cost = يُسجل خروج كل متصفح آخر وكل طرفية باسم { $name }، ويبطل أي رمز غير مستخدم. يبقى هذا المتصفح، ومعه سجلك ومقاعدك.
unlink-voids-key = يبطل مفتاحك أو بطاقتك أيضًا.
unlink-yes = نعم، الخروج منها
unlink-done = هذا المتصفح وحده باسم { $name } الآن.
also-on-this-device = أيضًا على هذا الجهاز
also-on-this-device-detail = لكل منهم سجله.
not-your-device = ليس جهازك؟
not-your-device-detail = بعد تسجيل الخروج لا يحتفظ المتصفح بشيء عن { $name }.
sign-out-of-device = الخروج من هذا الجهاز
sign-name-out = تسجيل خروج { $name } من هذا الجهاز
sign-out-question = تسجيل خروج { $name }؟
sign-out-unknown-devices = الخادم لا يرد، وقد يكون هذا جهاز { $name } الوحيد. إن كان كذلك فالخروج يضيّع السجل والمباريات نهائيًا.
sign-out-other-devices =
    سُجل دخول { $name } أيضًا على { $count ->
        [one] جهاز آخر
        [two] جهازين آخرين
        [few] { $count } أجهزة أخرى
        [many] { $count } جهازًا آخر
       *[other] { $count } جهاز آخر
    }، ويلزم جهاز ما زال يعمل للعودة إلى السجل.
sign-out-only-device = هذا جهاز { $name } الوحيد، فالخروج يضيّع السجل والمباريات نهائيًا.
sign-out-strands-event = لن يستطيع أحد بعدها تعليق { $event } أو متابعتها أو إنهاءها.
sign-out-strands-group = لن يستطيع أحد بعدها إدارة { $group }.
sign-out-has-key = العودة إلى سجل { $name } تتطلب المفتاح أو البطاقة.
sign-out-advice = لتجنب ذلك اختر أولًا "الأجهزة" ثم "حفظ سجلي".
sign-out-keeps-nothing = لن يحتفظ المتصفح بشيء عن هذا اللاعب.
sign-out-yes = نعم، خروج
sign-out-done-title = تم تسجيل الخروج
sign-out-done = لا يحتفظ هذا المتصفح بشيء عن { $name }.
your-data = بياناتك
your-data-detail = يحفظ الخادم اسمك ومجموع نتائجك ومبارياتك المنتهية.
erase = حذف بياناتي
erase-question = حذف بياناتك؟
erase-cost = يُحذف اسم { $name } وسجله من هذا الخادم نهائيًا. تُخلى كل مقاعدك، ويُعد ذلك استسلامًا في أي مباراة جارية، ويُسجل خروج كل أجهزتك. يحتفظ خصومك بمبارياتهم ضد "لاعب محذوف".
erase-leaves-groups = تنتهي عضويتك في { $groups }. تُحذف تصنيفاتك ونتائجك هناك، وتبطل أي بطاقة لك.
erase-deletes-groups = تُحذف أيضًا المجموعات التي بإدارتك، مع اللاعبين الذين أنشأتهم: { $groups }.
erase-yes = نعم، احذفها
erased = حُذفت بياناتك
erased-detail = إن لعبت مجددًا فستبدأ لاعبًا جديدًا.
link-this-device = ربط هذا الجهاز
where-to-get-a-code = على جهازك الآخر، اختر "الأجهزة" ثم "الاستخدام على جهاز آخر". أو اكتب المفتاح من بطاقتك.
link-question = ربط هذا الجهاز؟
link-warning = سيلعب هذا المتصفح باسم من أنشأ الرمز وبسجله. لا تتابع إلا إن كنت أنت من أنشأه.
former-record-stays = يبقى أي سجل باسم { $name } على هذا الجهاز أيضًا.
code-does-not-work = هذا الرمز لا يعمل
here-too = أنت { $name } هنا أيضًا
here-too-detail = مبارياتك وسجلك على الجهازين. إن لم يكن هذا جهازك فسجّل الخروج من "الأجهزة" قبل ذهابك.
way-back-to = للعودة إلى سجل { $name } اختر "أنا شخص آخر" ثم "اللعب باسم { $name }".

## A player's key

your-key = مفتاحك
your-key-detail =
    { $hasKey ->
        [true] لديك مفتاح. إن ضاع أو رآه غيرك فأنشئ مفتاحًا جديدًا.
       *[false] قد ينساك المتصفح. المفتاح يعيد سجلك على أي جهاز.
    }
key = المفتاح
making-key = جارٍ إنشاء مفتاحك…
new-key-question = لديك مفتاح، ولا يمكن عرضه مجددًا. إن أنشأت غيره بطل المفتاح القديم أو البطاقة. يبقى دخولك مسجلًا على أجهزتك.
new-key-yes = إنشاء مفتاح جديد
key-advice = احفظه أو اطبعه الآن، فلن يُعرض مجددًا. من يملكه يمكنه اللعب باسمك.
key-how-to-use = امسح الرمز، أو اكتب هذا المفتاح في { $address }
key-file = مفتاح { $name } في noughts: { $key }{ "\u000A" }اكتبه في { $address } أو افتح { $link }{ "\u000A" }من يملكه يمكنه اللعب باسمك.
key-file-name = مفتاح noughts، { $name }.txt
save-as-file = حفظ في ملف
print = طباعة
key-is-kept = حفظته
have-a-key = لدي مفتاح
sign-in-with-key = الدخول بمفتاحك
key-field-advice = الخانات الاثنتا عشرة التي على بطاقتك أو التي حفظتها.
whose-device = لمن هذا الجهاز؟
my-device = هذا جهازي
my-device-detail = يبقى دخولك مسجلًا.
only-this-visit = لهذه الزيارة فقط
only-this-visit-detail = لحاسوب مشترك. ينساك عند تسجيل الخروج أو إغلاق علامة التبويب.

## Why the server refused

refused = لم ينجح ذلك. حاول مجددًا.
refusal-kind =
    { $kind ->
        [unsupported_protocol] هذه الصفحة قديمة. حدّثها.
        [bad_name] لا يمكن استخدام هذا الاسم. اختر غيره.
        [bad_token] سُجل خروج هذا الجهاز، أو حُذف لاعبه. يمكنك المتابعة لاعبًا جديدًا.
        [bad_options] لا يمكن استخدام هذه اللعبة أو الإعدادات أو النقلات. إن فتحت رابطًا فقد يكون تالفًا.
        [not_in_room] لم تعد في تلك الغرفة. ربما أُغلقت.
        [not_a_player] لست من اللاعبين هنا، لكن يمكنك المشاهدة.
        [not_playing] لا مباراة جارية.
        [not_your_turn] إنه دور { $name }.
        [bad_move] ليست هذه نقلة في هذه اللعبة.
        [leaving_square] قطعتك في { $square } ستزول، ولا يمكنك اللعب هناك.
        [occupied] المربع { $square } مشغول؛ اختر مربعًا فارغًا.
        [repeats_position] المربع { $square } مقفل: يكرر الوضعية التي بعد النقلة { $afterMove }.
        [forbidden] المربع { $square } محظور على اللاعب الأول.
        [bad_code] ليس هذا رمزًا ولا رابطًا. تحقق منه وحاول مجددًا.
        [room_not_found] لا غرفة بهذا الرمز. تحقق منه؛ ربما أُغلقت الغرفة.
        [room_full] في هذه الغرفة لاعبان. يمكنك المشاهدة.
        [replaced] المباراة مفتوحة في مكان آخر.
        [too_early] لم يحن وقت ذلك بعد.
        [rate_limited] طلبات كثيرة من شبكتك. انتظر دقيقة ثم حاول مجددًا.
        [server_full] الخادم ممتلئ. حاول بعد قليل.
        [unavailable] لا يصل الخادم إلى قاعدة بياناته الآن. لم يضع شيء مما رأيته؛ حاول مجددًا.
        [not_found] لا شيء في هذا العنوان. تحقق من الرابط؛ ربما حُذف محتواه.
        [not_allowed] هذا غير مسموح الآن.
        [bad_link_code] الرمز خاطئ أو مستخدم أو منتهي الصلاحية. اطلب غيره على جهازك الآخر.
        [code_is_event] هذا رمز بطولة. اكتبه في الصفحة الرئيسية.
        [code_is_group] هذا رمز مجموعة. اكتبه في الصفحة الرئيسية.
       *[other] رفض الخادم ذلك. حدّث الصفحة وحاول مجددًا.
    }
refusal-cause =
    { $cause ->
        [code_length] رمز الغرفة ست خانات، مثل K7M 2QX، وفي هذا { $count }.
        [code_character] لا يحوي رمز الغرفة "{ $character }" أبدًا: ليس فيه حروف علة ولا 0 أو 1 أو L أو Y. راجعه مع صديقك.
        [not_a_room_link] هذا الرابط لا يؤدي إلى غرفة. اطلبه مجددًا، أو اكتب الرمز.
        [several_links] هنا أكثر من رابط. الصق الذي تريده فقط.
        [incomplete_link] الرابط ناقص. انسخه كاملًا، أو اكتب الرمز.
        [link_to_results] هذا رابط نتائج بطولة. للاشتراك اطلب رمز البطولة.
        [name_too_long] الاسم طويل جدًا: حده 32 حرفًا، أو أقل مع الرموز التعبيرية.
        [name_has_controls] لا يجوز أن يحوي الاسم محارف تحكم أو فواصل أسطر أو محارف تفرض اتجاه النص.
        [name_reserved] هذا الاسم محجوز للحاسوب أو الخادم. اختر غيره.
        [unfit_title] يجب أن يكون الاسم من 1 إلى 60 حرفًا، بلا محارف تحكم.
        [banned] حظرك مشغّل هذا الخادم.
        [overline] المربع { $square } محظور: لا يجوز للاعب الأول تكوين ستة أو أكثر على خط.
        [double_four] المربع { $square } محظور: لا يجوز للاعب الأول تكوين رباعيتين معًا.
        [double_three] المربع { $square } محظور: لا يجوز للاعب الأول تكوين ثلاثيتين مفتوحتين معًا.
        [claim_too_early] يمكنك طلب الفوز بعد { $time }.
        [offer_too_soon] قدمت عرضًا للتو. يمكنك تقديم غيره بعد النقلة التالية.
        [phrase_too_soon] انتظر لحظة قبل إرسال رسالة أخرى.
        [no_strangers] لا مباريات مع الغرباء على هذا الخادم. أنشئ غرفة وأرسل رمزها.
        [computer_busy] حاسوب الخادم مشغول بالتفكير. حاول بعد لحظة.
        [damaged] لا يستطيع الخادم قراءة ذلك: نسخته تالفة.
        [no_such_event] لا بطولة بهذا الرمز. تحقق منه؛ ربما انتهت صلاحيته.
        [event_over] انتهت هذه البطولة.
        [event_entry_closed] الاشتراك في البطولة مغلق، لكن يمكنك المشاهدة.
        [event_full] اكتمل عدد البطولة، لكن يمكنك المشاهدة.
        [out_of_event] خرجت من البطولة، لكن يمكنك المشاهدة.
        [needs_two_players] تحتاج البطولة إلى لاعبَين ليسا في استراحة.
        [clock_out_of_range] وقت هذه الساعة قصير جدًا أو طويل جدًا. اختر غيرها.
        [unknown_push_service] تحتاج الإشعارات إلى إصدار حديث من Chrome أو Edge أو Firefox أو Safari، خارج التصفح الخاص.
        [key_length] المفتاح اثنتا عشرة خانة، ورمز الجهاز الآخر عشر. أعد عدّها.
        [key_character] ليس في المفتاح حروف علة ولا 0 أو 1 أو L أو Y. راجعه.
        [wrong_key] هذا المفتاح لا يعمل. راجع كل خانة؛ ربما حل محله مفتاح أحدث.
        [in_a_pairing] لا يمكن للمحرك مساعدتك أثناء لعبك في بطولة.
        [file_too_large] الملف أكبر من الحد الأقصى، وهو ⁦1 MiB⁩.
        [no_such_group] لا مجموعة بهذا الرمز. تحقق منه؛ ربما حُذفت المجموعة.
        [group_entry_closed] لا تقبل هذه المجموعة أعضاء جددًا. اسأل منظمها.
        [group_full] حد المجموعة 512 عضوًا، ولا مكان في هذه.
        [group_has_too_many_events] بلغت المجموعة الحد الأقصى للبطولات. أنشئ مجموعة جديدة.
        [too_many_own_groups] بلغت الحد الأقصى للمجموعات التي بإدارتك. احذف إحداها أولًا.
        [too_many_memberships] بلغت الحد الأقصى لعضويات المجموعات. غادر إحداها أولًا.
        [too_many_made_players] بلغت مجموعاتك الحد الأقصى للبطاقات. احذف مجموعة قديمة أولًا.
        [too_many_today] أُنشئت مجموعات أو بطاقات كثيرة من شبكتك اليوم. حاول غدًا.
        [organiser_only] هذا للمنظم فقط.
        [members_only] هذه البطولة لأعضاء مجموعة. يمكنك الدخول بمفتاحك أو المشاهدة.
        [not_a_member] هذا اللاعب ليس عضوًا في المجموعة.
        [not_a_made_player] انضم هذا العضو بنفسه، فاسمه ومفتاحه ملكه.
        [list_has_no_names] لا أسماء في القائمة. ضع كل طالب في سطر.
        [list_has_many_columns] أعمدة الأسماء غير واضحة. انسخها وحدها، أو أضف العناوين.
        [list_too_long] القائمة طويلة جدًا. حد المجموعة 512 عضوًا.
       *[other] { "" }
    }

## A player's record

record-is-private = هذا السجل خاص
record-is-private-detail = لا يرى السجل إلا صاحبه.
no-games-yet = لا مباريات بعد
no-games-yet-detail = يبدأ السجل مع أول مباراة منتهية.
no-counted-games = لم تُحتسب أي مباراة بعد. المباراة التي فيها تلميح أو تراجع، أو تبدأ من وضعية، تُعرض ولا تُحتسب.
no-games-kept = لا مباريات محفوظة.
won = فوز
lost = خسارة
drawn = تعادل
win-rate = نسبة الفوز
head-to-head = المواجهات المباشرة
against = ضد
by-game = حسب اللعبة
best-level = أعلى مستوى هزمته
events = البطولات
games = المباريات
older-games = مباريات أقدم
game-against =
    { $ending ->
        [win] فوز على { $name }
        [loss] خسارة أمام { $name }
        [draw] تعادل مع { $name }
       *[none] بلا نتيجة ضد { $name }
    }
uncounted = غير محتسبة

## Replays

replay = الإعادة
no-such-game = المباراة غير موجودة
move-of = النقلة { $ply } من { $count }
to-move = دور { $name }.
card-won = فوز
card-first = أولًا
analysing = جارٍ التحليل…
no-analysis-yet = لا تحليل بعد.
mistake = خطأ
labels-explained = يبين الوسم قيمة النقلة في ذلك المربع لصاحب الدور.
square-worth =
    { $value ->
        [win] { $moves ->
            [0] تفوز
            [1] تفوز فورًا
           *[other] تفوز في { $moves }
        }
        [loss] { $moves ->
            [0] تخسر
           *[other] تخسر في { $moves }
        }
        [draw] تتعادل
       *[unknown] غير محلولة
    }
square-worth-with-mark = { $mark }: { $worth }
better-move = أفضل لصالح { $name }
this-move-won = هذه النقلة حسمت الفوز.
deciding-move =
    { $wasLost ->
        [true] { $moves ->
            [0] هذه النقلة عجلت النهاية.
           *[other] هذه النقلة عجلت النهاية: بإمكان { $name } الآن الفوز في { $moves ->
                [one] نقلة واحدة
                [two] نقلتين
                [few] { $moves } نقلات
               *[other] { $moves } نقلة
            }.
        }
       *[false] { $moves ->
            [0] هذه النقلة سبب الخسارة.
           *[other] هذه النقلة سبب الخسارة: بإمكان { $name } الآن الفوز في { $moves ->
                [one] نقلة واحدة
                [two] نقلتين
                [few] { $moves } نقلات
               *[other] { $moves } نقلة
            }.
        }
    }
with-best-play =
    { $value ->
        [draw] مع أفضل لعب من هنا، النتيجة تعادل.
        [unknown] هذه النقلة غير محلولة.
       *[other] { $moves ->
            [0] مع أفضل لعب من هنا، النتيجة فوز { $name }.
           *[other] مع أفضل لعب من هنا، النتيجة فوز { $name } في { $moves ->
                [one] نقلة واحدة
                [two] نقلتين
                [few] { $moves } نقلات
               *[other] { $moves } نقلة
            }.
        }
    }
best-was =
    { $value ->
        [win] { $moves ->
            [0] الأفضل كانت { $move }، وهي تفوز.
            [1] الأفضل كانت { $move }، وهي تفوز فورًا.
           *[other] الأفضل كانت { $move }، وهي تفوز في { $moves }.
        }
        [loss] الأفضل كانت { $move }، وهي تصمد أطول.
        [draw] الأفضل كانت { $move }، وهي تتعادل.
       *[unknown] ربما كانت { $move } ستصمد.
    }
lost-while-winning =
    { $reason ->
        [timeout] نفد وقت { $name } في وضعية رابحة.
        [abandoned] طال غياب { $name } في وضعية رابحة.
       *[resign] جاء استسلام { $name } في وضعية رابحة.
    }
room-named = الغرفة { $code }
no-longer-in-room = لم تعد في تلك الغرفة هنا
wants-a-rematch = طلب مباراة أخرى من { $name }
your-turn-on-clock = دورك، والوقت يجري
go-back = رجوع
back-to-room = العودة للغرفة
download = تنزيل
file-format =
    { $format ->
        [sgf] SGF
        [psq] ⁦Piskvork (.psq)⁩
       *[list] قائمة نقلات
    }
try-again = محاولة أخرى
try-again-title = محاولة أخرى من هنا
from = من
from-the-start = البداية
before-move = قبل النقلة { $ply } ({ $move })
after-move = بعد النقلة { $ply } ({ $move })
play-side = طرفك
side-and-name = { $side } ({ $name })
who-moves-next =
    { $isMe ->
        [true] الدور لك.
       *[false] الدور للطرف الآخر.
    }
marks-swap = تتبدل العلامتان: قطع O تصبح لك بعلامة X.
link-for-a-friend = رابط لصديق

## Analysis

analysis = التحليل
analyse = تحليل
no-such-position = الوضعية غير موجودة
empty-board = لوحة فارغة
play-both-sides-here = العب بالطرفين، أو افتح تدوينًا.
best-move = أفضل نقلة
play-best = الأفضل
play-from-here = اللعب من هنا
lines = التفريعات
first-line = التفريع الأول
other-line = { $ply }. { $move }
engine-best = الأفضل: { $move }.
engine-best-proved = الأفضل: { $move }، وهي { $worth }.
engine-line = التفريع المرجح: { $moves }.
engine-chance = فرصة { $name }: { $chance }.
engine-turning-point = هذه النقلة كانت نقطة التحول.
course = فرصة { $name } عند كل نقلة
open = فتح
open-record = فتح تدوين مباراة
record-text = تدوين أو قائمة نقلات
record-advice = الصقه هنا، أو اختر ملفًا، أو أفلته على الصفحة: SGF أو ⁦.psq⁩ أو قائمة نقلات، حتى ⁦1 MiB⁩. لا يحفظ الخادم شيئًا.
record-unreadable = تعذرت قراءة التدوين.
record-read-in-part = تعذر تتبع التدوين بعد هذا الموضع.
position-unreadable = لا يمكن لعب هذه النقلات.
read-pasted = قراءة
choose-file = اختيار ملف
games-in-record =
    { $count ->
        [one] مباراة واحدة
        [two] مباراتان
        [few] { $count } مباريات
       *[other] { $count } مباراة
    }
game-in-record = المباراة { $number }
move-count =
    { $count ->
        [one] نقلة واحدة
        [two] نقلتان
        [few] { $count } نقلات
       *[other] { $count } نقلة
    }

## Puzzles

puzzle-caption =
    { $mode ->
        [day] لغز اليوم
        [run] سلسلة ألغاز
       *[linked] لغز
    }
today = اليوم
run = سلسلة
run-standing = { $streak } على التوالي · الأفضل { $best }
puzzle-task =
    { $mark } يلعب ويفوز في { $moves ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
       *[other] { $moves } نقلة
    }
puzzle-played = لعب { $mark } النقلة { $move }.
puzzle-right =
    صحيح. والآن الفوز في { $moves ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
       *[other] { $moves } نقلة
    }
puzzle-answered = رد { $mark } بالنقلة { $move }.
puzzle-wrong = ليست { $move }
puzzle-ended = هذا ينهي المباراة بلا فوز.
puzzle-refuted =
    { $ending ->
        [wins] يرد { $mark } بالنقلة { $move } ويفوز.
        [draws] يرد { $mark } بالنقلة { $move } ويتعادل.
       *[none] { $moves ->
            [0] هذه لا تفوز فورًا. يرد { $mark } بالنقلة { $move }.
           *[other] يرد { $mark } بالنقلة { $move }، ولا يمكنك بعدها الفوز في { $moves ->
                [one] نقلة واحدة
                [two] نقلتين
                [few] { $moves } نقلات
               *[other] { $moves } نقلة
            }.
        }
    }
puzzle-solved = تم الحل
puzzle-misses =
    { $count ->
        [0] بلا أي خطأ.
       *[other] بعد { $count ->
            [one] خطأ واحد
            [two] خطأين
            [few] { $count } أخطاء
           *[other] { $count } خطأ
        }.
    }
next-puzzle = اللغز التالي
more-puzzles = ألغاز أخرى
skip = تخطي
no-such-puzzle = اللغز غير موجود
game-has-no-puzzles = لا ألغاز في { $game }.
puzzle-not-found =
    { $mode ->
        [run] تعذر إنشاء هذا اللغز. تخطيه لا يضر سلسلتك.
       *[other] لا يؤدي هذا الرابط إلى لغز. ربما كان ناقصًا.
    }

## Setting an event up

format = النظام
format-name =
    { $format ->
       *[arena] ساحة
        [swiss] سويسري
        [round_robin] دوري
        [knockout] خروج المغلوب
    }
format-explained =
    { $format ->
       *[arena] الجميع يلعب طوال الوقت، مع خصم جديد بعد كل مباراة. يمكن للمتأخرين الانضمام.
        [swiss] عدد محدد من الجولات، كل منها ضد خصم قريب في النقاط. لا يخرج أحد.
        [round_robin] كل لاعب يواجه الجميع مرة. الأنسب حتى عشرة لاعبين.
        [knockout] من يخسر مواجهة يخرج، حتى يبقى لاعب واحد.
    }
length = المدة
rounds = الجولات
games-in-pairing = مباريات كل مواجهة
automatic = تلقائي
optional = اختياري
default-event-name =
    { $format ->
       *[arena] ساحة { $game }
        [swiss] بطولة { $game } السويسرية
        [round_robin] دوري { $game }
        [knockout] كأس { $game }
    }
create-event = إنشاء البطولة

## Where an event stands

no-such-event = البطولة غير موجودة
event-status =
    { $status ->
        [open] لم تبدأ
        [running] جارية
       *[finished] انتهت
    }
round-count =
    { $count ->
        [one] جولة واحدة
        [two] جولتان
        [few] { $count } جولات
       *[other] { $count } جولة
    }
round-of = الجولة { $round } من { $count }
final = النهائي
last-games = المباريات الأخيرة
player-count =
    { $count ->
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }
no-players-yet = لا لاعبين بعد
entry-is-open = الاشتراك مفتوح
entry-is-closed = الاشتراك مغلق
few-will-meet =
    العدد قليل، فسيكون الجميع قد تواجهوا بعد { $count ->
        [one] جولة واحدة
        [two] جولتين
        [few] { $count } جولات
       *[other] { $count } جولة
    }
players-will-meet =
    اللاعبون: { $players }، وسيكونون قد تواجهوا جميعًا بعد { $count ->
        [one] جولة واحدة
        [two] جولتين
        [few] { $count } جولات
       *[other] { $count } جولة
    }
next-round-in = الجولة التالية بعد { $time }
games-under-way = المباريات الجارية: { $count }
paced = يبطئ الخادم المباريات الجديدة: بدأت هذه الشبكة الكثير منها
on-hold = معلّقة
why-held =
    { $cause ->
        [absence] الحاضرون قليلون. تُستأنف البطولة تلقائيًا عند عودة اللاعبين.
       *[organiser] علّق المنظم البطولة.
    }
ended-early =
    { $cause ->
        [everyone_met] تواجه الجميع
        [no_pairing] تعذرت جولة أخرى بخصم جديد لكل لاعب
        [organiser] أنهاها المنظم
       *[lapsed] أُغلقت قبل نهايتها
    }
nothing-is-lost = لم يضع شيء.
missing = الغائبون: { $names }.
more-players =
    { $count ->
        [one] لاعب آخر
        [two] لاعبان آخران
       *[other] { $count } آخرون
    }

## An entrant in an event

enter = اشتراك
name-in-event = سيراه كل من في البطولة.
change-name = تغيير الاسم
play-too = اللعب أيضًا
resume = استئناف
pause =
    { $isOrganiser ->
        [true] استراحة لي
       *[false] استراحة
    }
event-is-for-members = هذه البطولة لأعضاء مجموعة. إن كنت منهم فادخل بمفتاحك أو بطاقتك. المشاهدة متاحة للجميع.
back-to-group = العودة للمجموعة
you-were-removed = لم تعد في هذه البطولة، لكن يمكنك المشاهدة.
entry-closed-but-watch = الاشتراك في البطولة مغلق، لكن يمكنك المشاهدة.
event-game-elsewhere = مباراتك مفتوحة في علامة تبويب أخرى أو على جهاز آخر.
you-are-in = تم اشتراكك
games-open-here =
    { $isOrganiser ->
        [true] لعبك من هذا الجهاز. تُفتح مبارياتك هنا تلقائيًا.
       *[false] بانتظار أن يبدأ المنظم. تُفتح مبارياتك هنا تلقائيًا.
    }
name-is-numbered = اسمك هنا { $name }، لأن لاعبًا آخر سبقك إلى اسمك.
games-open-elsewhere = تُفتح مبارياتك على جهاز آخر من أجهزتك.
your-game-is-on = مباراتك جارية
game-starting = مباراتك تبدأ
game-starting-spoken = مباراتك تبدأ.
you-are-out = خرجت من البطولة
watch-the-others = يمكنك مشاهدة المباريات الأخرى.
you-are-paused = أنت في استراحة
why-paused =
    { $cause ->
        [no_show] فاتتك مهلة النقلة الأولى، فخسرت تلك المواجهة.
        [left] غادرت مباراتك، فخسرت تلك المواجهة.
       *[other] { "" }
    }
resume-before-start = استأنف قبل البداية، وإلا فاتتك البطولة.
cost-of-pause =
    { $format ->
        [round_robin] كل جولة تبدأ أثناء استراحتك خسارة عليك.
        [knockout] إن بدأت جولة أثناء استراحتك خرجت من البطولة.
       *[other] لا مباريات لك حتى الاستئناف.
    }
waiting-for-event = بانتظار متابعة البطولة
waiting-for-results = بانتظار النتائج
waiting-for-opponent = بانتظار خصم
waiting-for-round = بانتظار الجولة التالية
keep-page-open = أبقِ الصفحة مفتوحة. تبدأ مباراتك تلقائيًا.
last-games-detail = تُستكمل المباريات الأخيرة.
others-still-playing = المباريات الأخرى ما زالت جارية.
keep-screen-on = أبقِ الشاشة مضاءة. إن أُقفل هاتفك فقد تفوتك مباراتك.
turn-on-chime = تشغيل الجرس
sitting-out = لا مباراة لك في هذه الجولة.
you-have-a-bye =
    { $format ->
        [knockout] لديك إعفاء يؤهلك للجولة التالية.
       *[other] لديك إعفاء، ويُحتسب فوزًا بمواجهة.
    }
last-game-called-off = أُلغيت مباراتك الأخيرة.
last-game-won =
    { $reason ->
        [no_show] فزت: لم يبدأ خصمك.
       *[other] فزت في مباراتك الأخيرة.
    }
last-game-lost = خسرت مباراتك الأخيرة.
last-game-drawn = تعادلت في مباراتك الأخيرة.
rank-of = المركز { $rank } من { $count }
event-is-over = انتهت البطولة
you-share-first = لك المركز الأول بالتساوي
you-won-event = فزت بالبطولة
game-of = المباراة { $game } من { $count }
deciding-game = المباراة الفاصلة
first-move-within =
    { $isMe ->
        [true] مهلة نقلتك الأولى { $time }، وإلا خسرت.
       *[false] أمام { $name } { $time } للنقلة الأولى.
    }
next-game-in = تبدأ المباراة التالية بعد { $time }.
back-to-standings = العودة إلى الترتيب بعد لحظة.
stay-in = استمرار
pause-after-this = استراحة بعدها
leave-pairing-question = المغادرة؟ تعني خسارة ما بقي من هذه المواجهة، والانتقال إلى استراحة.

## The organiser of an event

hold = تعليق
continue = متابعة
close-entry = إغلاق الاشتراك
open-entry = فتح الاشتراك
go-on-question = المتابعة دونهم؟
cost-of-going-on =
    { $format ->
        [knockout] من تفته مباراة يخرج.
        [round_robin] يخسرون كل جولة تفوتهم.
       *[other] يخسرون أي مباراة تنتظرهم، ويُحدد لهم خصوم عند عودتهم. تحتاج الجولة إلى لاعبَين.
    }
go-on-yes = نعم، متابعة
remove-a-player = استبعاد لاعب
remove-question = استبعاد { $name }؟
remove-cost = يعني ذلك خسارة أي مباراة جارية أو متبقية، ومنع الاشتراك مجددًا.
remove-yes = نعم، استبعاد
end = إنهاء
end-question = إنهاء البطولة؟
end-cost = تُلغى المباريات الجارية، ويصبح الترتيب نهائيًا.
end-yes = نعم، إنهاء
download-csv = تنزيل CSV
share-results = مشاركة النتائج

## An event's standings

players = اللاعبون
player = اللاعب
standings = الترتيب
standings-key = فوز–تعادل–خسارة، والنقاط
names-appear-here = امسح الرمز، أو اكتبه في الصفحة الرئيسية. تظهر الأسماء هنا.
show-everyone = عرض الجميع
entrant-status =
    { $status ->
        [out] خروج
       *[paused] استراحة
    }
points =
    { $count ->
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $count } نقاط
       *[other] { $count } نقطة
    }
byes =
    { $count ->
        [one] إعفاء واحد
        [two] إعفاءان
        [few] { $count } إعفاءات
       *[other] { $count } إعفاء
    }
forfeit-wins = فوز بالغياب: { $count }
forfeit-losses = خسارة بالغياب: { $count }
tiebreak-value = كسر التعادل { $value }
winners = الفائزون
place =
    { $rank ->
        [1] الأول
        [2] الثاني
       *[3] الثالث
    }
more-winners = وآخرون في الترتيب
points-heading = النقاط
tiebreak-heading = كسر التعادل
removed-heading = استبعاد
pairing-score =
    { $isForfeited ->
        [true] { $points }غ
       *[false] { $points }
    }
knockout-round =
    { $toGo ->
        [0] النهائي
        [1] نصف النهائي
       *[other] الجولة { $round }
    }
bye = إعفاء
pairings = المواجهات
pairing-result = الجولة { $round }: { $x } { $score } { $o }
pairing-bye = الجولة { $round }: إعفاء { $name }
points-explained = للفوز نقطتان، وللتعادل نقطة.
bye-explained =
    للإعفاء { $count ->
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $count } نقاط
       *[other] { $count } نقطة
    }.
tiebreak-explained =
    { $format ->
       *[arena] عند تساوي النقاط يتقدم الأقل مباريات.
        [swiss] كسر التعادل (بوخهولز): مجموع نقاط خصومك. الإعفاء أو الفوز بالغياب يضيف نقاطك أنت.
        [round_robin] كسر التعادل (سونبورن–بيرغر): نقاطك ضد كل خصم مضروبة في نقاطه.
        [knockout] المراكز بحسب الجولة التي بلغها اللاعب. والأخير من ليس له نقاط ولا إعفاء ولا نقلة.
    }
forfeit-explained = الحرف غ يعني نتيجة بالغياب.
removal-explained = من استُبعد قبل نصف مبارياته لا تُحتسب نتائجه لأحد.
went-on =
    { $by ->
        [lot] الجولة { $round }: تأهُّل { $name } بالقرعة، إذ لم يلعب أي من الطرفين.
       *[second_move] الجولة { $round }: تأهُّل { $name } بالتعادل في المباراة الفاصلة من الطرف الثاني، المحدد بالقرعة.
    }
games-to-watch = مباريات للمشاهدة
watch-game = مشاهدة { $x } ضد { $o }
more-games = مباريات أخرى

## Making a group, and joining one

group-intro = تحفظ المجموعة أعضاءها وبطولاتها وسلّم تصنيفها من أسبوع لآخر. لا حاجة إلى حساب.
group-name = اسم المجموعة
group-name-example = مثل: الصف السابع ب
create-group = إنشاء
organiser-needs-key = مجموعتك مرهونة بمفتاحك. إن نسيك هذا المتصفح فلن يعيدك إليها غيره.
group-code = رمز المجموعة
join-group-title = الانضمام إلى المجموعة { $code }
join-group-detail = لا يرى صفحة المجموعة وسلّم تصنيفها إلا منظمها وأعضاؤها. ومن لديه رابط بطولة يرى نتائجها.
no-longer-in-group = لم تعد في هذه المجموعة
no-longer-in-group-detail = غادرت أو استُبعدت، أو حُذفت المجموعة.
join-as = الانضمام باسم { $name }
name-in-group = سيراه كل من في المجموعة.
have-a-card = لدي بطاقة

## A group's page

run-by = بإدارة { $name }
member-count =
    { $count ->
        [0] لا أعضاء بعد
        [one] عضو واحد
        [two] عضوان
        [few] { $count } أعضاء
        [many] { $count } عضوًا
       *[other] { $count } عضو
    }
next-event = البطولة التالية
no-event-now = لا بطولة الآن. ستظهر التالية هنا وفي صفحتك الرئيسية.
first-event-detail = يجدها الأعضاء في صفحتهم الرئيسية، بلا رمز.
start-an-event = بدء بطولة
other-settings = إعدادات أخرى
go-to-event = إلى البطولة
challenges-you = تحدٍّ لك من { $name }
ladder = سلّم التصنيف
no-ladder-yet = تظهر التصنيفات هنا بعد انتهاء أول بطولة.
rating = التصنيف
game-count =
    { $count ->
        [one] مباراة واحدة
        [two] مباراتان
        [few] { $count } مباريات
       *[other] { $count } مباراة
    }
rating-value =
    { $isUncertain ->
        [true] { $rating }؟
       *[false] { $rating }
    }
rating-history = من { $first } إلى { $last }
uncertain-explained = العلامة ؟ تعني تصنيفًا غير مؤكد بعد. يستقر مع مزيد من المباريات.
past-events = البطولات السابقة
won-by = فوز { $names }
older-events = بطولات أقدم
members = الأعضاء
members-advice =
    { $isOrganiser ->
        [true] اختر اسمًا لاستبدال بطاقة ضائعة أو تغيير الاسم أو الاستبعاد.
       *[false] اختر اسمًا لتحدي صاحبه.
    }
show-all-members = عرض الكل ({ $count })
challenge = تحدٍّ
leave-group = مغادرة المجموعة
leave-group-question = مغادرة { $group }؟
leave-group-cost = يعني ذلك خروجك من سلّم تصنيفها ومن أي بطولة جارية. يبقى تصنيفك محفوظًا إن عدت.
group-expiry = تُحذف المجموعة التي لم يستخدمها أحد 400 يوم، مع اللاعبين الذين أنشأتهم.

## Running a group

add-members = إضافة أعضاء
add-members-detail = الصق قائمة الفصل واطبع بطاقة لكل طالب. أو دعهم ينضمون بالرمز.
add-members-closed = الاشتراك مغلق، فلا يدخل أحد بالرمز. البطاقات ما زالت تعمل.
paste-class-list = لصق قائمة الفصل
class-list = قائمة الفصل
class-list-advice = طالب في كل سطر، كتابة أو نسخًا من جدول بيانات. الاسم الأول يكفي.
names-understood =
    { $count ->
        [0] لا أسماء جديدة
        [one] اسم واحد للإضافة
        [two] اسمان للإضافة
        [few] { $count } أسماء للإضافة
        [many] { $count } اسمًا للإضافة
       *[other] { $count } اسم للإضافة
    }
names-numbered = يميز الرقم بين طالبين بالاسم نفسه. يمكنك تغيير الاسمين لاحقًا.
lines-skipped = الأسطر المتروكة: { $count }
why-skipped =
    { $why ->
        [heading] عنوان
        [no_name] لا اسم فيه
        [already_member] عضو من قبل
       *[unfit_name] طويل جدًا، أو لا يصلح اسمًا
    }
add-and-make-cards = إضافتهم وإنشاء البطاقات
edit-list = تعديل القائمة
cards-title =
    { $count ->
        [one] بطاقة واحدة
        [two] بطاقتان
        [few] { $count } بطاقات
       *[other] { $count } بطاقة
    }
cards-advice = اطبعها الآن، فلن تُعرض المفاتيح مجددًا. تسجل البطاقة دخول صاحبها على أي جهاز.
cards-unprinted-question = المتابعة دون طباعة؟
cards-unprinted-cost = لن تُعرض هذه المفاتيح مجددًا. سيلزمك استبدال البطاقات واحدة واحدة.
cards-unprinted-yes = التخلي عن البطاقات
replace-card = استبدال بطاقة ضائعة
replace-card-detail = تبطل البطاقة القديمة، ويُسجل خروج { $name } من كل الأجهزة. يبقى السجل.
rename = تغيير الاسم
rename-title = تغيير اسم { $name }
remove-member = استبعاد
remove-member-cost =
    { $isMade ->
        [true] يُحذف هذا اللاعب وسجله نهائيًا، وتبطل بطاقته. يحتفظ الآخرون بتصنيفاتهم.
       *[false] يخرج العضو من المجموعة وسلّم تصنيفها، ويحتفظ بسجله. لمنع عودته أغلق الاشتراك.
    }
delete-group = حذف المجموعة
delete-group-question = حذف { $group }؟
delete-group-cost = يُحذف سلّم تصنيفها نهائيًا، وكذلك كل لاعب له بطاقة منها. من انضموا بأنفسهم يحتفظون بسجلاتهم.
register-file-name = { $group }.csv

## Notifications

notify-me = نبّهني عند دوري
notify-suggestion = مقعدك محفوظ أثناء الانتظار.
notifications = الإشعارات
notify-is-off = يمكن لهذا الجهاز تنبيه { $name } حين ينضم صديق أو يلعب أو يطلب مباراة أخرى، حتى والصفحة مغلقة. سيرى ذلك كل من يستخدمه.
notify-is-on = ينبه هذا الجهاز { $name } حين ينضم صديق أو يلعب أو يطلب مباراة أخرى.
notify-how-to-stop = يمكنك إيقاف ذلك من "الأجهزة".
notify-start = تشغيل الإشعارات
notify-stop = إيقاف الإشعارات
notify-needs-https = تحتاج الإشعارات إلى عنوان يبدأ بـ https، ويمكن لمشغّل الخادم إعداده.
notify-needs-home-screen = على iPhone أو iPad، تعمل الإشعارات بعد إضافة الصفحة إلى الشاشة الرئيسية، في iOS 16.4 أو أحدث.
notify-needs-browser = تحتاج الإشعارات إلى إصدار حديث من Chrome أو Edge أو Firefox أو Safari، خارج التصفح الخاص.
notify-blocked = الإشعارات محظورة لهذا الموقع، وستعمل بعد السماح بها في إعدادات المتصفح أو الجهاز.
notify-unanswered = بقي سؤال المتصفح بلا جواب. حاول مجددًا واختر "سماح".
notify-failed = تعذر إعداد الإشعارات في هذا المتصفح. تحقق من اتصالك ومن أن النافذة ليست للتصفح الخاص، ثم حاول مجددًا.
home-screen-prepare = إضافة إلى الشاشة الرئيسية
home-screen-title = أضف الصفحة إلى شاشتك الرئيسية
home-screen-steps = المس "مشاركة" ثم "إضافة إلى الشاشة الرئيسية". افتح noughts من هناك خلال عشر دقائق لتنتقل مبارياتك معك.
home-screen-code = إن فُتح دونها فاكتب { $code } في حقل الرمز. لا تعطِ أحدًا هذا الرمز ولا عنوان هذه الصفحة.
home-screen-expired-title = انقل مبارياتك إلى هنا
home-screen-expired = لم يعد الرمز المرفق بهذا التطبيق يعمل. افتح noughts في Safari واختر "الأجهزة" ثم "الاستخدام على جهاز آخر". اكتب ذلك الرمز هنا.
alert =
    { $about ->
        [joined] انضمام { $name } إلى مباراتك
        [rematch] طلب مباراة أخرى من { $name }
        [challenge] تحدٍّ لك من { $name }
        [game_over] انتهت مباراتك ضد { $name }
       *[your_turn] دورك ضد { $name }
    }
alert-for = إلى { $name }
alert-unknown = مباراة بانتظارك
