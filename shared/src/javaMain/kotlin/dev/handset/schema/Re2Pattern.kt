package dev.handset.schema

import com.google.re2j.Pattern
import com.google.re2j.PatternSyntaxException

internal actual fun textPatternOf(source: String): TextPattern {
    // Java and JavaScript write \u4e00 for what RE2 writes as \x{4e00}.
    val inRe2 = source.replace(ESCAPE) { it.groups[1]?.run { "\\x{$value}" } ?: it.value }
    if (mayGrowHuge(inRe2)) throw tooLarge()
    if (foldsForEver(inRe2)) throw BadPattern("cannot ignore case in a range that holds U+1C80. Narrow the range")
    val compiled = try {
        Pattern.compile(inRe2)
    } catch (wrong: PatternSyntaxException) {
        throw BadPattern(wrong.complaint)
    }
    if (compiled.programSize() > MAX_PROGRAM) throw tooLarge()
    return Re2Pattern(compiled)
}

private class Re2Pattern(private val pattern: Pattern) : TextPattern {
    override val groupNames = pattern.namedGroups().entries.sortedBy { it.value }.map { it.key }

    override fun groupsIn(text: String): Map<String, String>? {
        val match = pattern.matcher(text)
        return if (match.find()) groupNames.associateWith { match.group(it).orEmpty() } else null
    }
}

private val PatternSyntaxException.complaint: String
    get() = when {
        listOf("(?=", "(?!", "(?<=", "(?<!").any(pattern::startsWith) ->
            "cannot look ahead or behind. Match the surroundings too, and name the part as in (?<code>\\d+)"
        pattern.length == 2 && pattern[0] == '\\' && pattern[1] in "123456789k" -> "cannot refer back to a group"
        description == "invalid named capture" -> "must name a group with ASCII letters, digits and _, not as $pattern"
        else -> "is no regular expression: $description in \"$pattern\""
    }

private fun tooLarge() = BadPattern("repeats too much. Write + or * for a large count")

/** RE2/J writes every counted repeat out, and has no limit of its own on memory or on the stack. */
private fun mayGrowHuge(source: String): Boolean {
    var copies = 1.0
    var size = source.length.toDouble()
    for (repeat in COUNTED.findAll(source.replace(CODE_POINT, "x"))) {
        val (groupEnd, least, most) = repeat.destructured
        val count = most.ifEmpty { least }.toDouble().coerceAtLeast(1.0)
        if (count > MAX_COUNT) return true
        if (groupEnd.isEmpty()) size += count else copies *= count
    }
    return copies * size > MAX_WRITTEN_OUT
}

/** RE2/J 1.8 never ends when it folds the case of these letters: https://github.com/google/re2j/issues/168. */
private fun foldsForEver(source: String): Boolean {
    if (!IGNORING_CASE.containsMatchIn(source)) return false
    val plain = source.replace(CODE_POINT) { "${Char(minOf(it.groupValues[1].toIntOrNull(16) ?: 0, 0xffff))}" }
    val ranges = plain.substringAfter('[', "").substringBeforeLast(']').windowed(3).filter { it[1] == '-' }
    return plain.any { it in UNFOLDABLE } || ranges.any { it[0] < UNFOLDABLE.first && it[2] > UNFOLDABLE.last }
}

private const val MAX_COUNT = 500
private const val MAX_WRITTEN_OUT = 50_000
private const val MAX_PROGRAM = 1_500
private val UNFOLDABLE = '\u1c80'..'\u1c88'
private val ESCAPE = Regex("""\\u([0-9a-fA-F]{4})|\\.""")
private val CODE_POINT = Regex("""\\x\{([0-9a-fA-F]+)\}""")
private val COUNTED = Regex("""(\)|\\E)?\{([0-9]+),?([0-9]*)\}""")
private val IGNORING_CASE = Regex("""\(\?[msU]*i""")
