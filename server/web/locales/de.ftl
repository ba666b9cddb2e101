# Model-translated from en.ftl. Corrections are welcome.

## The language

language-name = Deutsch
language-direction = ltr
language = Sprache
csv-separator =
    { $hasDecimalComma ->
        [true] ;
       *[false] ,
    }
needs-javascript = Diese Seite braucht JavaScript.

## Words that many screens use

home = Startseite
brand-home = noughts, Startseite
sound = Ton
how-to-play = So geht’s
cancel = Abbrechen
close = Schließen
done = Fertig
save = Speichern
start = Starten
next = Weiter
more = Mehr
share = Teilen
name = Name
game = Spiel
clock = Uhr
no-clock = Ohne Uhr
per-move = { $time } pro Zug
time-left = noch { $time }
title-with-count = ({ $count }) { $title }
next-waiting-game = Nächste Partie
loading = Lädt…
joining = Trete bei…
reconnecting = Verbinde neu…
new-game = Neue Partie
your-turn = Du bist dran
in-a-terminal = Im Terminal:
offline = Keine Antwort von { $host }. Neuer Versuch…
gave-up = Keine Antwort von { $host }, also keine Bestätigung. Versuch es noch mal.
not-loaded-title = Laden fehlgeschlagen
not-loaded = Prüfe deine Verbindung und lade die Seite neu. Deine Plätze bleiben dir.
reload = Neu laden

## Codes and links

code-or-link = Code oder Link
join = Beitreten
room-code = Raumcode
event-code = Turniercode
link-code = Gerätecode
share-link = Link teilen
copy-link = Link kopieren
link-copied = Link kopiert.
copy-this-link = Kopiere diesen Link: { $url }
qr-code = QR-Code des Links
qr-missing = Der QR-Code wurde nicht geladen.
loopback-link = Nur dieser Computer kann den Link öffnen. Starte den Server mit --lan für Handys in der Nähe oder mit --tunnel für Freunde anderswo.
damaged-link = Dieser Link ist beschädigt
ask-for-link-again = Lass ihn dir noch mal schicken oder gib den Code ein.

## The games

game-name =
    { $game ->
        [infinite] Endlos
        [classic] Klassisch
        [cube] Würfel
        [silverman] Silverman
        [silverman-one-diagonal] Silverman, eine Diagonale
        [silverman-no-diagonals] Silverman, ohne Diagonalen
        [crazy] Verrückt
        [gomoku] Gomoku
        [gomoku10] Gomoku 10x10
        [gomoku-exact] Gomoku, genau fünf
        [renju] Renju
        [five] Fünf
       *[other] { $game }
    }
game-tagline =
    { $game ->
       *[infinite] Je drei Steine, kein Unentschieden
        [classic] Tic-Tac-Toe, wie du es kennst
        [cube] Drei in einer Reihe, auf drei Ebenen
        [silverman] Einer will eine Reihe, einer nicht
        [silverman-one-diagonal] Nur die markierte Diagonale zählt
        [silverman-no-diagonals] Nur Zeilen und Spalten zählen
        [crazy] Setze X oder O, vollende eine Reihe
        [gomoku] Fünf in einer Reihe, auf 15×15
        [gomoku10] Fünf in einer Reihe, kleineres Brett
        [gomoku-exact] Genau fünf; sechs zählen nicht
        [renju] Gomoku, fair für beide Seiten
        [five] Renju-Regeln auf 5×5
    }
game-goal =
    { $game ->
        [infinite] Drei in einer Reihe gewinnen, doch dein vierter Stein entfernt deinen ältesten.
        [classic] Drei in einer Reihe gewinnen; ein volles Brett ist unentschieden.
        [cube] Drei in einer Reihe gewinnen, auf einer Ebene oder durch alle drei.
        [silverman] Wer beginnt, will vier gleiche Zeichen in einer Reihe, egal wessen; die Gegenseite will das verhindern.
        [silverman-one-diagonal] Wer beginnt, will vier gleiche Zeichen in einer Zeile, Spalte oder auf a1-d4, egal wessen; die Gegenseite will das verhindern.
        [silverman-no-diagonals] Wer beginnt, will vier gleiche Zeichen in einer Zeile oder Spalte, egal wessen; die Gegenseite will das verhindern.
        [crazy] Setze X oder O; wer vier gleiche Zeichen in einer Reihe vollendet, gewinnt.
        [gomoku] Fünf oder mehr in einer Reihe gewinnen.
        [gomoku10] Fünf oder mehr in einer Reihe gewinnen.
        [gomoku-exact] Genau fünf in einer Reihe gewinnen; sechs oder mehr nicht.
       *[renju] Fünf in einer Reihe gewinnen; wer beginnt, darf keine Sechs, Doppelvier oder offene Doppeldrei bilden.
    }
infinite-rule-line = Drei in einer Reihe gewinnen.
infinite-rule-pieces = Du hast drei Steine: Ein vierter entfernt deinen ältesten.
infinite-rule-repeat = Keine Stellung darf sich wiederholen. Kannst du nicht ziehen, verlierst du.
rule-passes = Beide dürfen passen. Zweimal Passen hintereinander ist remis.
computer = Computer
computer-at-level = Computer ({ $level })
computer-level = Stufe des Computers
level =
    { $level ->
        [easy] leicht
        [normal] normal
        [tricky] knifflig
        [hard] schwer
        [perfect] perfekt
       *[other] { $level }
    }
seat-order =
    { $isFirst ->
        [true] 1.
       *[false] 2.
    }
colour =
    { $isBlack ->
        [true] Schwarz
       *[false] Weiß
    }

## Swap2

swap2 = Swap2
use-swap2 = Mit Swap2 eröffnen, damit keine Seite im Vorteil ist
opening = Eröffnung
opening-name =
    { $opening ->
        [swap2] Swap2
       *[free] Frei
    }
swap2-explained = Swap2: Einer setzt drei Steine, der andere wählt die Farbe. Halte die Stellung also ausgeglichen.
swap2-in-event = Bei Swap2 setzt einer drei Steine und der andere wählt die Farbe. So ist auch eine Partie pro Paarung fair.
swap2-in-replay = Swap2: Diese Steine wurden vor der Farbwahl gesetzt.
swap2-do =
    { $step ->
        [place_three] { $ply ->
            [0] Setze drei Steine, Schwarz zuerst; dann wählt { $other } die Farbe.
            [1] Setze jetzt einen weißen Stein; nach einem weiteren wählt { $other } die Farbe.
           *[other] Setze noch einen schwarzen Stein; dann wählt { $other } die Farbe.
        }
        [choose_or_add] Nimm eine Farbe (Weiß ist am Zug) oder setze zwei Steine dazu und lass { $other } wählen.
        [place_two] { $ply ->
            [3] Setze einen weißen und einen schwarzen Stein; dann wählt { $other } die Farbe.
           *[other] Setze jetzt einen schwarzen Stein; dann wählt { $other } die Farbe.
        }
       *[choose] Nimm die Farbe, die du lieber spielst; Weiß ist am Zug.
    }
swap2-wait =
    { $step ->
        [place_three] { $isMe ->
            [true] { $name } setzt drei Steine; dann wählst du die Farbe.
           *[false] { $name } setzt drei Steine; dann wählt { $other } die Farbe.
        }
        [choose_or_add] { $name } wählt die Farbe oder setzt zwei Steine dazu.
        [place_two] { $isMe ->
            [true] { $name } setzt zwei Steine dazu; dann wählst du die Farbe.
           *[false] { $name } setzt zwei Steine dazu; dann wählt { $other } die Farbe.
        }
       *[choose] { $name } wählt die Farbe.
    }
swap2-choice =
    { $side ->
        [black] Schwarz
        [white] Weiß
       *[add_two] Zwei dazu
    }
took-colour =
    { $isMe ->
        [true] Du hast { $mark } gewählt.
       *[false] { $name } hat { $mark } gewählt.
    }

## The rules

rules = Regeln
rules-title = Regeln: { $game }
keys = Tasten
keys-in-game = Pfeiltasten bewegen, Enter oder Leertaste setzt, Esc schließt.
keys-in-replay = Beim Nachspielen gehen Links und Rechts einen Zug weit; Pos1 und Ende springen.
legend-age = Ältere Steine werden dünner. Nummer 1 ist der älteste.
legend-leaving = Blass, mit Punkt: verschwindet beim nächsten Zug seiner Seite.
legend-repeat = Gesperrt: Ein Zug dort würde eine Stellung wiederholen.
legend-forbidden = Verboten: Wer begonnen hat, darf dort nicht setzen.
tips = Tipps
tip-edge = Beginne mitten am Rand: Das gewinnt bei bestem Spiel am schnellsten.
tip-faded = Ein blasser Stein zählt nicht für die nächste Reihe seiner Seite.
tip-aim = Ziele mit zwei Steinen auf den blassen des Gegners. Er verschwindet, und der Gegner kann das Feld nicht gleich neu besetzen.
rule-roles = Die Ziele wechseln jede Runde. Ist das Brett ohne Reihe voll, gewinnt, wer als Zweiter zieht.
rule-diagonals = Diagonalen, die zählen, sind auf dem Brett markiert.
rule-marks = Die Zeichen gehören niemandem. Wähle mit den Knöpfen oder Tasten X und O, welches du setzt.
rule-layers = Die drei Bretter liegen übereinander. Eine Reihe darf nacheinander durch je ein Feld von jedem laufen.
rule-two-taps = Mit Finger oder Stift: einmal tippen zum Zielen, noch mal zum Setzen.

## Home

tagline = Tic-Tac-Toe ohne Unentschieden und seine Verwandten.
play-a-friend = Mit Freunden spielen
change = Ändern
you-go-second = Gegner beginnt
by-myself = Allein
with-others = Mit anderen
puzzles = Rätsel
two-on-this-device = Zu zweit am Gerät
play-anyone = Gegner suchen
run-an-event = Turnier leiten
last-results = Letzte Ergebnisse
your-record = Deine Bilanz
devices = Geräte
key-suggestion = Deine Bilanz hängt nur an diesem Browser, und der kann sie vergessen.
keep-my-record = Bilanz sichern
make-a-group = Klasse oder Verein anlegen
your-games-and-groups = Deine Partien und Gruppen
event-call = Spielen
challenge-call = Herausforderung
your-group =
    { $isOrganiser ->
        [true] Du leitest diese Gruppe
       *[false] Deine Gruppe
    }
how-it-goes = So geht Endlos
step-place = Je drei Steine
step-leave = Der älteste geht
step-win = Dreierreihe gewinnt
your-games = Deine Partien
all-games = Alle { $count } zeigen
room-against = Gegen { $name }
between-games = Zwischen Partien
rematch-call = Revanche?
versus = { $x } gegen { $o }
on-this-device = Auf diesem Gerät
your-event =
    { $isOrganiser ->
        [true] Du leitest dieses Turnier
       *[false] Du spielst hier mit
    }

## Choosing a game and a clock

game-and-clock = Spiel und Uhr
other-side-starts = Gegner beginnen lassen
clock-none = Keine
minutes-each = Minuten pro Seite
seconds-added = Sekunden Bonus pro Zug
each-move = Pro Zug
bad-initial-time = Gib jeder Seite 1 Sekunde bis 180 Minuten.
bad-increment = Gib 0 bis 600 Sekunden pro Zug dazu.

## The board, as a screen reader hears it. A square's name and these are joined by commas.

board = Brett
square-empty = leer
square-piece =
    { $isMine ->
        [true] dein { $mark }
       *[false] { $mark }
    }
square-stone =
    { $isMine ->
        [true] { $mark }, dein Stein
       *[false] { $mark }
    }
square-number = Zug { $number }
square-locked =
    { $repeats ->
        [true] gesperrt, Wiederholung
       *[false] gesperrt, verboten
    }
square-leaving = verschwindet als Nächstes
square-order = Stein { $order } von { $count }
square-last = letzter Zug
square-in-line = Gewinnreihe
tap-again = Tippe zum Setzen noch mal auf { $square }.
moves = Züge
move = Zug
no-moves-yet = Noch keine Züge
to-start = Anfang
previous-move = Voriger Zug
next-move = Nächster Zug
to-end = Ende
move-pass = gepasst
move-with-mark = { $mark } auf { $square }

## The players' cards

unnamed-player = Spieler { $mark }
free-seat = Freier Platz
you = du
away = weg
wins =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
change-name-of = Deinen Namen ändern, du spielst { $side }

## Waiting for an opponent

waiting-for-friend = Warten auf Mitspieler
waiting-for-player = Warten auf Gegner
waiting-spoken = Warten auf einen Gegner.
challenge-sent = { $name } findet deine Herausforderung auf der Startseite.
can-close-this = Du kannst das schließen; dein Platz bleibt dir.
keep-tab-open = Dieser Browser speichert nichts, lass den Tab also offen.
seeking = Gegner wird gesucht
seeking-detail = Die Partie beginnt, sobald jemand kommt.
how-seeking-works = Du triffst auf die nächste Person, die Spiel und Uhr wählt wie du. Lass die Seite offen.
waited-for = Wartezeit: { $time }
nobody-has-come = Noch ist niemand da. Warte weiter oder spiel gegen den Computer.
play-the-computer = Gegen den Computer

## Playing

round = Runde { $round }
watching = { $count } Zuschauer
turn =
    { $isMe ->
        [true] Du bist dran
       *[false] { $name } ist dran
    }
turn-with-mark =
    { $isMe ->
        [true] Du bist dran ({ $mark })
       *[false] { $name } ist dran ({ $mark })
    }
turn-spoken =
    { $isMe ->
        [true] Du bist dran.
       *[false] { $name } ist dran.
    }
you-are = Du spielst { $mark }.
played =
    { $isMe ->
        [true] Du hast { $move } gespielt.
       *[false] { $name } hat { $move } gespielt.
    }
played-and-freed =
    { $isMe ->
        [true] Du hast { $move } gespielt; { $vacated } ist frei.
       *[false] { $name } hat { $move } gespielt; { $vacated } ist frei.
    }
passed =
    { $isMe ->
        [true] Du hast gepasst.
       *[false] { $name } hat gepasst.
    }
leaves-next = Dein Stein auf { $square } geht als Nächstes.
place-either = Setze X oder O.
placing = Du setzt { $mark }.
your-role =
    { $wantsLine ->
        [true] Du willst eine Reihe.
       *[false] Du willst keine Reihe.
    }
wants-a-line =
    { $isMe ->
        [true] { $game ->
            [silverman-no-diagonals] Du willst vier gleiche Zeichen in einer Zeile oder Spalte, egal wessen.
            [silverman-one-diagonal] Du willst vier gleiche Zeichen in einer Zeile, Spalte oder auf a1-d4, egal wessen.
           *[silverman] Du willst vier gleiche Zeichen in einer Reihe, egal wessen.
        }
       *[false] { $game ->
            [silverman-no-diagonals] { $name } will vier gleiche Zeichen in einer Zeile oder Spalte, egal wessen.
            [silverman-one-diagonal] { $name } will vier gleiche Zeichen in einer Zeile, Spalte oder auf a1-d4, egal wessen.
           *[silverman] { $name } will vier gleiche Zeichen in einer Reihe, egal wessen.
        }
    }
wants-no-line =
    { $isMe ->
        [true] Du willst das verhindern.
       *[false] { $name } will das verhindern.
    }
has-the-limits =
    { $isMe ->
        [true] Fünf in einer Reihe gewinnen. Du darfst keine Sechs, Doppelvier oder offene Doppeldrei bilden.
       *[false] Fünf in einer Reihe gewinnen. { $name } darf keine Sechs, Doppelvier oder offene Doppeldrei bilden.
    }
clock-starts-later = Die Uhr läuft, sobald beide gezogen haben.
not-counted = Diese Partie zählt nicht für deine Bilanz.
from-a-position = Diese Partie beginnt mit einer Stellung und zählt nicht für deine Bilanz.
showing-move = Du siehst Zug { $ply } von { $count }. Tippe aufs Brett, um zurückzukehren.
joined = { $name } ist da.
round-begins =
    { $isEvent ->
        [true] Partie { $round }.
       *[false] Runde { $round }.
    }
away-headline = { $name } ist weg
is-away = { $name } ist weg.
is-back = { $name } ist zurück.
no-hurry = Keine Eile: noch { $time } Zeit zum Zurückkommen.
claim-in = Noch { $time }, dann kannst du den Sieg fordern.
claim-or-wait = Du kannst den Sieg fordern oder warten.
seat-is-kept =
    { $hasClock ->
        [true] Dein Platz bleibt dir; deine Uhr läuft vielleicht.
       *[false] Dein Platz bleibt dir.
    }
nothing-can-be-sent = Ohne Verbindung lässt sich nichts senden.
back = Wieder verbunden.

## Offers and phrases

draw-offered =
    { $isMe ->
        [true] Du hast Remis angeboten.
       *[false] { $name } bietet Remis an.
    }
takeback-asked =
    { $isMe ->
        [true] Du hast um Zugrücknahme gebeten.
       *[false] { $name } möchte einen Zug zurücknehmen.
    }
rematch-asked =
    { $isMe ->
        [true] Du hast um Revanche gebeten.
       *[false] { $name } will eine Revanche.
    }
would-start =
    { $isMe ->
        [true] Du würdest beginnen.
       *[false] { $name } würde beginnen.
    }
declined =
    { $what ->
        [draw] { $name } lehnt das Remis ab.
        [takeback] { $name } lehnt die Rücknahme ab.
        [rematch] { $name } lehnt die Revanche ab.
       *[other] { $name } lehnt ab.
    }
withdrew =
    { $what ->
        [draw] { $name } bietet kein Remis mehr an.
        [takeback] { $name } will keine Rücknahme mehr.
        [rematch] { $name } will keine Revanche mehr.
       *[other] { $name } zieht ein Angebot zurück.
    }
draw-lapsed = { $name } spielt weiter; dein Remisangebot ist verfallen.
taken-back = Der Zug wurde zurückgenommen.
left-the-room =
    { $wasStranger ->
        [true] { $name } ist gegangen.
       *[false] { $name } ist gegangen. Wer den Link öffnet, bekommt den Platz.
    }
say = Sagen
says = { $name }: { $text }
mute-phrases = Andere stummschalten
phrase =
    { $phrase ->
       *[hello] Hallo!
        [good_luck] Viel Glück!
        [well_played] Gut gespielt!
        [oops] Hoppla!
        [thanks] Danke!
        [one_more] Noch eine?
        [must_go] Ich muss los.
    }

## How a game ended. Each has a headline, and a clause beneath it.

ending = { $headline }: { $detail }.
winner =
    { $isMe ->
        [true] Du gewinnst
       *[false] { $name } gewinnt
    }
winner-as =
    { $isMe ->
        [true] Du gewinnst mit { $mark }
       *[false] { $name } gewinnt mit { $mark }
    }
won-because =
    { $reason ->
        [line] { $line }
        [board_full] das Brett ist voll, ohne Reihe
        [no_moves] { $isMe ->
            [true] alle freien Felder sind für dich gesperrt
           *[false] alle freien Felder sind für { $name } gesperrt
        }
        [resign] { $isMe ->
            [true] du hast aufgegeben
           *[false] { $name } hat aufgegeben
        }
        [timeout] { $isMe ->
            [true] deine Zeit ist abgelaufen
           *[false] { $name } hat die Zeit überschritten
        }
        [abandoned] { $isMe ->
            [true] du bist weggeblieben
           *[false] { $name } ist weggeblieben
        }
        [no_show] { $isMe ->
            [true] du hast nicht rechtzeitig begonnen
           *[false] { $name } hat nicht rechtzeitig begonnen
        }
       *[other] die Partie ist vorbei
    }
won-by-forfeit = die Gegenseite verliert kampflos
no-winner =
    { $reason ->
        [aborted] Abgebrochen
        [no_show] Beide verlieren
        [expired] Kein Ergebnis
        [board_full] Unentschieden
        [passes] Unentschieden
        [agreed] Unentschieden
       *[other] Kein Sieger
    }
no-winner-because =
    { $reason ->
        [aborted] nichts wird gewertet
        [no_show] niemand ist angetreten
        [expired] die Partie wurde nicht beendet
        [board_full] das Brett ist voll
        [passes] beide haben gepasst
        [agreed] beide sind sich einig
       *[other] die Partie ist vorbei
    }

## The buttons under the board, and what they ask first

place-mark = { $mark } setzen
pass = Passen
abort = Abbruch
take-back = Zug zurück
undo = Zug zurück
undo-question = Zug zurücknehmen? Die Partie zählt dann nicht für deine Bilanz.
undo-ending-question =
    { $ending ->
        [win] Der Sieg bleibt in deiner Bilanz. Zug zurücknehmen und ohne Wertung weiterspielen?
        [loss] Die Niederlage bleibt in deiner Bilanz. Zug zurücknehmen und ohne Wertung weiterspielen?
       *[draw] Das Remis bleibt in deiner Bilanz. Zug zurücknehmen und ohne Wertung weiterspielen?
    }
undo-yes = Ja, Zug zurück
offer-draw = Remis?
draw = Remis
draw-question = Seid ihr beide mit Remis einverstanden?
draw-yes = Ja, Remis
accept =
    { $what ->
        [draw] Annehmen
       *[takeback] Erlauben
    }
decline = Ablehnen
withdraw = Doch nicht
resign = Aufgeben
resign-question = Aufgeben?
resign-yes = Ja, aufgeben
wins-this-game = { $name } gewinnt diese Partie.
keep-playing = Weiterspielen
claim = Sieg fordern
claim-question = Partie jetzt beenden? Sie zählt als Niederlage für { $name }.
claim-yes = Ja, fordern
keep-waiting = Weiter warten
hint = Tipp
hint-question = Besten Zug zeigen? Die Partie zählt dann nicht für deine Bilanz.
hint-yes = Ja, zeigen
hint-says =
    { $value ->
        [win] { $moves ->
            [0] Tipp: { $move } gewinnt.
            [1] Tipp: { $move } gewinnt sofort.
           *[other] Tipp: { $move } gewinnt in { $moves } Zügen.
        }
        [loss] Tipp: { $move } hält am längsten, verliert aber gegen bestes Spiel.
        [draw] Tipp: { $move } hält remis.
       *[unknown] Tipp: { $move } sieht am besten aus.
    }
unseat = Platz räumen
unseat-question = Den Platz von { $name } für jemand anderen räumen?
unseat-yes = Ja, räumen
nothing-is-recorded = Nichts wird gewertet.
score-is-wiped = Der Spielstand hier, { $own }:{ $theirs }, wird gelöscht.
play-both-sides = Beide Seiten spielen
both-here-question = Ist { $name } bei dir? Ihr zieht dann beide auf diesem Gerät.
both-here-yes = Ja, beide hier
leave = Verlassen
leave-question = Verlassen?
leave-yes = Ja, verlassen
stay = Bleiben
rematch = Revanche
review = Ansehen
invite = Einladen
new-opponent = Neuer Gegner
take-the-seat = Platz nehmen
try-level = Stufe { $level }
ready-for-level = Schon { $wins } Siege auf Stufe „{ $level }“. Bereit für „{ $next }“?

## Why a room can't be entered

no-such-room = Raum nicht gefunden
cannot-start = Diese Partie lässt sich nicht starten
open-elsewhere = Diese Partie ist woanders offen
open-elsewhere-detail = Dein Platz wird in einem anderen Tab oder auf einem anderen Gerät benutzt.
play-here = Hier spielen
no-seat = Du hast hier keinen Platz
seat-was-freed = Dein Platz wurde geräumt. Das hat dich nichts gekostet.
seat-is-gone = Dein Platz wurde geräumt oder gehört jemandem, der sich in diesem Browser abgemeldet hat.
join-again = Wieder beitreten
room-closed = Der Raum ist geschlossen
room-closed-detail = Dort sitzt niemand mehr.
room-full = Dieser Raum ist voll
room-full-detail = Beide Plätze sind besetzt, aber du kannst zuschauen.
watch = Zuschauen
lost-seat-advice = Hast du den Link zuerst woanders geöffnet, etwa in einer Chat-App? Dort ist dein Platz: Geh zum Spielen dorthin zurück. Um hierher zu wechseln, wähle dort auf der Startseite „Geräte“. Vor Partiebeginn kann dein Gegenüber den Platz auch räumen.
seat-is-free = Ein Platz ist frei
seat-is-free-detail = Jemand ist gegangen, jetzt ist Platz für dich.
own-room = Das ist dein Raum
own-room-question = Hier warten oder beide Seiten spielen?
wait-here = Hier warten
has-joined = { $name } ist da
game-has-begun = Die Partie hat begonnen.

## Who is playing

default-name = { $adjective } { $animal }
name-adjectives = Bunter Cooler Edler Fairer Feiner Froher Guter Junger Kecker Kluger Kühner Leiser Lieber Netter Toller Treuer Wacher Weiser
name-animals = Adler Bär Biber Dachs Elch Falke Fink Fuchs Hase Igel Koala Löwe Luchs Orca Otter Panda Puma Rabe Tiger Wolf
guest = Gast
deleted-player = Gelöscht
playing-as = Du spielst als
someone-else = Nicht du?
sign-out = Abmelden
play-as = Als { $name } spielen
signed-out-title = Du wurdest abgemeldet
signed-out-elsewhere = Dieser Browser ist nicht mehr { $name }: Er wurde von einem anderen Gerät aus abgemeldet, oder die Daten wurden gelöscht. Melde dich mit einem Schlüssel oder einer neuen Karte an oder fang neu an.
sign-in-again = Mit Schlüssel oder Karte anmelden
banned-title = Du kannst hier nicht spielen

## Names

your-name = Dein Name
type-a-name = Gib einen Namen ein.
who-are-you = Wer bist du?
someone-else-intro = Du bekommst eine eigene Bilanz; die von { $name } bleibt.
already-plays-here =
    { $isMe ->
        [true] { $name } spielt schon hier. Bist du das, schließe dieses Fenster. Sonst hänge einen Buchstaben an.
       *[false] { $name } spielt schon hier. Bist du das, wähle „Als { $name } spielen“. Sonst hänge einen Buchstaben an.
    }
known-here = { $name } spielt schon auf diesem Gerät, mit eigener Bilanz.
add-an-initial = Heißt du auch { $name }, hänge einen Buchstaben an.
person-or-name = Ist { $name } eine neue Person oder ein neuer Name für { $former }?
new-person = Neue Person
new-person-detail = { $former } behält Namen und Partien.
new-name = Neuer Name
new-name-detail = Aus { $former } wird { $name }, mit derselben Bilanz.
who-plays-this-side = Wer spielt diese Seite?
who-plays-intro = Alle haben ihre eigene Bilanz. Bei einem Wechsel beginnt eine neue Partie.
new-game-starts = Eine neue Partie beginnt.
game-is-kept =
    { $hasClock ->
        [true] Diese Partie bleibt für später, aber ihre Uhr läuft weiter.
       *[false] Diese Partie bleibt für später.
    }
hand-over-in-event = Die Partie bleibt bei der bisherigen Person, und du trittst dem Turnier selbst bei.
hand-over-in-search = Die Suche beginnt von vorn.
hand-over-new-room = Du bekommst einen neuen Raum mit anderem Link.
hand-over-this-seat = Du übernimmst diesen Platz, bei 0:0.

## Devices

devices-intro = Du bist { $name }. Ein Konto gibt es nicht: Dieser Browser kennt dich.
several-devices = Eine Person, mehrere Geräte
several-devices-detail =
    { $count ->
        [0] Führe eine Bilanz, beginne eine Partie auf einem Gerät und beende sie auf einem anderen.
        [one] Du bist auf { $count } weiteren Gerät angemeldet.
       *[other] Du bist auf { $count } weiteren Geräten angemeldet.
    }
use-on-another-device = Auf anderem Gerät nutzen
have-a-code = Ich habe einen Code
on-your-other-device = Auf deinem anderen Gerät
link-code-remark = Er gilt einmal und nur { $time } lang. Wer ihn benutzt, spielt als du. Gib ihn also nicht weiter.
linked = Verknüpft
linked-detail = Dein anderes Gerät spielt jetzt als du. Der Code ist verbraucht.
code-expired = Der Code ist abgelaufen
code-expired-detail = Schließe das und hol dir einen neuen.
unlink = Andere Geräte abmelden
unlink-question = Andere Geräte abmelden?
unlink-cost = Alle anderen Browser und Terminals, die als { $name } spielen, werden abgemeldet, und unbenutzte Codes verfallen. Dieser bleibt, mit deiner Bilanz und deinen Plätzen.
unlink-voids-key = Auch dein Schlüssel oder deine Karte wird ungültig.
unlink-yes = Ja, abmelden
unlink-done = Nur noch dieser Browser ist { $name }.
also-on-this-device = Auch auf diesem Gerät
also-on-this-device-detail = Alle haben ihre eigene Bilanz.
not-your-device = Nicht dein Gerät?
not-your-device-detail = Melde dich ab, dann behält dieser Browser nichts von { $name }.
sign-out-of-device = Auf diesem Gerät abmelden
sign-name-out = { $name } auf diesem Gerät abmelden
sign-out-question = { $name } abmelden?
sign-out-unknown-devices = Der Server antwortet nicht, und dies ist vielleicht das einzige Gerät von { $name }. Dann gehen Bilanz und Partien beim Abmelden für immer verloren.
sign-out-other-devices =
    { $count ->
        [one] { $name } war auf { $count } weiteren Gerät angemeldet und kommt nur an die Bilanz, wenn es noch funktioniert.
       *[other] { $name } war auf { $count } weiteren Geräten angemeldet und kommt nur an die Bilanz, wenn eines noch funktioniert.
    }
sign-out-only-device = Dies ist das einzige Gerät von { $name }. Beim Abmelden gehen Bilanz und Partien für immer verloren.
sign-out-strands-event = Dann könnte niemand mehr { $event } anhalten, fortsetzen oder beenden.
sign-out-strands-group = Dann könnte niemand mehr { $group } leiten.
sign-out-has-key = { $name } braucht Schlüssel oder Karte, um wieder an die Bilanz zu kommen.
sign-out-advice = Um das zu vermeiden, wähle erst „Geräte“, dann „Bilanz sichern“.
sign-out-keeps-nothing = Dieser Browser behält nichts von dieser Person.
sign-out-yes = Ja, abmelden
sign-out-done-title = Abgemeldet
sign-out-done = Dieser Browser behält nichts von { $name }.
your-data = Deine Daten
your-data-detail = Der Server speichert deinen Namen, deine Bilanz und deine beendeten Partien.
erase = Meine Daten löschen
erase-question = Deine Daten löschen?
erase-cost = Name und Bilanz von { $name } werden für immer von diesem Server gelöscht. Du verlässt alle Plätze, gibst damit laufende Partien auf und wirst auf allen Geräten abgemeldet. Deine Gegner behalten ihre Partien, gegen „Gelöscht“.
erase-leaves-groups = Du verlässt { $groups }. Deine Wertungen und Ergebnisse dort verschwinden, und deine Karten werden ungültig.
erase-deletes-groups = Auch die Gruppen, die du leitest, werden gelöscht, samt den dort angelegten Spielern: { $groups }.
erase-yes = Ja, löschen
erased = Deine Daten sind gelöscht
erased-detail = Wenn du wieder spielst, fängst du neu an.
link-this-device = Gerät verknüpfen
where-to-get-a-code = Wähle auf deinem anderen Gerät „Geräte“, dann „Auf anderem Gerät nutzen“. Oder gib den Schlüssel von deiner Karte ein.
link-question = Dieses Gerät verknüpfen?
link-warning = Dieser Browser spielt dann als die Person, die den Code erstellt hat, mit ihrem Namen und ihrer Bilanz. Mach nur weiter, wenn du das warst.
former-record-stays = Hat { $name } eine Bilanz, bleibt auch sie auf diesem Gerät.
code-does-not-work = Dieser Code funktioniert nicht
here-too = Du bist auch hier { $name }
here-too-detail = Deine Partien und deine Bilanz sind auf beiden Geräten. Ist dies nicht dein Gerät, melde dich unter „Geräte“ ab, bevor du gehst.
way-back-to = Zurück zur Bilanz von { $name }: Wähle „Nicht du?“, dann „Als { $name } spielen“.

## A player's key

your-key = Dein Schlüssel
your-key-detail =
    { $hasKey ->
        [true] Du hast einen Schlüssel. Ist er weg oder hat ihn jemand gesehen, erstelle einen neuen.
       *[false] Ein Browser kann dich vergessen. Ein Schlüssel holt deine Bilanz auf jedem Gerät zurück.
    }
key = Schlüssel
making-key = Dein Schlüssel wird erstellt…
new-key-question = Du hast schon einen Schlüssel, und er lässt sich nicht noch mal anzeigen. Mit einem neuen wird der alte Schlüssel oder die Karte ungültig. Deine Geräte bleiben angemeldet.
new-key-yes = Neuer Schlüssel
key-advice = Speichere oder drucke ihn jetzt: Er wird nie wieder angezeigt. Wer ihn hat, kann als du spielen.
key-how-to-use = Scannen oder den Schlüssel auf { $address } eingeben
key-file = Der noughts-Schlüssel von { $name }: { $key }{ "\u000A" }Gib ihn auf { $address } ein oder öffne { $link }{ "\u000A" }Wer ihn hat, kann als du spielen.
key-file-name = noughts-Schlüssel, { $name }.txt
save-as-file = Als Datei speichern
print = Drucken
key-is-kept = Ist gesichert
have-a-key = Ich habe einen Schlüssel
sign-in-with-key = Mit Schlüssel anmelden
key-field-advice = Die zwölf Zeichen, die auf deiner Karte stehen oder die du gespeichert hast.
whose-device = Wem gehört dieses Gerät?
my-device = Das ist mein Gerät
my-device-detail = Du bleibst angemeldet.
only-this-visit = Nur für diesen Besuch
only-this-visit-detail = Für gemeinsame Computer. Melde dich ab oder schließe den Tab, dann vergisst er dich.

## Why the server refused

refused = Das hat nicht geklappt. Versuch es noch mal.
refusal-kind =
    { $kind ->
        [unsupported_protocol] Diese Seite ist veraltet. Lade sie neu.
        [bad_name] Dieser Name geht nicht. Wähle einen anderen.
        [bad_token] Dieses Gerät wurde abgemeldet oder sein Spieler gelöscht. Du kannst neu anfangen.
        [bad_options] Spiel, Einstellungen oder Züge sind ungültig. Falls du einem Link gefolgt bist, ist er vielleicht beschädigt.
        [not_in_room] Du bist nicht mehr in diesem Raum. Vielleicht ist er geschlossen.
        [not_a_player] Du spielst hier nicht mit, kannst aber zuschauen.
        [not_playing] Gerade läuft keine Partie.
        [not_your_turn] { $name } ist dran.
        [bad_move] Diesen Zug gibt es in diesem Spiel nicht.
        [leaving_square] Dein Stein auf { $square } verschwindet gerade; dort kannst du nicht setzen.
        [occupied] { $square } ist besetzt; wähle ein leeres Feld.
        [repeats_position] { $square } ist gesperrt: Die Stellung nach Zug { $afterMove } würde sich wiederholen.
        [forbidden] { $square } ist für die beginnende Seite verboten.
        [bad_code] Das ist weder Code noch Link. Prüfe es und versuch es noch mal.
        [room_not_found] Es gibt keinen Raum mit diesem Code. Prüfe ihn; vielleicht ist der Raum geschlossen.
        [room_full] In diesem Raum spielen schon zwei. Du kannst zuschauen.
        [replaced] Diese Partie ist woanders offen.
        [too_early] Das geht noch nicht.
        [rate_limited] Zu viele Anfragen aus deinem Netzwerk. Versuch es in einer Minute noch mal.
        [server_full] Der Server ist voll. Versuch es etwas später.
        [unavailable] Der Server erreicht seine Datenbank gerade nicht. Was du gesehen hast, bleibt erhalten; versuch es noch mal.
        [not_found] Unter dieser Adresse gibt es nichts. Prüfe den Link; vielleicht wurde sein Ziel gelöscht.
        [not_allowed] Das ist gerade nicht erlaubt.
        [bad_link_code] Der Code ist falsch, verbraucht oder abgelaufen. Hol dir auf deinem anderen Gerät einen neuen.
        [code_is_event] Das ist ein Turniercode. Gib ihn auf der Startseite ein.
        [code_is_group] Das ist ein Gruppencode. Gib ihn auf der Startseite ein.
       *[other] Der Server hat das abgelehnt. Lade die Seite neu und versuch es noch mal.
    }
refusal-cause =
    { $cause ->
        [code_length] Ein Raumcode hat sechs Zeichen, etwa K7M 2QX; dieser hat { $count }.
        [code_character] Ein Raumcode enthält nie „{ $character }“: Er hat keine Vokale und kein 0, 1, L oder Y. Frag noch mal nach.
        [not_a_room_link] Dieser Link führt zu keinem Raum. Lass ihn dir noch mal schicken oder gib den Code ein.
        [several_links] Das sind mehrere Links. Füge nur den gewünschten ein.
        [incomplete_link] Der Link ist unvollständig. Kopiere ihn ganz oder gib den Code ein.
        [link_to_results] Dieser Link führt zu Turnierergebnissen. Zum Mitspielen frag nach dem Turniercode.
        [name_too_long] Der Name ist zu lang: höchstens 32 Zeichen, mit Emojis weniger.
        [name_has_controls] Ein Name darf keine Steuerzeichen, Zeilenumbrüche oder Wechsel der Schreibrichtung enthalten.
        [name_reserved] Dieser Name ist für den Computer oder Server reserviert. Wähle einen anderen.
        [unfit_title] Der Name muss 1 bis 60 Zeichen haben, ohne Steuerzeichen.
        [banned] Der Betreiber dieses Servers hat dich gesperrt.
        [overline] { $square } ist verboten: Wer beginnt, darf nicht sechs oder mehr in eine Reihe setzen.
        [double_four] { $square } ist verboten: Wer beginnt, darf nicht zwei Vierer zugleich bilden.
        [double_three] { $square } ist verboten: Wer beginnt, darf nicht zwei offene Dreier zugleich bilden.
        [claim_too_early] Noch { $time }, dann kannst du den Sieg fordern.
        [offer_too_soon] Du hast gerade ein Angebot gemacht. Nach dem nächsten Zug geht wieder eins.
        [phrase_too_soon] Warte kurz, bevor du wieder etwas sagst.
        [no_strangers] Auf diesem Server gibt es keine Partien gegen Fremde. Erstelle einen Raum und verschicke den Code.
        [computer_busy] Der Computer des Servers hat zu viel zu rechnen. Versuch es gleich noch mal.
        [damaged] Der Server kann das nicht lesen: Seine Kopie ist beschädigt.
        [no_such_event] Es gibt kein Turnier mit diesem Code. Prüfe ihn; vielleicht ist er abgelaufen.
        [event_over] Dieses Turnier ist vorbei.
        [event_entry_closed] Der Beitritt zum Turnier ist gesperrt, aber du kannst zuschauen.
        [event_full] Das Turnier ist voll, aber du kannst zuschauen.
        [out_of_event] Du bist ausgeschieden, kannst aber zuschauen.
        [needs_two_players] Ein Turnier braucht zwei Spieler, die nicht pausieren.
        [clock_out_of_range] Diese Uhr gibt zu wenig oder zu viel Zeit. Wähle eine andere.
        [unknown_push_service] Mitteilungen brauchen einen aktuellen Chrome, Edge, Firefox oder Safari, ohne privates Fenster.
        [key_length] Ein Schlüssel hat zwölf Zeichen, ein Code von einem anderen Gerät zehn. Zähl noch mal nach.
        [key_character] Ein Schlüssel hat keine Vokale und kein 0, 1, L oder Y. Schau noch mal hin.
        [wrong_key] Dieser Schlüssel funktioniert nicht. Prüfe jedes Zeichen; vielleicht wurde er durch einen neuen ersetzt.
        [in_a_pairing] Die Engine darf dir nicht helfen, während du im Turnier spielst.
        [file_too_large] Die Datei ist zu groß: Höchstens 1 MiB wird gelesen.
        [no_such_group] Es gibt keine Gruppe mit diesem Code. Prüfe ihn; vielleicht wurde sie gelöscht.
        [group_entry_closed] Diese Gruppe nimmt niemanden mehr auf. Frag die Leitung.
        [group_full] Diese Gruppe ist voll: Mehr als 512 Mitglieder gehen nicht.
        [group_has_too_many_events] Diese Gruppe hat die Höchstzahl an Turnieren erreicht. Lege eine neue an.
        [too_many_own_groups] Mehr Gruppen kannst du nicht leiten. Lösche erst eine.
        [too_many_memberships] In mehr Gruppen kannst du nicht sein. Verlasse erst eine.
        [too_many_made_players] Mehr Karten kannst du nicht erstellen. Lösche erst eine alte Gruppe.
        [too_many_today] Aus deinem Netzwerk wurden heute zu viele Gruppen oder Karten erstellt. Versuch es morgen wieder.
        [organiser_only] Das kann nur die Leitung.
        [members_only] Dieses Turnier ist für Mitglieder einer Gruppe. Melde dich mit deinem Schlüssel an oder schau zu.
        [not_a_member] Diese Person ist kein Mitglied der Gruppe.
        [not_a_made_player] Dieses Mitglied ist selbst beigetreten und verwaltet Namen und Schlüssel selbst.
        [list_has_no_names] Die Liste enthält keine Namen. Schreib jeden Namen in eine eigene Zeile.
        [list_has_many_columns] Es ist unklar, in welchen Spalten die Namen stehen. Kopiere nur diese oder auch die Überschriften.
        [list_too_long] Die Liste ist zu lang. Eine Gruppe hat höchstens 512 Mitglieder.
       *[other] { "" }
    }

## A player's record

record-is-private = Diese Bilanz ist privat
record-is-private-detail = Eine Bilanz sieht nur, wem sie gehört.
no-games-yet = Noch keine Partien
no-games-yet-detail = Die Bilanz beginnt mit der ersten beendeten Partie.
no-counted-games = Noch zählt keine Partie. Partien mit Tipp, Zugrücknahme oder Startstellung werden aufgeführt, zählen aber nicht.
no-games-kept = Keine Partien gespeichert.
won = Siege
lost = Niederlagen
drawn = Remis
win-rate = Siegquote
head-to-head = Direkter Vergleich
against = Gegen
by-game = Nach Spiel
best-level = Höchste besiegte Stufe
events = Turniere
games = Partien
older-games = Ältere Partien
game-against =
    { $ending ->
        [win] Sieg gegen { $name }
        [loss] Niederlage gegen { $name }
        [draw] Remis gegen { $name }
       *[none] Kein Ergebnis gegen { $name }
    }
uncounted = zählt nicht

## Replays

replay = Nachspielen
no-such-game = Partie nicht gefunden
move-of = Zug { $ply } von { $count }
to-move = { $name } am Zug.
card-won = Sieg
card-first = beginnt
analysing = Analyse läuft…
no-analysis-yet = Noch keine Analyse.
mistake = Fehler
labels-explained = Die Beschriftung zeigt, was ein Zug dort der Seite am Zug bringen würde.
square-worth =
    { $value ->
        [win] { $moves ->
            [0] gewinnt
            [1] gewinnt sofort
           *[other] gewinnt in { $moves }
        }
        [loss] { $moves ->
            [0] verliert
           *[other] verliert in { $moves }
        }
        [draw] remis
       *[unknown] ungelöst
    }
square-worth-with-mark = { $mark }: { $worth }
better-move = besser für { $name }
this-move-won = Dieser Zug gewann die Partie.
deciding-move =
    { $wasLost ->
        [true] { $moves ->
            [0] Dieser Zug beschleunigte das Ende.
            [one] Dieser Zug beschleunigte das Ende: { $name } kann jetzt in { $moves } Zug gewinnen.
           *[other] Dieser Zug beschleunigte das Ende: { $name } kann jetzt in { $moves } Zügen gewinnen.
        }
       *[false] { $moves ->
            [0] Das war der Verlustzug.
            [one] Das war der Verlustzug: { $name } kann jetzt in { $moves } Zug gewinnen.
           *[other] Das war der Verlustzug: { $name } kann jetzt in { $moves } Zügen gewinnen.
        }
    }
with-best-play =
    { $value ->
        [draw] Bei bestem Spiel endet es von hier remis.
        [unknown] Dieser Zug ist nicht gelöst.
       *[other] { $moves ->
            [0] Bei bestem Spiel gewinnt { $name } von hier.
            [one] Bei bestem Spiel gewinnt { $name } von hier in { $moves } Zug.
           *[other] Bei bestem Spiel gewinnt { $name } von hier in { $moves } Zügen.
        }
    }
best-was =
    { $value ->
        [win] { $moves ->
            [0] Am besten war { $move }: Das gewinnt.
            [1] Am besten war { $move }: Das gewinnt sofort.
           *[other] Am besten war { $move }: Das gewinnt in { $moves } Zügen.
        }
        [loss] Am besten war { $move }: Das hält am längsten.
        [draw] Am besten war { $move }: Das hält remis.
       *[unknown] { $move } hätte vielleicht gehalten.
    }
lost-while-winning =
    { $reason ->
        [timeout] { $name } überschritt in Gewinnstellung die Zeit.
        [abandoned] { $name } blieb in Gewinnstellung weg.
       *[resign] { $name } gab in Gewinnstellung auf.
    }
room-named = Raum { $code }
no-longer-in-room = Du bist hier nicht mehr in diesem Raum
wants-a-rematch = { $name } will eine Revanche
your-turn-on-clock = Du bist dran, die Uhr läuft
go-back = Zurück
back-to-room = Zurück zum Raum
download = Download
file-format =
    { $format ->
        [sgf] SGF
        [psq] Piskvork (.psq)
       *[list] Zugliste
    }
try-again = Nochmal
try-again-title = Von hier neu versuchen
from = Ab
from-the-start = Anfang
before-move = Vor Zug { $ply } ({ $move })
after-move = Nach Zug { $ply } ({ $move })
play-side = Seite
side-and-name = { $side } ({ $name })
who-moves-next =
    { $isMe ->
        [true] Du bist am Zug.
       *[false] Die Gegenseite ist am Zug.
    }
marks-swap = Die Zeichen wechseln: Du spielst die Steine von O, als X.
link-for-a-friend = Link für Freunde

## Analysis

analysis = Analyse
analyse = Analyse
no-such-position = Stellung nicht gefunden
empty-board = Leeres Brett
play-both-sides-here = Spiele beide Seiten oder öffne eine Notation.
best-move = Bester Zug
play-best = Bester Zug
play-from-here = Ab hier spielen
lines = Varianten
first-line = Hauptvariante
other-line = { $ply }. { $move }
engine-best = Am besten: { $move }.
engine-best-proved = Am besten: { $move } ({ $worth }).
engine-line = Wahrscheinliche Folge: { $moves }.
engine-chance = Chance für { $name }: { $chance }.
engine-turning-point = Dieser Zug war der Wendepunkt.
course = Chance für { $name } bei jedem Zug
open = Öffnen
open-record = Notation öffnen
record-text = Notation oder Zugliste
record-advice = Füge sie hier ein, wähle eine Datei oder zieh eine auf die Seite: SGF, .psq oder Zugliste, bis 1 MiB. Der Server speichert nichts.
record-unreadable = Diese Notation ist nicht lesbar.
record-read-in-part = Weiter lässt sich die Notation nicht nachspielen.
position-unreadable = Diese Züge lassen sich nicht spielen.
read-pasted = Einlesen
choose-file = Datei wählen
games-in-record =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
game-in-record = Partie { $number }
move-count =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }

## Puzzles

puzzle-caption =
    { $mode ->
        [day] Rätsel des Tages
        [run] Rätselserie
       *[linked] Rätsel
    }
today = Heute
run = Serie
run-standing = { $streak } in Folge · Rekord { $best }
puzzle-task =
    { $mark } zieht und gewinnt in { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }
puzzle-played = { $mark } hat { $move } gespielt.
puzzle-right =
    Richtig. Gewinne jetzt in { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }
puzzle-answered = { $mark } hat mit { $move } geantwortet.
puzzle-wrong = Nicht { $move }
puzzle-ended = Damit endet die Partie ohne Sieg.
puzzle-refuted =
    { $ending ->
        [wins] { $mark } antwortet mit { $move } und gewinnt.
        [draws] { $mark } antwortet mit { $move } und hält remis.
       *[none] { $moves ->
            [0] Das gewinnt nicht sofort. { $mark } antwortet mit { $move }.
            [one] { $mark } antwortet mit { $move }, und in { $moves } weiteren Zug kannst du nicht gewinnen.
           *[other] { $mark } antwortet mit { $move }, und in { $moves } weiteren Zügen kannst du nicht gewinnen.
        }
    }
puzzle-solved = Gelöst
puzzle-misses =
    { $count ->
        [0] Ohne Fehler.
        [one] Nach { $count } Fehlversuch.
       *[other] Nach { $count } Fehlversuchen.
    }
next-puzzle = Nächstes Rätsel
more-puzzles = Mehr Rätsel
skip = Auslassen
no-such-puzzle = Rätsel nicht gefunden
game-has-no-puzzles = Für { $game } gibt es keine Rätsel.
puzzle-not-found =
    { $mode ->
        [run] Dieses Rätsel ließ sich nicht erstellen. Auslassen schadet deiner Serie nicht.
       *[other] Dieser Link führt zu keinem Rätsel. Vielleicht wurde er abgeschnitten.
    }

## Setting an event up

format = Modus
format-name =
    { $format ->
       *[arena] Arena
        [swiss] Schweizer System
        [round_robin] Rundenturnier
        [knockout] K.-o.-System
    }
format-explained =
    { $format ->
       *[arena] Alle spielen durchgehend, nach jeder Partie gegen jemand Neues. Später einsteigen geht auch.
        [swiss] Feste Rundenzahl, immer gegen jemanden mit ähnlich vielen Punkten. Niemand scheidet aus.
        [round_robin] Jeder spielt einmal gegen jeden. Ideal für bis zu zehn Spieler.
        [knockout] Wer eine Paarung verliert, scheidet aus, bis nur einer übrig ist.
    }
length = Dauer
rounds = Runden
games-in-pairing = Partien pro Paarung
automatic = Standard
optional = Optional
default-event-name =
    { $format ->
       *[arena] Arena: { $game }
        [swiss] Schweizer System: { $game }
        [round_robin] Rundenturnier: { $game }
        [knockout] K.-o.-Turnier: { $game }
    }
create-event = Turnier erstellen

## Where an event stands

no-such-event = Turnier nicht gefunden
event-status =
    { $status ->
        [open] Nicht gestartet
        [running] Läuft
       *[finished] Beendet
    }
round-count =
    { $count ->
        [one] { $count } Runde
       *[other] { $count } Runden
    }
round-of = Runde { $round }/{ $count }
final = Finale
last-games = Letzte Partien
player-count = { $count } Spieler
no-players-yet = Noch keine Spieler
entry-is-open = Beitritt offen
entry-is-closed = Beitritt gesperrt
few-will-meet =
    { $count ->
        [one] Bei so wenigen hat nach { $count } Runde jeder gegen jeden gespielt
       *[other] Bei so wenigen hat nach { $count } Runden jeder gegen jeden gespielt
    }
players-will-meet =
    { $count ->
        [one] { $players } Spieler: Nach { $count } Runde hat jeder gegen jeden gespielt
       *[other] { $players } Spieler: Nach { $count } Runden hat jeder gegen jeden gespielt
    }
next-round-in = Nächste Runde in { $time }
games-under-way =
    { $count ->
        [one] { $count } Partie läuft
       *[other] { $count } Partien laufen
    }
paced = Der Server bremst neue Partien: Dieses Netzwerk hat zu viele gestartet
on-hold = Angehalten
why-held =
    { $cause ->
        [absence] Zu wenige Spieler sind da. Sobald sie zurück sind, geht es von selbst weiter.
       *[organiser] Die Leitung hat das Turnier angehalten.
    }
ended-early =
    { $cause ->
        [everyone_met] Jeder hat gegen jeden gespielt
        [no_pairing] Keine weitere Runde hätte allen neue Gegner gebracht
        [organiser] Von der Leitung beendet
       *[lapsed] Vorzeitig geschlossen
    }
nothing-is-lost = Nichts geht verloren.
missing = Nicht da: { $names }.
more-players = { $count } weitere

## An entrant in an event

enter = Mitmachen
name-in-event = Alle im Turnier sehen ihn.
change-name = Namen ändern
play-too = Mitspielen
resume = Weiterspielen
pause =
    { $isOrganiser ->
        [true] Selbst pausieren
       *[false] Pausieren
    }
event-is-for-members = Dieses Turnier ist für Mitglieder einer Gruppe. Gehörst du dazu, melde dich mit Schlüssel oder Karte an. Zuschauen dürfen alle.
back-to-group = Zurück zur Gruppe
you-were-removed = Du bist nicht mehr im Turnier, kannst aber zuschauen.
entry-closed-but-watch = Der Beitritt zum Turnier ist gesperrt, aber du kannst zuschauen.
event-game-elsewhere = Deine Partie ist in einem anderen Tab oder auf einem anderen Gerät offen.
you-are-in = Du bist dabei
games-open-here =
    { $isOrganiser ->
        [true] Du spielst auf diesem Gerät. Deine Partien öffnen sich hier von selbst.
       *[false] Warte, bis die Leitung startet. Deine Partien öffnen sich hier von selbst.
    }
name-is-numbered = Hier heißt du { $name }, weil dein Name schon vergeben war.
games-open-elsewhere = Deine Partien öffnen sich auf einem deiner anderen Geräte.
your-game-is-on = Deine Partie läuft
game-starting = Deine Partie beginnt
game-starting-spoken = Deine Partie beginnt.
you-are-out = Du bist ausgeschieden
watch-the-others = Du kannst bei den anderen Partien zuschauen.
you-are-paused = Du pausierst
why-paused =
    { $cause ->
        [no_show] Dein erster Zug kam nicht rechtzeitig, daher hast du die Paarung verloren.
        [left] Du hast deine Partie verlassen und damit die Paarung verloren.
       *[other] { "" }
    }
resume-before-start = Wähle vor dem Start „Weiterspielen“, sonst bist du nicht dabei.
cost-of-pause =
    { $format ->
        [round_robin] Du verlierst jede Runde, die während deiner Pause beginnt.
        [knockout] Beginnt während deiner Pause eine Runde, scheidest du aus.
       *[other] Solange du pausierst, bekommst du keine Partien.
    }
waiting-for-event = Warten, bis das Turnier weitergeht
waiting-for-results = Warten auf die Ergebnisse
waiting-for-opponent = Warten auf Gegner
waiting-for-round = Warten auf die nächste Runde
keep-page-open = Lass die Seite offen. Deine Partie beginnt von selbst.
last-games-detail = Die letzten Partien werden zu Ende gespielt.
others-still-playing = Die anderen Partien laufen noch.
keep-screen-on = Lass den Bildschirm an. Sperrt sich dein Handy, verpasst du vielleicht deine Partie.
turn-on-chime = Signalton einschalten
sitting-out = Du setzt diese Runde aus.
you-have-a-bye =
    { $format ->
        [knockout] Du kommst per Freilos in die nächste Runde.
       *[other] Du hast ein Freilos; es zählt als gewonnene Paarung.
    }
last-game-called-off = Deine letzte Partie wurde abgebrochen.
last-game-won =
    { $reason ->
        [no_show] Du hast gewonnen: Dein Gegner ist nicht angetreten.
       *[other] Du hast deine letzte Partie gewonnen.
    }
last-game-lost = Du hast deine letzte Partie verloren.
last-game-drawn = Deine letzte Partie endete remis.
rank-of = Platz { $rank } von { $count }
event-is-over = Das Turnier ist vorbei
you-share-first = Du teilst dir den ersten Platz
you-won-event = Du hast das Turnier gewonnen
game-of = Partie { $game }/{ $count }
deciding-game = Entscheidungspartie
first-move-within =
    { $isMe ->
        [true] Du hast { $time } für den ersten Zug, sonst verlierst du.
       *[false] { $name } hat { $time } für den ersten Zug.
    }
next-game-in = Die nächste Partie beginnt in { $time }.
back-to-standings = Gleich geht es zurück zur Tabelle.
stay-in = Dabeibleiben
pause-after-this = Danach Pause
leave-pairing-question = Verlassen? Du verlierst den Rest dieser Paarung und pausierst dann.

## The organiser of an event

hold = Anhalten
continue = Fortsetzen
close-entry = Beitritt sperren
open-entry = Beitritt öffnen
go-on-question = Ohne sie weitermachen?
cost-of-going-on =
    { $format ->
        [knockout] Wer eine Partie verpasst, scheidet aus.
        [round_robin] Sie verlieren jede Runde, die sie verpassen.
       *[other] Sie verlieren anstehende Partien und werden wieder gepaart, sobald sie zurück sind. Eine Runde braucht zwei Spieler.
    }
go-on-yes = Ja, weiter
remove-a-player = Spieler entfernen
remove-question = { $name } entfernen?
remove-cost = Die Person verliert laufende und ausstehende Partien und kann nicht wieder beitreten.
remove-yes = Ja, entfernen
end = Beenden
end-question = Turnier beenden?
end-cost = Laufende Partien werden abgebrochen, und die Tabelle ist endgültig.
end-yes = Ja, beenden
download-csv = CSV laden
share-results = Ergebnisse teilen

## An event's standings

players = Spieler
player = Spieler
standings = Tabelle
standings-key = Siege–Remis–Niederlagen und Punkte
names-appear-here = Scanne den Code oder gib ihn auf der Startseite ein. Die Namen erscheinen hier.
show-everyone = Alle zeigen
entrant-status =
    { $status ->
        [out] raus
       *[paused] pausiert
    }
points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
byes =
    { $count ->
        [one] { $count } Freilos
       *[other] { $count } Freilose
    }
forfeit-wins =
    { $count ->
        [one] { $count } Partie kampflos gewonnen
       *[other] { $count } Partien kampflos gewonnen
    }
forfeit-losses =
    { $count ->
        [one] { $count } Partie kampflos verloren
       *[other] { $count } Partien kampflos verloren
    }
tiebreak-value = Feinwertung { $value }
winners = Sieger
place =
    { $rank ->
        [1] 1.
        [2] 2.
       *[3] 3.
    }
more-winners = und weitere, siehe Tabelle
points-heading = Punkte
tiebreak-heading = Feinwertung
removed-heading = Entfernt
pairing-score =
    { $isForfeited ->
        [true] { $points }K
       *[false] { $points }
    }
knockout-round =
    { $toGo ->
        [0] Finale
        [1] Halbfinale
       *[other] Runde { $round }
    }
bye = Freilos
pairings = Paarungen
pairing-result = Runde { $round }: { $x } { $score } { $o }
pairing-bye = Runde { $round }: { $name } hatte ein Freilos
points-explained = Ein Sieg bringt 2 Punkte, ein Remis 1.
bye-explained = Ein Freilos bringt { $count } Punkte.
tiebreak-explained =
    { $format ->
       *[arena] Bei Punktgleichheit liegt vorn, wer weniger Partien hat.
        [swiss] Feinwertung (Buchholz): die Summe der Punkte deiner Gegner. Bei Freilos oder kampflosem Sieg zählen deine eigenen.
        [round_robin] Feinwertung (Sonneborn-Berger): deine Punkte gegen jeden Gegner mal dessen Punkte.
        [knockout] Die erreichte Runde bestimmt den Platz. Wer weder Punkte noch Freilos noch einen Zug hat, ist Letzter.
    }
forfeit-explained = K steht für kampflos.
removal-explained = Wer vor der Hälfte seiner Partien entfernt wurde, zählt für niemanden.
went-on =
    { $by ->
        [lot] Runde { $round }: { $name } kam per Los weiter, da niemand spielte.
       *[second_move] Runde { $round }: { $name } kam durch ein Remis im Nachzug in der Entscheidungspartie weiter; die Seiten wurden ausgelost.
    }
games-to-watch = Partien zum Zuschauen
watch-game = { $x } gegen { $o } ansehen
more-games = Mehr Partien

## Making a group, and joining one

group-intro = Eine Gruppe behält Mitglieder, Turniere und eine Rangliste von Woche zu Woche. Niemand braucht ein Konto.
group-name = Name der Gruppe
group-name-example = Etwa Klasse 7b
create-group = Anlegen
organiser-needs-key = Deine Gruppe hängt an deinem Schlüssel. Vergisst dich dieser Browser, kommst du nur damit wieder hinein.
group-code = Gruppencode
join-group-title = Gruppe { $code } beitreten
join-group-detail = Seite und Rangliste einer Gruppe sehen nur Leitung und Mitglieder. Wer den Link eines Turniers hat, sieht dessen Ergebnisse.
no-longer-in-group = Du bist nicht mehr in dieser Gruppe
no-longer-in-group-detail = Du bist ausgetreten oder wurdest entfernt, oder die Gruppe wurde gelöscht.
join-as = Als { $name } beitreten
name-in-group = Alle in der Gruppe sehen ihn.
have-a-card = Ich habe eine Karte

## A group's page

run-by = Leitung: { $name }
member-count =
    { $count ->
        [0] Noch keine Mitglieder
        [one] { $count } Mitglied
       *[other] { $count } Mitglieder
    }
next-event = Nächstes Turnier
no-event-now = Gerade läuft kein Turnier. Das nächste erscheint hier und auf deiner Startseite.
first-event-detail = Mitglieder finden es auf ihrer Startseite und brauchen keinen Code.
start-an-event = Turnier starten
other-settings = Andere Einstellungen
go-to-event = Zum Turnier
challenges-you = { $name } fordert dich heraus
ladder = Rangliste
no-ladder-yet = Nach dem ersten Turnier erscheinen hier die Wertungen.
rating = Wertung
game-count =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
rating-value =
    { $isUncertain ->
        [true] { $rating }?
       *[false] { $rating }
    }
rating-history = Von { $first } auf { $last }
uncertain-explained = ? steht für eine noch unsichere Wertung. Sie festigt sich mit mehr Partien.
past-events = Frühere Turniere
won-by = Gewonnen von { $names }
older-events = Ältere Turniere
members = Mitglieder
members-advice =
    { $isOrganiser ->
        [true] Wähle einen Namen: verlorene Karte ersetzen, umbenennen oder entfernen.
       *[false] Wähle einen Namen zum Herausfordern.
    }
show-all-members = Alle { $count } zeigen
challenge = Herausfordern
leave-group = Gruppe verlassen
leave-group-question = { $group } verlassen?
leave-group-cost = Du verlässt die Rangliste und laufende Turniere. Deine Wertung bleibt erhalten, falls du wieder beitrittst.
group-expiry = Eine Gruppe, die 400 Tage niemand nutzt, wird samt den dort angelegten Spielern gelöscht.

## Running a group

add-members = Mitglieder hinzufügen
add-members-detail = Füge deine Klassenliste ein und drucke für alle eine Karte. Oder lass sie mit dem Code beitreten.
add-members-closed = Der Beitritt ist gesperrt, der Code lässt niemanden hinein. Karten gelten weiter.
paste-class-list = Klassenliste einfügen
class-list = Klassenliste
class-list-advice = Ein Name pro Zeile, getippt oder aus einer Tabelle kopiert. Vornamen genügen.
names-understood =
    { $count ->
        [0] Keine neuen Namen
        [one] { $count } neuer Name
       *[other] { $count } neue Namen
    }
names-numbered = Eine Zahl unterscheidet gleiche Namen. Du kannst sie später ändern.
lines-skipped =
    { $count ->
        [one] { $count } Zeile ausgelassen
       *[other] { $count } Zeilen ausgelassen
    }
why-skipped =
    { $why ->
        [heading] Überschrift
        [no_name] ohne Namen
        [already_member] schon Mitglied
       *[unfit_name] zu lang oder als Name nicht erlaubt
    }
add-and-make-cards = Hinzufügen, Karten erstellen
edit-list = Liste ändern
cards-title =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
cards-advice = Drucke sie jetzt: Die Schlüssel werden nie wieder angezeigt. Mit der Karte klappt die Anmeldung auf jedem Gerät.
cards-unprinted-question = Weiter, ohne zu drucken?
cards-unprinted-cost = Diese Schlüssel werden nie wieder angezeigt. Du müsstest jede Karte einzeln ersetzen.
cards-unprinted-yes = Karten verwerfen
replace-card = Verlorene Karte ersetzen
replace-card-detail = Die alte Karte wird ungültig, und { $name } wird überall abgemeldet. Die Bilanz bleibt.
rename = Name ändern
rename-title = { $name } umbenennen
remove-member = Entfernen
remove-member-cost =
    { $isMade ->
        [true] Das Mitglied und seine Bilanz werden für immer gelöscht, seine Karte wird ungültig. Die anderen behalten ihre Wertung.
       *[false] Das Mitglied verlässt Gruppe und Rangliste und behält seine Bilanz. Damit es nicht zurückkommt, wähle „Beitritt sperren“.
    }
delete-group = Gruppe löschen
delete-group-question = { $group } löschen?
delete-group-cost = Die Rangliste wird für immer gelöscht, ebenso alle Spieler mit einer Karte der Gruppe. Wer selbst beigetreten ist, behält seine Bilanz.
register-file-name = { $group }.csv

## Notifications

notify-me = Sag mir, wenn ich dran bin
notify-suggestion = Dein Platz bleibt dir, während du wartest.
notifications = Mitteilungen
notify-is-off = Dieses Gerät kann { $name } melden, wenn jemand beitritt, zieht oder Revanche will, auch bei geschlossener Seite. Das sehen alle, die es benutzen.
notify-is-on = Dieses Gerät meldet { $name }, wenn jemand beitritt, zieht oder Revanche will.
notify-how-to-stop = Unter „Geräte“ kannst du das ausschalten.
notify-start = Mitteilungen einschalten
notify-stop = Mitteilungen ausschalten
notify-needs-https = Mitteilungen brauchen eine Adresse, die mit https beginnt. Wer den Server betreibt, kann sie einrichten.
notify-needs-home-screen = Auf iPhone und iPad gehen Mitteilungen ab iOS 16.4, sobald diese Seite auf dem Home-Bildschirm ist.
notify-needs-browser = Mitteilungen brauchen einen aktuellen Chrome, Edge, Firefox oder Safari, ohne privates Fenster.
notify-blocked = Mitteilungen sind für diese Seite blockiert. Erlaube sie in den Einstellungen des Browsers oder Geräts.
notify-unanswered = Die Frage des Browsers blieb offen. Versuch es noch mal und wähle „Erlauben“ oder „Zulassen“.
notify-failed = Dieser Browser konnte Mitteilungen nicht einrichten. Prüfe die Verbindung, nutze kein privates Fenster und versuch es noch mal.
home-screen-prepare = Zum Home-Bildschirm
home-screen-title = Seite zum Home-Bildschirm hinzufügen
home-screen-steps = Tippe auf „Teilen“, dann auf „Zum Home-Bildschirm“. Öffne noughts binnen zehn Minuten von dort, dann kommen deine Partien mit.
home-screen-code = Fehlen sie, gib dort { $code } ins Codefeld ein. Gib diesen Code und die Adresse dieser Seite nicht weiter.
home-screen-expired-title = Hol deine Partien hierher
home-screen-expired = Der Code dieser App gilt nicht mehr. Öffne noughts in Safari und wähle „Geräte“, dann „Auf anderem Gerät nutzen“. Gib den Code hier ein.
alert =
    { $about ->
        [joined] { $name } ist deiner Partie beigetreten
        [rematch] { $name } will eine Revanche
        [challenge] { $name } fordert dich heraus
        [game_over] Deine Partie gegen { $name } ist vorbei
       *[your_turn] Du bist dran gegen { $name }
    }
alert-for = Für { $name }
alert-unknown = Eine Partie wartet
