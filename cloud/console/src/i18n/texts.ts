/** English, then Simplified Chinese. A string without both does not compile. */
type Pair = readonly [english: string, chinese: string];

export interface Texts {
  readonly [key: string]: Pair | Texts;
}

export type English<T> = T extends Pair ? T[0] : { [Key in keyof T]: English<T[Key]> };

export const texts = <const T extends Texts>(pairs: T) => pairs;

export function inLanguage(tree: Texts, side: 0 | 1): object {
  const pick = (node: Pair | Texts) => (Array.isArray(node) ? (node as Pair)[side] : inLanguage(node as Texts, side));
  return Object.fromEntries(Object.entries(tree).map(([key, node]) => [key, pick(node)]));
}
