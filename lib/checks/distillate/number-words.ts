/** How English spells numbers. */
export const NUMBER_WORDS = {
  /** Each word's place in its list gives its value. */
  ones: `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen`.split(/\s+/),
  tens: "twenty thirty forty fifty sixty seventy eighty ninety".split(" "),
  ordinals: "first second third fourth fifth sixth seventh eighth ninth tenth".split(" "),
  multipliers: {
    dozen: 12,
    hundred: 100,
    thousand: 1e3,
    k: 1e3,
    million: 1e6,
    m: 1e6,
    billion: 1e9,
    bn: 1e9,
    trillion: 1e12,
  },
  /** Words of a source that a finding may fairly give as a figure. */
  implied: [
    ["no none never nothing nobody neither nil without not", [0]],
    ["a an single once each every sole", [1]],
    ["both twice pair couple double doubled doubles", [2]],
    ["thrice triple tripled triples", [3]],
    ["half halved halves", [0.5, 50]],
    ["quarter", [0.25, 25]],
    ["quarters", [0.75, 75]],
    ["third", [33]],
    ["thirds", [66, 67]],
    ["fifth", [20]],
    ["tenth", [10]],
    ["all", [100]],
    ["decade", [10]],
    ["century", [100]],
  ],
} as const;
