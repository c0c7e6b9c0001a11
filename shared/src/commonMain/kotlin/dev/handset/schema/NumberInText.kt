package dev.handset.schema

/**
 * What the one number in [text] can mean, such as that of "€1.234,50", "about -3 °C" or "5k". Empty if it has none, or
 * several. There are two readings of 1,500 or 1.500, unless [locale] is one that always writes a decimal point.
 */
fun numberIn(text: String, locale: String): List<Double> {
    val plain = text.plainlyTyped().lowercase().trim()
    if (SCIENTIFIC.matches(plain)) return listOf(plain.toDouble())
    val found = FIGURES.findAll(plain).take(2).singleOrNull() ?: return emptyList()
    val sign = if (MINUS.containsMatchIn(plain.take(found.range.first).takeLast(LONGEST_SIGN))) -1 else 1
    val scale = SCALE.matchAt(plain, found.range.last + 1)?.let { SCALES.getValue(it.groupValues[1]) } ?: 1.0
    val figures = found.value.filterNot { it in "'’" }
    val readings = when {
        INDIAN_GROUPS.matches(figures) -> listOf(figures.replace(",", "").toDouble())
        !EITHER_WAY.matches(figures) -> listOfNotNull(typedAmount(figures))
        locale.takeWhile { it.isLetter() } in WITH_DECIMAL_POINT -> listOf(figures.replace(",", "").toDouble())
        else -> listOf(figures.replace(',', '.').toDouble(), figures.filter { it.isDigit() }.toDouble())
    }
    return readings.map { sign * scale * it }
}

private const val LONGEST_SIGN = 12

/** As a program writes a very small or large number. */
private val SCIENTIFIC = asciiRegex("""-?\d(?:\.\d+)?e[+-]?\d{1,2}""")
private val FIGURES = asciiRegex("""(?:(?<![a-z.])\.)?\d+(?:[.,'’]\d+| \d{3}(?!\d)){0,8}""")
private val MINUS = asciiRegex("""(?:(?<![a-z])[-−–](?:[$€£¥₹] ?)?|minus |负|零下 ?)$""")
private val EITHER_WAY = asciiRegex("""[1-9]\d{0,2}[.,]\d{3}""")
private val INDIAN_GROUPS = asciiRegex("""[1-9]\d?(?:,\d\d){1,4},\d{3}(?:\.\d+)?""")

private val SCALES = mapOf("k" to 1e3, "thousand" to 1e3, "million" to 1e6, "billion" to 1e9, "万" to 1e4, "亿" to 1e8)
private val SCALE = asciiRegex(""" ?(k|thousand|million|billion|万|亿)(?![a-z])""")

private val WITH_DECIMAL_POINT = setOf("en", "zh", "ja", "ko", "he", "iw", "hi", "th", "ms")
