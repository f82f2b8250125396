import { Spider } from './spider.js';

export const SPIDER_VARIANTS = {
  'spider-one-suit': new Spider('Spider, one suit', ['spades', 'spades', 'spades', 'spades']),
  'spider-two-suits': new Spider('Spider, two suits', ['spades', 'spades', 'hearts', 'hearts']),
  spider: new Spider('Spider', ['clubs', 'spades', 'hearts', 'diamonds']),
};
