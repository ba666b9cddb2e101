// The menu of the computer's levels in one game.
import { t } from '../text/catalogue';
import { nearestLevel, variantOf } from './variants';

export function LevelMenu({
  game,
  level,
  onChange,
}: {
  game: string;
  level: string;
  onChange: (level: string) => void;
}) {
  return (
    <select
      aria-label={t('computer-level')}
      value={nearestLevel(game, level)}
      onChange={({ currentTarget }) => onChange(currentTarget.value)}
    >
      {(variantOf(game)?.levels ?? [level]).map((each) => (
        <option key={each} value={each}>
          {t('level', { level: each })}
        </option>
      ))}
    </select>
  );
}
