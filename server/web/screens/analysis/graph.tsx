// How the game stood after each move. The first player's share fills it from below, and a press goes to that move.
import type { GameCourse } from '../../session/protocol';
import { t } from '../../text/catalogue';

interface Props {
  course?: GameCourse;
  ply: number;
  /** The first player. */
  name: string;
  onPick: (ply: number) => void;
}

export function Graph({ course, ply, name, onPick }: Props) {
  const caption = <small aria-hidden="true">{t('course', { name })}</small>;
  if (!course) return <div class="course">{caption}</div>;
  const { chances, turning_point: turningPoint } = course;
  const length = chances.length - 1;
  const points = chances.map((chance, index) => `${index},${1 - chance}`).join(' ');

  function pick({ clientX, currentTarget }: MouseEvent): void {
    const { x, width } = (currentTarget as Element).getBoundingClientRect();
    onPick(Math.max(0, Math.min(length, Math.round(((clientX - x) / width) * length))));
  }

  // The steppers and "Mistake" do by keyboard all that a press on this does.
  return (
    <div class="course">
      <svg
        viewBox={`0 0 ${length} 1`}
        preserveAspectRatio="none"
        role="img"
        aria-label={t('course', { name })}
        onClick={pick}
      >
        <polygon points={`0,1 ${points} ${length},1`} />
        <path class="even" d={`M0 .5H${length}`} />
        <path class="now" d={`M${ply} 0V1`} />
        {turningPoint && <path class="turning" d={`M${turningPoint} 0V1`} />}
      </svg>
      {caption}
    </div>
  );
}
