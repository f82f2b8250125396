import { setFlagsFromString } from 'node:v8';
import { QUICK_WASM } from './processes.js';

setFlagsFromString(QUICK_WASM);
