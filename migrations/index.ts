import { CreateSchema1798156800000 } from './1798156800000-create-schema.js';

/** A released migration is never edited: add another. */
export const MIGRATIONS = [CreateSchema1798156800000];
