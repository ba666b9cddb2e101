// The rooms in which two people share this device. Knowing both players is not enough to play both seats, since either
// may be playing from a device of their own.
import { load, save } from '../storage.js';

const MOST_KEPT = 50;

function sharedRooms() {
  const { sharedRooms: codes } = load();
  return Array.isArray(codes) ? codes : [];
}

/** @param {string} code */
export const isSharedRoom = (code) => sharedRooms().includes(code);

/** @param {string} code @param {boolean} isShared */
export function setSharedRoom(code, isShared) {
  if (isShared === isSharedRoom(code)) return;
  const others = sharedRooms().filter((each) => each !== code);
  save({ sharedRooms: isShared ? [code, ...others].slice(0, MOST_KEPT) : others });
}
