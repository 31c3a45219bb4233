import type { Change, ChangedFile } from '../../change/change.js';
import { folderOf } from '../../change/tree.js';
import { groupBy } from '../../collections.js';
import { hasName, type Terms } from '../../report/terms.js';
import { fold, stemsOf } from '../../text/words.js';
import type { Features, Rarity } from './model.js';
import { locateNames, logShare, sharedWeight, weightOf, wordsOf } from './overlap.js';

type Part = 'stems' | 'identifiers' | 'pairs' | 'path';

const stemOfFile = ({ path }: ChangedFile): string =>
  fold(path.replace(/^.*\/|\..*$/g, '').replace(/[._-]?(?:tests?|spec)$|^test_/i, ''));

function folderDistance(one: string, other: string): { shared: number; apart: number } {
  const [first = [], second = []] = [one, other].map((path) => folderOf(path).split('/'));
  const shared = first.findIndex((part, at) => part !== second[at]);
  return shared === -1
    ? { shared: first.length, apart: second.length - first.length }
    : { shared, apart: first.length + second.length - 2 * shared };
}

/** Each source file's features, for the model that tells the reported work from another task's. */
export function fileFeatures(terms: Terms, { files }: Change, rarity: Rarity): Map<ChangedFile, Features> {
  const sources = files.filter(({ kind }) => kind === 'source');
  const holders = (part: Part): Map<string, number> => {
    const counts = new Map<string, number>();
    for (const file of files) for (const word of wordsOf(file)[part]) counts.set(word, (counts.get(word) ?? 0) + 1);
    return counts;
  };
  const counts = {
    stems: holders('stems'),
    identifiers: holders('identifiers'),
    pairs: holders('pairs'),
    path: holders('path'),
  };
  const lineCounts = groupBy(
    files.flatMap((file) => [...new Set([...file.added, ...file.removed].map(({ text }) => text))]),
    (text) => text,
  );
  const cosineOf = (file: ChangedFile): number => {
    const { stems } = wordsOf(file);
    return sharedWeight(stems, terms.stems, rarity) / Math.sqrt((weightOf(stems, rarity) + 1) * (said + 1));
  };
  const said = weightOf(terms.stems, rarity);
  const best = Math.max(0, ...files.map(cosineOf));
  return new Map(
    sources.map((file) => {
      const words = wordsOf(file);
      const others = files.filter((each) => each !== file);
      const inOthers = (part: Part): string[] => [...words[part]].filter((word) => (counts[part].get(word) ?? 0) > 1);
      const placed = locateNames(terms, [file]);
      const [own, shared] = [weightOf(words.stems, rarity), sharedWeight(words.stems, terms.stems, rarity)];
      const long = (identifiers: Iterable<string>): number =>
        [...identifiers].filter((word) => word.length >= 12).length;
      const lines = [...file.added, ...file.removed].filter(({ text }) => text.length >= 20);
      const distances = others.map((each) => folderDistance(file.path, each.path));
      const pairs = [...words.pairs].filter((pair) => terms.pairs.has(pair)).length;
      const stem = stemOfFile(file);
      const features = {
        isNamed: Number(placed.paths.length > 0),
        isStemNamed: Number(stem.length > 3 && hasName(terms, stem, 4)),
        changedNames: Math.log1p(placed.changed.length),
        hasChangedName: Number(placed.changed.length > 0),
        heldNames: Math.log1p(placed.held.length),
        foreignNames: Math.log1p(placed.foreign.length),
        changedSpans: Math.log1p(terms.spans.filter((span) => words.text.includes(span)).length),
        sharedWords: Math.log1p(shared),
        fileInReport: (shared + 0.25) / (own + 1),
        cosine: cosineOf(file),
        againstBest: cosineOf(file) / (best + 0.02),
        openingInFile: Math.log1p(sharedWeight(terms.opening, words.stems, rarity)),
        reportInContent: logShare(sharedWeight(terms.stems, words.content, rarity), said),
        sharedPairs: Math.log1p(pairs),
        pairShare: pairs / (words.pairs.size + 5),
        nameInReport: logShare(sharedWeight(words.name, terms.stems, rarity), weightOf(words.name, rarity)),
        pathInReport: logShare(sharedWeight(words.path, terms.stems, rarity), weightOf(words.path, rarity)),
        wordsInOthers: (weightOf(inOthers('stems'), rarity) + 0.25) / (own + 1),
        pairsInOthers: inOthers('pairs').length / (words.pairs.size + 2),
        identifiersInOthers: Math.log1p(long(inOthers('identifiers'))),
        identifierShare: long(inOthers('identifiers')) / (long(words.identifiers) + 1),
        linesInOthers: lines.filter(({ text }) => (lineCounts.get(text)?.length ?? 0) > 1).length / (lines.length + 1),
        isUsedByOthers: Number(stem.length > 3 && others.some((each) => wordsOf(each).identifiers.has(stem))),
        hasNamesake: Number(others.some((each) => stemOfFile(each) === stem)),
        pathInOthers: logShare(weightOf(inOthers('path'), rarity), weightOf(stemsOf(file.path), rarity)),
        nearestFolder: Math.log1p(Math.min(20, ...distances.map(({ apart }) => apart))),
        sharedFolders:
          Math.max(0, ...distances.map((each) => each.shared)) / (folderOf(file.path).split('/').length + 0.5),
        size: Math.log1p(own),
        reportSize: Math.log1p(said),
        files: Math.log1p(others.length),
        otherSources: Math.log(sources.length),
        isAlone: Number(others.length === 0),
      };
      return [file, features];
    }),
  );
}
