package dev.handset.tools.screen

import dev.handset.capability.CallContext
import dev.handset.capability.failed
import dev.handset.device.Capture
import dev.handset.device.Device
import dev.handset.device.MAIN_DISPLAY
import dev.handset.device.OverlayMode
import dev.handset.device.Point
import dev.handset.device.WindowKind
import dev.handset.tools.becomes
import kotlinx.coroutines.flow.getAndUpdate
import kotlinx.coroutines.flow.update
import kotlin.time.Duration.Companion.minutes

/** A card that nobody answers must not keep a phone unlocked for good. */
private val AWAKE_AFTER_A_STEP = 10.minutes

/** From now until its turn ends, the call's task shows over the other apps and keeps the screen on. */
internal fun Device.holdScreen(context: CallContext) {
    val id = context.call.conversationId
    val before = sharedScreen.work.getAndUpdate { work ->
        val step = context.step ?: work.steps[id]
        work.copy(steps = work.steps - id + (id to step), awakeUntil = clock.now() + AWAKE_AFTER_A_STEP)
    }
    if (id in before.steps) return
    context.turn.job.invokeOnCompletion { sharedScreen.work.update { it.copy(steps = it.steps - id) } }
}

/** Runs [touch], which starts at [point], so that it reaches the app and never one of Handset's cards. */
internal suspend fun <T> View.pastOverlay(point: Point, touch: suspend () -> T): T = restoringOverlay {
    fun isInTheWay() = overlays().any { point in it.root.bounds }
    setOverlay(OverlayMode.Guarded)
    if (isInTheWay()) {
        setOverlay(OverlayMode.Hidden)
        if (!becomes { !isInTheWay() }) failed("Handset's own card is in the way, so nothing was touched.")
    }
    touch()
}

/** Runs [capture] with the overlay out of the picture. */
internal suspend fun <T> View.withoutOverlay(capture: suspend () -> T): T = restoringOverlay {
    setOverlay(OverlayMode.Hidden)
    becomes { overlays().isEmpty() }
    capture()
}

/** Null if Android gives none. */
internal suspend fun View.picture() = withoutOverlay { device.screen.capture(display) } as? Capture.Picture

private suspend fun <T> View.restoringOverlay(work: suspend () -> T): T = try {
    work()
} finally {
    setOverlay(OverlayMode.Usable)
}

private fun View.setOverlay(mode: OverlayMode) {
    if (display == MAIN_DISPLAY) device.sharedScreen.work.update { it.copy(overlay = mode) }
}

private fun View.overlays() = device.screen.read(display).windows.filter { it.kind == WindowKind.TaskOverlay }
