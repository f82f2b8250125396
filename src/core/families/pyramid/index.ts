import { Pyramid } from './pyramid.js';

export const PYRAMID_VARIANTS = { pyramid: new Pyramid() };
