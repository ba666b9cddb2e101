// The rooms in which two people share this device. Knowing both players is not enough to play both seats, since either
// may be playing from a device of their own.
import { load, save } from '../app/storage';

const MOST_KEPT = 50;

/** The newest comes first. */
export function sharedRooms(): string[] {
  const codes = load().sharedRooms;
  return Array.isArray(codes) ? codes : [];
}

export function setSharedRoom(code: string, isShared: boolean): void {
  if (isShared === sharedRooms().includes(code)) return;
  const others = sharedRooms().filter((each) => each !== code);
  save({ sharedRooms: isShared ? [code, ...others].slice(0, MOST_KEPT) : others });
}
