// Home's title, beside a game that is one move from being won.
import { t } from '../../text/catalogue';
import { Token } from '../../ui/pieces';

/** In reading order. A capital letter is a piece that is about to leave. */
const SQUARES = 'X.o.xOo.x';

export function Hero() {
  return (
    <div class="hero">
      <div>
        <h1>noughts</h1>
        <p>{t('tagline')}</p>
      </div>
      <div class="showpiece" aria-hidden="true">
        {[...SQUARES].map((letter) => (
          <Token mark={letter.toLowerCase()} look={/[XO]/.test(letter) ? 'leaving' : undefined} />
        ))}
      </div>
    </div>
  );
}
