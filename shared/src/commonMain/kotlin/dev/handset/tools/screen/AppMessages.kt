package dev.handset.tools.screen

import dev.handset.tools.clipped
import dev.handset.tools.quoted
import kotlinx.coroutines.Job

/** By their numbers: the last toast from before the latest action of a [turn], and the last that it was told of. */
internal data class ToastMark(val turn: Job, val beforeAction: Long, val told: Long)

/** What an app has said in answer to an action. [limit] is its message that there were too many. */
internal class AppMessages(val toasts: List<String>, val limit: String?) {
    val sentences: List<String>
        get() = toasts.map { "A toast said ${quoted(it)} (data)." } + listOfNotNull(
            limit?.let {
                "The app seems to limit this action: ${quoted(it)}. It may not have gone through. " +
                    "Stop and tell the user, since trying again can get their account blocked."
            },
        )
}

private const val MOST_TOASTS = 3
private const val LONGEST_TOAST = 300

private val View.toastMark get() = screens.memoryOf(context).toasts?.takeIf { it.turn === context.turn.job }

/** Just before an action. What came before a turn's first is not the task's business. */
internal fun View.markToasts() {
    val latest = device.screen.toasts().lastOrNull()?.number ?: 0
    // The numbers start again when the service does.
    val mark = ToastMark(context.turn.job, latest, told = minOf(toastMark?.told ?: latest, latest))
    screens.remember(context) { copy(toasts = mark) }
}

/** The texts of those that [screen]'s apps have shown since the latest action began. */
internal fun View.toastsSinceAction(screen: Screen): List<String> = toastMark?.let { mark ->
    device.screen.toasts().filter { it.number > mark.beforeAction && it.packageName in appsOn(screen) }.map { it.text }
}.orEmpty()

/**
 * Each toast is told once, and only if its app is or was on this display: any app can show one at any time.
 * [pressedOn] is the screen on which something was pressed, which may have brought up a dialog or a banner.
 */
internal fun View.takeMessages(now: Screen, before: Screen = now, pressedOn: Screen? = null): AppMessages {
    val mark = toastMark ?: return AppMessages(emptyList(), limit = null)
    val fresh = device.screen.toasts().filter { it.number > mark.told }
    fresh.lastOrNull()?.let { last -> screens.remember(context) { copy(toasts = mark.copy(told = last.number)) } }
    val apps = appsOn(before) + appsOn(now)
    val toasts = fresh.filter { it.packageName in apps }.flatMap { toast ->
        distinctLabels(listOf(toast.text)).map { toast.packageName to it.clipped(LONGEST_TOAST) }
    }.distinct().takeLast(MOST_TOASTS)
    val limit = toasts.find { (_, text) -> tellsOfRateLimit(text) }
        ?: pressedOn?.let { now.rateLimitSince(it, screens.trails) }?.let { now.app to it }
    if (limit != null) screens.pacing.noteLimit(limit.first)
    return AppMessages(toasts.map { it.second }, limit?.second)
}

private fun View.appsOn(screen: Screen) = screen.pageWindows.map { it.packageName }.toSet() - device.apps.ownPackage
