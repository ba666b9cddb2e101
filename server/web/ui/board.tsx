// Draws a position as a grid of buttons, and reports the square that is chosen. It knows no rules.
import { useMemo, useRef, useState } from 'preact/hooks';
import { presentationOf } from '../games/presentation';
import { SEATS, hasStones, squareOf, stoneOf } from '../games/seats';
import type { Position, Seat } from '../session/protocol';
import { t } from '../text/catalogue';
import { sideOf } from '../text/game';
import { guard } from './guard';
import { Piece, flag } from './pieces';
import { Strike } from './strike';

/** What analysis says of a square. `short` is for boards whose squares are too small for words. */
export interface Label {
  text: string;
  short: string;
  value: string;
}

/** What is shown on top of a position. */
export interface Overlay {
  /** Whose pieces are called "your". */
  owner?: Seat;
  /** The mark that a free square would get. It is unset when no move can be made. */
  preview?: Seat;
  /** A move that has been played, and not yet confirmed. */
  pending?: { square: string; mark: Seat };
  aimed?: string;
  refused?: string;
  labels?: Record<string, Label>;
  /** The game's moves, if stones are to show their numbers. */
  numbered?: string[];
}

export interface Press {
  square: string;
  /** Whether the square is shown as open to a move. */
  isOpen: boolean;
  /** Set for a finger on a board whose squares are too small for one, where the first tap only aims. */
  needsAim: boolean;
}

interface Props extends Overlay {
  game: string;
  position: Position;
  /** Without this the board is only read. */
  onPress?: (press: Press) => void;
}

const FILES = 'abcdefghijklmnopqrstuvwxyz';

export function focusBoard(): void {
  document.querySelector<HTMLElement>('.square[tabindex="0"]')?.focus({ preventScroll: true });
}

const count = (length: number) => Array.from({ length }, (_, index) => index);

export function Board({ game, position, onPress, ...overlay }: Props) {
  const size = position.board[0].length;
  const layers = position.board.length / size;
  const shape = layers > 1 ? 'layered' : hasStones(position) ? 'dense' : 'tiles';
  // The board is one tab stop, which is the square at this index in reading order.
  const [cursor, setCursor] = useState(Math.floor((size * layers) / 2) * size + Math.floor(size / 2));
  // One square previews a mark: the last that was pointed at or focused.
  const [ghost, setGhost] = useState<number>();
  const wasTouched = useRef(false);
  const squareIn = ({ target }: Event) => (target as Element).closest<HTMLElement>('.square');
  const indexIn = (event: Event) => Number(squareIn(event)?.dataset.index ?? NaN);

  function press(event: MouseEvent): void {
    const button = squareIn(event);
    if (!button) return;
    const [square, isOpen] = [button.dataset.square!, !button.hasAttribute('aria-disabled')];
    // A click from the keyboard has no detail.
    const needsAim = shape === 'dense' && isOpen && wasTouched.current && event.detail > 0 && square !== overlay.aimed;
    if (isOpen && !needsAim) guard(button);
    onPress?.({ square, isOpen, needsAim });
  }

  function focus(event: FocusEvent): void {
    setCursor(indexIn(event));
    if (squareIn(event)?.matches(':focus-visible')) setGhost(indexIn(event));
  }

  function steer(event: KeyboardEvent): void {
    const [index, column] = [indexIn(event), indexIn(event) % size];
    const step = {
      ArrowLeft: column > 0 ? -1 : 0,
      ArrowRight: column < size - 1 ? 1 : 0,
      ArrowUp: -size,
      ArrowDown: size,
    }[event.key];
    if (step === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    (event.currentTarget as Element).querySelector<HTMLElement>(`[data-index="${index + step}"]`)?.focus();
  }

  function cell(layer: number, row: number, column: number) {
    const [index, rank] = [(layer * size + row) * size + column, size - row];
    const name = `${layers > 1 ? layer + 1 : ''}${FILES[column]}${rank}`;
    const diagonal = presentationOf(game).diagonals?.find((each) => column === (each === 'rising' ? rank - 1 : row));
    const mark = SEATS.find((seat) => seat === position.board[layer * size + row][column]);
    const label = overlay.labels?.[name];
    const number = mark && shape === 'dense' ? (overlay.numbered?.indexOf(name) ?? -1) + 1 : 0;
    return (
      <div role="gridcell" data-file={FILES[column]}>
        <button
          class="square"
          tabIndex={index === cursor ? 0 : -1}
          data-repeats
          data-index={index}
          data-diagonal={diagonal}
          data-ghost={flag(index === ghost)}
          {...squareAttributes(name, mark, number, position, overlay)}
        >
          {shape !== 'dense' && <Piece />}
          <span>{number || (shape === 'tiles' ? label?.text : label?.short)}</span>
        </button>
      </div>
    );
  }

  // Clocks redraw the screen several times a second, and a large board has over a thousand elements.
  const squares = useMemo(
    () =>
      count(layers).map((layer) => (
        <div role="rowgroup">
          {count(size).map((row) => (
            <div role="row" data-rank={size - row}>
              {count(size).map((column) => cell(layer, row, column))}
            </div>
          ))}
        </div>
      )),
    [game, position, cursor, ghost, JSON.stringify(overlay)],
  );

  return (
    <div
      class="board"
      data-shape={shape}
      data-preview={overlay.preview}
      data-next={stoneOf(position.ply % 2 === 0)}
      data-struck={flag(position.result?.line.length)}
      style={{ '--size': size }}
    >
      <div
        role="grid"
        aria-label={t('board')}
        onClick={press}
        onKeyDown={steer}
        onFocusIn={focus}
        onFocusOut={(event) => setGhost((shown) => (shown === indexIn(event) ? undefined : shown))}
        onPointerDown={({ pointerType }) => (wasTouched.current = pointerType !== 'mouse')}
        onPointerMove={(event) => event.pointerType === 'mouse' && setGhost(indexIn(event))}
        onPointerLeave={() => setGhost(undefined)}
        // On a board that is only read, a tap leaves the focus where it was, so that the arrows still step through moves.
        onMouseDown={(event) => onPress ?? event.preventDefault()}
      >
        {squares}
      </div>
      <Strike line={position.result?.line ?? []} />
    </div>
  );
}

/** How one square looks, and what a screen reader calls it. */
function squareAttributes(name: string, mark: Seat | undefined, number: number, position: Position, overlay: Overlay) {
  const { owner, preview, pending, aimed, refused, labels } = overlay;
  const queue = (mark && position.pieces?.[mark]) || [];
  const order = queue.indexOf(name) + 1;
  const isPending = !mark && name === pending?.square;
  const isLeaving = mark && position.leaving[mark] === name;
  const isLocked = position.locked.includes(name);
  const isLast = squareOf(position.last ?? '') === name;
  const isInLine = position.result?.line.includes(name);
  const vacancy = isLocked ? t('square-locked', { repeats: Boolean(position.pieces) }) : t('square-empty');
  const piece = mark && { mark: sideOf(mark, position), isMine: mark === owner };
  const words = [
    name,
    piece ? (hasStones(position) ? t('square-stone', piece) : t('square-piece', piece)) : vacancy,
    number && t('square-number', { number }),
    isLeaving ? t('square-leaving') : order > 0 && t('square-order', { order, count: queue.length }),
    isLast && t('square-last'),
    isInLine && t('square-in-line'),
    labels?.[name]?.text,
    // Voice control goes by what is written on a square.
    hasStones(position) && labels?.[name]?.short,
  ];
  return {
    'aria-label': words.filter(Boolean).join(', '),
    'aria-disabled': flag(mark || isLocked || !preview),
    'data-square': name,
    'data-mark': isPending ? pending.mark : mark,
    'data-stone': mark && hasStones(position) ? stoneOf(mark === position.first) : undefined,
    'data-order': order || undefined,
    'data-age': (order && queue.length - order) || undefined,
    'data-leaving': flag(isLeaving),
    'data-locked': flag(isLocked),
    'data-last': flag(isLast),
    'data-line': flag(isInLine),
    'data-pending': flag(isPending),
    'data-aimed': flag(name === aimed),
    'data-refused': flag(name === refused),
    'data-value': labels?.[name]?.value,
  };
}
