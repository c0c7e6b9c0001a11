package dev.handset.schema

import kotlinx.datetime.LocalDateTime
import kotlinx.datetime.LocalTime
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertNull

class RelativeTimeTest {
    private fun minutes(text: String, towards: Towards = Towards.Future) =
        parseSpanFromNow(text, towards)?.inWholeMinutes

    /** On a Monday. */
    private fun time(text: String, towards: Towards = Towards.Future) =
        parseDayAndTime(text, LocalDateTime(2027, 1, 11, 8, 0), towards, LocalTime(9, 0))?.toString()?.drop(8)

    @Test
    fun spans() {
        val spellings = listOf("90m", "+90 min", "in 1h 30m", "1h30m", "In 1 hour and 30 minutes", "1.5 hours from now")
        for (text in spellings + listOf("PT1H30M", "90分钟后", "1小时30分钟后")) assertEquals(90, minutes(text), text)
        for (text in listOf("3h", "3 hours ago", "last 3 hours", "3小时前")) assertEquals(180, minutes(text, Towards.Past))
    }

    @Test
    fun whatIsNoSpanOrPointsTheOtherWayIsNone() {
        val others = listOf("", "20", "5pm", "17h30", "2 months", "3 hours ago", "-PT1H", "999999w", "2027-01-11", "pm")
        for (text in others) assertNull(minutes(text), text)
        assertNull(minutes("in 3h", Towards.Past))
    }

    @Test
    fun daysAndTimes() {
        val expected = mapOf(
            "17:00" to "11T17:00",
            "at 8am" to "12T08:00",
            "tomorrow" to "12T09:00",
            "5 pm tomorrow" to "12T17:00",
            "on Friday, at 8:30" to "15T08:30",
            "mon 7:00" to "18T07:00",
            "明天下午3点" to "12T15:00",
            "明早7点" to "12T07:00",
            "周五下午3点" to "15T15:00",
            "today 7:00" to "11T07:00",
        )
        assertEquals(expected, expected.mapValues { time(it.key) })
        assertEquals(listOf("10T22:00", "08T09:00"), listOf("22:00", "friday").map { time(it, Towards.Past) })
        for (text in listOf(
            "",
            "soon",
            "next friday",
            "tomorrow night",
            "mon tue",
            "25:00",
        )) {
            assertNull(time(text), text)
        }
    }
}
