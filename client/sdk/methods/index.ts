// Every class that is exported here becomes part of `CastellanClient`.
export { ChallengeMethods } from './challenges.js';
export { DailyMethods } from './daily.js';
export { DealMethods } from './deals.js';
export { GameMethods } from './games.js';
export { HintMethods } from './hints.js';
export { PlayerMethods } from './players.js';
export { ReviewMethods } from './reviews.js';
export { SiteMethods } from './site.js';
export { WebhookMethods } from './webhooks.js';
export { SurveyMethods } from './surveys.js';
