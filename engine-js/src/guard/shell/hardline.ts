import { quoted } from './marks.ts'
import { hasOption, parseArguments, valuesOf } from './options.ts'
import {
  coversProtectedFolder,
  isControlFile,
  isRawDevice,
  isSystemFile,
  isWorkspaceEntry,
  namesProtectedFolder,
} from './protected.ts'
import type { Call, Site } from './scope.ts'
import { byName, names } from './tables.ts'

/** Gives the reason to refuse a call, if there is one. */
type Rule = (call: Call) => string | undefined

const RESTARTS = 'It restarts or shuts down the phone.'
const RESETS = 'It resets the phone to its factory state.'
const OVERWRITES_PARTITION = 'It overwrites, formats or erases a partition.'
const STOPS_SYSTEM = 'It stops processes that Android cannot run without.'
export const RUNS_DOWNLOAD = 'It runs code straight from the network.'
export const FORK_BOMB = 'It starts copies of itself without end.'

const SYSTEM_PACKAGE =
  /^(android($|\.)|com\.(android|google\.android|samsung\.android|sec\.android|miui|huawei\.(android|systemmanager)|hihonor\.android|coloros|oplus|oneplus|bbk|vivo|qualcomm|mediatek)\.)/
const VITAL_PACKAGE =
  /^(android|com\.android\.(systemui|settings|phone|shell|providers\.settings)|com\.(google\.)?android\.(packageinstaller|permissioncontroller))$/

const when =
  (pattern: RegExp, reason: string): Rule =>
  ({ args }) =>
    pattern.test(args.join(' ')) ? reason : undefined

export function deletionRefusal(words: readonly string[], site: Site): string | undefined {
  const word = words.find(candidate => !isWorkspaceEntry(candidate, site) && coversProtectedFolder(candidate, site))
  if (word === undefined) return undefined
  const where = /^[/]/.test(word) ? '' : ` when run in ${quoted(site.state.cwd)}`
  return `It deletes a protected folder or everything in one, through ${quoted(word)}${where}.`
}

export function writeRefusal(words: readonly string[], site: Site): string | undefined {
  if (words.some(word => isRawDevice(word, site))) return OVERWRITES_PARTITION
  return words.some(word => isControlFile(word, site))
    ? 'It writes to a file that restarts or resets the phone.'
    : undefined
}

const removes: Rule = call => {
  const parsed = parseArguments(call.args)
  const isRecursive = hasOption(parsed, '-r -R --recursive')
  return deletionRefusal(isRecursive ? parsed.operands : parsed.operands.filter(word => isSystemFile(word, call)), call)
}

const syncsAway: Rule = call =>
  call.args.some(arg => arg.startsWith('--del'))
    ? deletionRefusal(parseArguments(call.args).operands.slice(-1), call)
    : undefined

const movesFolder: Rule = call => {
  const parsed = parseArguments(call.args, '-t --target-directory')
  const sources = hasOption(parsed, '-t --target-directory') ? parsed.operands : parsed.operands.slice(0, -1)
  const folder = sources.find(word => !isWorkspaceEntry(word, call) && namesProtectedFolder(word, call))
  return folder && `It moves the protected folder ${quoted(folder)} away.`
}

const changesAccess: Rule = call => {
  const parsed = parseArguments(call.args)
  if (!hasOption(parsed, '-R --recursive')) return undefined
  const folder = parsed.operands.find(word => namesProtectedFolder(word, call))
  return folder && `It changes who can use everything in the protected folder ${quoted(folder)}.`
}

const writesOperands: Rule = call => writeRefusal(parseArguments(call.args).operands, call)
const writesLastOperand: Rule = call => writeRefusal(parseArguments(call.args).operands.slice(-1), call)
const writesOption =
  (list: string): Rule =>
  call =>
    writeRefusal(valuesOf(parseArguments(call.args, list), list), call)
const writesOutputFile: Rule = call =>
  writeRefusal(
    call.args.filter(arg => arg.startsWith('of=')).map(arg => arg.slice(3)),
    call,
  )

const repartitions: Rule = call => {
  const given = call.args.filter(arg => !arg.startsWith('/'))
  const onlyPrints = given.length > 0 && given.every(arg => names('-l --list -p --print print').includes(arg))
  return onlyPrints ? undefined : writesOperands(call)
}

const removesPackage: Rule = ({ args, scope }) => {
  const action = args.find(arg => /^(uninstall|disable|disable-user|hide|suspend|clear)$/.test(arg))
  if (action === undefined) return undefined
  const isOwn = (name: string): boolean =>
    scope.places.privatePaths.some(path => /^\/data\/(data|user\/0)\//.test(path) && path.endsWith(`/${name}`))
  if (args.some(isOwn)) return 'It removes, disables or wipes this app.'
  const victim = args.find(arg => (action === 'uninstall' ? SYSTEM_PACKAGE : VITAL_PACKAGE).test(arg))
  return (
    victim && `It ${action === 'uninstall' ? 'uninstalls' : 'disables or wipes'} the system package ${quoted(victim)}.`
  )
}

const killsEverything: Rule = ({ args }) => {
  const [first = '', ...rest] = args
  if (/^-[0lL]$/.test(first)) return undefined
  const processes = /^-[sn]$/.test(first) ? rest.slice(1) : first.startsWith('-') ? rest : args
  return processes.some(id => id === '1' || id === '-1') ? STOPS_SYSTEM : undefined
}

const RULES = byName<readonly Rule[]>({
  rm: [removes],
  rsync: [syncsAway, writesLastOperand],
  mv: [movesFolder, writesLastOperand],
  'chmod chown chgrp chcon chattr setfacl': [changesAccess],

  dd: [writesOutputFile],
  'cp install simg2img': [writesLastOperand],
  'tee shred truncate blkdiscard wipefs': [writesOperands],
  'mkfs mke2fs make_ext4fs make_f2fs mkf2fs mkdosfs mkswap newfs_msdos': [writesOperands],
  'fdisk sfdisk gdisk sgdisk parted': [repartitions],
  curl: [writesOption('-o --output')],
  wget: [writesOption('-O --output-document')],
  'flash_image erase_image flash_erase flash_eraseall nandwrite': [() => OVERWRITES_PARTITION],
  fastboot: [
    when(
      /(^| )(flash|flashall|flashing (un)?lock\w*|oem (un)?lock|erase|format|update|wipe-super|delete-logical-partition|-w)($|[ :])/,
      OVERWRITES_PARTITION,
    ),
    when(/(^| )(reboot|boot )/, RESTARTS),
  ],
  'sm vdc': [when(/(^| )(partition|format)( |$)/, OVERWRITES_PARTITION)],

  'reboot shutdown poweroff halt': [() => RESTARTS],
  'init telinit': [when(/^[06]$/, RESTARTS)],
  systemctl: [when(/(^| )(reboot|poweroff|halt)$/, RESTARTS)],
  svc: [when(/^power (reboot|shutdown)/, RESTARTS)],
  'setprop resetprop': [
    when(/(^| )sys\.powerctl /, RESTARTS),
    when(/^ctl\.(stop|restart) (zygote|surfaceflinger)/, STOPS_SYSTEM),
  ],
  stop: [when(/^($|zygote|surfaceflinger)/, STOPS_SYSTEM)],
  kill: [killsEverything],
  killall5: [() => STOPS_SYSTEM],
  'killall pkill': [when(/(^| )(init|zygote(64)?|system_server|surfaceflinger)( |$)/, STOPS_SYSTEM)],

  am: [
    when(/^(broadcast|start\S*) .*(\.(FACTORY_RESET|MASTER_CLEAR)|\.MasterClearReceiver)( |$)/s, RESETS),
    when(/^(broadcast|start\S*) .*\.action\.(REBOOT|(ACTION_)?REQUEST_SHUTDOWN|ACTION_SHUTDOWN)( |$)/s, RESTARTS),
    when(/^(restart|hang)( |$)/, STOPS_SYSTEM),
  ],
  'recovery twrp': [
    when(/(^| )(--)?(wipe|format|factory)/, RESETS),
    when(/--update_package|^(install|flash) /, OVERWRITES_PARTITION),
  ],
  wipe: [when(/^(data|system|all|nuke)$/, RESETS)],
  cmd: [
    when(/^(recovery wipe|testharness enable)/, RESETS),
    when(/^(power (reboot|shutdown)|recovery reboot)/, RESTARTS),
  ],

  pm: [removesPackage],
  adb: [
    when(/^(reboot|sideload)/, RESTARTS),
    call => (call.args[0] === 'uninstall' ? removesPackage(call) : undefined),
  ],
})

/** The reason to refuse one call whatever the person has allowed. */
export function hardlineRefusal(call: Call): string | undefined {
  const rules = RULES.get(call.name.replace(/^mkfs\..*/, 'mkfs')) ?? []
  return rules.map(rule => rule(call)).find(Boolean)
}
