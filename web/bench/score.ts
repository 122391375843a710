// A match's result, from pairs of games that each score 1, a half or 0.

const mean = (values: number[]) => values.reduce((a, b) => a + b) / values.length;
const elo = (share: number) => 400 * Math.log10(share / (1 - share));

export function describeScore(pairs: number[][]): string {
  const count = (score: number) => pairs.flat().filter((game) => game === score).length;
  // The two games of an opening are not independent, so the error comes from whole pairs.
  const scores = pairs.map(mean);
  const share = mean(scores);
  const variance = mean(scores.map((score) => (score - share) ** 2)) / (pairs.length - 1);
  const margin = 1.96 * Math.sqrt(variance);
  const eloMargin = (elo(share + margin) - elo(share - margin)) / 2;

  const tally = `+${count(1)} =${count(0.5)} -${count(0)}, ${(100 * share).toFixed(1)}%`;
  if (!Number.isFinite(eloMargin) || eloMargin === 0) return `${tally}, too few games for an Elo`;
  const sign = share < 0.5 ? "" : "+";
  return `${tally}, Elo ${sign}${Math.round(elo(share))} ± ${Math.round(eloMargin)} (95%)`;
}
