import type { TreeNode } from "./forest.ts";
import { bestSharedSplit, splitLeaf, toVectorLeaf, type VectorTreeJob } from "./vector-splits.ts";

/** Grows a tree that asks one question at each depth, as CatBoost does. */
export function growSymmetricTree(
  job: VectorTreeJob,
  maxDepth: number,
  leafValues: (rows: Int32Array) => ArrayLike<number>,
): TreeNode {
  const root = toVectorLeaf(job, job.sample.rows.slice());
  let leaves = [root];
  for (let depth = 1; depth <= maxDepth; depth++) {
    const split = bestSharedSplit(job, leaves);
    if (!split) break;
    const grown = leaves.map((leaf) => splitLeaf(job, leaf, split, depth === maxDepth));
    // The gain is the whole level's, so the nodes that were split share it.
    const branches = leaves.flatMap((leaf) => leaf.node.branch ?? []);
    for (const branch of branches) branch.gain /= branches.length;
    leaves = grown.flat();
  }
  for (const { node, rows, histogram } of leaves) {
    node.values = leafValues(rows);
    job.pool.release(histogram);
  }
  return root.node;
}
