// What a player has chosen in this browser, which later games start with.
import type { GameSettings } from '../../sdk/index.js';
import { load, save } from '../../common/storage.js';

export const chosenSettings = (): Partial<GameSettings> => load('settings') ?? {};

export const chooseSettings = (change: Partial<GameSettings>): void =>
  save('settings', { ...chosenSettings(), ...change });

export const wantsSound = (): boolean => load<boolean>('sound') ?? false;

export const chooseSound = (on: boolean): void => save('sound', on);
