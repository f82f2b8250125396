export { OPEN_VARIANTS } from './variants.js';
