# Model-translated from en.ftl. Corrections are welcome.

## The language

language-name = Español
language-direction = ltr
language = Idioma
csv-separator =
    { $hasDecimalComma ->
        [true] ;
       *[false] ,
    }
needs-javascript = Esta página necesita JavaScript.

## Words that many screens use

home = Inicio
brand-home = noughts, inicio
sound = Sonido
how-to-play = Cómo se juega
cancel = Cancelar
close = Cerrar
done = Listo
save = Guardar
start = Empezar
next = Siguiente
more = Más
share = Compartir
name = Nombre
game = Juego
clock = Reloj
no-clock = Sin reloj
per-move = { $time } por jugada
time-left = Tiempo: { $time }
title-with-count = ({ $count }) { $title }
next-waiting-game = Siguiente partida
loading = Cargando…
joining = Entrando…
reconnecting = Reconectando…
new-game = Nueva partida
your-turn = Te toca
in-a-terminal = En una terminal:
offline = { $host } no responde. Reintentando…
gave-up = { $host } no responde, así que no se confirmó. Inténtalo de nuevo.
not-loaded-title = No se pudo cargar
not-loaded = Revisa tu conexión y recarga la página. Conservas tus puestos.
reload = Recargar

## Codes and links

code-or-link = Código o enlace
join = Entrar
room-code = Código de sala
event-code = Código de torneo
link-code = Código para vincular
share-link = Compartir enlace
copy-link = Copiar enlace
link-copied = Enlace copiado.
copy-this-link = Copia este enlace: { $url }
qr-code = Código QR del enlace
qr-missing = No se cargó el código QR.
loopback-link = Solo este equipo puede abrir el enlace. Inicia el servidor con --lan para teléfonos cercanos, o con --tunnel para alguien que esté lejos.
damaged-link = Este enlace está dañado
ask-for-link-again = Pídelo de nuevo o escribe el código.

## The games

game-name =
    { $game ->
        [infinite] Infinito
        [classic] Clásico
        [cube] Cubo
        [silverman] Silverman
        [silverman-one-diagonal] Silverman, una diagonal
        [silverman-no-diagonals] Silverman, sin diagonales
        [crazy] Loco
        [gomoku] Gomoku
        [gomoku10] Gomoku 10x10
        [gomoku-exact] Gomoku, cinco exactas
        [renju] Renju
        [five] Cinco
       *[other] { $game }
    }
game-tagline =
    { $game ->
       *[infinite] Tres fichas por jugador, sin empates
        [classic] El tres en raya de siempre
        [cube] Tres en raya, en tres capas
        [silverman] Uno busca línea; el otro la evita
        [silverman-one-diagonal] Solo cuenta la diagonal marcada
        [silverman-no-diagonals] Solo cuentan filas y columnas
        [crazy] Pon X u O y completa una línea
        [gomoku] Cinco en raya, en 15×15
        [gomoku10] Cinco en raya, en un tablero menor
        [gomoku-exact] Cinco exactas; con seis no ganas
        [renju] Gomoku justo para ambos bandos
        [five] Las reglas del renju, en 5×5
    }
game-goal =
    { $game ->
        [infinite] Gana quien hace tres en raya, pero tu cuarta ficha quita la más antigua.
        [classic] Gana quien hace tres en raya; si el tablero se llena, hay empate.
        [cube] Gana quien hace tres en raya, en una capa o a través de las tres.
        [silverman] El primer jugador busca cuatro fichas iguales en línea, de quien sean; el segundo lo evita.
        [silverman-one-diagonal] El primer jugador busca cuatro fichas iguales en fila, columna o a1-d4, de quien sean; el segundo lo evita.
        [silverman-no-diagonals] El primer jugador busca cuatro fichas iguales en fila o columna, de quien sean; el segundo lo evita.
        [crazy] Pon X u O; gana quien completa una línea de cuatro iguales.
        [gomoku] Gana quien hace cinco o más en raya.
        [gomoku10] Gana quien hace cinco o más en raya.
        [gomoku-exact] Gana quien hace justo cinco en raya; seis o más no valen.
       *[renju] Gana quien hace cinco en raya; el primer jugador no puede hacer seis, doble cuatro ni doble tres abierto.
    }
infinite-rule-line = Gana quien hace tres en raya.
infinite-rule-pieces = Tienes tres fichas: la cuarta quita la más antigua.
infinite-rule-repeat = No puedes repetir una posición. Si no tienes jugada, pierdes.
rule-passes = Ambos pueden pasar. Dos pases seguidos son empate.
computer = Máquina
computer-at-level = Máquina ({ $level })
computer-level = Nivel de la máquina
level =
    { $level ->
        [easy] fácil
        [normal] normal
        [tricky] astuto
        [hard] difícil
        [perfect] perfecto
       *[other] { $level }
    }
seat-order =
    { $isFirst ->
        [true] 1.º
       *[false] 2.º
    }
colour =
    { $isBlack ->
        [true] Negras
       *[false] Blancas
    }

## Swap2

swap2 = Swap2
use-swap2 = Abrir con swap2, para que nadie empiece con ventaja
opening = Apertura
opening-name =
    { $opening ->
        [swap2] Swap2
       *[free] Libre
    }
swap2-explained = Swap2: uno pone tres piedras y el otro elige color. Así que deja la posición igualada.
swap2-in-event = Con swap2, uno pone tres piedras y el otro elige color, así que una partida por encuentro es justa.
swap2-in-replay = Swap2: estas piedras se pusieron antes de elegir color.
swap2-do =
    { $step ->
        [place_three] { $ply ->
            [0] Pon tres piedras, primero una negra; luego { $other } elige color.
            [1] Ahora pon una blanca; tras una más, { $other } elige color.
           *[other] Pon otra negra; luego { $other } elige color.
        }
        [choose_or_add] Elige color (siguen las blancas), o añade dos piedras y que elija { $other }.
        [place_two] { $ply ->
            [3] Pon una piedra blanca y una negra; luego { $other } elige color.
           *[other] Ahora pon una negra; luego { $other } elige color.
        }
       *[choose] Elige el color que prefieras; siguen las blancas.
    }
swap2-wait =
    { $step ->
        [place_three] { $isMe ->
            [true] { $name } está poniendo tres piedras; luego eliges color.
           *[false] { $name } está poniendo tres piedras; luego { $other } elige color.
        }
        [choose_or_add] { $name } va a elegir color o a añadir dos piedras.
        [place_two] { $isMe ->
            [true] { $name } está añadiendo dos piedras; luego eliges color.
           *[false] { $name } está añadiendo dos piedras; luego { $other } elige color.
        }
       *[choose] { $name } está eligiendo color.
    }
swap2-choice =
    { $side ->
        [black] Negras
        [white] Blancas
       *[add_two] Añadir dos
    }
took-colour =
    { $isMe ->
        [true] Elegiste { $mark }.
       *[false] { $name } eligió { $mark }.
    }

## The rules

rules = Reglas
rules-title = Reglas: { $game }
keys = Teclas
keys-in-game = Las flechas mueven, Enter o Espacio coloca y Esc cierra.
keys-in-replay = En una repetición, Izquierda y Derecha van paso a paso; Inicio y Fin saltan.
legend-age = Las fichas adelgazan con la edad. La 1 es la más antigua.
legend-leaving = Tenue y con un punto: se va en la próxima jugada de su dueño.
legend-repeat = Bloqueada: jugar ahí repetiría una posición.
legend-forbidden = Prohibida: el primer jugador no puede jugar ahí.
tips = Consejos
tip-edge = Empieza por un lado: jugando bien, es lo que gana antes.
tip-faded = Una ficha tenue no sirve para la próxima línea de su dueño.
tip-aim = Alinea dos fichas con la tenue de tu rival. Tendrá que irse, y tu rival no podrá volver a ocupar esa casilla.
rule-roles = Los objetivos se intercambian cada ronda. Si el tablero se llena sin línea, gana el segundo jugador.
rule-diagonals = Las diagonales que cuentan se marcan en el tablero.
rule-marks = Las fichas no tienen dueño. Elige cuál poner con los botones o las teclas X y O.
rule-layers = Los tres tableros están apilados. Una línea puede pasar por una casilla de cada uno, en orden.
rule-two-taps = Con el dedo o un lápiz, el primer toque apunta y el segundo coloca.

## Home

tagline = Tres en raya sin empates, y su familia.
play-a-friend = Jugar con un amigo
change = Cambiar
you-go-second = Empieza tu rival
by-myself = Por mi cuenta
with-others = Con otros
puzzles = Problemas
two-on-this-device = Dos en este dispositivo
play-anyone = Buscar rival
run-an-event = Organizar torneo
last-results = Últimos resultados
your-record = Tu historial
devices = Dispositivos
key-suggestion = Tu historial depende solo de este navegador, que podría olvidarlo.
keep-my-record = Guardar mi historial
make-a-group = Crear clase o club
your-games-and-groups = Tus partidas y grupos
event-call = Juega
challenge-call = Reto
your-group =
    { $isOrganiser ->
        [true] Organizas este grupo
       *[false] Tu grupo
    }
how-it-goes = Así se juega a Infinito
step-place = Tres fichas cada uno
step-leave = La más antigua se va
step-win = Tres en raya gana
your-games = Tus partidas
all-games = Ver las { $count }
room-against = Contra { $name }
between-games = Entre partidas
rematch-call = ¿Revancha?
versus = { $x } vs. { $o }
on-this-device = En este dispositivo
your-event =
    { $isOrganiser ->
        [true] Organizas este torneo
       *[false] Juegas este torneo
    }

## Choosing a game and a clock

game-and-clock = Juego y reloj
other-side-starts = Que empiece el rival
clock-none = Sin reloj
minutes-each = minutos por jugador
seconds-added = segundos más por jugada
each-move = Por jugada
bad-initial-time = Da a cada jugador entre un segundo y 180 minutos.
bad-increment = Añade de 0 a 600 segundos por jugada.

## The board, as a screen reader hears it. A square's name and these are joined by commas.

board = Tablero
square-empty = vacía
square-piece =
    { $isMine ->
        [true] tu { $mark }
       *[false] { $mark }
    }
square-stone =
    { $isMine ->
        [true] { $mark }, tuya
       *[false] { $mark }
    }
square-number = jugada { $number }
square-locked =
    { $repeats ->
        [true] bloqueada, repetiría
       *[false] bloqueada, prohibida
    }
square-leaving = la próxima en irse
square-order = ficha { $order } de { $count }
square-last = última jugada
square-in-line = línea ganadora
tap-again = Toca { $square } otra vez para jugar.
moves = Jugadas
move = Jugada
no-moves-yet = Aún no hay jugadas
to-start = Principio
previous-move = Jugada anterior
next-move = Jugada siguiente
to-end = Final
move-pass = pase
move-with-mark = { $mark } en { $square }

## The players' cards

unnamed-player = Jugador { $mark }
free-seat = Puesto libre
you = tú
away = ausente
wins =
    { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }
change-name-of = Cambiar tu nombre; juegas con { $side }

## Waiting for an opponent

waiting-for-friend = Esperando a un amigo
waiting-for-player = Esperando a un jugador
waiting-spoken = Esperando a un jugador.
challenge-sent = { $name } verá tu reto en su Inicio.
can-close-this = Puedes cerrar esto; conservas tu puesto.
keep-tab-open = Este navegador no guarda datos, así que no cierres la pestaña.
seeking = Buscando rival
seeking-detail = La partida empieza en cuanto llegue alguien.
how-seeking-works = Jugarás con la próxima persona que elija el mismo juego y reloj. No cierres esta página.
waited-for = Llevas { $time } esperando
nobody-has-come = Aún no llega nadie. Sigue esperando o juega contra la máquina.
play-the-computer = Contra la máquina

## Playing

round = Ronda { $round }
watching = { $count } mirando
turn =
    { $isMe ->
        [true] Te toca
       *[false] Turno de { $name }
    }
turn-with-mark =
    { $isMe ->
        [true] Te toca ({ $mark })
       *[false] Turno de { $name } ({ $mark })
    }
turn-spoken =
    { $isMe ->
        [true] Te toca.
       *[false] Turno de { $name }.
    }
you-are = Juegas con { $mark }.
played =
    { $isMe ->
        [true] Jugaste { $move }.
       *[false] { $name } jugó { $move }.
    }
played-and-freed =
    { $isMe ->
        [true] Jugaste { $move }; { $vacated } queda libre.
       *[false] { $name } jugó { $move }; { $vacated } queda libre.
    }
passed =
    { $isMe ->
        [true] Pasaste.
       *[false] { $name } pasó.
    }
leaves-next = Tu ficha de { $square } es la próxima en irse.
place-either = Pon X u O.
placing = Pones { $mark }.
your-role =
    { $wantsLine ->
        [true] Buscas una línea.
       *[false] Evitas las líneas.
    }
wants-a-line =
    { $isMe ->
        [true] { $game ->
            [silverman-no-diagonals] Buscas cuatro fichas iguales en fila o columna, de quien sean.
            [silverman-one-diagonal] Buscas cuatro fichas iguales en fila, columna o a1-d4, de quien sean.
           *[silverman] Buscas cuatro fichas iguales en línea, de quien sean.
        }
       *[false] { $game ->
            [silverman-no-diagonals] { $name } busca cuatro fichas iguales en fila o columna, de quien sean.
            [silverman-one-diagonal] { $name } busca cuatro fichas iguales en fila, columna o a1-d4, de quien sean.
           *[silverman] { $name } busca cuatro fichas iguales en línea, de quien sean.
        }
    }
wants-no-line =
    { $isMe ->
        [true] Tú debes evitarlo.
       *[false] { $name } debe evitarlo.
    }
has-the-limits =
    { $isMe ->
        [true] Cinco en raya gana. No puedes hacer seis, doble cuatro ni doble tres abierto.
       *[false] Cinco en raya gana. { $name } no puede hacer seis, doble cuatro ni doble tres abierto.
    }
clock-starts-later = El reloj arranca cuando ambos hayan jugado.
not-counted = Esta partida no contará en tu historial.
from-a-position = Esta partida empieza desde una posición y no contará en tu historial.
showing-move = Jugada { $ply } de { $count }. Toca el tablero para volver.
joined = Entró { $name }.
round-begins =
    { $isEvent ->
        [true] Partida { $round }.
       *[false] Ronda { $round }.
    }
away-headline = { $name } está ausente
is-away = { $name } está ausente.
is-back = { $name } volvió.
no-hurry = Sin prisa: tiene { $time } para volver.
claim-in = Podrás reclamar la victoria en { $time }.
claim-or-wait = Puedes reclamar la victoria o esperar.
seat-is-kept =
    { $hasClock ->
        [true] Conservas tu puesto; tu reloj puede estar corriendo.
       *[false] Conservas tu puesto.
    }
nothing-can-be-sent = No se puede enviar nada hasta que vuelva la conexión.
back = Ya hay conexión.

## Offers and phrases

draw-offered =
    { $isMe ->
        [true] Ofreciste empate.
       *[false] { $name } ofrece empate.
    }
takeback-asked =
    { $isMe ->
        [true] Pediste deshacer una jugada.
       *[false] { $name } pide deshacer una jugada.
    }
rematch-asked =
    { $isMe ->
        [true] Pediste la revancha.
       *[false] { $name } quiere la revancha.
    }
would-start =
    { $isMe ->
        [true] Empezarías tú.
       *[false] Empezaría { $name }.
    }
declined =
    { $what ->
        [draw] { $name } rechazó el empate.
        [takeback] { $name } no aceptó deshacer.
        [rematch] { $name } rechazó la revancha.
       *[other] { $name } dijo que no.
    }
withdrew =
    { $what ->
        [draw] { $name } ya no ofrece empate.
        [takeback] { $name } ya no pide deshacer.
        [rematch] { $name } ya no pide la revancha.
       *[other] { $name } retiró una oferta.
    }
draw-lapsed = { $name } siguió jugando, así que tu oferta de empate caducó.
taken-back = Se deshizo la jugada.
left-the-room =
    { $wasStranger ->
        [true] { $name } se fue.
       *[false] { $name } se fue. Quien abra el enlace ocupará su puesto.
    }
say = Decir
says = { $name }: { $text }
mute-phrases = Silenciar a los demás
phrase =
    { $phrase ->
       *[hello] ¡Hola!
        [good_luck] ¡Suerte!
        [well_played] ¡Bien jugado!
        [oops] ¡Uy!
        [thanks] ¡Gracias!
        [one_more] ¿Otra?
        [must_go] Tengo que irme.
    }

## How a game ended. Each has a headline, and a clause beneath it.

ending = { $headline }: { $detail }.
winner =
    { $isMe ->
        [true] Ganaste
       *[false] Gana { $name }
    }
winner-as =
    { $isMe ->
        [true] Ganaste con { $mark }
       *[false] Gana { $name } con { $mark }
    }
won-because =
    { $reason ->
        [line] { $line }
        [board_full] el tablero se llenó sin línea
        [no_moves] { $isMe ->
            [true] tienes bloqueadas todas las casillas libres
           *[false] { $name } tiene bloqueadas todas las casillas libres
        }
        [resign] { $isMe ->
            [true] te rendiste
           *[false] { $name } se rindió
        }
        [timeout] { $isMe ->
            [true] te quedaste sin tiempo
           *[false] { $name } se quedó sin tiempo
        }
        [abandoned] { $isMe ->
            [true] no volviste
           *[false] { $name } no volvió
        }
        [no_show] { $isMe ->
            [true] no empezaste a tiempo
           *[false] { $name } no empezó a tiempo
        }
       *[other] la partida terminó
    }
won-by-forfeit = el rival no se presentó
no-winner =
    { $reason ->
        [aborted] Anulada
        [no_show] Ambos pierden
        [expired] Sin resultado
        [board_full] Empate
        [passes] Empate
        [agreed] Empate
       *[other] Nadie gana
    }
no-winner-because =
    { $reason ->
        [aborted] no se registra nada
        [no_show] nadie se presentó
        [expired] la partida quedó sin terminar
        [board_full] el tablero está lleno
        [passes] ambos pasaron
        [agreed] de mutuo acuerdo
       *[other] la partida terminó
    }

## The buttons under the board, and what they ask first

place-mark = Poner { $mark }
pass = Pasar
abort = Anular
take-back = Deshacer
undo = Deshacer
undo-question = ¿Deshacer tu jugada? Esta partida no contará en tu historial.
undo-ending-question =
    { $ending ->
        [win] Esta victoria queda en tu historial. ¿Deshacer y seguir en una partida que no contará?
        [loss] Esta derrota queda en tu historial. ¿Deshacer y seguir en una partida que no contará?
       *[draw] Este empate queda en tu historial. ¿Deshacer y seguir en una partida que no contará?
    }
undo-yes = Sí, deshacer
offer-draw = ¿Empate?
draw = Empate
draw-question = ¿Ambos aceptan el empate?
draw-yes = Sí, empate
accept =
    { $what ->
        [draw] Empatar
       *[takeback] Permitir
    }
decline = Rechazar
withdraw = Retirar
resign = Rendirse
resign-question = ¿Te rindes?
resign-yes = Sí, me rindo
wins-this-game = { $name } gana esta partida.
keep-playing = Seguir jugando
claim = Reclamar victoria
claim-question = ¿Terminar ya la partida? Contará como derrota de { $name }.
claim-yes = Sí, reclamar
keep-waiting = Esperar más
hint = Pista
hint-question = ¿Ver la mejor jugada? Esta partida no contará en tu historial.
hint-yes = Sí, verla
hint-says =
    { $value ->
        [win] { $moves ->
            [0] Pista: { $move } gana.
            [1] Pista: { $move } gana ya.
           *[other] Pista: { $move } gana en { $moves } jugadas.
        }
        [loss] Pista: { $move } es la que más resiste, pero pierde ante un juego perfecto.
        [draw] Pista: { $move } mantiene el empate.
       *[unknown] Pista: { $move } parece la mejor.
    }
unseat = Liberar puesto
unseat-question = ¿Liberar el puesto de { $name } para otra persona?
unseat-yes = Sí, liberar
nothing-is-recorded = No se registra nada.
score-is-wiped = Se borra el marcador, { $own }–{ $theirs }.
play-both-sides = Jugar por los dos
both-here-question = ¿{ $name } está aquí contigo? Jugará en este dispositivo.
both-here-yes = Sí, está aquí
leave = Salir
leave-question = ¿Salir?
leave-yes = Sí, salir
stay = Quedarme
rematch = Revancha
review = Repasar
invite = Invitar
new-opponent = Otro rival
take-the-seat = Ocupar el puesto
try-level = Probar { $level }
ready-for-level = Llevas { $wins } victorias en el nivel { $level }. ¿Pruebas el { $next }?

## Why a room can't be entered

no-such-room = Esa sala no existe
cannot-start = No se puede empezar esa partida
open-elsewhere = Esta partida está abierta en otro lugar
open-elsewhere-detail = Tu puesto está en uso en otra pestaña o en otro dispositivo.
play-here = Jugar aquí
no-seat = No tienes puesto aquí
seat-was-freed = Se liberó tu puesto. No perdiste nada.
seat-is-gone = Se liberó tu puesto, o es de alguien que cerró sesión en este navegador.
join-again = Volver a entrar
room-closed = La sala se cerró
room-closed-detail = Ya no queda nadie en ella.
room-full = La sala está llena
room-full-detail = Los dos puestos están ocupados, pero puedes mirar.
watch = Mirar
lost-seat-advice = ¿Abriste antes este enlace en otro lugar, como una app de chat? Tu puesto está allí: vuelve para jugar. Para traerlo aquí, elige Dispositivos en su pantalla de inicio. O, antes de empezar, tu amigo puede liberar el puesto.
seat-is-free = Hay un puesto libre
seat-is-free-detail = Alguien se fue, así que ya puedes jugar.
own-room = Esta es tu sala
own-room-question = ¿Esperar aquí o jugar por los dos?
wait-here = Esperar aquí
has-joined = Entró { $name }
game-has-begun = Empezó la partida.

## Who is playing

default-name = { $animal } { $adjective }
name-adjectives = Ágil Alegre Amable Astuto Atento Audaz Azul Capaz Dorado Feliz Fiel Fuerte Genial Leal Noble Sabio Sereno Veloz
name-animals = Búho Cisne Erizo Gato Ibis Koala León Lémur Lince Lobo Mirlo Oso Panda Poni Pulpo Puma Reno Tejón Tigre Tucán
guest = Invitado
deleted-player = Jugador borrado
playing-as = Juegas como
someone-else = Soy otra persona
sign-out = Cerrar sesión
play-as = Jugar como { $name }
signed-out-title = Se cerró tu sesión
signed-out-elsewhere = Este navegador ya no es { $name }: su sesión se cerró desde otro dispositivo, o se borraron sus datos. Vuelve a entrar con una clave o una tarjeta nueva, o sigue como jugador nuevo.
sign-in-again = Entrar con clave o tarjeta
banned-title = No puedes jugar aquí

## Names

your-name = Tu nombre
type-a-name = Escribe un nombre.
who-are-you = ¿Quién eres?
someone-else-intro = Tendrás tu propio historial, y { $name } conserva el suyo.
already-plays-here =
    { $isMe ->
        [true] { $name } ya juega aquí. Si eres tú, cierra esto. Si no, añade una inicial.
       *[false] { $name } ya juega aquí. Si eres tú, elige «Jugar como { $name }». Si no, añade una inicial.
    }
known-here = { $name } ya juega en este dispositivo, con su propio historial.
add-an-initial = Si tú también te llamas { $name }, añade una inicial.
person-or-name = ¿{ $name } es otra persona o el nuevo nombre de { $former }?
new-person = Otra persona
new-person-detail = { $former } conserva su nombre y sus partidas.
new-name = Un nombre nuevo
new-name-detail = { $former } pasa a ser { $name }, con el mismo historial.
who-plays-this-side = ¿Quién juega en este bando?
who-plays-intro = Cada persona tiene su historial. Al cambiar de jugador empieza otra partida.
new-game-starts = Empieza otra partida.
game-is-kept =
    { $hasClock ->
        [true] Esta partida se guarda para después, pero su reloj sigue corriendo.
       *[false] Esta partida se guarda para después.
    }
hand-over-in-event = Esta partida sigue siendo suya, y tú te inscribes en el torneo por tu cuenta.
hand-over-in-search = La búsqueda empieza de nuevo.
hand-over-new-room = Tendrás una sala nueva, con otro enlace.
hand-over-this-seat = Ocupas este puesto, con 0–0.

## Devices

devices-intro = Eres { $name }. No hay cuentas: este navegador sabe quién eres.
several-devices = Un jugador, varios dispositivos
several-devices-detail =
    { $count ->
        [0] Ten un solo historial, y empieza una partida en un dispositivo y termínala en otro.
        [one] Tienes sesión abierta en { $count } dispositivo más.
       *[other] Tienes sesión abierta en { $count } dispositivos más.
    }
use-on-another-device = Usar en otro dispositivo
have-a-code = Tengo un código
on-your-other-device = En tu otro dispositivo
link-code-remark = Sirve una vez y caduca en { $time }. Quien lo use jugará como tú, así que no se lo des a nadie.
linked = Vinculado
linked-detail = Tu otro dispositivo ya juega como tú. El código ya no sirve.
code-expired = El código caducó
code-expired-detail = Cierra esto y pide otro.
unlink = Cerrar las otras sesiones
unlink-question = ¿Cerrar las otras sesiones?
unlink-cost = Se cierra la sesión de { $name } en los demás navegadores y terminales, y los códigos sin usar dejan de servir. Esta sigue abierta, con tu historial y tus puestos.
unlink-voids-key = Tu clave o tarjeta también deja de servir.
unlink-yes = Sí, cerrarlas
unlink-done = Ahora solo este navegador es { $name }.
also-on-this-device = También en este dispositivo
also-on-this-device-detail = Cada cual tiene su historial.
not-your-device = ¿No es tu dispositivo?
not-your-device-detail = Cierra sesión y este navegador no guardará nada de { $name }.
sign-out-of-device = Cerrar sesión aquí
sign-name-out = Cerrar aquí la sesión de { $name }
sign-out-question = ¿Cerrar la sesión de { $name }?
sign-out-unknown-devices = El servidor no responde, y este puede ser el único dispositivo de { $name }. Si lo es, al cerrar sesión perderá su historial y sus partidas para siempre.
sign-out-other-devices =
    { $count ->
        [one] { $name } tenía sesión abierta en { $count } dispositivo más, y necesita que aún funcione para recuperar su historial.
       *[other] { $name } tenía sesión abierta en { $count } dispositivos más, y necesita que alguno aún funcione para recuperar su historial.
    }
sign-out-only-device = Este es el único dispositivo de { $name }: al cerrar sesión perderá su historial y sus partidas para siempre.
sign-out-strands-event = Nadie podría suspender, continuar ni terminar { $event }.
sign-out-strands-group = Nadie podría gestionar { $group }.
sign-out-has-key = { $name } necesita su clave o tarjeta para recuperar su historial.
sign-out-advice = Para evitarlo, elige antes Dispositivos y luego Guardar mi historial.
sign-out-keeps-nothing = Este navegador no guardará nada suyo.
sign-out-yes = Sí, cerrar sesión
sign-out-done-title = Sesión cerrada
sign-out-done = Este navegador no guarda nada de { $name }.
your-data = Tus datos
your-data-detail = El servidor guarda tu nombre, tus totales y tus partidas terminadas.
erase = Borrar mis datos
erase-question = ¿Borrar tus datos?
erase-cost = El nombre y el historial de { $name } se borran de este servidor para siempre. Dejas todos tus puestos, te rindes en las partidas en curso y se cierra la sesión en todos tus dispositivos. Tus rivales conservan sus partidas, contra «Jugador borrado».
erase-leaves-groups = Sales de { $groups }. Se borran tus puntuaciones y resultados allí, y tus tarjetas dejan de servir.
erase-deletes-groups = También se borran los grupos que organizas, con los jugadores creados en ellos: { $groups }.
erase-yes = Sí, borrarlos
erased = Tus datos se borraron
erased-detail = Si vuelves a jugar, será como jugador nuevo.
link-this-device = Vincular este dispositivo
where-to-get-a-code = En tu otro dispositivo, elige Dispositivos y luego Usar en otro dispositivo. O escribe la clave de tu tarjeta.
link-question = ¿Vincular este dispositivo?
link-warning = Este navegador jugará como quien creó el código, con su nombre y su historial. Sigue solo si fuiste tú.
former-record-stays = Si { $name } tiene historial, también se queda en este dispositivo.
code-does-not-work = Ese código no sirve
here-too = Aquí también eres { $name }
here-too-detail = Tus partidas y tu historial están en ambos dispositivos. Si este no es tuyo, cierra sesión en Dispositivos antes de irte.
way-back-to = Para volver al historial de { $name }, elige «Soy otra persona» y luego «Jugar como { $name }».

## A player's key

your-key = Tu clave
your-key-detail =
    { $hasKey ->
        [true] Tienes una clave. Si la pierdes o alguien la ve, crea otra.
       *[false] Un navegador puede olvidarte. Con una clave recuperas tu historial en cualquier dispositivo.
    }
key = Clave
making-key = Creando tu clave…
new-key-question = Ya tienes una clave, y no se puede volver a mostrar. Si creas otra, la clave o tarjeta anterior deja de servir. Tus sesiones siguen abiertas.
new-key-yes = Crear otra clave
key-advice = Guárdala o imprímela ahora: no se puede volver a mostrar. Quien la tenga puede jugar como tú.
key-how-to-use = Escanea, o escribe esta clave en { $address }
key-file = Clave de noughts de { $name }: { $key }{ "\u000A" }Escríbela en { $address } o abre { $link }{ "\u000A" }Quien la tenga puede jugar como tú.
key-file-name = clave de noughts, { $name }.txt
save-as-file = Guardar archivo
print = Imprimir
key-is-kept = Ya la guardé
have-a-key = Tengo una clave
sign-in-with-key = Entrar con tu clave
key-field-advice = Los doce caracteres de tu tarjeta, o los que guardaste.
whose-device = ¿De quién es este dispositivo?
my-device = Es mío
my-device-detail = Tu sesión queda abierta.
only-this-visit = Solo por esta vez
only-this-visit-detail = Para un equipo compartido. Te olvida al cerrar la sesión o la pestaña.

## Why the server refused

refused = No funcionó. Inténtalo de nuevo.
refusal-kind =
    { $kind ->
        [unsupported_protocol] Esta página está desactualizada. Recárgala.
        [bad_name] No se puede usar ese nombre. Elige otro.
        [bad_token] Se cerró la sesión en este dispositivo, o se borró su jugador. Puedes seguir como jugador nuevo.
        [bad_options] No se pueden usar ese juego, esos ajustes o esas jugadas. Si abriste un enlace, puede estar dañado.
        [not_in_room] Ya no estás en esa sala. Puede que se haya cerrado.
        [not_a_player] No juegas aquí, pero puedes mirar.
        [not_playing] No hay partida en curso.
        [not_your_turn] Le toca a { $name }.
        [bad_move] Esa jugada no existe en este juego.
        [leaving_square] Tu ficha de { $square } se va; no puedes jugar ahí.
        [occupied] { $square } está ocupada; elige una casilla vacía.
        [repeats_position] { $square } está bloqueada: repetiría la posición tras la jugada { $afterMove }.
        [forbidden] { $square } está prohibida para el primer jugador.
        [bad_code] Eso no es un código ni un enlace. Revísalo e inténtalo de nuevo.
        [room_not_found] No hay ninguna sala con ese código. Revísalo; puede que se haya cerrado.
        [room_full] Esa sala ya tiene dos jugadores. Puedes mirar.
        [replaced] Esta partida está abierta en otro lugar.
        [too_early] Aún no se puede hacer eso.
        [rate_limited] Demasiadas solicitudes desde tu red. Espera un minuto e inténtalo de nuevo.
        [server_full] El servidor está lleno. Inténtalo en un rato.
        [unavailable] El servidor no puede acceder ahora a sus datos. No se perdió nada de lo que viste; inténtalo de nuevo.
        [not_found] No hay nada en esta dirección. Revisa el enlace; puede que su contenido se haya borrado.
        [not_allowed] Ahora no se permite eso.
        [bad_link_code] Ese código es incorrecto, ya se usó o caducó. Pide otro en tu otro dispositivo.
        [code_is_event] Ese código es de un torneo. Escríbelo en Inicio.
        [code_is_group] Ese código es de un grupo. Escríbelo en Inicio.
       *[other] El servidor lo rechazó. Recarga la página e inténtalo de nuevo.
    }
refusal-cause =
    { $cause ->
        [code_length] Un código de sala tiene seis caracteres, como K7M 2QX; este tiene { $count }.
        [code_character] Un código de sala nunca lleva «{ $character }»: no tiene vocales, ni 0, 1, L o Y. Revísalo con tu amigo.
        [not_a_room_link] Ese enlace no lleva a una sala. Pídelo de nuevo o escribe el código.
        [several_links] Ahí hay más de un enlace. Pega solo el que quieras.
        [incomplete_link] Ese enlace está incompleto. Cópialo entero o escribe el código.
        [link_to_results] Ese enlace lleva a los resultados de un torneo. Para inscribirte, pide su código.
        [name_too_long] Ese nombre es muy largo: puede tener 32 caracteres, o menos si son emojis.
        [name_has_controls] Un nombre no puede llevar caracteres de control, saltos de línea ni cambios de dirección del texto.
        [name_reserved] Ese nombre está reservado para la máquina o el servidor. Elige otro.
        [unfit_title] Ese nombre debe tener de 1 a 60 caracteres, y ninguno de control.
        [banned] Quien administra este servidor te prohibió el acceso.
        [overline] { $square } está prohibida: el primer jugador no puede hacer seis o más en raya.
        [double_four] { $square } está prohibida: el primer jugador no puede hacer doble cuatro.
        [double_three] { $square } está prohibida: el primer jugador no puede hacer doble tres abierto.
        [claim_too_early] Podrás reclamar la victoria en { $time }.
        [offer_too_soon] Acabas de hacer una oferta. Podrás hacer otra tras la próxima jugada.
        [phrase_too_soon] Espera un momento antes de decir algo más.
        [no_strangers] En este servidor no se juega con desconocidos. Crea una sala y envía su código.
        [computer_busy] La máquina tiene mucho que pensar. Inténtalo en un momento.
        [damaged] El servidor no puede leer eso: su copia está dañada.
        [no_such_event] No hay ningún torneo con ese código. Revísalo; puede que haya caducado.
        [event_over] Este torneo terminó.
        [event_entry_closed] La inscripción está cerrada, pero puedes mirar.
        [event_full] Este torneo está lleno, pero puedes mirar.
        [out_of_event] Estás fuera de este torneo, pero puedes mirar.
        [needs_two_players] Un torneo necesita dos jugadores que no estén en pausa.
        [clock_out_of_range] Ese reloj da muy poco tiempo, o demasiado. Elige otro.
        [unknown_push_service] Las notificaciones necesitan un Chrome, Edge, Firefox o Safari reciente, sin ventana privada.
        [key_length] Una clave tiene doce caracteres, y un código de otro dispositivo, diez. Vuelve a contarlos.
        [key_character] Una clave no tiene vocales, ni 0, 1, L o Y. Vuelve a mirarla.
        [wrong_key] Esa clave no sirve. Revisa cada carácter; puede que haya una más nueva.
        [in_a_pairing] El motor no puede ayudarte mientras juegas un torneo.
        [file_too_large] Ese archivo supera el máximo de 1 MiB.
        [no_such_group] No hay ningún grupo con este código. Revísalo; puede que se haya borrado.
        [group_entry_closed] Este grupo no admite más miembros. Pregunta a quien lo organiza.
        [group_full] Un grupo admite hasta 512 miembros, y en este no hay lugar.
        [group_has_too_many_events] Este grupo llegó al máximo de torneos. Crea otro grupo.
        [too_many_own_groups] Ya organizas el máximo de grupos. Borra uno primero.
        [too_many_memberships] Ya estás en el máximo de grupos. Sal de uno primero.
        [too_many_made_players] Tus grupos ya tienen el máximo de tarjetas por persona. Borra primero un grupo antiguo.
        [too_many_today] Hoy se crearon demasiados grupos o tarjetas desde tu red. Inténtalo mañana.
        [organiser_only] Solo quien organiza puede hacer eso.
        [members_only] Este torneo es para los miembros de un grupo. Entra con tu clave, o mira.
        [not_a_member] Ese jugador no es miembro de este grupo.
        [not_a_made_player] Ese miembro entró por su cuenta, así que su nombre y su clave son cosa suya.
        [list_has_no_names] Esa lista no tiene nombres. Pon un estudiante por línea.
        [list_has_many_columns] No está claro qué columnas tienen los nombres. Copia solo esas o incluye los encabezados.
        [list_too_long] Esa lista es muy larga. Un grupo admite hasta 512 miembros.
       *[other] { "" }
    }

## A player's record

record-is-private = Este historial es privado
record-is-private-detail = Cada jugador solo puede ver el suyo.
no-games-yet = Aún no hay partidas
no-games-yet-detail = El historial empieza con la primera partida terminada.
no-counted-games = Aún no cuenta ninguna partida. Las que tienen pistas o jugadas deshechas, o parten de una posición, aparecen pero no cuentan.
no-games-kept = No hay partidas guardadas.
won = Ganadas
lost = Perdidas
drawn = Empates
win-rate = % de victorias
head-to-head = Cara a cara
against = Contra
by-game = Por juego
best-level = Mejor nivel superado
events = Torneos
games = Partidas
older-games = Partidas anteriores
game-against =
    { $ending ->
        [win] Victoria contra { $name }
        [loss] Derrota contra { $name }
        [draw] Empate con { $name }
       *[none] Sin resultado contra { $name }
    }
uncounted = no cuenta

## Replays

replay = Repetición
no-such-game = Esa partida no existe
move-of = Jugada { $ply } de { $count }
to-move = Turno de { $name }.
card-won = ganó
card-first = empezó
analysing = Analizando…
no-analysis-yet = Aún no hay análisis.
mistake = Error
labels-explained = Cada etiqueta dice qué logra jugando ahí quien tiene el turno.
square-worth =
    { $value ->
        [win] { $moves ->
            [0] gana
            [1] gana ya
           *[other] gana en { $moves }
        }
        [loss] { $moves ->
            [0] pierde
           *[other] pierde en { $moves }
        }
        [draw] empata
       *[unknown] sin resolver
    }
square-worth-with-mark = { $mark }: { $worth }
better-move = mejor para { $name }
this-move-won = Esta jugada ganó la partida.
deciding-move =
    { $wasLost ->
        [true] { $moves ->
            [0] Esta jugada aceleró el final.
            [one] Esta jugada aceleró el final: { $name } ya puede ganar en { $moves } jugada.
           *[other] Esta jugada aceleró el final: { $name } ya puede ganar en { $moves } jugadas.
        }
       *[false] { $moves ->
            [0] Aquí se perdió la partida.
            [one] Aquí se perdió la partida: { $name } ya puede ganar en { $moves } jugada.
           *[other] Aquí se perdió la partida: { $name } ya puede ganar en { $moves } jugadas.
        }
    }
with-best-play =
    { $value ->
        [draw] Con juego perfecto desde aquí, es empate.
        [unknown] Esta jugada no está resuelta.
       *[other] { $moves ->
            [0] Con juego perfecto desde aquí, gana { $name }.
            [one] Con juego perfecto desde aquí, gana { $name } en { $moves } jugada.
           *[other] Con juego perfecto desde aquí, gana { $name } en { $moves } jugadas.
        }
    }
best-was =
    { $value ->
        [win] { $moves ->
            [0] La mejor era { $move }, que gana.
            [1] La mejor era { $move }, que gana al instante.
           *[other] La mejor era { $move }, que gana en { $moves }.
        }
        [loss] La mejor era { $move }, que resiste más.
        [draw] La mejor era { $move }, que empata.
       *[unknown] Quizá { $move } habría resistido.
    }
lost-while-winning =
    { $reason ->
        [timeout] { $name } se quedó sin tiempo en posición ganada.
        [abandoned] { $name } se ausentó en posición ganada.
       *[resign] { $name } se rindió en posición ganada.
    }
room-named = Sala { $code }
no-longer-in-room = Aquí ya no estás en esa sala
wants-a-rematch = { $name } quiere la revancha
your-turn-on-clock = Te toca, y el reloj corre
go-back = Volver
back-to-room = Volver a la sala
download = Descargar
file-format =
    { $format ->
        [sgf] SGF
        [psq] Piskvork (.psq)
       *[list] Lista de jugadas
    }
try-again = Reintentar
try-again-title = Reintentar desde aquí
from = Desde
from-the-start = El principio
before-move = Antes de la jugada { $ply } ({ $move })
after-move = Después de la jugada { $ply } ({ $move })
play-side = Jugar con
side-and-name = { $side } ({ $name })
who-moves-next =
    { $isMe ->
        [true] Te toca.
       *[false] Le toca al rival.
    }
marks-swap = Las fichas se intercambian: las de O son tuyas, como X.
link-for-a-friend = Enlace para un amigo

## Analysis

analysis = Análisis
analyse = Analizar
no-such-position = Esa posición no existe
empty-board = Tablero vacío
play-both-sides-here = Juega por los dos o abre un registro.
best-move = Mejor jugada
play-best = La mejor
play-from-here = Jugar desde aquí
lines = Variantes
first-line = Línea principal
other-line = { $ply }. { $move }
engine-best = La mejor: { $move }.
engine-best-proved = La mejor: { $move }, que { $worth }.
engine-line = Variante probable: { $moves }.
engine-chance = Probabilidad de { $name }: { $chance }.
engine-turning-point = Esta fue la jugada decisiva.
course = Probabilidad de { $name } en cada jugada
open = Abrir
open-record = Abrir un registro
record-text = Un registro o una lista de jugadas
record-advice = Pégalo aquí, elige un archivo o arrástralo a la página: SGF, .psq o lista de jugadas, hasta 1 MiB. El servidor no guarda nada.
record-unreadable = No se puede leer ese registro.
record-read-in-part = El registro no se puede seguir más allá.
position-unreadable = No se pueden hacer estas jugadas.
read-pasted = Leer
choose-file = Elegir archivo
games-in-record =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
game-in-record = Partida { $number }
move-count =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }

## Puzzles

puzzle-caption =
    { $mode ->
        [day] Problema del día
        [run] Racha de problemas
       *[linked] Problema
    }
today = Hoy
run = Racha
run-standing = Racha: { $streak } · Récord: { $best }
puzzle-task = Juega con { $mark } y gana en { $moves }
puzzle-played = Jugada de { $mark }: { $move }.
puzzle-right = Bien. Ahora gana en { $moves }
puzzle-answered = Respuesta de { $mark }: { $move }.
puzzle-wrong = No es { $move }
puzzle-ended = Así la partida termina sin victoria.
puzzle-refuted =
    { $ending ->
        [wins] Tu rival ({ $mark }) responde { $move } y gana.
        [draws] Tu rival ({ $mark }) responde { $move } y empata.
       *[none] { $moves ->
            [0] Eso no gana al instante. Tu rival ({ $mark }) responde { $move }.
            [one] Tu rival ({ $mark }) responde { $move } y no puedes ganar en { $moves } jugada más.
           *[other] Tu rival ({ $mark }) responde { $move } y no puedes ganar en { $moves } jugadas más.
        }
    }
puzzle-solved = Resuelto
puzzle-misses =
    { $count ->
        [0] Sin errores.
        [one] Con { $count } error.
       *[other] Con { $count } errores.
    }
next-puzzle = Siguiente
more-puzzles = Más problemas
skip = Saltar
no-such-puzzle = Ese problema no existe
game-has-no-puzzles = No hay problemas de { $game }.
puzzle-not-found =
    { $mode ->
        [run] Este no se pudo crear. Saltarlo no afecta a tu racha.
       *[other] Este enlace no lleva a ningún problema. Puede estar incompleto.
    }

## Setting an event up

format = Formato
format-name =
    { $format ->
       *[arena] Arena
        [swiss] Suizo
        [round_robin] Liga
        [knockout] Eliminatoria
    }
format-explained =
    { $format ->
       *[arena] Todos juegan sin parar, con otro rival tras cada partida. Se puede entrar tarde.
        [swiss] Un número fijo de rondas, contra rivales con puntos parecidos. No se elimina a nadie.
        [round_robin] Todos contra todos, una vez. Ideal hasta diez jugadores.
        [knockout] Quien pierde un encuentro queda fuera, hasta que solo queda uno.
    }
length = Duración
rounds = Rondas
games-in-pairing = Partidas por encuentro
automatic = Automático
optional = Opcional
default-event-name =
    { $format ->
       *[arena] Arena de { $game }
        [swiss] Suizo de { $game }
        [round_robin] Liga de { $game }
        [knockout] Eliminatoria de { $game }
    }
create-event = Crear torneo

## Where an event stands

no-such-event = Ese torneo no existe
event-status =
    { $status ->
        [open] Sin empezar
        [running] En curso
       *[finished] Terminado
    }
round-count =
    { $count ->
        [one] { $count } ronda
       *[other] { $count } rondas
    }
round-of = Ronda { $round }/{ $count }
final = Final
last-games = Últimas partidas
player-count =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
no-players-yet = Aún no hay jugadores
entry-is-open = Inscripción abierta
entry-is-closed = Inscripción cerrada
few-will-meet =
    { $count ->
        [one] Al ser tan pocos, todos se habrán enfrentado en { $count } ronda
       *[other] Al ser tan pocos, todos se habrán enfrentado en { $count } rondas
    }
players-will-meet =
    { $count ->
        [one] { $players } jugadores; todos se habrán enfrentado en { $count } ronda
       *[other] { $players } jugadores; todos se habrán enfrentado en { $count } rondas
    }
next-round-in = Próxima ronda en { $time }
games-under-way =
    { $count ->
        [one] { $count } partida en curso
       *[other] { $count } partidas en curso
    }
paced = El servidor frena las partidas nuevas: esta red empezó demasiadas
on-hold = Suspendido
why-held =
    { $cause ->
        [absence] Hay muy pocos jugadores. Seguirá solo cuando vuelvan.
       *[organiser] La organización suspendió el torneo por ahora.
    }
ended-early =
    { $cause ->
        [everyone_met] Ya habían jugado todos contra todos
        [no_pairing] No había rivales nuevos para todos en otra ronda
        [organiser] Terminado por la organización
       *[lapsed] Cerrado antes del final
    }
nothing-is-lost = No se pierde nada.
missing = Ausentes: { $names }.
more-players = { $count } más

## An entrant in an event

enter = Inscribirme
name-in-event = Lo verán todos en el torneo.
change-name = Cambiar nombre
play-too = Jugar también
resume = Reanudar
pause =
    { $isOrganiser ->
        [true] Pausa para mí
       *[false] Pausa
    }
event-is-for-members = Este torneo es para los miembros de un grupo. Si lo eres, entra con tu clave o tarjeta. Cualquiera puede mirar.
back-to-group = Volver al grupo
you-were-removed = Ya no estás en este torneo, pero puedes mirar.
entry-closed-but-watch = La inscripción está cerrada, pero puedes mirar.
event-game-elsewhere = Tu partida está abierta en otra pestaña o en otro dispositivo.
you-are-in = Ya estás dentro
games-open-here =
    { $isOrganiser ->
        [true] Juegas desde este dispositivo. Tus partidas se abren aquí solas.
       *[false] Esperando a que la organización empiece. Tus partidas se abren aquí solas.
    }
name-is-numbered = Aquí eres { $name }, porque alguien ya tenía tu nombre.
games-open-elsewhere = Tus partidas se abren en otro de tus dispositivos.
your-game-is-on = Tu partida está en curso
game-starting = Empieza tu partida
game-starting-spoken = Empieza tu partida.
you-are-out = Quedaste fuera
watch-the-others = Puedes mirar las demás partidas.
you-are-paused = Estás en pausa
why-paused =
    { $cause ->
        [no_show] No hiciste tu primera jugada a tiempo, así que perdiste ese encuentro.
        [left] Saliste de tu partida, así que perdiste ese encuentro.
       *[other] { "" }
    }
resume-before-start = Reanuda antes de que empiece, o quedarás fuera.
cost-of-pause =
    { $format ->
        [round_robin] Pierdes cada ronda que empiece durante tu pausa.
        [knockout] Quedas fuera si empieza una ronda durante tu pausa.
       *[other] No tendrás partidas hasta que reanudes.
    }
waiting-for-event = Esperando a que siga el torneo
waiting-for-results = Esperando los resultados
waiting-for-opponent = Esperando rival
waiting-for-round = Esperando la próxima ronda
keep-page-open = No cierres esta página. Tu partida empieza sola.
last-games-detail = Se están jugando las últimas partidas.
others-still-playing = Las demás partidas siguen en curso.
keep-screen-on = Deja la pantalla encendida. Si el teléfono se bloquea, puedes perderte tu partida.
turn-on-chime = Activar aviso sonoro
sitting-out = No juegas esta ronda.
you-have-a-bye =
    { $format ->
        [knockout] Pasas a la próxima ronda sin jugar.
       *[other] Te toca descanso, que puntúa como un encuentro ganado.
    }
last-game-called-off = Tu última partida se anuló.
last-game-won =
    { $reason ->
        [no_show] Ganaste: tu rival no empezó.
       *[other] Ganaste tu última partida.
    }
last-game-lost = Perdiste tu última partida.
last-game-drawn = Empataste tu última partida.
rank-of = Posición { $rank } de { $count }
event-is-over = El torneo terminó
you-share-first = Compartes el primer lugar
you-won-event = Ganaste el torneo
game-of = Partida { $game }/{ $count }
deciding-game = Partida decisiva
first-move-within =
    { $isMe ->
        [true] Tienes { $time } para tu primera jugada, o pierdes.
       *[false] { $name } tiene { $time } para su primera jugada.
    }
next-game-in = La próxima partida empieza en { $time }.
back-to-standings = Enseguida vuelves a la clasificación.
stay-in = Seguir
pause-after-this = Pausa al acabar
leave-pairing-question = ¿Salir? Pierdes lo que falta de este encuentro y quedas en pausa.

## The organiser of an event

hold = Suspender
continue = Continuar
close-entry = Cerrar inscripción
open-entry = Abrir inscripción
go-on-question = ¿Seguir sin los ausentes?
cost-of-going-on =
    { $format ->
        [knockout] Quien falte a una partida queda fuera.
        [round_robin] Pierden cada ronda a la que falten.
       *[other] Pierden las partidas pendientes y tendrán rival de nuevo al volver. Una ronda necesita dos jugadores.
    }
go-on-yes = Sí, seguir
remove-a-player = Quitar a un jugador
remove-question = ¿Quitar a { $name }?
remove-cost = Pierde sus partidas en curso o pendientes y no puede volver a inscribirse.
remove-yes = Sí, quitar
end = Terminar
end-question = ¿Terminar el torneo?
end-cost = Las partidas en curso se anulan y la clasificación pasa a ser definitiva.
end-yes = Sí, terminar
download-csv = Descargar CSV
share-results = Compartir resultados

## An event's standings

players = Jugadores
player = Jugador
standings = Clasificación
standings-key = victorias–empates–derrotas, y puntos
names-appear-here = Escanea el código o escríbelo en Inicio. Los nombres aparecen aquí.
show-everyone = Ver a todos
entrant-status =
    { $status ->
        [out] fuera
       *[paused] en pausa
    }
points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
byes =
    { $count ->
        [one] { $count } descanso
       *[other] { $count } descansos
    }
forfeit-wins =
    { $count ->
        [one] { $count } victoria por ausencia
       *[other] { $count } victorias por ausencia
    }
forfeit-losses =
    { $count ->
        [one] { $count } derrota por ausencia
       *[other] { $count } derrotas por ausencia
    }
tiebreak-value = desempate { $value }
winners = Ganadores
place =
    { $rank ->
        [1] 1.º
        [2] 2.º
       *[3] 3.º
    }
more-winners = y más, en la clasificación
points-heading = Puntos
tiebreak-heading = Desempate
removed-heading = Retirado
pairing-score =
    { $isForfeited ->
        [true] { $points }A
       *[false] { $points }
    }
knockout-round =
    { $toGo ->
        [0] Final
        [1] Semifinales
       *[other] Ronda { $round }
    }
bye = descanso
pairings = Encuentros
pairing-result = Ronda { $round }: { $x } { $score } { $o }
pairing-bye = Ronda { $round }: { $name } descansó
points-explained = La victoria vale 2 puntos, y el empate, 1.
bye-explained = El descanso vale { $count } puntos.
tiebreak-explained =
    { $format ->
       *[arena] A igualdad de puntos, va delante quien jugó menos partidas.
        [swiss] Desempate (Buchholz): la suma de los puntos de tus rivales. Un descanso o una victoria por ausencia suma los tuyos.
        [round_robin] Desempate (Sonneborn–Berger): tus puntos contra cada rival, multiplicados por los puntos de ese rival.
        [knockout] El orden depende de la ronda alcanzada. Quien no tenga puntos, descansos ni jugadas va al final.
    }
forfeit-explained = La A indica un resultado por ausencia.
removal-explained = Si se quita a un jugador antes de la mitad de sus partidas, no cuenta para nadie.
went-on =
    { $by ->
        [lot] Ronda { $round }: { $name } pasó por sorteo, porque nadie jugó.
       *[second_move] Ronda { $round }: { $name } pasó al empatar la partida decisiva jugando en segundo lugar, asignado por sorteo.
    }
games-to-watch = Partidas para mirar
watch-game = Mirar { $x } vs. { $o }
more-games = Más partidas

## Making a group, and joining one

group-intro = Un grupo conserva sus miembros, sus torneos y un ranking semana tras semana. Nadie necesita cuenta.
group-name = Nombre del grupo
group-name-example = Por ejemplo, 6.º B
create-group = Crear
organiser-needs-key = Tu grupo depende de tu clave. Si este navegador te olvida, no hay otra forma de volver a entrar.
group-code = Código de grupo
join-group-title = Entrar en el grupo { $code }
join-group-detail = Solo sus miembros y quien lo organiza ven la página y el ranking de un grupo. Quien tenga el enlace de un torneo puede ver sus resultados.
no-longer-in-group = Ya no estás en este grupo
no-longer-in-group-detail = Saliste, te quitaron o el grupo se borró.
join-as = Entrar como { $name }
name-in-group = Lo verán todos en el grupo.
have-a-card = Tengo una tarjeta

## A group's page

run-by = Organiza { $name }
member-count =
    { $count ->
        [0] Aún no hay miembros
        [one] { $count } miembro
       *[other] { $count } miembros
    }
next-event = Próximo torneo
no-event-now = Ahora no hay torneo. El próximo aparecerá aquí y en tu Inicio.
first-event-detail = Los miembros lo ven en su Inicio y no necesitan código.
start-an-event = Empezar un torneo
other-settings = Otros ajustes
go-to-event = Ir al torneo
challenges-you = { $name } te reta
ladder = Ranking
no-ladder-yet = Las puntuaciones aparecerán aquí al terminar el primer torneo.
rating = Puntuación
game-count =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
rating-value =
    { $isUncertain ->
        [true] { $rating }?
       *[false] { $rating }
    }
rating-history = De { $first } a { $last }
uncertain-explained = El signo ? indica una puntuación provisional. Se estabiliza con más partidas.
past-events = Torneos pasados
won-by = Victoria de { $names }
older-events = Torneos anteriores
members = Miembros
members-advice =
    { $isOrganiser ->
        [true] Elige un nombre para reponer su tarjeta, cambiarlo o quitarlo.
       *[false] Elige a quién retar.
    }
show-all-members = Ver los { $count }
challenge = Retar
leave-group = Salir del grupo
leave-group-question = ¿Salir de { $group }?
leave-group-cost = Sales de su ranking y de cualquier torneo en curso. Tu puntuación se guarda por si vuelves.
group-expiry = Un grupo que nadie usa en 400 días se borra, con los jugadores creados en él.

## Running a group

add-members = Añadir miembros
add-members-detail = Pega la lista de tu clase e imprime una tarjeta por estudiante. O deja que entren con el código.
add-members-closed = La inscripción está cerrada: nadie puede entrar con el código. Las tarjetas siguen sirviendo.
paste-class-list = Pegar lista de clase
class-list = Lista de clase
class-list-advice = Un estudiante por línea, a mano o desde una hoja de cálculo. No hacen falta apellidos.
names-understood =
    { $count ->
        [0] Nadie nuevo que añadir
        [one] { $count } nombre por añadir
       *[other] { $count } nombres por añadir
    }
names-numbered = Un número distingue a quienes se llaman igual. Puedes cambiar sus nombres después.
lines-skipped =
    { $count ->
        [one] { $count } línea omitida
       *[other] { $count } líneas omitidas
    }
why-skipped =
    { $why ->
        [heading] es un encabezado
        [no_name] no tiene nombre
        [already_member] ya es miembro
       *[unfit_name] nombre muy largo o no permitido
    }
add-and-make-cards = Añadir y crear tarjetas
edit-list = Cambiar la lista
cards-title =
    { $count ->
        [one] { $count } tarjeta
       *[other] { $count } tarjetas
    }
cards-advice = Imprímelas ahora: las claves no se pueden volver a mostrar. Con su tarjeta, cada estudiante entra en cualquier dispositivo.
cards-unprinted-question = ¿Seguir sin imprimir?
cards-unprinted-cost = Estas claves no se pueden volver a mostrar. Tendrías que reponer las tarjetas una por una.
cards-unprinted-yes = Descartar tarjetas
replace-card = Reponer tarjeta
replace-card-detail = La tarjeta anterior deja de servir y se cierran todas las sesiones de { $name }. Conserva su historial.
rename = Cambiar nombre
rename-title = Cambiar el nombre de { $name }
remove-member = Quitar
remove-member-cost =
    { $isMade ->
        [true] Este jugador y su historial se borran para siempre, y su tarjeta deja de servir. Los demás conservan su puntuación.
       *[false] Sale del grupo y del ranking, y conserva su historial. Para que no vuelva a entrar, cierra la inscripción.
    }
delete-group = Borrar el grupo
delete-group-question = ¿Borrar { $group }?
delete-group-cost = Se borran para siempre su ranking y todos los jugadores con tarjeta del grupo. Quienes entraron por su cuenta conservan su historial.
register-file-name = { $group }.csv

## Notifications

notify-me = Avísame cuando me toque
notify-suggestion = Conservas tu puesto mientras esperas.
notifications = Notificaciones
notify-is-off = Este dispositivo puede avisar a { $name } cuando un amigo entre, juegue o pida la revancha, incluso con la página cerrada. Lo verá cualquiera que lo use.
notify-is-on = Este dispositivo avisa a { $name } cuando un amigo entra, juega o pide la revancha.
notify-how-to-stop = Puedes desactivarlo en Dispositivos.
notify-start = Activar notificaciones
notify-stop = Desactivar notificaciones
notify-needs-https = Las notificaciones necesitan una dirección que empiece por https; puede configurarla quien administra este servidor.
notify-needs-home-screen = En iPhone o iPad, las notificaciones funcionan si esta página está en la pantalla de inicio, con iOS 16.4 o posterior.
notify-needs-browser = Las notificaciones necesitan un Chrome, Edge, Firefox o Safari reciente, sin ventana privada.
notify-blocked = Las notificaciones de este sitio están bloqueadas. Permítelas en los ajustes del navegador o del dispositivo.
notify-unanswered = La pregunta del navegador quedó sin respuesta. Inténtalo de nuevo y elige Permitir.
notify-failed = Este navegador no pudo activar las notificaciones. Revisa tu conexión y que la ventana no sea privada, e inténtalo de nuevo.
home-screen-prepare = Añadir a pantalla de inicio
home-screen-title = Añade esta página a tu pantalla de inicio
home-screen-steps = Toca Compartir y luego Añadir a pantalla de inicio (o Agregar a Inicio). Abre noughts desde ahí antes de diez minutos y tus partidas irán contigo.
home-screen-code = Si se abre sin ellas, escribe { $code } en el campo del código. No des a nadie ese código ni la dirección de esta página.
home-screen-expired-title = Trae aquí tus partidas
home-screen-expired = El código que traía esta app ya no sirve. En Safari, abre noughts, elige Dispositivos y luego Usar en otro dispositivo. Escribe aquí ese código.
alert =
    { $about ->
        [joined] { $name } entró en tu partida
        [rematch] { $name } pide la revancha
        [challenge] { $name } te reta
        [game_over] Terminó tu partida contra { $name }
       *[your_turn] Te toca contra { $name }
    }
alert-for = Para { $name }
alert-unknown = Te espera una partida
