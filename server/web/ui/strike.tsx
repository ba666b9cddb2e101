// The stroke through a winning line. It is measured from the squares, so it also crosses the cube's layers.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

type Point = [x: number, y: number];

/** How far it runs past the centre of each end square, in squares. */
const OVERSHOOT = 0.36;

export function Strike({ line }: { line: string[] }) {
  const frame = useRef<SVGSVGElement>(null);
  const [points, setPoints] = useState('');
  useLayoutEffect(() => {
    const board = frame.current!.parentElement!;
    const measure = () => setPoints(pointsOn(board).join(' '));
    const observer = new ResizeObserver(measure);
    observer.observe(board);
    measure();
    return () => observer.disconnect();
  }, [line.join()]);
  return (
    <svg ref={frame} class="strike" aria-hidden="true">
      <polyline points={points} pathLength={1} />
    </svg>
  );
}

function pointsOn(board: Element): Point[] {
  const origin = board.getBoundingClientRect();
  const boxes = [...board.querySelectorAll('[data-line]')].map((square) =>
    square.parentElement!.getBoundingClientRect(),
  );
  if (boxes.length < 2) return [];
  const centres = boxes.map(({ x, y, width, height }): Point => [x + width / 2 - origin.x, y + height / 2 - origin.y]);
  const reach = boxes[0].width * OVERSHOOT;
  const [last, beforeLast] = [...centres].reverse();
  return [beyond(centres[0], centres[1], reach), ...centres, beyond(last, beforeLast, reach)];
}

/** The point at a distance past `end`, coming from `from`. */
function beyond(end: Point, from: Point, distance: number): Point {
  const angle = Math.atan2(end[1] - from[1], end[0] - from[0]);
  return [end[0] + distance * Math.cos(angle), end[1] + distance * Math.sin(angle)];
}
