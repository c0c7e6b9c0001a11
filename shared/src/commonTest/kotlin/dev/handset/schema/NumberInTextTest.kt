package dev.handset.schema

import kotlin.test.Test
import kotlin.test.assertEquals

class NumberInTextTest {
    @Test
    fun theOneNumberIsReadAsPeopleWriteIt() {
        val cases = mapOf(
            "12" to 12.0, " 12.\n" to 12.0, "About 12.5 mm." to 12.5, "20%" to 20.0, ".5" to 0.5, "12,5" to 12.5,
            "€1.234,50" to 1234.5, "$1,234.50" to 1234.5, "1 234 567" to 1234567.0, "CHF 1'200" to 1200.0,
            "1\u202F200,5 €" to 1200.5, "Rs.1,23,456" to 123456.0, "1,500" to 1500.0, "13.405" to 13.405,
            "-3 °C" to -3.0, "−3" to -3.0, "-€4.20" to -4.2, "minus 3" to -3.0, "零下5度" to -5.0, "１２" to 12.0,
            "Gate A-5" to 5.0, "Total - 5" to 5.0, "5k" to 5000.0, "5 km" to 5.0, "3万元" to 30000.0,
            "2.5 million" to 2500000.0, "1.0E-4" to 0.0001, "**7**" to 7.0, "007" to 7.0,
        )
        for ((text, number) in cases) assertEquals(listOf(number), numberIn(text, "en-US"), text)
    }

    @Test
    fun whatIsNotOneNumberHasNoReading() {
        val cases = listOf("", "many", "3 to 5", "3-5", "12:30", "2027-01-11", "1.2.3", "1,2,3", "NaN", "9".repeat(400))
        for (text in cases) assertEquals(emptyList(), numberIn(text, "en-US"), text)
    }

    @Test
    fun threeFiguresAfterOneMarkHaveTwoReadingsWhereACommaMayBeDecimal() {
        for (text in listOf("1.500 €", "1,500")) assertEquals(listOf(1.5, 1500.0), numberIn(text, "de-DE"), text)
        assertEquals(listOf(0.125), numberIn("0,125", "de-DE"))
    }
}
