import { fail, type Result } from '../../result.js';
import type { TextLayout, TypedBoard } from '../family.js';
import type { Classic } from './classic.js';
import type { ClassicState } from './state.js';

export function readClassicText(
  _rules: Classic,
  _text: string,
  _layout?: TextLayout,
): Result<ClassicState, string> {
  return fail('This variant cannot be imported yet.');
}

export function readClassicBoard(_rules: Classic, _typed: TypedBoard): Result<ClassicState, string> {
  return fail('This variant cannot be imported yet.');
}

export function writeClassicText(rules: Classic, state: ClassicState): string {
  return rules.positionKey(state);
}
