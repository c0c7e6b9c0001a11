package dev.handset.rules.wording

import dev.handset.rules.OF_ITS_TRIGGER
import dev.handset.rules.Placeholders
import dev.handset.words.Words
import dev.handset.words.joined
import dev.handset.words.reworded
import dev.handset.words.verbatim
import dev.handset.words.words

/** What stands for a placeholder, which is given without its braces: "[sender]", or "[here: latitude]". */
fun dataInWords(placeholder: String): Words {
    val result = placeholder.substringBefore('.')
    val part = dataLabelOf(placeholder.substringAfter('.'))
    return when {
        placeholder.startsWith(OF_ITS_TRIGGER) -> words("data_named", "[{name}]", "name" to part)
        result == placeholder -> words("data_named", "[{name}]", "name" to result)
        else -> words("data_part", "[{name}: {part}]", "name" to result, "part" to part)
    }
}

/** A part of a trigger's data or of a step's result. One that the rule's author has named keeps that name. */
fun dataLabelOf(name: String): Words = when (name) {
    "from" -> words("data_sender", "sender")
    "id" -> words("data_notification", "the notification")
    "percent", "battery" -> words("data_battery", "battery level")
    "latitude" -> words("data_latitude", "latitude")
    "longitude" -> words("data_longitude", "longitude")
    "count" -> words("data_count", "how many")
    "charging" -> words("data_charging", "charging")
    "online" -> words("data_online", "online")
    "soundMode" -> words("data_ringer", "ringer")
    "nextAlarm" -> words("data_alarm", "next alarm")
    "accuracy" -> words("data_accuracy", "accuracy")
    "name", "text", "title", "app", "time", "start", "end", "location", "phone", "email" -> labelOf(tool = "", name)
    else -> verbatim(name)
}

/** With each of the [placeholders] in its texts put in words. */
fun Words.withDataNamed(placeholders: Placeholders): Words = reworded { part ->
    if (part.key == null) namedIn(part.template, placeholders) else part
}.ofCallerIf(placeholders.isCaller)

internal fun Words.ofCallerIf(isCaller: Boolean) =
    if (isCaller) reworded { if (it.key == "data_sender") words("data_caller", "caller") else it } else this

private fun namedIn(text: String, placeholders: Placeholders): Words {
    val names = placeholders.namesIn(text)
    if (placeholders.isAllOf(text.removeSurrounding("\""))) return dataInWords(names.single())
    var rest = text
    val parts = names.flatMap { name ->
        val before = rest.substringBefore("{$name}")
        rest = rest.substringAfter("{$name}")
        listOf(verbatim(before), dataInWords(name))
    }
    return (parts + verbatim(rest))
        .joined { start, end -> words("sentence_parts", "{start}{rest}", "start" to start, "rest" to end) }
}
