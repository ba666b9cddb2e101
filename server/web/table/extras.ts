// The parts of a room that most games never need, and that are therefore loaded later.
export { Search } from './search';
export { stepAt } from './swap2';
