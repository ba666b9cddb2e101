// The page's small line drawings.

const BELL = 'M5 17h14l-2-3v-4a5 5 0 0 0-10 0v4zM10.5 20h3';
const RING = 'M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18';

const PATHS = {
  bell: BELL,
  muted: `${BELL}M4 4l16 16`,
  help: `${RING}M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.8M12 16.8v.2`,
  computer: 'M7 7h10v10H7zM10 3v4M14 3v4M10 17v4M14 17v4M3 10h4M3 14h4M17 10h4M17 14h4',
  puzzle: `${RING}M12 8a4 4 0 1 0 0 8a4 4 0 0 0 0-8M12 12v.1`,
  device: 'M8 3h8a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2M6 12h12M12 7.5v.1M12 16.5v.1',
  anyone: `${RING}M3 12h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18`,
  event: 'M8 4h8v6a4 4 0 0 1-8 0zM8 6H4c0 3 1 5 4 5M16 6h4c0 3-1 5-4 5M12 14v6M8 20h8',
  group: 'M9 5a3 3 0 1 0 0 6a3 3 0 0 0 0-6M3 20a6 6 0 0 1 12 0M16 5.2a3 3 0 0 1 0 5.6M17.5 14.8A6 6 0 0 1 21 20',
  graph: 'M4 4v16h16M8 15l4-6 3 4 5-7',
  start: 'M7 6v12M17 6l-6 6 6 6',
  previous: 'M15 6l-6 6 6 6',
  next: 'M9 6l6 6-6 6',
  end: 'M17 6v12M7 6l6 6-6 6',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="line-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
