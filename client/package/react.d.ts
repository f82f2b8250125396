// castellan-client/react: the elements as JSX. It holds only types, and is checked by the example's build.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type {
  CastellanGame,
  CastellanGameEventMap,
  CastellanGameProperties,
  CastellanLeaderboard,
  CastellanLeaderboardEventMap,
  CastellanLeaderboardProperties,
} from './elements.js';

/** From version 19, React listens for the event that is named after `on`. */
type Listeners<Events> = { [Name in keyof Events & string as `on${Name}`]?: (event: Events[Name]) => void };

type Props<Element, Properties, Events> = DetailedHTMLProps<HTMLAttributes<Element>, Element> &
  Partial<Properties> &
  Listeners<Events> & { 'api-key'?: string };

export type CastellanGameProps = Props<CastellanGame, CastellanGameProperties, CastellanGameEventMap> & {
  'share-url'?: string;
  'auto-home'?: boolean | '';
};

export type CastellanLeaderboardProps = Props<
  CastellanLeaderboard,
  CastellanLeaderboardProperties,
  CastellanLeaderboardEventMap
>;

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'castellan-game': CastellanGameProps;
      'castellan-leaderboard': CastellanLeaderboardProps;
    }
  }
}
