/** Prints how many of the items hold. `missOf` gives a line for an item that is a miss, for LIST=1. */
export function figure(name, items, holds, missOf) {
  const { length } = items.filter(holds);
  console.log(`  ${name}: ${length} of ${items.length} (${((100 * length) / items.length).toFixed(1)}%)`);
  for (const miss of process.env.LIST && missOf ? items.map(missOf).filter(Boolean) : [])
    console.log(`    ${miss.replaceAll('\n', ' ')}`);
}

export const findingsOf = ({ findings, reports }) => [...findings, ...reports.flatMap((report) => report.findings)];
