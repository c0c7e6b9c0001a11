package dev.handset.tools.screen

import dev.handset.capability.ErrorCode
import dev.handset.capability.HandoverAnswer
import dev.handset.capability.ToolFailure
import dev.handset.capability.ToolResult
import dev.handset.capability.failed
import dev.handset.device.AppTask
import dev.handset.device.Intent
import dev.handset.device.MAIN_DISPLAY
import dev.handset.device.appTasks
import dev.handset.device.move
import dev.handset.words.Words
import dev.handset.words.inSequence
import dev.handset.words.words

private const val HANDLED = "The user has handled it. Go on from the screen as it is now."

/** Gives the page to the user, and shows the model what they leave. */
internal suspend fun View.handOver(instruction: Words): ToolResult {
    recorder?.loseTrack()
    if (display != MAIN_DISPLAY && context.isAttended) {
        return screens.background.keptOpen { handOverFromBackground(instruction) }
    }
    if (display == MAIN_DISPLAY && canRead) lookAtTasksTree()
    return goOn(context.handOver(instruction)) { screens.view(context, MAIN_DISPLAY).showIfPossible(HANDLED) }
}

private suspend fun View.goOn(answer: HandoverAnswer, ifHandled: suspend () -> ToolResult): ToolResult = when (answer) {
    HandoverAnswer.Handled -> screens.reach().let { ifHandled() }
    HandoverAnswer.FinishedMyself -> ToolResult("The user finished the task themselves. Do no more.")
    HandoverAnswer.Abandon -> throw ToolFailure(ErrorCode.Cancelled, "The user abandoned the task. Do no more.")
}

/** The user cannot touch the background display, so the very task that is shown there moves to theirs, and back. */
private suspend fun View.handOverFromBackground(instruction: Words): ToolResult {
    val lent = tasksOn(display)
    val shown = lent.filter { it.isVisible }.ifEmpty { lent.take(1) }
    val app = shown.firstOrNull()?.apps?.lastOrNull() ?: if (canRead) look().app else ""
    val isReopened = app.isNotEmpty() && !moveAll(shown, MAIN_DISPLAY)
    if (isReopened && !device.apps.start(Intent(Intent.MAIN, app))) {
        failed("Android would not move this page to the user's display. Do the task again with screen: main.")
    }
    screens.background.muting.follow()
    val reopened = words("handover_reopened", "Android would not move the page here, so you may have to find it again.")
    val answer = try {
        context.handOver(if (isReopened) listOf(instruction, reopened).inSequence() else instruction)
    } catch (nobodyThere: ToolFailure) {
        takeBack(lent)
        throw nobodyThere
    }
    val caveat = if (isReopened) " Android would not move the page, so they were given the app by its icon." else ""
    return goOn(answer) {
        val isBack = takeBack(lent)
        val view = screens.view(context, if (isBack) display else MAIN_DISPLAY)
        if (view.canRead && isBack) view.settled {}
        if (view.canRead && !isBack) view.uncover()
        val stays = if (isBack) "" else " The task did not go back to the background display, and goes on here."
        view.showIfPossible(HANDLED + caveat + stays)
    }
}

/**
 * Also those of the [lent] that followed by themselves, as a shop does when its payment returns to it. What else the
 * user has opened is theirs. False if the work is not on the background display afterwards.
 */
private suspend fun View.takeBack(lent: List<AppTask>): Boolean {
    if (device.background.id() != display) return false
    val away = tasksOn(MAIN_DISPLAY).filter { task -> lent.any { it.id == task.id } }
    val isBack = if (away.isEmpty()) tasksOn(display).isNotEmpty() else moveAll(away, display)
    screens.background.muting.follow()
    return isBack
}

/** They keep their order. False unless the top one has arrived. */
private suspend fun View.moveAll(tasks: List<AppTask>, to: Int): Boolean {
    unlessShizukuFails { tasks.asReversed().forEach { device.shizuku.move(it, to) } }
    return tasksOn(to).any { it.id == tasks.firstOrNull()?.id }
}

private suspend fun View.tasksOn(display: Int) =
    unlessShizukuFails { device.shizuku.appTasks() }.orEmpty().filter { it.display == display }
