// Scores `isReport` on labelled posts: node bench/detection.mjs POSTS.jsonl [--list]
import { readFileSync } from 'node:fs';
import { isReport } from '../dist/index.js';

const [file, list] = process.argv.slice(2);
const posts = readFileSync(file, 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const wrong = posts.filter((post) => isReport({ ...post, authorType: post.author_type }) !== post.is_report);
const tally = (items, label) => items.filter((post) => post.is_report === label).length;

if (list)
  for (const post of wrong)
    console.log(
      `--- ${post.id} ${post.is_report ? 'missed' : 'false alarm'}: ${post.surface} by ${post.author}\n${post.body}`,
    );
console.log(`reports found: ${tally(posts, true) - tally(wrong, true)} of ${tally(posts, true)}`);
console.log(`conversation taken for a report: ${tally(wrong, false)} of ${tally(posts, false)}`);
