import { names } from './tables.ts'

export interface Option {
  readonly name: string
  readonly value?: string | undefined
}

export interface Arguments {
  readonly options: readonly Option[]
  readonly operands: readonly string[]
}

/**
 * Splits arguments as getopt does. `valued` lists the options that take a value. A program that runs another stops
 * at its first operand; most others accept options anywhere.
 */
export function parseArguments(args: readonly string[], valued = '', stopAtOperand = false): Arguments {
  const takesValue = new Set(names(valued))
  const options: Option[] = []
  const operands: string[] = []
  const rest = args.values()
  for (const arg of rest) {
    if (arg === '--') {
      operands.push(...rest)
    } else if (arg === '-' || !arg.startsWith('-')) {
      operands.push(arg, ...(stopAtOperand ? rest : []))
    } else if (arg.startsWith('--')) {
      const equals = arg.indexOf('=')
      if (equals >= 0) options.push({ name: arg.slice(0, equals), value: arg.slice(equals + 1) })
      else options.push({ name: arg, value: takesValue.has(arg) ? rest.next().value : undefined })
    } else {
      for (let at = 1; at < arg.length; at++) {
        const name = `-${arg.charAt(at)}`
        options.push({ name, value: takesValue.has(name) ? arg.slice(at + 1) || rest.next().value : undefined })
        if (takesValue.has(name)) break
      }
    }
  }
  return { options, operands }
}

/** The given options that are in `list`, counting the abbreviations of long options that GNU tools accept. */
export function optionsIn({ options }: Arguments, list: string | undefined): Option[] {
  const wanted = names(list)
  return options.filter(({ name }) =>
    wanted.some(full => (name.startsWith('--') ? full.startsWith(name) : full === name)),
  )
}

export const hasOption = (parsed: Arguments, list: string | undefined): boolean => optionsIn(parsed, list).length > 0

export const valuesOf = (parsed: Arguments, list: string | undefined): string[] =>
  optionsIn(parsed, list).flatMap(option => option.value ?? [])
