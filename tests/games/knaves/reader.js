// Reads an islander's English back into a meaning, knowing nothing of how it was put together.

const ROLES = { knight: 1, knave: 2, spy: 3 };
const NUMBERS = { one: 1, two: 2, three: 3, four: 4 };
const HABITS = {
  "always tells the truth": "knight",
  "never lies": "knight",
  "always lies": "knave",
  "never tells the truth": "knave",
};

/** Tell whether a sentence is true, when `names[speaker]` says it on an island of these roles. */
export function isTrue(sentence, names, speaker, roles) {
  const roleOf = (name) => {
    const named = names.findIndex((each) => each.toLowerCase() === name);
    const islander = ["i", "me"].includes(name) ? speaker : named;
    if (islander < 0) throw new Error(`Who is “${name}” in: ${sentence}`);
    return roles[islander];
  };
  const is = (name, noun) => roleOf(name) === ROLES[noun];
  const rolesOf = (group) =>
    group === `the ${Object.keys(NUMBERS)[names.length - 1]} of us`
      ? roles
      : group.split(/, | and /).map(roleOf);
  const counts = (group, bound, number, noun) => {
    const count = rolesOf(group).filter((role) => role === ROLES[noun]).length;
    return bound === "exactly" ? count === NUMBERS[number] : count >= NUMBERS[number];
  };
  const amount = "(exactly|at least) (one|two)";
  const are = "(?:is a|are) (knight|knave)s?";

  const patterns = [
    ["(\\w+) (?:is|am) (?:a|the) (\\w+)", is],
    ["(\\w+) (?:is|am) (?:not a|not the|no) (\\w+)", (a, noun) => !is(a, noun)],
    ["(\\w+) ((?:always|never) .+)", (a, habit) => !roles.includes(3) && is(a, HABITS[habit])],
    ["the spy is (\\w+)", (a) => is(a, "spy")],
    ["the spy is either (\\w+) or (\\w+)", (a, b) => is(a, "spy") || is(b, "spy")],
    ["whoever the spy is, it isn’t (\\w+)", (a) => !is(a, "spy")],
    ["it’s true both that (.+) and that (.+)", (p, q) => read(p) && read(q)],
    ["these are both true: (.+), and (.+)", (p, q) => read(p) && read(q)],
    ["either (.+), or (.+), or both", (p, q) => read(p) || read(q)],
    ["at least one of these is true: (.+), or (.+)", (p, q) => read(p) || read(q)],
    [
      "either (\\w+) is a (\\w+), or (\\w+) \\w+, or \\w+ both are",
      (a, n, b) => is(a, n) || is(b, n),
    ],
    ["(?:both )?(\\w+) and (\\w+) are (?:both )?(\\w+)s", (a, b, n) => is(a, n) && is(b, n)],
    ["neither (\\w+) nor (\\w+) is a (\\w+)", (a, b, n) => !is(a, n) && !is(b, n)],
    ["of (\\w+) and (me), neither one is a (\\w+)", (a, b, n) => !is(a, n) && !is(b, n)],
    [
      "(\\w+) and (\\w+) are .+ both knights,? or both knaves",
      (a, b) => ["knight", "knave"].some((noun) => is(a, noun) && is(b, noun)),
    ],
    [
      "of (.+), one is a knight and the other is a knave",
      (group) => ["knight", "knave"].every((noun) => counts(group, "exactly", "one", noun)),
    ],
    ["asked whether (.+), (\\w+) would say yes", (p, a) => is(a, read(p) ? "knight" : "knave")],
    [`of (.+), ${amount} ${are}`, counts],
    [`take (.+): ${amount} of the (?:two|three) ${are}`, counts],
    [`${amount} of (.+) ${are}`, (bound, number, group, n) => counts(group, bound, number, n)],
    [
      `there (?:is|are) ${amount} (knight|knave)s? among (.+)`,
      (bound, number, noun, group) => counts(group, bound, number, noun),
    ],
  ];

  function read(words) {
    for (const [pattern, meaning] of patterns) {
      const match = words.match(`^${pattern}$`);
      if (match) return meaning(...match.slice(1));
    }
    throw new Error(`Cannot read: ${sentence}`);
  }
  return read(sentence.toLowerCase().slice(0, -1));
}
