/** The features of each entrant, the winner's first. */
export type Contest = number[][];

const NEWTON_STEPS = 6;
/** How hard the weights are held to those given. */
const RIDGE = 25;

/** The likeliest weights, if an entrant's chance is in proportion to `exp(-weights · features)`. */
export function fitSoftmax(contests: readonly Contest[], prior: readonly number[]): number[] {
  // From the prior itself, the first step can overshoot so far that the rest diverge.
  let weights = prior.map(() => 0);
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const slope = weights.map((weight, index) => RIDGE * (prior[index] - weight));
    const curvature = weights.map((_, row) => weights.map((__, column) => (row === column ? RIDGE : 0)));
    for (const contest of contests) addContest(contest, weights, slope, curvature);
    const change = solveLinear(curvature, slope);
    weights = weights.map((weight, index) => weight + change[index]);
  }
  return weights;
}

function addContest(contest: Contest, weights: number[], slope: number[], curvature: number[][]): void {
  const costs = contest.map((features) => dot(features, weights));
  const odds = costs.map((cost) => Math.exp(costs[0] - cost));
  const total = odds.reduce((sum, one) => sum + one);
  const chances = odds.map((one) => one / total);
  const expected = weights.map((_, index) =>
    dot(
      chances,
      contest.map((features) => features[index]),
    ),
  );
  expected.forEach((value, index) => (slope[index] += value - contest[0][index]));
  contest.forEach((features, entrant) => {
    const offsets = features.map((value, index) => value - expected[index]);
    for (let row = 0; row < offsets.length; row++) {
      const scale = chances[entrant] * offsets[row];
      for (let column = 0; column < offsets.length; column++)
        curvature[row][column] += scale * offsets[column];
    }
  });
}

function dot(a: readonly number[], b: readonly number[]): number {
  return a.reduce((sum, value, index) => sum + value * b[index], 0);
}

/** Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting. */
function solveLinear(matrix: number[][], values: number[]): number[] {
  let rows = matrix.map((row, index) => [...row, values[index]]);
  for (let index = 0; index < rows.length; index++) {
    const pivot = rows[index].map((value) => value / rows[index][index]);
    rows = rows.map((row, at) =>
      at === index ? pivot : row.map((value, column) => value - row[index] * pivot[column]),
    );
  }
  return rows.map((row) => row.at(-1)!);
}
