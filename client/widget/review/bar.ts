import { html, setAttribute, setText } from '../../common/dom.js';
import type { Words } from '../../common/language.js';
import { placesOf } from '../state/piles.js';
import { moveName } from '../state/wording.js';
import { button, closeButton, setEnabled } from '../view/button.js';
import css from './review.css';
import type { Review } from './review.js';

const ICONS = {
  first: 'M6 5v14M18 5l-8 7l8 7',
  previous: 'M15 5l-8 7l8 7',
  play: 'M7 4v16l13-8z',
  pause: 'M8 5v14M16 5v14',
  next: 'M9 5l8 7l-8 7',
};

export interface ReviewControls {
  /** A contest has one game of a deal, so no new one can be begun from a position. */
  isContest: boolean;
  /** Asks the solver. */
  study(): void;
  tryFromHere(review: Review): void;
  end(): void;
}

const sentences = (...texts: (string | false | undefined)[]): string => texts.filter(Boolean).join(' ');

/** What the review says of the whole line. Only a proof is worded as one. */
function summary({ say }: Words, review: Review, isStalled: boolean): string {
  const { findings, game, cardsLeftOut } = review;
  if (findings === 'pending') return say(isStalled ? 'busy.waiting' : 'review.working');
  if (typeof findings === 'string') return say(`review.${findings}`);
  if (review.line === 'best') {
    return sentences(
      say('review.best', { count: review.length }),
      cardsLeftOut > 0 && say('review.autoComplete', { count: cardsLeftOut }),
    );
  }
  const { verdict, par, losingPly, needlessPlies } = findings;
  const parText = par !== null && say('review.par', { par });
  if (game.status === 'won') {
    const count = needlessPlies.length;
    return sentences(
      say('review.wonIn', { count: game.moveCount }),
      parText,
      count > 0 && say('review.needless', { count }),
    );
  }
  if (verdict === 'unwinnable') return say('hint.dealLost');
  return sentences(
    losingPly === null ? say('review.noLoss') : say('review.lostAt', { number: losingPly }),
    parText,
  );
}

function comment(words: Words, review: Review): string {
  const { nextMove, betterMove, length: total } = review;
  if (!nextMove) return words.say('review.end');
  const number = review.position + 1;
  const places = placesOf(review.rules, review.board);
  return sentences(
    words.say('review.step', { number, total, move: moveName(words, places, nextMove) }),
    betterMove && words.say('review.better', { move: moveName(words, places, betterMove) }),
    review.line === 'own' &&
      review.proved?.needlessPlies.includes(number) &&
      words.say('review.stepNeedless'),
  );
}

/** Takes the place of the game's controls while a game is reviewed. */
export class ReviewBar {
  readonly element: HTMLElement;
  readonly styles = new CSSStyleSheet();
  readonly slider: HTMLInputElement;
  private readonly summary = html('strong', { role: 'status' });
  private readonly comment = html('span', { role: 'status' });
  private readonly buttons: Readonly<
    Record<keyof typeof ICONS | 'study' | 'loss' | 'best' | 'own' | 'retry', HTMLElement>
  >;

  constructor(
    private readonly review: Review,
    private readonly words: Words,
    private readonly controls: ReviewControls,
  ) {
    this.styles.replaceSync(css);
    const { say } = words;
    const transport = (name: keyof typeof ICONS, run: () => void): HTMLElement =>
      button(say(`review.${name}`), run, { icon: ICONS[name], style: 'icon-only' });
    this.buttons = {
      first: transport('first', () => review.goTo(0)),
      previous: transport('previous', () => review.goTo(review.position - 1)),
      play: transport('play', () => review.play()),
      pause: transport('pause', () => review.goTo(review.position)),
      next: transport('next', () => review.goTo(review.position + 1)),
      study: button(say('hint.accept'), () => controls.study()),
      loss: button(say('review.showLoss'), () => review.showLoss()),
      best: button(say('review.showBest'), () => review.watchBest()),
      own: button(say('review.showOwn'), () => review.showLoss()),
      retry: button(say('review.tryHere'), () => controls.tryFromHere(review), { style: 'primary' }),
    };
    this.slider = html('input', { type: 'range', 'aria-label': say('review.position') });
    this.slider.addEventListener('input', () => review.goTo(this.slider.valueAsNumber));
    const { first, previous, play, pause, next, study, loss, best, own, retry } = this.buttons;
    this.element = html(
      'div',
      { class: 'review', part: 'review-bar', role: 'group', 'aria-label': say('button.review') },
      html('p', { tabindex: '0' }, this.summary, this.comment),
      html('div', { class: 'transport' }, first, previous, play, pause, next, this.slider),
      html('div', { class: 'choices' }, study, loss, best, own, retry),
      closeButton(say('review.close'), () => controls.end()),
    );
  }

  draw(isStalled: boolean): void {
    const { review } = this;
    const { position, length, line, proved, isPlaying } = review;
    const { first, previous, play, pause, next, study, loss, best, own, retry } = this.buttons;
    setText(this.summary, summary(this.words, review, isStalled));
    setText(this.comment, comment(this.words, review));
    // A screen reader would fall behind a line that plays itself.
    setAttribute(this.comment, 'aria-live', isPlaying && 'off');
    this.slider.max = String(length);
    this.slider.valueAsNumber = position;
    setEnabled(first, position > 0);
    setEnabled(previous, position > 0);
    setEnabled(next, position < length);
    play.hidden = isPlaying;
    pause.hidden = !isPlaying;
    study.hidden = review.findings !== 'offered';
    loss.hidden = line === 'best' || !proved?.losingPly;
    best.hidden = line === 'best' || !proved?.bestLine;
    own.hidden = line === 'own';
    // A won line is tried in a new game.
    const isWonLine = line === 'best' || review.game.status === 'won';
    retry.hidden = isWonLine && this.controls.isContest;
    setEnabled(retry, !isWonLine || position < length);
  }
}
