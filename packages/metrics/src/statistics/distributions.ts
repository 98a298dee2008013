/** ln Γ(x) for x > 0: Stirling's series, after stepping up to where it is exact to double precision. */
function logGamma(x: number): number {
  if (x < 20) return logGamma(x + 1) - Math.log(x);
  const y = 1 / (x * x);
  const series = (1 / 12 - y * (1 / 360 - y * (1 / 1260 - y / 1680))) / x;
  return (x - 0.5) * Math.log(x) - x + 0.5 * Math.log(2 * Math.PI) + series;
}

/** 1 / (1 + term(1) / (1 + term(2) / …)), by Lentz's method. */
function continuedFraction(term: (index: number) => number): number {
  let value = 1;
  let upper = 1;
  let lower = 0;
  for (let index = 1; index < 100_000; index++) {
    lower = 1 / (1 + term(index) * lower || 1e-300);
    upper = 1 + term(index) / upper || 1e-300;
    value *= upper * lower;
    if (Math.abs(upper * lower - 1) < 1e-15) break;
  }
  return 1 / value;
}

/** The regularized incomplete beta function. `rest` is 1 − x, passed in so that neither loses digits. */
function incompleteBeta(x: number, rest: number, a: number, b: number): number {
  if (x > (a + 1) / (a + b + 2)) return 1 - incompleteBeta(rest, x, b, a);
  const logFactor = logGamma(a + b) - logGamma(a) - logGamma(b) + a * Math.log(x) + b * Math.log(rest);
  const fraction = continuedFraction((index) => {
    const m = index >> 1;
    return (x * (index % 2 ? -(a + m) * (a + b + m) : m * (b - m))) / ((a + index - 1) * (a + index));
  });
  return (Math.exp(logFactor) * fraction) / a;
}

/** The chance that Student's t is further from 0 than `t`. */
export function studentTails(t: number, degreesOfFreedom: number): number {
  const total = degreesOfFreedom + t * t;
  if (!Number.isFinite(total)) return 0;
  return incompleteBeta(degreesOfFreedom / total, (t * t) / total, degreesOfFreedom / 2, 0.5);
}

/** The chance that a standard normal variable is further from 0 than `z`. */
export function normalTails(z: number): number {
  const size = Math.abs(z);
  const density = Math.sqrt(2 / Math.PI) * Math.exp((-z * z) / 2);
  if (size > 2) return (density / size) * continuedFraction((index) => index / (z * z));
  let sum = 0;
  for (let odd = 1, term = size; term > 1e-18; odd += 2, term *= (z * z) / odd) sum += term;
  return 1 - density * sum;
}
