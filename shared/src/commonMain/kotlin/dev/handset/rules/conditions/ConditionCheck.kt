package dev.handset.rules.conditions

import dev.handset.rules.RuleMistakes
import dev.handset.rules.checkedDays
import dev.handset.rules.reject
import dev.handset.schema.Mistakes
import dev.handset.schema.Place

private const val MAX_DEPTH = 4
private const val MAX_CONDITIONS = 50
private const val MAX_TEXT = 1_000

/** In one form. Throws `InvalidValue`. */
fun Conditions.checked(place: Place): Conditions = checkedAt(place, depth = 0).apply {
    val count = asClause().questions.size
    if (count > MAX_CONDITIONS) reject(place, "has more than $MAX_CONDITIONS conditions", Mistakes.tooMany)
}

private fun Conditions.checkedAt(place: Place, depth: Int): Conditions {
    if (depth > MAX_DEPTH) {
        reject(place, "is nested too deep. not and anyOf go $MAX_DEPTH levels deep at most", RuleMistakes.nested)
    }
    if (depth > 0 && this == Conditions()) reject(place, "needs a condition", Mistakes.addOne)
    val start = from?.padStart(5, '0')
    val end = to?.padStart(5, '0')
    if (start != null && start == end) reject(place + "to", "must differ from from", RuleMistakes.sameTimes)
    if ((batteryMin ?: 0) > (batteryMax ?: 100)) {
        reject(place + "batteryMin", "must not be above batteryMax", Mistakes.leastAboveMost)
    }
    checkValueTest(place)
    return copy(
        from = start,
        to = end,
        days = days?.let { checkedDays(it, place + "days") },
        ssid = ssid?.let { checkedName(it, place + "ssid") },
        bluetoothDevice = bluetoothDevice?.let { checkedName(it, place + "bluetoothDevice") },
        app = app?.let { checkedName(it, place + "app") },
        not = not?.checkedAt(place + "not", depth + 1),
        anyOf = anyOf?.mapIndexed { index, each -> each.checkedAt(place + "anyOf" + index, depth + 1) },
    )
}

private fun checkedName(name: String, place: Place): String {
    if (name.isBlank()) reject(place, "must not be blank", Mistakes.blank)
    checkLength(name, place)
    return name.trim()
}

private fun checkLength(text: String?, place: Place) {
    if (text == null || text.length <= MAX_TEXT) return
    reject(place, "must be at most $MAX_TEXT characters long", Mistakes.tooLong(MAX_TEXT))
}

private fun Conditions.checkValueTest(place: Place) {
    val tests = mapOf("is" to equalTo, "contains" to contains, "min" to min, "max" to max).filterValues { it != null }
    if (value == null) {
        val test = tests.keys.firstOrNull() ?: return
        reject(place + test, "needs value beside it, such as \"{trigger.text}\"", Mistakes.unknownKey)
    }
    if ('{' !in value) {
        reject(place + "value", "must be data in braces, such as \"{trigger.text}\"", RuleMistakes.noData)
    }
    if (tests.isEmpty()) reject(place + "value", "needs is, contains, min or max beside it", RuleMistakes.noTest)
    if (contains?.isBlank() == true) reject(place + "contains", "must not be blank", Mistakes.blank)
    if (min != null && max != null && min > max) reject(place + "min", "must not be above max", Mistakes.leastAboveMost)
    checkLength(value, place + "value")
    checkLength(equalTo, place + "is")
    checkLength(contains, place + "contains")
}
