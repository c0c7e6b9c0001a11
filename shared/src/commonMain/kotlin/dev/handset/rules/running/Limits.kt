package dev.handset.rules.running

import dev.handset.rules.CallStep
import dev.handset.rules.Firing
import dev.handset.rules.Rule
import dev.handset.rules.Skip
import dev.handset.rules.allOfThem
import dev.handset.rules.conditions.ConditionResult
import dev.handset.rules.triggers.FLAP_WINDOW
import dev.handset.rules.triggers.MAX_CHANGES
import dev.handset.rules.triggers.Occasion
import dev.handset.rules.usesModel
import dev.handset.schema.spanOf
import dev.handset.schema.spelledOut
import dev.handset.schema.textAt
import dev.handset.words.Words
import dev.handset.words.inSequence
import dev.handset.words.words
import kotlin.time.Duration.Companion.hours
import kotlin.time.Duration.Companion.seconds
import kotlin.time.Instant

private val USUAL_COOLDOWN = 60.seconds
internal const val MAX_RUNS_A_DAY = 50
private const val MAX_VOLLEYS = 4

/** What is this late is still done. Of several slots that were missed, only the last is. */
internal val CATCH_UP = 1.hours

/** From the start of one run to that of the next. */
val Rule.pauseBetweenRuns get() = cooldown?.let(::spanOf) ?: USUAL_COOLDOWN

/** The runs that still count. One that seems to lie ahead, since the clock was set back, counts from [now]. */
internal fun List<Firing>.recent(now: Instant): List<Firing> {
    val dayAgo = now - 24.hours
    return filter { it.at > dayAgo }.map { if (it.at > now) it.copy(at = now) else it }
}

internal fun Rule.tokensLeft(firings: List<Firing>) = tokenBudget - firings.sumOf { it.tokens }

internal class Obstacle(val skip: Skip, val reason: Words)

/** Why an event must neither run nor wait its turn, whatever else the rule is doing. */
internal fun Rule.obstacleIn(occasion: Occasion, now: Instant): Obstacle? = when {
    occasion.skip == Skip.OwnNotification ->
        Obstacle(Skip.OwnNotification, words("skip_own_notification", "The notification is Handset's own."))
    occasion.skip == Skip.OtherSender -> Obstacle(Skip.OtherSender, NOT_THE_CONTACT)
    occasion.skip == Skip.Flapping -> Obstacle(Skip.Flapping, FLAPPING)
    answersSenderFirst && occasion.data["from"]?.let { spelledOut(it) == null } == true ->
        Obstacle(Skip.OtherSender, words("skip_no_number", "The sender has no number to answer."))
    now - occasion.at > CATCH_UP -> TOO_LATE
    occasion.volleys >= MAX_VOLLEYS ->
        Obstacle(Skip.Loop, words("skip_volley", "The sender answers each answer at once, as a machine would."))
    name in occasion.causes -> {
        val chain = (occasion.causes.dropWhile { it != name } + name).joinToString(" → ")
        Obstacle(Skip.Loop, words("skip_loop", "It would be a loop: {chain}.", "chain" to chain))
    }
    else -> null
}

/** Firms and withheld numbers set an auto-reply off all day, and each would be told as a failure. */
private val Rule.answersSenderFirst: Boolean
    get() = (action.steps.firstOrNull() as? CallStep)?.args?.get("to").textAt() == "{trigger.from}"

internal fun obstacleIn(conditions: List<ConditionResult>): Obstacle? {
    val unmet = conditions.filter { it.holds == false }
    val unknown = conditions.filter { it.holds == null }
    val all = "conditions" to unmet.ifEmpty { unknown }.ifEmpty { return null }.map { it.condition }.allOfThem()
    val reason = words("skip_condition", "It runs only if {conditions}.", all)
    if (unmet.isNotEmpty()) return Obstacle(Skip.Condition, reason)
    val doubt = words("skip_unknown", "It runs only if {conditions}, and that could not be found out.", all)
    return Obstacle(Skip.Condition, (listOf(doubt) + unknown.mapNotNull { it.why }).distinct().inSequence())
}

/** [ahead] is how many events wait for their turn before this one. */
internal fun Rule.exhaustion(firings: List<Firing>, ahead: Int = 0): Obstacle? = when {
    firings.size + ahead >= MAX_RUNS_A_DAY -> Obstacle(Skip.DailyLimit, TOO_OFTEN)
    tokensLeft(firings) <= 0 && usesModel -> {
        val reason = words("skip_budget", "It has used its {tokens} tokens for 24 hours.", "tokens" to tokenBudget)
        Obstacle(Skip.Budget, reason)
    }
    else -> null
}

internal val TOO_LATE =
    Obstacle(Skip.Missed, words("skip_late", "It was due over an hour ago, while the phone was off or asleep."))

internal val STILL_RUNNING = Obstacle(Skip.StillRunning, words("skip_still_running", "Its last run has not ended."))

internal val REPEAT = Obstacle(Skip.TooSoon, words("skip_repeat", "The same thing had just set it off."))

internal val SAME_SENDER =
    Obstacle(Skip.TooSoon, words("skip_same_sender", "It has already run for this sender."))

internal val MISSED_TIMES = Obstacle(
    Skip.Missed,
    words("skip_missed", "The phone was off or asleep, and only the last of the missed times is caught up."),
)

internal val NOT_IN_BACKGROUND = Obstacle(
    Skip.Background,
    words("skip_background", "Android did not let it start in the background. A notification offered to run it."),
)

val NOT_THE_CONTACT = words(
    "skip_other_sender",
    "It has your contact's name, but did not come from their number. " +
        "To hear this sender too, save its name as one of the contact's numbers.",
)

private val FLAPPING = words(
    "skip_flapping",
    "The signal changed over {times} times in {minutes} minutes.",
    "times" to MAX_CHANGES,
    "minutes" to FLAP_WINDOW.inWholeMinutes,
)
private val TOO_OFTEN = words("skip_daily_limit", "It has run {times} times in 24 hours.", "times" to MAX_RUNS_A_DAY)

internal val LONG_COOLDOWN =
    Obstacle(Skip.TooSoon, words("skip_cooldown", "Its pause between runs lasts over an hour more."))

internal val OVER = Obstacle(Skip.Missed, words("skip_over", "When its turn came, what had set it off was over."))
