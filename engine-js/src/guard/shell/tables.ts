/** Tables hold their lists as space-separated names. */
export const names = (list = ''): string[] => list.split(/\s+/).filter(Boolean)

/** A table from rows whose key lists several programs. */
export function byName<T>(rows: Record<string, T>): ReadonlyMap<string, T> {
  return new Map(Object.entries(rows).flatMap(([list, row]) => names(list).map(name => [name, row] as const)))
}
