package dev.handset.rules.preview

import dev.handset.device.PhoneClock
import dev.handset.rules.Lack
import dev.handset.rules.Rule
import dev.handset.rules.inSentences
import dev.handset.rules.placeholders
import dev.handset.rules.triggers.TimeTrigger
import dev.handset.rules.wording.MAX_SHOWN
import dev.handset.rules.wording.dataLinesOf
import dev.handset.rules.wording.labelled
import dev.handset.rules.wording.withDataNamed
import dev.handset.tools.clipped
import dev.handset.tools.inWords
import dev.handset.tools.quoted
import dev.handset.words.capitalised
import dev.handset.words.verbatim
import dev.handset.words.words

/** What the rehearsal took for granted. */
fun Trial.occasionLines(rule: Rule, request: PreviewRequest, clock: PhoneClock): List<PreviewLine> =
    listOfNotNull(momentLine(rule, clock), dataLine(), lackLine(request.lacks)) +
        request.doubts.map { PreviewLine(it, Finding.Warning) } + conditionLines(rule)

private fun Trial.momentLine(rule: Rule, clock: PhoneClock): PreviewLine {
    val trigger = rule.triggers[staged.trigger]
    val time = "time" to clock.inWords(run.at)
    val moment = if (trigger is TimeTrigger || run.at > clock.now()) {
        words("preview_then", "As it would run on {time}, if the phone is then as it is now.", time)
    } else {
        words("preview_now", "As if it ran now.")
    }
    val which = words(
        "preview_trigger",
        "Of its triggers, this one was tried: {trigger}.",
        "trigger" to trigger.inWords(),
    )
    return PreviewLine(moment, details = listOfNotNull(which.takeIf { rule.triggers.size > 1 }))
}

private fun Trial.dataLine(): PreviewLine? {
    val values = dataLinesOf(staged.data - staged.unknown).map { (label, value) ->
        labelled(label.capitalised(), verbatim(quoted(value.clipped(MAX_SHOWN))))
    }
    val source = when {
        staged.unknown.isNotEmpty() ->
            words("preview_no_match", "No text on this phone fits its pattern, so the rest is a made-up sample.")
        values.isEmpty() -> return null
        staged.isSample -> words("preview_sample", "What sets it off is a made-up sample.")
        else -> words("preview_real", "What sets it off is taken from this phone, as a sample.")
    }
    return PreviewLine(source, details = values)
}

private fun lackLine(lacks: List<Lack>): PreviewLine? {
    if (lacks.isEmpty()) return null
    val assumed = words("preview_lacks", "It still needs your permission. The rehearsal takes that as given.")
    return PreviewLine(assumed, Finding.Warning, lacks.inSentences())
}

private fun Trial.conditionLines(rule: Rule): List<PreviewLine> {
    val unmet = run.conditions.filter { it.holds == false }.map { it.condition.withDataNamed(rule.placeholders) }
    val skipped = words("preview_skipped", "This time it would be skipped, but its steps were tried. It runs only if:")
    val unknown = run.conditions.filter { it.holds == null }.map {
        val condition = "condition" to it.condition.withDataNamed(rule.placeholders)
        val text = words("preview_unjudged", "This condition could not be judged: {condition}.", condition)
        PreviewLine(text, Finding.Unknown, listOfNotNull(it.why))
    }
    return listOfNotNull(PreviewLine(skipped, Finding.Warning, unmet).takeIf { unmet.isNotEmpty() }) + unknown
}
