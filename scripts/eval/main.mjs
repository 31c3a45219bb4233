// Prints the accuracy figures of the manual: npm run eval [-- PART…]. LIST=1 also prints each miss.
import { descriptions, setAside } from './descriptions.mjs';
import { hook } from './hook.mjs';
import { posts, requests, sentences, statements } from './reading.mjs';
import { threads } from './threads.mjs';

const PARTS = { sentences, requests, posts, statements, threads, descriptions, 'set-aside': setAside, hook };

const wanted = process.argv.slice(2);
if (!wanted.every((name) => name in PARTS)) {
  console.error(`The parts are: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}
for (const name of wanted.length > 0 ? wanted : Object.keys(PARTS)) {
  console.log(`\n${name}`);
  await PARTS[name]();
}
