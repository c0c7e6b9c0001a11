package dev.handset.sim.apps

import dev.handset.schema.Place
import dev.handset.schema.YamlFile
import dev.handset.schema.asciiRegex
import kotlinx.datetime.LocalDate

private const val TIMES = "\$times"
private const val MAX_RUN_ROWS = 5_000

private val PATTERN = asciiRegex("""\{([^\{\}]*)\}""")
private val NUMBERS = asciiRegex("""(\d{1,9})(\.\.|~)(\d{1,9})""")
private val DAYS = asciiRegex("""(\d{4}-\d\d-\d\d)\.\.(\d{4}-\d\d-\d\d)""")

/** Replaces each row that has `$times` with that many, which are the same on every machine. */
internal fun withRunsWrittenOut(file: YamlFile, lists: Map<String, List<Values>>) = lists.mapValues { (name, rows) ->
    var made = 0
    rows.flatMapIndexed { index, row ->
        val place = Place() + "lists" + name + index
        row.keys.find { it.startsWith('$') && it != TIMES }
            ?.let { file.reject(place + it, "${place + it} is unknown. Did you mean $TIMES?") }
        val given = row[TIMES] ?: return@flatMapIndexed listOf(row)
        val times = given.toIntOrNull()?.takeIf { it in 1..MAX_RUN_ROWS - made } ?: file.reject(
            place + TIMES,
            "${place + TIMES} must be a number from 1, and a list's runs can make $MAX_RUN_ROWS rows in all.",
        )
        val before = made.also { made += times }
        List(times) { position ->
            (row - TIMES).mapValues { (key, template) ->
                template.replace(PATTERN) {
                    val seed = (before + position) * 31 + key.hashCode() + it.range.first * 1009
                    valueInRun(it.groupValues[1], position, times, seed) ?: file.reject(
                        place + key,
                        "${place + key} has ${it.value}, which is not like {a|b}, {1..300}, {10~99} or " +
                            "{2027-01-10..2026-09-01}.",
                    )
                }
            }
        }
    }
}

/** Null if [pattern] is none. */
private fun valueInRun(pattern: String, position: Int, times: Int, seed: Int): String? {
    fun spread(first: Long, last: Long) = first + (last - first) * position / maxOf(1, times - 1)
    if ('|' in pattern) return pattern.split('|').let { it[position % it.size] }
    NUMBERS.matchEntire(pattern)?.destructured?.let { (first, sign, last) ->
        val (low, high) = listOf(first.toLong(), last.toLong()).sorted()
        val number = when (sign) {
            "~" -> low + scattered(seed) % (high - low + 1)
            else -> spread(first.toLong(), last.toLong())
        }
        return "$number".padStart(if (first.startsWith('0')) first.length else 0, '0')
    }
    val (first, last) = DAYS.matchEntire(pattern)?.groupValues?.drop(1)
        ?.map { LocalDate.Formats.ISO.parseOrNull(it)?.toEpochDays() ?: return null } ?: return null
    return "${LocalDate.fromEpochDays(spread(first, last))}"
}

/** Not Kotlin's Random, whose numbers may change with its version. */
private fun scattered(seed: Int): Long {
    val mixed = seed * -0x61c8864680b583ebL
    return ((mixed xor (mixed ushr 29)) * -0x40a7b892e31b1a47L) ushr 33
}
