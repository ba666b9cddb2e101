# Model-translated from en.ftl. Corrections are welcome.

## The language

language-name = Polski
language-direction = ltr
language = Język
csv-separator =
    { $hasDecimalComma ->
        [true] ;
       *[false] ,
    }
needs-javascript = Ta strona wymaga JavaScriptu.

## Words that many screens use

home = Strona główna
brand-home = noughts, strona główna
sound = Dźwięk
how-to-play = Jak grać
cancel = Anuluj
close = Zamknij
done = Gotowe
save = Zapisz
start = Zacznij
next = Dalej
more = Więcej
share = Udostępnij
name = Nazwa
game = Gra
clock = Zegar
no-clock = Bez zegara
per-move = { $time } na ruch
time-left = Jeszcze { $time }
title-with-count = ({ $count }) { $title }
next-waiting-game = Następna partia
loading = Wczytywanie…
joining = Dołączanie…
reconnecting = Ponowne łączenie…
new-game = Nowa partia
your-turn = Twój ruch
in-a-terminal = W terminalu:
offline = { $host } nie odpowiada. Próbujemy ponownie…
gave-up = { $host } nie odpowiada, więc brak potwierdzenia. Spróbuj ponownie.
not-loaded-title = Nie udało się wczytać
not-loaded = Sprawdź połączenie i odśwież stronę. Twoje miejsca czekają.
reload = Odśwież

## Codes and links

code-or-link = Kod lub link
join = Dołącz
room-code = Kod pokoju
event-code = Kod turnieju
link-code = Kod łączenia
share-link = Wyślij link
copy-link = Kopiuj link
link-copied = Skopiowano link.
copy-this-link = Skopiuj ten link: { $url }
qr-code = Kod QR linku
qr-missing = Kod QR się nie wczytał.
loopback-link = Ten link działa tylko na tym komputerze. Uruchom serwer z --lan dla telefonów w pobliżu lub z --tunnel dla kogoś z daleka.
damaged-link = Ten link jest uszkodzony
ask-for-link-again = Poproś o niego ponownie lub wpisz kod.

## The games

game-name =
    { $game ->
        [infinite] Bez końca
        [classic] Klasyczna
        [cube] Kostka
        [silverman] Silverman
        [silverman-one-diagonal] Silverman, jedna przekątna
        [silverman-no-diagonals] Silverman, bez przekątnych
        [crazy] Szalona
        [gomoku] Gomoku
        [gomoku10] Gomoku 10x10
        [gomoku-exact] Gomoku, dokładnie pięć
        [renju] Renju
        [five] Piątka
       *[other] { $game }
    }
game-tagline =
    { $game ->
       *[infinite] Po trzy pionki, bez remisów
        [classic] Dobrze znane kółko i krzyżyk
        [cube] Trzy w linii, na trzech warstwach
        [silverman] Jeden chce linii, drugi nie
        [silverman-one-diagonal] Liczy się tylko zaznaczona przekątna
        [silverman-no-diagonals] Liczą się tylko wiersze i kolumny
        [crazy] Stawiaj dowolny znak i dokończ linię
        [gomoku] Pięć w linii, na planszy 15×15
        [gomoku10] Pięć w linii, na mniejszej planszy
        [gomoku-exact] Dokładnie pięć; sześć nie wygrywa
        [renju] Gomoku z równymi szansami
        [five] Zasady renju na planszy 5×5
    }
game-goal =
    { $game ->
        [infinite] Trzy w linii wygrywają, ale czwarty pionek usuwa twój najstarszy.
        [classic] Trzy w linii wygrywają, a pełna plansza to remis.
        [cube] Trzy w linii wygrywają, na jednej warstwie lub przez wszystkie trzy.
        [silverman] Pierwszy gracz chce czterech takich samych znaków w linii, obojętnie czyich; drugi mu przeszkadza.
        [silverman-one-diagonal] Pierwszy gracz chce czterech takich samych znaków w wierszu, kolumnie lub na a1-d4, obojętnie czyich; drugi mu przeszkadza.
        [silverman-no-diagonals] Pierwszy gracz chce czterech takich samych znaków w wierszu lub kolumnie, obojętnie czyich; drugi mu przeszkadza.
        [crazy] Stawiaj dowolny znak; wygrywa, kto dokończy linię czterech takich samych.
        [gomoku] Wygrywa pięć lub więcej w linii.
        [gomoku10] Wygrywa pięć lub więcej w linii.
        [gomoku-exact] Wygrywa dokładnie pięć w linii; sześć lub więcej nic nie daje.
       *[renju] Wygrywa pięć w linii; pierwszy gracz nie może ułożyć szóstki, dwóch czwórek ani dwóch otwartych trójek.
    }
infinite-rule-line = Trzy w linii wygrywają.
infinite-rule-pieces = Masz trzy pionki: czwarty usuwa najstarszy.
infinite-rule-repeat = Nie wolno powtórzyć pozycji. Nie masz ruchu? Przegrywasz.
rule-passes = Każdy może spasować. Dwa pasy z rzędu to remis.
computer = Komputer
computer-at-level = Komputer ({ $level })
computer-level = Poziom komputera
level =
    { $level ->
        [easy] łatwy
        [normal] średni
        [tricky] sprytny
        [hard] trudny
        [perfect] bezbłędny
       *[other] { $level }
    }
seat-order =
    { $isFirst ->
        [true] 1.
       *[false] 2.
    }
colour =
    { $isBlack ->
        [true] Czarny
       *[false] Biały
    }

## Swap2

swap2 = Swap2
use-swap2 = Otwarcie swap2, by nikt nie zaczynał z przewagą
opening = Otwarcie
opening-name =
    { $opening ->
        [swap2] Swap2
       *[free] Dowolne
    }
swap2-explained = Swap2: jeden gracz stawia trzy kamienie, drugi wybiera kolor. Ułóż więc równą pozycję.
swap2-in-event = W swap2 jeden gracz stawia trzy kamienie, a drugi wybiera kolor, więc jedna partia w meczu daje równe szanse.
swap2-in-replay = Swap2: te kamienie postawiono przed wyborem kolorów.
swap2-do =
    { $step ->
        [place_three] { $ply ->
            [0] Postaw trzy kamienie, najpierw czarny; potem { $other } wybiera kolor.
            [1] Teraz postaw biały kamień; po jeszcze jednym { $other } wybiera kolor.
           *[other] Postaw jeszcze czarny kamień; potem { $other } wybiera kolor.
        }
        [choose_or_add] Wybierz kolor (ruch ma Biały) albo dostaw dwa kamienie i niech wybiera { $other }.
        [place_two] { $ply ->
            [3] Postaw biały i czarny kamień; potem { $other } wybiera kolor.
           *[other] Teraz postaw czarny kamień; potem { $other } wybiera kolor.
        }
       *[choose] Wybierz kolor, którym wolisz grać; ruch ma Biały.
    }
swap2-wait =
    { $step ->
        [place_three] { $isMe ->
            [true] { $name } stawia trzy kamienie; potem ty wybierasz kolor.
           *[false] { $name } stawia trzy kamienie; potem { $other } wybiera kolor.
        }
        [choose_or_add] { $name } wybiera kolor albo dostawi dwa kamienie.
        [place_two] { $isMe ->
            [true] { $name } dostawia dwa kamienie; potem ty wybierasz kolor.
           *[false] { $name } dostawia dwa kamienie; potem { $other } wybiera kolor.
        }
       *[choose] { $name } wybiera kolor.
    }
swap2-choice =
    { $side ->
        [black] Weź czarne
        [white] Weź białe
       *[add_two] Dostaw dwa
    }
took-colour =
    { $isMe ->
        [true] Wybierasz kolor: { $mark }.
       *[false] { $name } wybiera kolor: { $mark }.
    }

## The rules

rules = Zasady
rules-title = Zasady: { $game }
keys = Klawisze
keys-in-game = Strzałki wybierają pole, Enter lub spacja stawia, Esc zamyka.
keys-in-replay = W powtórce strzałki w lewo i w prawo to krok, a Home i End to skok.
legend-age = Im starszy pionek, tym cieńszy. Numer 1 jest najstarszy.
legend-leaving = Blady, z kropką: zniknie w następnym ruchu właściciela.
legend-repeat = Zablokowane: ruch tutaj powtórzyłby pozycję.
legend-forbidden = Zakazane: pierwszy gracz nie może tu zagrać.
tips = Porady
tip-edge = Zacznij od środka boku: przy najlepszej grze to najszybsza wygrana.
tip-faded = Blady pionek nie wejdzie do następnej linii właściciela.
tip-aim = Ustaw dwa pionki w linii z bladym pionkiem rywala. Ten musi zniknąć, a rywal nie może od razu zająć jego pola.
rule-roles = Co rundę gracze zamieniają się celami. Pełna plansza bez linii to wygrana drugiego gracza.
rule-diagonals = Przekątna, która się liczy, jest zaznaczona na planszy.
rule-marks = Znaki są wspólne. Wybieraj je przyciskami lub klawiszami X i O.
rule-layers = Trzy plansze leżą jedna na drugiej. Linia może biec kolejno przez jedno pole każdej z nich.
rule-two-taps = Pierwsze dotknięcie palcem lub rysikiem celuje, drugie stawia.

## Home

tagline = Kółko i krzyżyk bez remisów oraz gry pokrewne.
play-a-friend = Zagraj ze znajomym
change = Zmień
you-go-second = Zaczyna rywal
by-myself = W pojedynkę
with-others = Z innymi
puzzles = Zadania
two-on-this-device = Dwie osoby tutaj
play-anyone = Losowy rywal
run-an-event = Zrób turniej
last-results = Ostatnie wyniki
your-record = Twoje wyniki
devices = Urządzenia
key-suggestion = Twoje wyniki pamięta tylko ta przeglądarka, a może je zapomnieć.
keep-my-record = Zachowaj wyniki
make-a-group = Załóż klasę lub klub
your-games-and-groups = Twoje partie i grupy
event-call = Graj
challenge-call = Wyzwanie
your-group =
    { $isOrganiser ->
        [true] Prowadzisz tę grupę
       *[false] Twoja grupa
    }
how-it-goes = Jak się gra w „Bez końca”
step-place = Po trzy pionki
step-leave = Najstarszy znika
step-win = Trzy w linii wygrywają
your-games = Twoje partie
all-games = Pokaż wszystkie ({ $count })
room-against = Rywal: { $name }
between-games = Między partiami
rematch-call = Rewanż?
versus = { $x } – { $o }
on-this-device = Na tym urządzeniu
your-event =
    { $isOrganiser ->
        [true] Prowadzisz ten turniej
       *[false] Grasz w tym turnieju
    }

## Choosing a game and a clock

game-and-clock = Gra i zegar
other-side-starts = Niech zaczyna rywal
clock-none = Brak
minutes-each = minut na gracza
seconds-added = sekund za każdy ruch
each-move = Na ruch
bad-initial-time = Daj każdej stronie od sekundy do 180 minut.
bad-increment = Dodaj od 0 do 600 sekund za ruch.

## The board, as a screen reader hears it. A square's name and these are joined by commas.

board = Plansza
square-empty = puste
square-piece =
    { $isMine ->
        [true] twój znak { $mark }
       *[false] { $mark }
    }
square-stone =
    { $isMine ->
        [true] { $mark }, twój
       *[false] { $mark }
    }
square-number = ruch { $number }
square-locked =
    { $repeats ->
        [true] zablokowane, powtórzenie pozycji
       *[false] zablokowane, ruch zakazany
    }
square-leaving = zaraz zniknie
square-order = pionek { $order } z { $count }
square-last = ostatni ruch
square-in-line = zwycięska linia
tap-again = Dotknij { $square } ponownie, aby postawić.
moves = Ruchy
move = Ruch
no-moves-yet = Jeszcze bez ruchów
to-start = Początek
previous-move = Poprzedni ruch
next-move = Następny ruch
to-end = Koniec
move-pass = pas
move-with-mark = { $mark } na { $square }

## The players' cards

unnamed-player = Gracz { $mark }
free-seat = Wolne
you = ty
away = poza grą
wins = { $count } wygr.
change-name-of = Zmień imię, grasz jako { $side }

## Waiting for an opponent

waiting-for-friend = Czekamy na znajomego
waiting-for-player = Czekamy na gracza
waiting-spoken = Czekamy na gracza.
challenge-sent = { $name } znajdzie twoje wyzwanie na stronie głównej.
can-close-this = Możesz zamknąć stronę; twoje miejsce poczeka.
keep-tab-open = Ta przeglądarka nie zapisuje danych, więc nie zamykaj karty.
seeking = Szukamy rywala
seeking-detail = Partia ruszy, gdy tylko ktoś przyjdzie.
how-seeking-works = Zagrasz z następną osobą, która wybierze tę samą grę i zegar. Nie zamykaj strony.
waited-for = Czas czekania: { $time }
nobody-has-come = Jeszcze nikogo nie ma. Poczekaj lub zagraj z komputerem.
play-the-computer = Zagraj z komputerem

## Playing

round = Runda { $round }
watching = Widzowie: { $count }
turn =
    { $isMe ->
        [true] Twój ruch
       *[false] Ruch ma { $name }
    }
turn-with-mark =
    { $isMe ->
        [true] Twój ruch ({ $mark })
       *[false] Ruch ma { $name } ({ $mark })
    }
turn-spoken =
    { $isMe ->
        [true] Twój ruch.
       *[false] Ruch ma { $name }.
    }
you-are = Grasz jako { $mark }.
played =
    { $isMe ->
        [true] Grasz { $move }.
       *[false] { $name } gra { $move }.
    }
played-and-freed =
    { $isMe ->
        [true] Grasz { $move }; { $vacated } jest wolne.
       *[false] { $name } gra { $move }; { $vacated } jest wolne.
    }
passed =
    { $isMe ->
        [true] Pasujesz.
       *[false] { $name } pasuje.
    }
leaves-next = Twój pionek z { $square } zaraz zniknie.
place-either = Postaw dowolny znak.
placing = Stawiasz { $mark }.
your-role =
    { $wantsLine ->
        [true] Chcesz linii.
       *[false] Nie dopuść do linii.
    }
wants-a-line =
    { $isMe ->
        [true] { $game ->
            [silverman-no-diagonals] Chcesz czterech takich samych znaków w wierszu lub kolumnie, obojętnie czyich.
            [silverman-one-diagonal] Chcesz czterech takich samych znaków w wierszu, kolumnie lub na a1-d4, obojętnie czyich.
           *[silverman] Chcesz czterech takich samych znaków w linii, obojętnie czyich.
        }
       *[false] { $game ->
            [silverman-no-diagonals] { $name } chce 4 jednakowych znaków w wierszu lub kolumnie, obojętnie czyich.
            [silverman-one-diagonal] { $name } chce 4 jednakowych znaków w wierszu, kolumnie lub na a1-d4.
           *[silverman] { $name } chce 4 jednakowych znaków w linii, obojętnie czyich.
        }
    }
wants-no-line =
    { $isMe ->
        [true] Nie dopuść do tego.
       *[false] { $name } chce temu zapobiec.
    }
has-the-limits =
    { $isMe ->
        [true] Wygrywa pięć w linii. Nie możesz ułożyć szóstki, dwóch czwórek ani dwóch otwartych trójek.
       *[false] Wygrywa pięć w linii. { $name } nie może ułożyć szóstki, dwóch czwórek ani dwóch otwartych trójek.
    }
clock-starts-later = Zegar ruszy po pierwszym ruchu obu stron.
not-counted = Ta partia nie liczy się do wyników.
from-a-position = Ta partia zaczyna się od ustawionej pozycji i nie liczy się do wyników.
showing-move = Ruch { $ply } z { $count }. Naciśnij planszę, aby wrócić.
joined = { $name } dołącza.
round-begins =
    { $isEvent ->
        [true] Partia { $round }.
       *[false] Runda { $round }.
    }
away-headline = { $name } jest poza grą
is-away = { $name } jest poza grą.
is-back = { $name } wraca do gry.
no-hurry = Bez pośpiechu. Czas na powrót: { $time }.
claim-in = Do odebrania wygranej: { $time }.
claim-or-wait = Możesz odebrać wygraną lub poczekać.
seat-is-kept =
    { $hasClock ->
        [true] Twoje miejsce czeka, ale czas może płynąć.
       *[false] Twoje miejsce czeka.
    }
nothing-can-be-sent = Nic nie wyślesz, dopóki nie wróci połączenie.
back = Połączono.

## Offers and phrases

draw-offered =
    { $isMe ->
        [true] Proponujesz remis.
       *[false] { $name } proponuje remis.
    }
takeback-asked =
    { $isMe ->
        [true] Prosisz o cofnięcie ruchu.
       *[false] { $name } prosi o cofnięcie ruchu.
    }
rematch-asked =
    { $isMe ->
        [true] Proponujesz rewanż.
       *[false] { $name } proponuje rewanż.
    }
would-start =
    { $isMe ->
        [true] Zaczniesz ty.
       *[false] Zacznie { $name }.
    }
declined =
    { $what ->
        [draw] { $name } odrzuca remis.
        [takeback] { $name } nie zgadza się na cofnięcie.
        [rematch] { $name } odrzuca rewanż.
       *[other] { $name } odmawia.
    }
withdrew =
    { $what ->
        [draw] { $name } już nie proponuje remisu.
        [takeback] { $name } już nie prosi o cofnięcie.
        [rematch] { $name } już nie proponuje rewanżu.
       *[other] { $name } wycofuje propozycję.
    }
draw-lapsed = { $name } gra dalej, więc twoja propozycja remisu wygasła.
taken-back = Cofnięto ruch.
left-the-room =
    { $wasStranger ->
        [true] { $name } wychodzi.
       *[false] { $name } wychodzi. Miejsce zajmie ten, kto otworzy link.
    }
say = Powiedz
says = { $name }: { $text }
mute-phrases = Wycisz innych
phrase =
    { $phrase ->
       *[hello] Cześć!
        [good_luck] Powodzenia!
        [well_played] Dobra gra!
        [oops] Ups!
        [thanks] Dzięki!
        [one_more] Jeszcze raz?
        [must_go] Muszę iść.
    }

## How a game ended. Each has a headline, and a clause beneath it.

ending = { $headline }: { $detail }.
winner =
    { $isMe ->
        [true] Wygrywasz
       *[false] Wygrywa { $name }
    }
winner-as =
    { $isMe ->
        [true] Wygrywasz jako { $mark }
       *[false] { $name } wygrywa jako { $mark }
    }
won-because =
    { $reason ->
        [line] { $line }
        [board_full] plansza jest pełna, a linii nie ma
        [no_moves] { $isMe ->
            [true] masz zablokowane wszystkie wolne pola
           *[false] { $name } ma zablokowane wszystkie wolne pola
        }
        [resign] { $isMe ->
            [true] poddajesz się
           *[false] { $name } się poddaje
        }
        [timeout] { $isMe ->
            [true] twój czas się skończył
           *[false] { $name } przekracza czas
        }
        [abandoned] { $isMe ->
            [true] zbyt długo cię nie było
           *[false] { $name } nie wraca do gry
        }
        [no_show] { $isMe ->
            [true] nie zaczynasz na czas
           *[false] { $name } nie zaczyna na czas
        }
       *[other] partia skończona
    }
won-by-forfeit = walkower
no-winner =
    { $reason ->
        [aborted] Przerwano
        [no_show] Obustronna porażka
        [expired] Bez wyniku
        [board_full] Remis
        [passes] Remis
        [agreed] Remis
       *[other] Bez zwycięzcy
    }
no-winner-because =
    { $reason ->
        [aborted] wynik nie jest zapisywany
        [no_show] nikt się nie zjawił
        [expired] partii nie dokończono
        [board_full] plansza jest pełna
        [passes] obie strony spasowały
        [agreed] za zgodą obu stron
       *[other] partia skończona
    }

## The buttons under the board, and what they ask first

place-mark = Stawiaj { $mark }
pass = Pas
abort = Przerwij
take-back = Cofnij ruch
undo = Cofnij
undo-question = Cofnąć ruch? Ta partia nie będzie się liczyć do wyników.
undo-ending-question =
    { $ending ->
        [win] Ta wygrana zostaje w wynikach. Cofnąć ruch i grać dalej bez liczenia wyniku?
        [loss] Ta porażka zostaje w wynikach. Cofnąć ruch i grać dalej bez liczenia wyniku?
       *[draw] Ten remis zostaje w wynikach. Cofnąć ruch i grać dalej bez liczenia wyniku?
    }
undo-yes = Tak, cofnij
offer-draw = Remis?
draw = Remis
draw-question = Zgadzacie się na remis?
draw-yes = Tak, remis
accept =
    { $what ->
        [draw] Przyjmij remis
       *[takeback] Pozwól
    }
decline = Odrzuć
withdraw = Wycofaj
resign = Poddaj się
resign-question = Poddajesz się?
resign-yes = Tak, poddaję się
wins-this-game = Tę partię wygra { $name }.
keep-playing = Graj dalej
claim = Odbierz wygraną
claim-question = Zakończyć partię teraz? { $name } ją przegra.
claim-yes = Tak, zakończ
keep-waiting = Czekaj dalej
hint = Podpowiedź
hint-question = Pokazać najlepszy ruch? Ta partia nie będzie się liczyć do wyników.
hint-yes = Tak, pokaż
hint-says =
    { $value ->
        [win] { $moves ->
            [0] Podpowiedź: { $move } wygrywa.
            [1] Podpowiedź: { $move } wygrywa od razu.
           *[other] Podpowiedź: { $move } wygrywa w { $moves } ruchach.
        }
        [loss] Podpowiedź: { $move } broni się najdłużej, ale przy najlepszej grze przegrywa.
        [draw] Podpowiedź: { $move } utrzymuje remis.
       *[unknown] Podpowiedź: { $move } wygląda najlepiej.
    }
unseat = Zwolnij miejsce
unseat-question = Zwolnić dla kogoś innego miejsce, które zajmuje { $name }?
unseat-yes = Tak, zwolnij
nothing-is-recorded = Wynik nie zostanie zapisany.
score-is-wiped = Wynik { $own }–{ $theirs } zostanie wyzerowany.
play-both-sides = Graj za obie strony
both-here-question = Czy { $name } jest obok ciebie? Obie strony będą grać na tym urządzeniu.
both-here-yes = Tak, gramy tu
leave = Wyjdź
leave-question = Wyjść?
leave-yes = Tak, wyjdź
stay = Zostań
rematch = Rewanż
review = Powtórka
invite = Zaproś
new-opponent = Nowy rywal
take-the-seat = Zajmij miejsce
try-level = Poziom { $level }
ready-for-level = Poziom { $level } pokonany już { $wins } razy. Czas na { $next }?

## Why a room can't be entered

no-such-room = Nie ma takiego pokoju
cannot-start = Nie można zacząć tej partii
open-elsewhere = Ta partia jest otwarta gdzie indziej
open-elsewhere-detail = Twoje miejsce jest używane w innej karcie lub na innym urządzeniu.
play-here = Graj tutaj
no-seat = Nie masz tu miejsca
seat-was-freed = Twoje miejsce zwolniono. Nic na tym nie tracisz.
seat-is-gone = Twoje miejsce zwolniono albo należy do gracza wylogowanego z tej przeglądarki.
join-again = Dołącz ponownie
room-closed = Pokój jest zamknięty
room-closed-detail = Nikogo już w nim nie ma.
room-full = Ten pokój jest pełny
room-full-detail = Oba miejsca są zajęte, ale możesz oglądać.
watch = Oglądaj
lost-seat-advice = Ten link był najpierw otwarty gdzie indziej, np. w komunikatorze? Tam jest twoje miejsce: wróć, aby grać. Aby przenieść się tutaj, wybierz tam „Urządzenia” na stronie głównej. Przed początkiem partii znajomy może też zwolnić miejsce.
seat-is-free = Jest wolne miejsce
seat-is-free-detail = Ktoś wyszedł, więc możesz dołączyć.
own-room = To twój pokój
own-room-question = Czekasz tutaj czy grasz za obie strony?
wait-here = Czekaj tutaj
has-joined = { $name } dołącza
game-has-begun = Partia się zaczęła.

## Who is playing

default-name = { $adjective } { $animal }
name-adjectives = Bystry Czujny Dobry Dumny Hojny Lotny Mądry Miły Mocny Prędki Raźny Rączy Silny Szybki Śmiały Wesoły Zwinny Żwawy
name-animals = Bizon Bóbr Drozd Jeż Kos Kot Kruk Lew Lis Miś Mors Orzeł Lemur Ryś Sokół Wilk Zając Żbik Żubr Żuraw
guest = Gość
deleted-player = Usunięty gracz
playing-as = Grasz jako
someone-else = Jestem kimś innym
sign-out = Wyloguj
play-as = Graj jako { $name }
signed-out-title = Wylogowano cię
signed-out-elsewhere = Ta przeglądarka nie gra już jako { $name }: wylogowano ją z innego urządzenia albo usunięto dane gracza. Zaloguj się kluczem lub nową kartą albo graj jako nowy gracz.
sign-in-again = Zaloguj się kluczem lub kartą
banned-title = Nie możesz tu grać

## Names

your-name = Twoje imię
type-a-name = Wpisz imię.
who-are-you = Kim jesteś?
someone-else-intro = Będziesz mieć własne wyniki, a { $name } zachowa swoje.
already-plays-here =
    { $isMe ->
        [true] { $name } już tu gra. Jeśli to ty, zamknij to okno. Jeśli nie, dodaj inicjał.
       *[false] { $name } już tu gra. Jeśli to ty, wybierz „Graj jako { $name }”. Jeśli nie, dodaj inicjał.
    }
known-here = { $name } już gra na tym urządzeniu i ma własne wyniki.
add-an-initial = Jeśli też masz na imię { $name }, dodaj inicjał.
person-or-name = Czy { $name } to nowa osoba, czy { $former } pod nowym imieniem?
new-person = Nowa osoba
new-person-detail = { $former } zachowuje swoje imię i partie.
new-name = Nowe imię
new-name-detail = { $former } to od teraz { $name }, z tymi samymi wynikami.
who-plays-this-side = Kto gra po tej stronie?
who-plays-intro = Każdy ma własne wyniki. Zmiana gracza zaczyna nową partię.
new-game-starts = Zacznie się nowa partia.
game-is-kept =
    { $hasClock ->
        [true] Ta partia zostaje na później, ale jej zegar chodzi dalej.
       *[false] Ta partia zostaje na później.
    }
hand-over-in-event = Ta partia zostaje przy tamtej osobie, a ty dołączasz do turnieju osobno.
hand-over-in-search = Szukanie zacznie się od nowa.
hand-over-new-room = Dostaniesz nowy pokój z innym linkiem.
hand-over-this-seat = Zajmujesz to miejsce, od stanu 0–0.

## Devices

devices-intro = Grasz jako { $name }. Nie ma kont: rozpoznaje cię ta przeglądarka.
several-devices = Jeden gracz, kilka urządzeń
several-devices-detail =
    { $count ->
        [0] Miej wyniki w jednym miejscu; zacznij partię na jednym urządzeniu, a skończ na drugim.
        [one] Grasz też na { $count } innym urządzeniu.
       *[other] Grasz też na { $count } innych urządzeniach.
    }
use-on-another-device = Użyj na innym urządzeniu
have-a-code = Mam kod
on-your-other-device = Na drugim urządzeniu
link-code-remark = Działa raz (ważność: { $time }). Kto go użyje, zagra jako ty, więc nikomu go nie dawaj.
linked = Połączono
linked-detail = Drugie urządzenie gra teraz jako ty. Kod jest już zużyty.
code-expired = Kod wygasł
code-expired-detail = Zamknij to okno i poproś o nowy.
unlink = Wyloguj inne urządzenia
unlink-question = Wylogować inne urządzenia?
unlink-cost = Wszystkie inne przeglądarki i terminale grające jako { $name } zostaną wylogowane, a nieużyte kody przestaną działać. Ta przeglądarka zachowa twoje wyniki i miejsca.
unlink-voids-key = Twój klucz lub karta też przestanie działać.
unlink-yes = Tak, wyloguj je
unlink-done = Teraz tylko ta przeglądarka gra jako { $name }.
also-on-this-device = Też na tym urządzeniu
also-on-this-device-detail = Każdy ma własne wyniki.
not-your-device = To nie twoje urządzenie?
not-your-device-detail = Wyloguj się, a przeglądarka zapomni gracza { $name }.
sign-out-of-device = Wyloguj z tego urządzenia
sign-name-out = Wyloguj stąd gracza { $name }
sign-out-question = Wylogować gracza { $name }?
sign-out-unknown-devices = Serwer nie odpowiada, a { $name } może nie mieć innego urządzenia. Wtedy po wylogowaniu wyniki i partie przepadną na zawsze.
sign-out-other-devices =
    { $count ->
        [one] { $name } ma też logowanie na { $count } innym urządzeniu. Aby wrócić do wyników, musi ono nadal działać.
       *[other] { $name } ma też logowanie na { $count } innych urządzeniach. Aby wrócić do wyników, któreś musi nadal działać.
    }
sign-out-only-device = { $name } nie ma innego urządzenia, więc po wylogowaniu wyniki i partie przepadną na zawsze.
sign-out-strands-event = Nikt już wtedy nie wstrzyma, nie wznowi ani nie zakończy turnieju { $event }.
sign-out-strands-group = Nikt już wtedy nie poprowadzi grupy { $group }.
sign-out-has-key = { $name } potrzebuje klucza lub karty, aby wrócić do swoich wyników.
sign-out-advice = Aby tego uniknąć, wybierz najpierw „Urządzenia”, a potem „Zachowaj wyniki”.
sign-out-keeps-nothing = Ta przeglądarka zapomni tego gracza.
sign-out-yes = Tak, wyloguj
sign-out-done-title = Wylogowano
sign-out-done = Ta przeglądarka nie pamięta już gracza { $name }.
your-data = Twoje dane
your-data-detail = Serwer przechowuje twoje imię, statystyki i zakończone partie.
erase = Usuń moje dane
erase-question = Usunąć twoje dane?
erase-cost = Imię i wyniki gracza { $name } znikną z tego serwera na zawsze. Opuścisz wszystkie miejsca, poddając trwające partie, a twoje urządzenia zostaną wylogowane. Rywale zachowają partie, w których będziesz widnieć jako „Usunięty gracz”.
erase-leaves-groups = Opuścisz: { $groups }. Twoje tamtejsze rankingi i wyniki znikną, a twoje karty przestaną działać.
erase-deletes-groups = Znikną też grupy, które prowadzisz, wraz z utworzonymi w nich graczami: { $groups }.
erase-yes = Tak, usuń
erased = Twoje dane usunięto
erased-detail = Następnym razem zagrasz jako nowy gracz.
link-this-device = Połącz to urządzenie
where-to-get-a-code = Na drugim urządzeniu wybierz „Urządzenia”, a potem „Użyj na innym urządzeniu”. Albo wpisz klucz ze swojej karty.
link-question = Połączyć to urządzenie?
link-warning = Ta przeglądarka będzie grać jako osoba, która utworzyła ten kod, z jej imieniem i wynikami. Kontynuuj tylko, jeśli to ty.
former-record-stays = Wyniki gracza { $name } też zostaną na tym urządzeniu.
code-does-not-work = Ten kod nie działa
here-too = Tu też grasz jako { $name }
here-too-detail = Twoje partie i wyniki są na obu urządzeniach. Jeśli to nie jest twoje, na koniec wyloguj się w oknie „Urządzenia”.
way-back-to = Aby wrócić do wyników gracza { $name }, wybierz „Jestem kimś innym”, a potem „Graj jako { $name }”.

## A player's key

your-key = Twój klucz
your-key-detail =
    { $hasKey ->
        [true] Masz klucz. Jeśli zginął lub ktoś go widział, utwórz nowy.
       *[false] Przeglądarka może cię zapomnieć. Klucz przywróci twoje wyniki na każdym urządzeniu.
    }
key = Klucz
making-key = Tworzenie klucza…
new-key-question = Masz już klucz i nie da się go pokazać ponownie. Jeśli utworzysz nowy, stary klucz lub karta przestanie działać. Twoje urządzenia pozostaną zalogowane.
new-key-yes = Utwórz nowy klucz
key-advice = Zapisz go lub wydrukuj teraz: nie da się go pokazać ponownie. Kto go ma, może grać jako ty.
key-how-to-use = Zeskanuj lub wpisz ten klucz na { $address }
key-file = Klucz noughts gracza { $name }: { $key }{ "\u000A" }Wpisz go na { $address } lub otwórz { $link }{ "\u000A" }Kto go ma, może grać jako ty.
key-file-name = klucz noughts, { $name }.txt
save-as-file = Zapisz plik
print = Drukuj
key-is-kept = Mam go zapisany
have-a-key = Mam klucz
sign-in-with-key = Zaloguj się kluczem
key-field-advice = Dwanaście znaków z twojej karty lub zapisanych przez ciebie.
whose-device = Czyje to urządzenie?
my-device = To moje urządzenie
my-device-detail = Urządzenie cię zapamięta.
only-this-visit = Tylko na ten raz
only-this-visit-detail = Na wspólny komputer. Wyloguj się lub zamknij kartę, a cię zapomni.

## Why the server refused

refused = Nie udało się. Spróbuj ponownie.
refusal-kind =
    { $kind ->
        [unsupported_protocol] Ta strona jest nieaktualna. Odśwież ją.
        [bad_name] Nie można użyć tego imienia. Wybierz inne.
        [bad_token] To urządzenie wylogowano albo usunięto jego gracza. Możesz grać jako nowy gracz.
        [bad_options] Nie można użyć tej gry, ustawień lub ruchów. Jeśli pochodzą z linku, może być uszkodzony.
        [not_in_room] Nie ma cię już w tym pokoju. Mógł zostać zamknięty.
        [not_a_player] Nie grasz tutaj, ale możesz oglądać.
        [not_playing] Nie trwa żadna partia.
        [not_your_turn] Ruch ma { $name }.
        [bad_move] W tej grze nie ma takiego ruchu.
        [leaving_square] Twój pionek z { $square } właśnie znika; nie możesz tam zagrać.
        [occupied] Pole { $square } jest zajęte; wybierz puste.
        [repeats_position] Pole { $square } jest zablokowane: powtórzyłaby się pozycja po ruchu { $afterMove }.
        [forbidden] Pole { $square } jest zakazane dla pierwszego gracza.
        [bad_code] To nie jest kod ani link. Sprawdź i spróbuj ponownie.
        [room_not_found] Nie ma pokoju z tym kodem. Sprawdź kod; pokój mógł zostać zamknięty.
        [room_full] W tym pokoju jest już dwóch graczy. Możesz oglądać.
        [replaced] Ta partia jest otwarta gdzie indziej.
        [too_early] Na to jeszcze za wcześnie.
        [rate_limited] Za dużo żądań z twojej sieci. Odczekaj minutę i spróbuj ponownie.
        [server_full] Serwer jest pełny. Spróbuj za chwilę.
        [unavailable] Serwer nie ma teraz dostępu do bazy danych. To, co było widać, nie przepadło; spróbuj ponownie.
        [not_found] Pod tym adresem nic nie ma. Sprawdź link; jego cel mógł zostać usunięty.
        [not_allowed] Teraz nie można tego zrobić.
        [bad_link_code] Ten kod jest błędny, zużyty lub wygasł. Poproś o nowy na drugim urządzeniu.
        [code_is_event] To kod turnieju. Wpisz go na stronie głównej.
        [code_is_group] To kod grupy. Wpisz go na stronie głównej.
       *[other] Serwer odmówił. Odśwież stronę i spróbuj ponownie.
    }
refusal-cause =
    { $cause ->
        [code_length] Kod pokoju ma sześć znaków, np. K7M 2QX; ten ma { $count }.
        [code_character] Kod pokoju nie zawiera „{ $character }”: nie ma w nim samogłosek ani 0, 1, L i Y. Sprawdź go ze znajomym.
        [not_a_room_link] Ten link nie prowadzi do pokoju. Poproś o niego ponownie lub wpisz kod.
        [several_links] Tu jest kilka linków. Wklej tylko ten właściwy.
        [incomplete_link] Ten link jest niepełny. Skopiuj cały lub wpisz kod.
        [link_to_results] Ten link prowadzi do wyników turnieju. Aby dołączyć, poproś o kod turnieju.
        [name_too_long] To imię jest za długie: może mieć 32 znaki, a z emoji mniej.
        [name_has_controls] Imię nie może zawierać znaków sterujących, podziałów wiersza ani zmian kierunku tekstu.
        [name_reserved] To imię jest zastrzeżone dla komputera lub serwera. Wybierz inne.
        [unfit_title] Nazwa musi mieć od 1 do 60 znaków, bez znaków sterujących.
        [banned] Administrator serwera cię zablokował.
        [overline] Pole { $square } jest zakazane: pierwszy gracz nie może ułożyć sześciu ani więcej w linii.
        [double_four] Pole { $square } jest zakazane: pierwszy gracz nie może ułożyć dwóch czwórek naraz.
        [double_three] Pole { $square } jest zakazane: pierwszy gracz nie może ułożyć dwóch otwartych trójek naraz.
        [claim_too_early] Do odebrania wygranej: { $time }.
        [offer_too_soon] Twoja propozycja dopiero padła. Kolejną złożysz po następnym ruchu.
        [phrase_too_soon] Odczekaj chwilę, zanim znów coś powiesz.
        [no_strangers] Na tym serwerze nie gra się z losowymi rywalami. Utwórz pokój i wyślij jego kod.
        [computer_busy] Komputer serwera ma za dużo pracy. Spróbuj za chwilę.
        [damaged] Serwer nie może tego odczytać: jego kopia jest uszkodzona.
        [no_such_event] Nie ma turnieju z tym kodem. Sprawdź kod; mógł wygasnąć.
        [event_over] Ten turniej się skończył.
        [event_entry_closed] Zapisy na ten turniej są zamknięte, ale możesz oglądać.
        [event_full] W tym turnieju nie ma już miejsc, ale możesz oglądać.
        [out_of_event] Nie grasz już w tym turnieju, ale możesz oglądać.
        [needs_two_players] Turniej wymaga dwóch graczy, którzy nie mają przerwy.
        [clock_out_of_range] Ten zegar daje za mało lub za dużo czasu. Wybierz inny.
        [unknown_push_service] Powiadomienia wymagają aktualnej przeglądarki Chrome, Edge, Firefox lub Safari, poza oknem prywatnym.
        [key_length] Klucz ma dwanaście znaków, a kod z innego urządzenia dziesięć. Policz je ponownie.
        [key_character] W kluczu nie ma samogłosek ani 0, 1, L i Y. Sprawdź go jeszcze raz.
        [wrong_key] Ten klucz nie działa. Sprawdź każdy znak; mógł go zastąpić nowszy.
        [in_a_pairing] Silnik nie może ci pomagać, gdy grasz w turnieju.
        [file_too_large] Ten plik przekracza limit 1 MiB.
        [no_such_group] Nie ma grupy z tym kodem. Sprawdź go; grupa mogła zostać usunięta.
        [group_entry_closed] Ta grupa nie przyjmuje nowych członków. Zapytaj organizatora.
        [group_full] Grupa może mieć do 512 członków, a w tej brak już miejsca.
        [group_has_too_many_events] Ta grupa wyczerpała limit turniejów. Załóż nową.
        [too_many_own_groups] Nie możesz prowadzić więcej grup. Najpierw którąś usuń.
        [too_many_memberships] Nie możesz należeć do większej liczby grup. Najpierw którąś opuść.
        [too_many_made_players] Twoje grupy wyczerpały limit kart. Najpierw usuń starą grupę.
        [too_many_today] Z twojej sieci utworzono dziś za dużo grup lub kart. Spróbuj jutro.
        [organiser_only] Może to zrobić tylko organizator.
        [members_only] To turniej dla członków grupy. Zaloguj się kluczem lub oglądaj.
        [not_a_member] Ten gracz nie należy do tej grupy.
        [not_a_made_player] Ta osoba dołączyła sama, więc imię i klucz należą do niej.
        [list_has_no_names] Na tej liście nie ma imion. Wpisz każdego ucznia w osobnym wierszu.
        [list_has_many_columns] Nie wiadomo, w których kolumnach są imiona. Skopiuj tylko te kolumny lub dołącz nagłówki.
        [list_too_long] Ta lista jest za długa. Grupa może mieć do 512 członków.
       *[other] { "" }
    }

## A player's record

record-is-private = Te wyniki są prywatne
record-is-private-detail = Wyniki widzi tylko ich właściciel.
no-games-yet = Jeszcze bez partii
no-games-yet-detail = Wyniki pojawią się po pierwszej zakończonej partii.
no-counted-games = Żadna partia jeszcze się nie liczy. Te z podpowiedzią, cofnięciem lub od ustawionej pozycji są na liście, ale się nie liczą.
no-games-kept = Brak zapisanych partii.
won = Wygrane
lost = Porażki
drawn = Remisy
win-rate = % wygranych
head-to-head = Bilans z rywalami
against = Rywal
by-game = Według gry
best-level = Najwyższy pokonany poziom
events = Turnieje
games = Partie
older-games = Starsze partie
game-against =
    { $ending ->
        [win] Wygrana – { $name }
        [loss] Porażka – { $name }
        [draw] Remis – { $name }
       *[none] Bez wyniku – { $name }
    }
uncounted = nie liczy się

## Replays

replay = Powtórka
no-such-game = Nie ma takiej partii
move-of = Ruch { $ply } z { $count }
to-move = Ruch ma { $name }.
card-won = wygrana
card-first = zaczyna
analysing = Analizowanie…
no-analysis-yet = Nie ma jeszcze analizy.
mistake = Błąd
labels-explained = Etykieta mówi, co ruch na to pole dałby stronie, która ma ruch.
square-worth =
    { $value ->
        [win] { $moves ->
            [0] wygrywa
            [1] wygrywa od razu
           *[other] wygrywa w { $moves }
        }
        [loss] { $moves ->
            [0] przegrywa
           *[other] przegrywa w { $moves }
        }
        [draw] remisuje
       *[unknown] nie wiadomo
    }
square-worth-with-mark = { $mark }: { $worth }
better-move = { $name } ma tu lepszy ruch
this-move-won = Ten ruch wygrał partię.
deciding-move =
    { $wasLost ->
        [true] { $moves ->
            [0] Ten ruch przyspieszył koniec.
            [one] Ten ruch przyspieszył koniec: { $name } może teraz wygrać w { $moves } ruchu.
           *[other] Ten ruch przyspieszył koniec: { $name } może teraz wygrać w { $moves } ruchach.
        }
       *[false] { $moves ->
            [0] Ten ruch przegrał partię.
            [one] Ten ruch przegrał partię: { $name } może teraz wygrać w { $moves } ruchu.
           *[other] Ten ruch przegrał partię: { $name } może teraz wygrać w { $moves } ruchach.
        }
    }
with-best-play =
    { $value ->
        [draw] Przy najlepszej grze będzie remis.
        [unknown] Ten ruch nie jest rozwiązany.
       *[other] { $moves ->
            [0] Przy najlepszej grze wygrywa { $name }.
            [one] Przy najlepszej grze { $name } wygrywa w { $moves } ruchu.
           *[other] Przy najlepszej grze { $name } wygrywa w { $moves } ruchach.
        }
    }
best-was =
    { $value ->
        [win] { $moves ->
            [0] Najlepszy był ruch { $move }, który wygrywa.
            [1] Najlepszy był ruch { $move }, który wygrywa od razu.
           *[other] Najlepszy był ruch { $move }, który wygrywa w { $moves } ruchach.
        }
        [loss] Najlepszy był ruch { $move }, który broni się najdłużej.
        [draw] Najlepszy był ruch { $move }, który daje remis.
       *[unknown] Ruch { $move } mógł uratować partię.
    }
lost-while-winning =
    { $reason ->
        [timeout] { $name } przekracza czas w wygranej pozycji.
        [abandoned] { $name } opuszcza grę w wygranej pozycji.
       *[resign] { $name } poddaje się w wygranej pozycji.
    }
room-named = Pokój { $code }
no-longer-in-room = Tutaj nie ma cię już w tym pokoju
wants-a-rematch = { $name } proponuje rewanż
your-turn-on-clock = Twój ruch, czas płynie
go-back = Wróć
back-to-room = Do pokoju
download = Pobierz
file-format =
    { $format ->
        [sgf] SGF
        [psq] Piskvork (.psq)
       *[list] Lista ruchów
    }
try-again = Jeszcze raz
try-again-title = Spróbuj ponownie od tego miejsca
from = Od kiedy
from-the-start = Od początku
before-move = Przed ruchem { $ply } ({ $move })
after-move = Po ruchu { $ply } ({ $move })
play-side = Graj jako
side-and-name = { $side } ({ $name })
who-moves-next =
    { $isMe ->
        [true] Twój ruch.
       *[false] Ruch ma druga strona.
    }
marks-swap = Zamiana znaków: pionki O są twoje, jako X.
link-for-a-friend = Link dla znajomego

## Analysis

analysis = Analiza
analyse = Analizuj
no-such-position = Nie ma takiej pozycji
empty-board = Pusta plansza
play-both-sides-here = Graj za obie strony lub otwórz zapis.
best-move = Najlepszy ruch
play-best = Najlepszy
play-from-here = Graj stąd
lines = Warianty
first-line = Wariant główny
other-line = { $ply }. { $move }
engine-best = Najlepszy ruch: { $move }.
engine-best-proved = Najlepszy ruch: { $move } ({ $worth }).
engine-line = Przewidywany wariant: { $moves }.
engine-chance = { $name } – szanse: { $chance }.
engine-turning-point = Ten ruch był punktem zwrotnym.
course = { $name } – szanse po każdym ruchu
open = Otwórz
open-record = Otwórz zapis
record-text = Zapis partii lub lista ruchów
record-advice = Wklej tutaj, wybierz plik lub upuść go na stronę: SGF, .psq lub lista ruchów, do 1 MiB. Serwer niczego nie zachowuje.
record-unreadable = Nie można odczytać tego zapisu.
record-read-in-part = Dalszej części zapisu nie da się odtworzyć.
position-unreadable = Tych ruchów nie da się zagrać.
read-pasted = Wczytaj
choose-file = Wybierz plik
games-in-record =
    { $count ->
        [one] { $count } partia
        [few] { $count } partie
       *[other] { $count } partii
    }
game-in-record = Partia { $number }
move-count =
    { $count ->
        [one] { $count } ruch
        [few] { $count } ruchy
       *[other] { $count } ruchów
    }

## Puzzles

puzzle-caption =
    { $mode ->
        [day] Zadanie dnia
        [run] Seria zadań
       *[linked] Zadanie
    }
today = Na dziś
run = Seria
run-standing = { $streak } z rzędu · Rekord: { $best }
puzzle-task =
    { $moves ->
        [one] { $mark } wygrywa w { $moves } ruchu
       *[other] { $mark } wygrywa w { $moves } ruchach
    }
puzzle-played = { $mark } gra { $move }.
puzzle-right =
    { $moves ->
        [one] Dobrze. Teraz wygraj w { $moves } ruchu
       *[other] Dobrze. Teraz wygraj w { $moves } ruchach
    }
puzzle-answered = { $mark } odpowiada { $move }.
puzzle-wrong = Nie { $move }
puzzle-ended = To kończy partię bez wygranej.
puzzle-refuted =
    { $ending ->
        [wins] { $mark } odpowiada { $move } i wygrywa.
        [draws] { $mark } odpowiada { $move } i remisuje.
       *[none] { $moves ->
            [0] To nie wygrywa od razu. { $mark } odpowiada { $move }.
            [one] { $mark } odpowiada { $move } i nie wygrasz już w { $moves } ruchu.
           *[other] { $mark } odpowiada { $move } i nie wygrasz już w { $moves } ruchach.
        }
    }
puzzle-solved = Rozwiązane
puzzle-misses =
    { $count ->
        [0] Bez błędu.
        [one] Po { $count } błędnym ruchu.
       *[other] Po { $count } błędnych ruchach.
    }
next-puzzle = Następne zadanie
more-puzzles = Więcej zadań
skip = Pomiń
no-such-puzzle = Nie ma takiego zadania
game-has-no-puzzles = Gra { $game } nie ma zadań.
puzzle-not-found =
    { $mode ->
        [run] Nie udało się ułożyć tego zadania. Pominięcie go nie przerwie serii.
       *[other] Ten link nie prowadzi do zadania. Mógł zostać ucięty.
    }

## Setting an event up

format = System
format-name =
    { $format ->
       *[arena] Arena
        [swiss] Szwajcarski
        [round_robin] Kołowy
        [knockout] Pucharowy
    }
format-explained =
    { $format ->
       *[arena] Wszyscy grają bez przerwy, co partię z nowym rywalem. Spóźnieni mogą dołączyć.
        [swiss] Ustalona liczba rund, każda z rywalem o podobnej liczbie punktów. Nikt nie odpada.
        [round_robin] Każdy gra z każdym raz. Najlepszy do dziesięciu graczy.
        [knockout] Kto przegra mecz, odpada, aż zostanie jeden gracz.
    }
length = Czas trwania
rounds = Rundy
games-in-pairing = Partie w meczu
automatic = Automatycznie
optional = Opcjonalnie
default-event-name =
    { $format ->
       *[arena] { $game } – arena
        [swiss] { $game } – turniej szwajcarski
        [round_robin] { $game } – turniej kołowy
        [knockout] { $game } – turniej pucharowy
    }
create-event = Utwórz turniej

## Where an event stands

no-such-event = Nie ma takiego turnieju
event-status =
    { $status ->
        [open] Przed startem
        [running] W toku
       *[finished] Zakończony
    }
round-count =
    { $count ->
        [one] { $count } runda
        [few] { $count } rundy
       *[other] { $count } rund
    }
round-of = Runda { $round } z { $count }
final = Finał
last-games = Ostatnie partie
player-count =
    { $count ->
        [one] { $count } gracz
       *[other] { $count } graczy
    }
no-players-yet = Nie ma jeszcze graczy
entry-is-open = Zapisy otwarte
entry-is-closed = Zapisy zamknięte
few-will-meet =
    { $count ->
        [one] W tak małym gronie każdy zagra z każdym po { $count } rundzie
       *[other] W tak małym gronie każdy zagra z każdym po { $count } rundach
    }
players-will-meet =
    { $count ->
        [one] { $players } graczy: każdy zagra z każdym po { $count } rundzie
       *[other] { $players } graczy: każdy zagra z każdym po { $count } rundach
    }
next-round-in = Do następnej rundy: { $time }
games-under-way =
    { $count ->
        [one] Trwa { $count } partia
        [few] Trwają { $count } partie
       *[other] Trwa { $count } partii
    }
paced = Serwer opóźnia nowe partie: z tej sieci zaczęto ich za dużo
on-hold = Wstrzymany
why-held =
    { $cause ->
        [absence] Jest za mało graczy. Turniej ruszy sam, gdy wrócą.
       *[organiser] Turniej wstrzymany przez organizatora.
    }
ended-early =
    { $cause ->
        [everyone_met] Każdy zagrał już z każdym
        [no_pairing] W kolejnej rundzie nie każdy miałby nowego rywala
        [organiser] Zakończony przez organizatora
       *[lapsed] Zamknięty przed końcem
    }
nothing-is-lost = Nic nie przepada.
missing = Nieobecni: { $names }.
more-players = jeszcze { $count }

## An entrant in an event

enter = Zapisz się
name-in-event = Zobaczą je wszyscy w turnieju.
change-name = Zmień imię
play-too = Też zagraj
resume = Wróć do gry
pause =
    { $isOrganiser ->
        [true] Moja przerwa
       *[false] Przerwa
    }
event-is-for-members = To turniej dla członków grupy. Jeśli do niej należysz, zaloguj się kluczem lub kartą. Oglądać może każdy.
back-to-group = Wróć do grupy
you-were-removed = Nie ma cię już w tym turnieju, ale możesz oglądać.
entry-closed-but-watch = Zapisy na ten turniej są zamknięte, ale możesz oglądać.
event-game-elsewhere = Twoja partia jest otwarta w innej karcie lub na innym urządzeniu.
you-are-in = Jesteś na liście
games-open-here =
    { $isOrganiser ->
        [true] Grasz na tym urządzeniu. Twoje partie otworzą się tu same.
       *[false] Czekamy, aż organizator zacznie. Twoje partie otworzą się tu same.
    }
name-is-numbered = Tutaj grasz jako { $name }, bo ktoś inny ma już twoje imię.
games-open-elsewhere = Twoje partie otwierają się na innym twoim urządzeniu.
your-game-is-on = Twoja partia trwa
game-starting = Zaczyna się twoja partia
game-starting-spoken = Zaczyna się twoja partia.
you-are-out = Odpadasz
watch-the-others = Możesz oglądać pozostałe partie.
you-are-paused = Masz przerwę
why-paused =
    { $cause ->
        [no_show] Pierwszy ruch nie padł na czas, więc przegrywasz ten mecz.
        [left] Partia została opuszczona, więc przegrywasz ten mecz.
       *[other] { "" }
    }
resume-before-start = Wróć do gry przed startem, inaczej nie zagrasz.
cost-of-pause =
    { $format ->
        [round_robin] Przegrywasz każdą rundę, która zacznie się w czasie twojej przerwy.
        [knockout] Odpadniesz, jeśli runda zacznie się w czasie twojej przerwy.
       *[other] Nie dostaniesz partii, dopóki nie wrócisz do gry.
    }
waiting-for-event = Czekamy na wznowienie turnieju
waiting-for-results = Czekamy na wyniki
waiting-for-opponent = Czekamy na rywala
waiting-for-round = Czekamy na następną rundę
keep-page-open = Nie zamykaj strony. Partia zacznie się sama.
last-games-detail = Trwają ostatnie partie.
others-still-playing = Pozostałe partie jeszcze trwają.
keep-screen-on = Nie wygaszaj ekranu. Gdy telefon się zablokuje, możesz przegapić partię.
turn-on-chime = Włącz sygnał
sitting-out = W tej rundzie nie grasz.
you-have-a-bye =
    { $format ->
        [knockout] Masz wolny los i przechodzisz do następnej rundy.
       *[other] Masz wolny los, który liczy się jak wygrany mecz.
    }
last-game-called-off = Twoją ostatnią partię przerwano.
last-game-won =
    { $reason ->
        [no_show] Wygrywasz: rywal nie zaczął gry.
       *[other] Ostatnia partia: wygrana.
    }
last-game-lost = Ostatnia partia: porażka.
last-game-drawn = Ostatnia partia: remis.
rank-of = Miejsce { $rank } z { $count }
event-is-over = Koniec turnieju
you-share-first = Dzielisz pierwsze miejsce
you-won-event = Wygrywasz turniej
game-of = Partia { $game } z { $count }
deciding-game = Decydująca partia
first-move-within =
    { $isMe ->
        [true] Zrób pierwszy ruch, inaczej przegrasz. Czas: { $time }.
       *[false] { $name } musi zrobić pierwszy ruch. Czas: { $time }.
    }
next-game-in = Do następnej partii: { $time }.
back-to-standings = Za chwilę powrót do tabeli.
stay-in = Graj dalej
pause-after-this = Potem przerwa
leave-pairing-question = Wyjść? Przegrasz resztę tego meczu i przejdziesz na przerwę.

## The organiser of an event

hold = Wstrzymaj
continue = Kontynuuj
close-entry = Zamknij zapisy
open-entry = Otwórz zapisy
go-on-question = Grać dalej bez nich?
cost-of-going-on =
    { $format ->
        [knockout] Kto opuści partię, odpada.
        [round_robin] Przegrają każdą opuszczoną rundę.
       *[other] Przegrają czekające partie, a po powrocie znów dostaną rywali. Runda wymaga dwóch graczy.
    }
go-on-yes = Tak, gramy
remove-a-player = Usuń gracza
remove-question = Usunąć gracza { $name }?
remove-cost = Ta osoba przegra trwające i pozostałe partie i nie zapisze się ponownie.
remove-yes = Tak, usuń
end = Zakończ
end-question = Zakończyć turniej?
end-cost = Trwające partie zostaną przerwane, a tabela stanie się ostateczna.
end-yes = Tak, zakończ
download-csv = Pobierz CSV
share-results = Wyślij wyniki

## An event's standings

players = Gracze
player = Gracz
standings = Tabela
standings-key = wygrane–remisy–porażki i punkty
names-appear-here = Zeskanuj kod lub wpisz go na stronie głównej. Tu pojawią się imiona.
show-everyone = Pokaż wszystkich
entrant-status =
    { $status ->
        [out] odpada
       *[paused] przerwa
    }
points =
    { $count ->
        [one] { $count } punkt
        [few] { $count } punkty
        [many] { $count } punktów
       *[other] { $count } punktu
    }
byes =
    { $count ->
        [one] { $count } wolny los
        [few] { $count } wolne losy
       *[other] { $count } wolnych losów
    }
forfeit-wins =
    { $count ->
        [one] { $count } wygrana walkowerem
        [few] { $count } wygrane walkowerem
       *[other] { $count } wygranych walkowerem
    }
forfeit-losses =
    { $count ->
        [one] { $count } porażka walkowerem
        [few] { $count } porażki walkowerem
       *[other] { $count } porażek walkowerem
    }
tiebreak-value = pkt pomocnicze: { $value }
winners = Zwycięzcy
place =
    { $rank ->
        [1] 1.
        [2] 2.
       *[3] 3.
    }
more-winners = i inni, w tabeli
points-heading = Punkty
tiebreak-heading = Pkt pom.
removed-heading = Usunięci
pairing-score =
    { $isForfeited ->
        [true] { $points }W
       *[false] { $points }
    }
knockout-round =
    { $toGo ->
        [0] Finał
        [1] Półfinały
       *[other] Runda { $round }
    }
bye = wolny los
pairings = Mecze
pairing-result = Runda { $round }: { $x } { $score } { $o }
pairing-bye = Runda { $round }: { $name } ma wolny los
points-explained = Wygrana to 2 punkty, a remis 1.
bye-explained = Wolny los to { $count } pkt.
tiebreak-explained =
    { $format ->
       *[arena] Przy równej liczbie punktów wyżej jest ten, kto ma mniej partii.
        [swiss] Punkty pomocnicze (Buchholz): suma punktów twoich rywali. Wolny los lub wygrana walkowerem dodaje twoje własne.
        [round_robin] Punkty pomocnicze (Sonneborn–Berger): twoje punkty z każdym rywalem razy punkty tego rywala.
        [knockout] O miejscu decyduje osiągnięta runda. Kto nie ma punktów, wolnego losu ani ruchu, jest ostatni.
    }
forfeit-explained = W oznacza walkower.
removal-explained = Partie gracza usuniętego przed rozegraniem połowy z nich nikomu się nie liczą.
went-on =
    { $by ->
        [lot] Runda { $round }: { $name } awansuje przez losowanie, bo nikt nie zagrał.
       *[second_move] Runda { $round }: { $name } awansuje dzięki remisowi w decydującej partii jako druga strona, wyznaczona losowo.
    }
games-to-watch = Partie do oglądania
watch-game = Oglądaj: { $x } – { $o }
more-games = Więcej partii

## Making a group, and joining one

group-intro = Grupa pamięta członków, turnieje i ranking z tygodnia na tydzień. Nikt nie potrzebuje konta.
group-name = Nazwa grupy
group-name-example = Np. Klasa 7b
create-group = Załóż
organiser-needs-key = Twoja grupa zależy od twojego klucza. Jeśli przeglądarka cię zapomni, tylko on przywróci ci dostęp.
group-code = Kod grupy
join-group-title = Dołącz do grupy { $code }
join-group-detail = Stronę i ranking grupy widzą tylko organizator i członkowie. Wyniki turnieju zobaczy każdy, kto ma do niego link.
no-longer-in-group = Nie ma cię już w tej grupie
no-longer-in-group-detail = Grupa została opuszczona lub usunięta albo cię z niej usunięto.
join-as = Dołącz jako { $name }
name-in-group = Zobaczą je wszyscy w grupie.
have-a-card = Mam kartę

## A group's page

run-by = Prowadzi { $name }
member-count =
    { $count ->
        [0] Nie ma jeszcze członków
        [one] { $count } członek
       *[other] { $count } członków
    }
next-event = Następny turniej
no-event-now = Nie trwa żaden turniej. Następny pojawi się tutaj i na twojej stronie głównej.
first-event-detail = Członkowie znajdą go na stronie głównej, bez kodu.
start-an-event = Zacznij turniej
other-settings = Inne ustawienia
go-to-event = Przejdź do turnieju
challenges-you = { $name } rzuca ci wyzwanie
ladder = Ranking
no-ladder-yet = Ranking pojawi się tu po pierwszym turnieju.
rating = Ranking
game-count =
    { $count ->
        [one] { $count } partia
        [few] { $count } partie
       *[other] { $count } partii
    }
rating-value =
    { $isUncertain ->
        [true] { $rating }?
       *[false] { $rating }
    }
rating-history = Od { $first } do { $last }
uncertain-explained = ? oznacza jeszcze niepewny ranking. Ustali się po kolejnych partiach.
past-events = Minione turnieje
won-by = 1. miejsce: { $names }
older-events = Starsze turnieje
members = Członkowie
members-advice =
    { $isOrganiser ->
        [true] Wybierz osobę, aby wymienić zgubioną kartę, zmienić imię lub ją usunąć.
       *[false] Wybierz osobę, aby rzucić jej wyzwanie.
    }
show-all-members = Pokaż wszystkich ({ $count })
challenge = Rzuć wyzwanie
leave-group = Opuść grupę
leave-group-question = Opuścić grupę { $group }?
leave-group-cost = Znikniesz z jej rankingu i trwających turniejów. Twoje punkty rankingowe poczekają na twój powrót.
group-expiry = Grupa nieużywana przez 400 dni jest usuwana wraz z utworzonymi w niej graczami.

## Running a group

add-members = Dodaj członków
add-members-detail = Wklej listę klasy i wydrukuj kartę dla każdego ucznia. Można też dołączać kodem.
add-members-closed = Zapisy są zamknięte, więc kod nikogo nie wpuści. Karty nadal działają.
paste-class-list = Wklej listę klasy
class-list = Lista klasy
class-list-advice = Jeden uczeń w wierszu; wpisz lub skopiuj z arkusza. Wystarczą imiona.
names-understood =
    { $count ->
        [0] Nie ma nikogo nowego
        [one] { $count } osoba do dodania
        [few] { $count } osoby do dodania
       *[other] { $count } osób do dodania
    }
names-numbered = Uczniów o tym samym imieniu odróżnia numer. Imiona zmienisz później.
lines-skipped =
    { $count ->
        [one] Pominięto { $count } wiersz
        [few] Pominięto { $count } wiersze
       *[other] Pominięto { $count } wierszy
    }
why-skipped =
    { $why ->
        [heading] nagłówek
        [no_name] brak imienia
        [already_member] już w grupie
       *[unfit_name] za długie lub niedozwolone imię
    }
add-and-make-cards = Dodaj i utwórz karty
edit-list = Zmień listę
cards-title =
    { $count ->
        [one] { $count } karta
        [few] { $count } karty
       *[other] { $count } kart
    }
cards-advice = Wydrukuj je teraz: kluczy nie da się pokazać ponownie. Karta loguje ucznia na każdym urządzeniu.
cards-unprinted-question = Przejść dalej bez drukowania?
cards-unprinted-cost = Tych kluczy nie da się pokazać ponownie. Trzeba będzie wymienić każdą kartę osobno.
cards-unprinted-yes = Odrzuć karty
replace-card = Wymień zgubioną kartę
replace-card-detail = Stara karta przestanie działać, a gracz { $name } zostanie wszędzie wylogowany. Wyniki zostają.
rename = Zmień imię
rename-title = Zmień imię: { $name }
remove-member = Usuń
remove-member-cost =
    { $isMade ->
        [true] Ten gracz i jego wyniki znikną na zawsze, a karta przestanie działać. Inni zachowają swój ranking.
       *[false] Ta osoba zniknie z grupy i rankingu, ale zachowa własne wyniki. Aby nie dołączyła ponownie, zamknij zapisy.
    }
delete-group = Usuń grupę
delete-group-question = Usunąć grupę { $group }?
delete-group-cost = Jej ranking zniknie na zawsze, tak jak każdy gracz z kartą tej grupy. Ci, którzy dołączyli sami, zachowają własne wyniki.
register-file-name = { $group }.csv

## Notifications

notify-me = Powiadom o moim ruchu
notify-suggestion = Twoje miejsce na ciebie poczeka.
notifications = Powiadomienia
notify-is-off = To urządzenie może powiadamiać gracza { $name }, gdy znajomy dołączy, zrobi ruch lub zaproponuje rewanż, nawet przy zamkniętej stronie. Zobaczy to każdy, kto go używa.
notify-is-on = To urządzenie powiadamia gracza { $name }, gdy znajomy dołączy, zrobi ruch lub zaproponuje rewanż.
notify-how-to-stop = Wyłączysz to w oknie „Urządzenia”.
notify-start = Włącz powiadomienia
notify-stop = Wyłącz powiadomienia
notify-needs-https = Powiadomienia wymagają adresu zaczynającego się od https. Może go ustawić administrator serwera.
notify-needs-home-screen = Na iPhonie i iPadzie powiadomienia działają po dodaniu tej strony do ekranu początkowego, od iOS 16.4.
notify-needs-browser = Powiadomienia wymagają aktualnej przeglądarki Chrome, Edge, Firefox lub Safari, poza oknem prywatnym.
notify-blocked = Powiadomienia z tej strony są zablokowane. Zezwól na nie w ustawieniach przeglądarki lub urządzenia.
notify-unanswered = Pytanie przeglądarki zostało bez odpowiedzi. Spróbuj ponownie i wybierz „Zezwól”.
notify-failed = Nie udało się włączyć powiadomień. Sprawdź połączenie i czy to nie okno prywatne, a potem spróbuj ponownie.
home-screen-prepare = Dodaj do ekranu początkowego
home-screen-title = Dodaj tę stronę do ekranu początkowego
home-screen-steps = Stuknij „Udostępnij”, a potem „Do ekranu początkowego”. Otwórz stamtąd noughts w ciągu dziesięciu minut, a twoje partie się przeniosą.
home-screen-code = Jeśli ich nie będzie, wpisz { $code } w polu kodu. Nikomu nie podawaj tego kodu ani adresu tej strony.
home-screen-expired-title = Przenieś tu swoje partie
home-screen-expired = Kod tej aplikacji już nie działa. Otwórz noughts w Safari, wybierz „Urządzenia”, a potem „Użyj na innym urządzeniu”. Wpisz tutaj tamten kod.
alert =
    { $about ->
        [joined] { $name } dołącza do twojej partii
        [rematch] { $name } proponuje rewanż
        [challenge] { $name } rzuca ci wyzwanie
        [game_over] Koniec partii, rywal: { $name }
       *[your_turn] Twój ruch, rywal: { $name }
    }
alert-for = Dla: { $name }
alert-unknown = Czeka partia
