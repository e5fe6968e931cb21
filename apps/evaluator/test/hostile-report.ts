import { predictionSection, type Report, sharesChart } from "../src/report/index.ts";

export const MARKUP = `</title></svg><img src=x onerror="alert(1)"><script>alert(2)</script>&amp;`;

/** A report with every kind of block, and markup wherever a user's text can be. */
export function hostileReport(): Report {
  const labels = [MARKUP, "__proto__"];
  const gold = [MARKUP, MARKUP, "__proto__"];
  const predicted = [MARKUP, "__proto__", "__proto__"];
  const probabilities = [
    [0.9, 0.1],
    [0.3, 0.7],
    [0.45, 0.55],
  ];
  const words = { title: MARKUP, notes: [MARKUP] };
  const scores = [
    { name: MARKUP, value: 0.6, low: 0.5, high: 0.7, published: 0.55 },
    { name: "b", value: 0.4 },
  ];
  return {
    ...words,
    sections: [
      {
        ...words,
        blocks: [
          { kind: "figures", figures: [{ name: MARKUP, value: MARKUP, detail: MARKUP }] },
          { kind: "scores", measure: MARKUP, caption: MARKUP, rows: scores },
          {
            kind: "heatmap",
            rows: labels,
            columns: labels,
            values: [
              [0, 1],
              [Number.NaN, 2],
            ],
          },
          sharesChart({ groups: gold, assigned: predicted, labels }, { title: MARKUP }),
          { kind: "bars", measure: MARKUP, rows: [{ name: MARKUP, value: 0.2 }] },
        ],
      },
      predictionSection({
        ...words,
        gold,
        predicted,
        labels,
        probabilities,
        details: { [MARKUP]: gold },
      }),
    ],
  };
}
