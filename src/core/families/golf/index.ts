import { Golf } from './golf.js';
import { TriPeaks } from './tripeaks.js';

export const GOLF_VARIANTS = { tripeaks: new TriPeaks(), golf: new Golf() };
