package dev.handset.tools.system

import dev.handset.capability.Group
import dev.handset.capability.RepeatableEffect
import dev.handset.capability.ToolFacts
import dev.handset.capability.ToolResult
import dev.handset.capability.didForGood
import dev.handset.capability.tool
import dev.handset.device.AlarmPort
import dev.handset.device.PhoneClock
import dev.handset.policy.Risk
import dev.handset.policy.Topic
import dev.handset.schema.Length
import dev.handset.schema.Within
import dev.handset.tools.sentenceOf
import dev.handset.tools.show
import dev.handset.words.Words
import dev.handset.words.inSequence
import dev.handset.words.words
import kotlinx.serialization.Serializable
import kotlin.time.Duration.Companion.seconds

/** The range is that of Android's intent. */
@Serializable
internal data class SetTimer(@Within(1, 86_400) val seconds: Int, @Length(0, 100) val label: String = "")

internal fun timerSet(alarms: AlarmPort, clock: PhoneClock) = tool<SetTimer>(
    name = "timer_set",
    group = Group.System,
    risk = Risk.Write,
    description = "Start a timer in the clock app.",
    facts = ToolFacts(Topic.Alarms, effect = RepeatableEffect("timer.started")),
    summary = {
        sentenceOf(words("timer_set", "Start a timer for {length}", "length" to lengthOf(it.seconds)), named(it.label))
    },
) { (seconds, label) ->
    val length = lengthOf(seconds)
    alarms.startTimer(seconds, label)
    didForGood(sentenceOf(words("timer_was_set", "Started a timer for {length}", "length" to length), named(label)))
    val end = clock.show(clock.now() + seconds.seconds)
    ToolResult("The clock app was given a timer for $length, to end on $end. Android lets no app read timers back.")
}

private fun lengthOf(total: Int): Words = total.seconds.toComponents { hours, minutes, seconds, _ ->
    listOfNotNull(
        words("timer_hours", "{count} h", "count" to hours).takeIf { hours > 0 },
        words("timer_minutes", "{count} min", "count" to minutes).takeIf { minutes > 0 },
        words("timer_seconds", "{count} s", "count" to seconds).takeIf { seconds > 0 },
    ).inSequence()
}
