import { format, resolveConfig } from "prettier";

const INTRODUCTION = `# Diagnostics

<!-- Generated. Edit the entries or their examples, then run: pnpm vitest run catalogue -u -->

Each diagnostic has a stable code, a category, and a severity. A
function that draws one is [still compiled](containment.md), unless the message says that it is left
as written. A build goes on, unless the entry is fatal or [\`panicThreshold\`](options.md) says
otherwise, and a harmless one never stops it. Where an example shows options, the check is off without them.`;

function fenced(language, text) {
  return `\`\`\`${language}\n${text}\n\`\`\``;
}

function optionsOf(options, note) {
  if (note) return [note];
  return options ? [fenced("json", JSON.stringify(options))] : [];
}

function severityOf({ fatal, harmless, severity }) {
  return fatal ? "fatal" : harmless ? `${severity}, harmless` : severity;
}

function section({ entry, example, message }) {
  const { failing, shown = failing, fixed, options, fixedOptions, note } = example;
  return [
    `### ${entry.code}`,
    `> ${severityOf(entry)}: ${message}`,
    entry.why,
    ...optionsOf(options, note),
    fenced("tsx", shown),
    entry.fix,
    ...(fixedOptions ? optionsOf(fixedOptions) : [fenced("tsx", fixed)]),
  ];
}

/** The reference page. Each item is an entry, its example, and the message that the example draws. */
export async function referencePage(items, filepath) {
  const categories = [...new Set(items.map(({ entry }) => entry.category))].sort();
  const itemsIn = (category) => items.filter(({ entry }) => entry.category === category);
  const rows = categories.map((category) => {
    const links = itemsIn(category).map(({ entry: { code } }) => `[${code}](#${code})`);
    return `- **${category}**: ${links.join(", ")}`;
  });
  const sections = categories.flatMap((category) => [
    `## ${category}`,
    ...itemsIn(category).flatMap(section),
  ]);
  const text = [INTRODUCTION, rows.join("\n"), ...sections].join("\n\n");
  const options = { ...(await resolveConfig(filepath)), filepath };
  return format(text, options);
}
