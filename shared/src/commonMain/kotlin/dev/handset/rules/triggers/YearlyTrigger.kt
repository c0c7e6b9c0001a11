package dev.handset.rules.triggers

import dev.handset.rules.RuleMistakes
import dev.handset.rules.reject
import dev.handset.schema.Doc
import dev.handset.schema.Form
import dev.handset.schema.Ranked
import dev.handset.schema.Written
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.datetime.Month
import kotlinx.datetime.TimeZone
import kotlinx.datetime.YearMonth
import kotlinx.datetime.number
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable
import kotlin.time.Duration.Companion.days
import kotlin.time.Instant

private const val LEAP_YEAR = 2000

@Serializable
@SerialName("yearly")
@Ranked(3)
data class YearlyTrigger(
    @Doc("1 to 12.") val month: String,
    @Doc(DAY_DOC) val day: String,
    @Doc("local.") @Written(Form.TimeOfDay) val time: String,
) : TimeTrigger {
    override val period get() = 366.days

    override fun inWords(): Words {
        val named = checkedMonth(month)
        val name = "month" to monthInWords(named)
        val at = "time" to time
        return if (day == LAST_DAY || (named == Month.FEBRUARY && day == "29")) {
            words("trigger_yearly_last", "every year on the last day of {month} at {time}", name, at)
        } else {
            words("trigger_yearly", "every year on {day} {month} at {time}", "day" to day, name, at)
        }
    }

    override fun checked(zone: TimeZone): Trigger {
        val named = checkedMonth(month)
        val date = checkedDay(day)
        val length = YearMonth(LEAP_YEAR, named).numberOfDays
        if ((date.toIntOrNull() ?: length) > length) {
            val complaint = "must be at most $length in ${monthInWords(named)}, or last"
            reject(placeOfField("day"), complaint, RuleMistakes.noSuchDay)
        }
        return YearlyTrigger("${named.number}", date, time.padStart(5, '0'))
    }

    override fun slotsAfter(now: Instant, zone: TimeZone) = slotsOfMonths(day, time, checkedMonth(month), now, zone)
}
