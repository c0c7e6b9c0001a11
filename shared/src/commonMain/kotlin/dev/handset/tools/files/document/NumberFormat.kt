package dev.handset.tools.files.document

import dev.handset.schema.asciiRegex
import kotlinx.datetime.LocalDate
import kotlin.math.abs
import kotlin.math.roundToLong

/**
 * What a cell's format says its number means. Dates and times come out in ISO form, whatever their look.
 * Other numbers keep all their digits, and their currency sign, but take no grouping.
 */
internal class NumberFormat(code: String, private val from1904: Boolean) {
    private val isElapsed = ELAPSED.containsMatchIn(code)
    private val letters = code.replace(DECORATION, "").substringBefore(';').lowercase()
    private val hasTime = 'h' in letters || 's' in letters
    private val hasDate = 'y' in letters || 'd' in letters || ('m' in letters && !hasTime)
    private val currency = CURRENCY.find(code.replace("[$", "[").substringBefore(';'))?.value.orEmpty()

    fun show(stored: String): String {
        val number = stored.toDoubleOrNull()?.takeIf { it.isFinite() } ?: return stored
        return when {
            (hasDate || hasTime || isElapsed) && number >= 0 && number < LAST_DAY -> moment(number)
            '%' in letters -> decimal(number, shift = 2) + "%"
            // Postal codes and the like.
            letters.length > 1 && letters.all { it == '0' } && stored.all { it.isDigit() } ->
                stored.padStart(letters.length, '0')
            else -> currency + decimal(number)
        }
    }

    private fun moment(serial: Double): String {
        val seconds = (serial * DAY).roundToLong()
        val days = seconds / DAY
        return when {
            isElapsed -> clock(seconds, withSeconds = true)
            days == 0L && !(hasDate && from1904) -> clock(seconds)
            hasDate && !hasTime -> date(days)
            hasDate -> "${date(days)} ${clock(seconds % DAY)}"
            else -> clock(seconds % DAY)
        }
    }

    /** Excel counts a 29 February 1900, which never was. */
    private fun date(day: Long) = when {
        from1904 -> LocalDate.fromEpochDays(EPOCH_1904 + day).toString()
        day == 60L -> "1900-02-29"
        else -> LocalDate.fromEpochDays(EPOCH_1900 + day + if (day < 60) 1 else 0).toString()
    }

    private fun clock(seconds: Long, withSeconds: Boolean = 's' in letters || seconds % 60 != 0L) =
        listOfNotNull(seconds / 3600, seconds / 60 % 60, (seconds % 60).takeIf { withSeconds })
            .joinToString(":") { "$it".padStart(2, '0') }

    /** Rounds to Excel's own 15 digits, which drops the noise of binary fractions. */
    private fun decimal(number: Double, shift: Int = 0): String {
        if (number == 0.0) return "0"
        val (whole, fraction, exponent) = checkNotNull(DOUBLE.matchEntire(abs(number).toString())).destructured
        val exact = (whole + fraction).trimStart('0')
        val kept = if (number % 1.0 == 0.0 && abs(number) < EXACT_INTEGERS) DIGITS + 1 else DIGITS
        val rounded = ((exact.padEnd(kept + 1, '0').take(kept + 1).toLong() + 5) / 10).toString()
        val point = exact.length - fraction.length + (exponent.toIntOrNull() ?: 0) + shift + rounded.length - kept
        val digits = rounded.trimEnd('0')
        val shown = when {
            point !in -9..21 -> "${digits.take(1)}.${digits.drop(1)}".trimEnd('.') + "E${point - 1}"
            point <= 0 -> "0.${"0".repeat(-point)}$digits"
            point >= digits.length -> digits.padEnd(point, '0')
            else -> "${digits.take(point)}.${digits.drop(point)}"
        }
        return if (number < 0) "-$shown" else shown
    }

    companion object {
        private const val DAY = 86_400L
        private const val DIGITS = 15
        private const val EXACT_INTEGERS = 9e15
        private const val LAST_DAY = 2_958_466
        private val EPOCH_1900 = LocalDate(1899, 12, 30).toEpochDays()
        private val EPOCH_1904 = LocalDate(1904, 1, 1).toEpochDays()
        private val DOUBLE = asciiRegex("""(\d+)\.(\d+)(?:E(-?\d+))?""")
        private val CURRENCY = Regex("""\p{Sc}""")
        private val ELAPSED = Regex("""\[(h+|m+|s+)\]""", RegexOption.IGNORE_CASE)
        private val DECORATION = Regex(""""[^"]*"|\[[^\]]*\]|[\\_*].|general|am/pm""", RegexOption.IGNORE_CASE)

        /** Formats that have only a number. Those from 27 to 36 and 50 to 58 are East Asian. */
        fun builtIn(id: Int) = when (id) {
            9, 10 -> "0%"
            18, 20, 32 -> "h:mm"
            19, 21, 33, 45, 47 -> "h:mm:ss"
            22 -> "y-m-d h:mm"
            46 -> "[h]:mm:ss"
            in 14..17, in 27..36, in 50..58 -> "y-m-d"
            else -> ""
        }
    }
}
