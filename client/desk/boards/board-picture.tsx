import type { ReactElement } from 'react';
import { boardSvg, type BoardTheme } from '../../../src/core/art/index.js';
import type { Board as CoreBoard } from '../../../src/core/cards/board.js';
import type { Board, VariantId } from '../../sdk/index.js';
import { rulesOf } from './variants.js';

interface Props {
  variant: VariantId;
  board: Board;
  alt: string;
  theme?: BoardTheme;
}

export function BoardPicture({ variant, board, alt, theme = 'felt' }: Props): ReactElement {
  const svg = boardSvg(rulesOf(variant).piles, board as CoreBoard, '', theme);
  return <img className={`board ${theme}`} alt={alt} src={`data:image/svg+xml,${encodeURIComponent(svg)}`} />;
}
