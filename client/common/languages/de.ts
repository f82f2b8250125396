import { de as refusals } from '../../../src/core/messages/refusals/de.js';
import { browserCatalogue } from '../../../src/core/messages/widget/browser-catalogue.js';
import { de as widget } from '../../../src/core/messages/widget/de.js';

export const MESSAGES = browserCatalogue(widget, refusals);
