import type { Tree } from '../../../../search/tree.js';
import type { Hop } from '../codes.js';
import type { Links } from '../line/links.js';

const ROOT = 0;

/** Moves one board about a tree of hops, so that no node has to store its position. */
export class Cursor {
  /** The nodes from the root to the one that `links` holds, and the hops that lead back. */
  private readonly path = [ROOT];
  private readonly undos: Hop[] = [];

  constructor(
    private readonly links: Links,
    private readonly tree: Tree,
  ) {}

  goTo(node: number, depth: number): void {
    const { path, undos, links, tree } = this;
    if (depth < path.length && path[depth] === node) {
      for (; undos.length > depth; path.pop()) links.play(undos.pop()!);
      return;
    }
    this.goTo(tree.parentOf(node), depth - 1);
    undos.push(links.play(tree.moveTo(node)));
    path.push(node);
  }
}
