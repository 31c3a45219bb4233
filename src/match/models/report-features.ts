import type { Change } from '../../change/change.js';
import type { Terms } from '../../report/terms.js';
import { isDependencyPath } from '../../text/file-kinds.js';
import type { Features, Rarity } from './model.js';
import { locateNames, logShare, sharedWeight, union, weightOf, wordsOf } from './overlap.js';

/** The features for the model that tells whether a report describes this change or another. */
export function reportFeatures(terms: Terms, { files }: Change, rarity: Rarity): Features {
  const words = files.map(wordsOf);
  const [changed, content, paths, names, pairs] = (['stems', 'content', 'path', 'name', 'pairs'] as const).map((part) =>
    union(words.map((each) => each[part])),
  ) as [Set<string>, Set<string>, Set<string>, Set<string>, Set<string>];
  const touched = union([changed, paths]);
  const [said, opening, written] = [terms.stems, terms.opening, changed].map((stems) => weightOf(stems, rarity)) as [
    number,
    number,
    number,
  ];
  const shared = sharedWeight(terms.stems, touched, rarity);
  const placed = locateNames(terms, files);
  const near = placed.paths.length + placed.changed.length;
  const spans = terms.spans.filter((span) => words.some(({ text }) => text.includes(span))).length;
  const sharedPairs = [...terms.pairs].filter((pair) => pairs.has(pair)).length;
  const shareOfFiles = (holds: (path: string, kind: string) => boolean): number =>
    files.filter(({ path, kind }) => holds(path, kind)).length / Math.max(1, files.length);
  return {
    reportSize: Math.log1p(said),
    changeSize: Math.log1p(written),
    files: Math.log1p(files.length),
    sharedWords: Math.log1p(shared),
    reportInChange: (shared + 0.5) / (said + 1),
    changeInReport: (shared + 0.5) / (written + 2),
    cosine: shared / Math.sqrt((said + 1) * (written + 1)),
    reportInFiles: logShare(sharedWeight(terms.stems, union([content, touched]), rarity), said),
    openingInChange: logShare(sharedWeight(terms.opening, touched, rarity), opening),
    openingInPaths: Math.log1p(sharedWeight(terms.opening, paths, rarity)),
    pathsInReport: logShare(sharedWeight(paths, terms.stems, rarity), weightOf(paths, rarity)),
    fileNamesInReport: logShare(sharedWeight(names, terms.stems, rarity), weightOf(names, rarity)),
    bestFile: Math.max(
      0,
      ...words.map(({ stems }) => sharedWeight(stems, terms.stems, rarity) / (weightOf(stems, rarity) + 2)),
    ),
    sharedPairs: Math.log1p(sharedPairs),
    pairShare: sharedPairs / Math.sqrt((terms.pairs.size + 10) * (pairs.size + 10)),
    namedPaths: Math.log1p(placed.paths.length),
    namedShare: placed.paths.length / (files.length + 1),
    changedNames: Math.log1p(placed.changed.length),
    heldNames: Math.log1p(placed.held.length),
    foreignNames: Math.log1p(placed.foreign.length),
    foreignShare: placed.foreign.length / (near + placed.held.length + placed.foreign.length + 1),
    hasNearName: Number(near > 0),
    changedSpans: Math.log1p(spans),
    otherSpans: Math.log1p(terms.spans.length - spans),
    dependencyShare: shareOfFiles(isDependencyPath),
    dataShare: shareOfFiles((_, kind) => kind === 'data'),
    documentShare: shareOfFiles((_, kind) => kind === 'document'),
  };
}
