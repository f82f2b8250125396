import { VARIANTS } from '../../src/core/families/variants.js';
import type { Attempt, Standings } from './contestant.js';

const PANEL = { width: 400, height: 250 };
const PLOT = { left: 56, top: 34, width: 316, height: 176 };
const HEADER_HEIGHT = 64;
const TICKS_MS = [0.1, 1, 10, 100, 1000];
const SAMPLES = 160;
/** Dashes as well as colours, for readers who cannot tell the colours apart. */
const PENS = [
  'stroke="#0b6bcb" stroke-width="2.5"',
  'stroke="#d9730d" stroke-width="2" stroke-dasharray="7 3"',
  'stroke="#57606a" stroke-width="2" stroke-dasharray="2 3"',
];

/** The share of deals decided against time, a panel for each variant. */
export function drawChart(results: Standings[]): string {
  const width = PANEL.width * 2;
  const height = HEADER_HEIGHT + PANEL.height * Math.ceil(results.length / 2);
  const title = 'Share of deals decided within a given processor time';
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" role="img" font-family="sans-serif" font-size="12" fill="#24292f">`,
    `<title>${title}</title>`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    `<text x="${PLOT.left}" y="28" font-size="16" font-weight="bold">${title}</text>`,
    ...Object.keys(results[0].attempts).map(drawKey),
    ...results.map(drawPanel),
    '</svg>\n',
  ].join('\n');
}

function drawKey(solver: string, index: number): string {
  const left = PLOT.left + index * 150;
  return `<path d="M${left} 49h30" ${PENS[index]}/><text x="${left + 38}" y="53">${solver}</text>`;
}

function drawPanel({ heat, attempts }: Standings, index: number): string {
  const left = (index % 2) * PANEL.width + PLOT.left;
  const top = HEADER_HEIGHT + Math.floor(index / 2) * PANEL.height + PLOT.top;
  return [
    `<g transform="translate(${left} ${top})">`,
    `<text y="-12" font-weight="bold">${VARIANTS[heat.variant].name}, ${heat.numbers.length} deals</text>`,
    ...[0, 0.25, 0.5, 0.75, 1].map(
      (share) =>
        `<path d="M0 ${yOf(share)}h${PLOT.width}" stroke="#e1e4e8"/><text x="-8" y="${yOf(share) + 4}" text-anchor="end">${share * 100}%</text>`,
    ),
    ...TICKS_MS.map((ms, tick) => {
      const x = (PLOT.width * tick) / (TICKS_MS.length - 1);
      const label = ms < 1000 ? `${ms} ms` : `${ms / 1000} s`;
      return `<path d="M${x} 0v${PLOT.height}" stroke="#e1e4e8"/><text x="${x}" y="${PLOT.height + 18}" text-anchor="middle">${label}</text>`;
    }),
    ...Object.values(attempts).map(
      (one, pen) => `<polyline points="${curveOf(one)}" fill="none" ${PENS[pen]}/>`,
    ),
    '</g>',
  ].join('\n');
}

function curveOf(attempts: Attempt[]): string {
  const [first, last] = [TICKS_MS[0], TICKS_MS[TICKS_MS.length - 1]];
  return Array.from({ length: SAMPLES + 1 }, (_, sample) => {
    const limit = first * (last / first) ** (sample / SAMPLES);
    const decided = attempts.filter(({ verdict, ms }) => verdict !== 'unknown' && ms <= limit).length;
    return `${((PLOT.width * sample) / SAMPLES).toFixed(1)},${yOf(decided / attempts.length).toFixed(1)}`;
  }).join(' ');
}

function yOf(share: number): number {
  return PLOT.height * (1 - share);
}
