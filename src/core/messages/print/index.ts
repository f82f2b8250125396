import { de } from './de.js';
import { en } from './en.js';
import { es } from './es.js';
import { fr } from './fr.js';

export const PRINT_MESSAGES = { en, fr, de, es };
