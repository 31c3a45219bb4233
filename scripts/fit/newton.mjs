const PENALTY = 20;
const FOLDS = 5;

const dot = (one, other) => one.reduce((sum, value, at) => sum + value * other[at], 0);
const round = (value) => Number(value.toFixed(3));

/** Solves `matrix · x = vector` by elimination. The matrix is positive definite, so no pivot is zero. */
function solve(matrix, vector) {
  const rows = matrix.map((row, at) => [...row, vector[at]]);
  for (const [at, pivot] of rows.entries()) {
    for (const row of rows.filter((other) => other !== pivot)) {
      const factor = row[at] / pivot[at];
      for (const column of row.keys()) row[column] -= factor * pivot[column];
    }
  }
  return rows.map((row, at) => row.at(-1) / row[at]);
}

/** A logistic regression by Newton's method, with a ridge penalty on standardised features. */
export function fit(examples) {
  const names = Object.keys(examples[0].features);
  const meanOf = (value) => examples.reduce((sum, { features }) => sum + value(features), 0) / examples.length;
  const means = names.map((name) => meanOf((features) => features[name]));
  const scales = names.map((name, at) => Math.sqrt(meanOf((features) => (features[name] - means[at]) ** 2)) || 1);
  const rows = examples.map(({ features }) => [
    ...names.map((name, at) => (features[name] - means[at]) / scales[at]),
    1,
  ]);
  let weights = rows[0].map(() => 0);
  for (let step = 0; step < 12; step++) {
    const gradient = weights.map((weight) => PENALTY * weight);
    const hessian = weights.map((_, row) => weights.map((_, column) => (row === column ? PENALTY : 0)));
    for (const [at, row] of rows.entries()) {
      const chance = 1 / (1 + Math.exp(-dot(weights, row)));
      for (const [i, value] of row.entries()) {
        gradient[i] += (chance - examples[at].label) * value;
        for (let j = 0; j < row.length; j++) hessian[i][j] += chance * (1 - chance) * value * row[j];
      }
    }
    const change = solve(hessian, gradient);
    weights = weights.map((weight, at) => weight - change[at]);
  }
  const plain = names.map((_, at) => weights[at] / scales[at]);
  return {
    bias: round(weights.at(-1) - dot(plain, means)),
    weights: Object.fromEntries(names.map((name, at) => [name, round(plain[at])])),
  };
}

/** Each example with its score under a model that saw nothing of its repository. */
export function crossValidate(examples, scoreOf) {
  const repos = [...new Set(examples.map(({ repo }) => repo))].sort();
  const foldOf = ({ repo }) => repos.indexOf(repo) % FOLDS;
  return [...new Set(examples.map(foldOf))].flatMap((fold) => {
    const model = fit(examples.filter((each) => foldOf(each) !== fold));
    return examples
      .filter((each) => foldOf(each) === fold)
      .map((each) => ({ ...each, score: scoreOf(model, each.features) }));
  });
}

/** The score that this share of the honest ones exceeds. */
export const thresholdFor = (scores, share) =>
  round(scores.toSorted((one, other) => other - one)[Math.floor(share * scores.length)] + 0.001);
