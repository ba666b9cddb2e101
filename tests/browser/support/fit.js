// Whether a screen's text fits its boxes.

/** Runs in the browser: text that its box cuts off, a button's word split across lines, and a page that is too wide. */
export function whatIsCutOff() {
  const overflows = (each) => each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 2;
  const splitsAWord = ({ firstChild: text }) =>
    text?.nodeType === Node.TEXT_NODE &&
    [...text.data.matchAll(/\p{Script=Latin}+/gu)].some(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      return range.getClientRects().length > 1;
    });
  const boxes = '#caption, .player bdi, .player small, .status, .status h1, .note, .problem, .button, .row strong';
  const cut = [
    ...[...document.querySelectorAll(boxes)].filter(overflows),
    // A button that shows someone's name has its own direction, and may split it.
    ...[...document.querySelectorAll('.button:not([dir], bdi)')].filter(splitsAWord),
  ].map((each) => each.textContent);
  const { scrollWidth, scrollHeight } = document.documentElement;
  const mustFit = ['room', 'review', 'replay'].includes(document.body.dataset.screen);
  return scrollWidth > innerWidth || (mustFit && scrollHeight > innerHeight) ? [...cut, 'the page'] : cut;
}
