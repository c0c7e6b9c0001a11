package dev.handset.ui.rules.editor

import dev.handset.rules.editing.FormPart
import dev.handset.rules.editing.InputKind
import dev.handset.rules.editing.NumberUnit
import dev.handset.rules.editing.SpanUnit
import dev.handset.rules.editing.TypedSpan
import dev.handset.rules.editing.valueOf
import dev.handset.schema.Place
import dev.handset.schema.parseSpan
import dev.handset.words.verbatim
import kotlinx.serialization.json.jsonPrimitive
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.time.Duration.Companion.minutes

class TypedValuesTest {
    /** A null is a text that is no number there, which the draft keeps as it was typed. */
    private fun check(unit: NumberUnit?, isWhole: Boolean, vararg cases: Pair<String, Number?>) {
        val control = InputKind.Number(isWhole, range = null, unit)
        val input = FormPart.Input(Place(), verbatim(""), control, value = null, isRequired = true)
        for ((typed, number) in cases) {
            val value = checkNotNull(input.valueOf(typed)).jsonPrimitive
            assertEquals("${number ?: typed}" to (number == null), value.content to value.isString, typed)
        }
    }

    @Test
    fun aNumberMayHaveItsOwnUnitAndNoOther() {
        check(NumberUnit.Percent, true, "35%" to 35, " 35 % " to 35, "３５％" to 35, "35\u00A0%" to 35, "35.0" to 35)
        check(NumberUnit.Percent, true, "35.5%" to null, "35 min" to null, "%" to null, "35d" to null, "3 5" to null)
        check(NumberUnit.Minutes, true, "90 min" to 90, "2 hours" to 120, "1h 30m" to 90, "−30分钟" to -30, "90s" to null)
        check(NumberUnit.Metres, true, "200m" to 200, "1,5 km" to 1500, "1,500" to 1500, "2 miles" to null)
        check(NumberUnit.Latitude, false, "52,520" to 52.52, "33.9° S" to -33.9, "-33.9" to -33.9, "13 W" to null)
        check(null, true, "50 000" to 50_000, "5%" to null)
        check(null, false, "1,5" to 1.5, "1,500" to null, "1.0E-4" to 0.0001, "1,500.25" to 1500.25, "NaN" to null)
    }

    @Test
    fun aLengthOfTimeMayHaveAFractionOrAUnitOfItsOwn() {
        for (typed in listOf("1,5", "１.５", "90 min")) {
            assertEquals(90.minutes, parseSpan(TypedSpan(typed, SpanUnit.Hours).written), typed)
        }
    }
}
