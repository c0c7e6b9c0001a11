package dev.handset.tools.screen

import dev.handset.capability.CallPhase
import dev.handset.capability.Content
import dev.handset.capability.PreparedCall
import dev.handset.capability.Tool
import dev.handset.capability.ToolResult
import dev.handset.words.words
import kotlinx.coroutines.delay
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.update
import kotlin.time.Clock
import kotlin.time.Duration
import kotlin.time.Duration.Companion.milliseconds
import kotlin.time.Duration.Companion.minutes
import kotlin.time.Duration.Companion.seconds
import kotlin.time.Instant

/** Keeps an app's posts, follows and likes apart, whichever task makes them. Apps block accounts for bursts. */
internal class Pacing(private val clock: Clock) {
    /** [count] acts with no long pause between them. */
    private data class Burst(val count: Int, val last: Instant)

    private val bursts = MutableStateFlow(emptyMap<String, Burst>())
    private val limits = MutableStateFlow(emptyMap<String, Instant>())

    fun waitIn(app: String): Duration {
        val burst = burstIn(app)
        val limit = limits.value[app]?.takeIf { since(it) < LIMIT_LASTS }
        val left = when {
            limit != null -> GAP_AFTER_LIMIT - since(maxOf(limit, burst?.last ?: limit))
            burst != null -> minOf(FIRST_GAP + GROWTH * (burst.count - 1), LONGEST_GAP) - since(burst.last)
            else -> Duration.ZERO
        }
        return left.coerceAtLeast(Duration.ZERO)
    }

    fun noteAct(app: String) = bursts.update { it + (app to Burst((burstIn(app)?.count ?: 0) + 1, clock.now())) }

    fun noteLimit(app: String) = limits.update { it + (app to clock.now()) }

    private fun burstIn(app: String) = bursts.value[app]?.takeIf { since(it.last) < PAUSE }

    /** The phone's clock can be set back. */
    private fun since(time: Instant) = (clock.now() - time).absoluteValue

    private companion object {
        val FIRST_GAP = 8.seconds
        val GROWTH = 2.seconds
        val LONGEST_GAP = 30.seconds
        val PAUSE = 5.minutes
        val GAP_AFTER_LIMIT = 60.seconds
        val LIMIT_LASTS = 30.minutes
    }
}

/**
 * The wait is part of planning, and the touch is planned again after it. So it is judged on the screen as it is
 * then, and Stop finds nothing begun.
 */
internal fun Tool.paced(screens: Screens): Tool = preparedBy { args ->
    val prepared = prepare(args)
    PreparedCall(prepared.summary) {
        val first = prepared.plan(this)
        val wait = first.pacedIn?.takeIf { phase != CallPhase.Preview }?.let(screens.pacing::waitIn) ?: Duration.ZERO
        val seconds = (wait + 999.milliseconds).inWholeSeconds
        if (wait.isPositive()) {
            step = words("screen_pacing", "Wait {seconds} s, so as not to act too fast", "seconds" to seconds)
            screens.device.holdScreen(this)
            delay(wait)
        }
        val plan = if (wait.isPositive()) prepared.plan(this) else first
        val app = plan.pacedIn ?: return@PreparedCall plan
        plan.copy {
            val result = plan.act().also { screens.pacing.noteAct(app) }
            val waited = "Waited $seconds s first, to pace such actions in this app."
            if (wait.isPositive()) result.after(waited) else result
        }
    }
}

private fun ToolResult.after(sentence: String): ToolResult {
    val first = content.first() as? Content.Text ?: return this
    return copy(content = listOf(Content.Text("$sentence ${first.text}")) + content.drop(1))
}
