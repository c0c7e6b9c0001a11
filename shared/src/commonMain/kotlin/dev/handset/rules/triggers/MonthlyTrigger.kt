package dev.handset.rules.triggers

import dev.handset.schema.Doc
import dev.handset.schema.Form
import dev.handset.schema.Ranked
import dev.handset.schema.Written
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.datetime.TimeZone
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable
import kotlin.time.Duration.Companion.days
import kotlin.time.Instant

@Serializable
@SerialName("monthly")
@Ranked(3)
data class MonthlyTrigger(@Doc(DAY_DOC) val day: String, @Doc("local.") @Written(Form.TimeOfDay) val time: String) :
    TimeTrigger {
    override val period get() = 31.days

    override fun inWords(): Words {
        val at = "time" to time
        return when (day) {
            LAST_DAY, "31" -> words("trigger_monthly_last", "on the last day of every month at {time}", at)
            "29", "30" -> words(
                "trigger_monthly_late",
                "on day {day} of every month, or its last if it is shorter, at {time}",
                "day" to day,
                at,
            )
            else -> words("trigger_monthly", "on day {day} of every month at {time}", "day" to day, at)
        }
    }

    override fun checked(zone: TimeZone) = MonthlyTrigger(checkedDay(day), time.padStart(5, '0'))

    override fun slotsAfter(now: Instant, zone: TimeZone) = slotsOfMonths(day, time, only = null, now, zone)
}
