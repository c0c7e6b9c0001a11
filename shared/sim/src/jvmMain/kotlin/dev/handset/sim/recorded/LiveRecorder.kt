package dev.handset.sim.recorded

import dev.handset.device.isPackageName
import dev.handset.schema.BadInput
import dev.handset.tools.files.counted
import kotlinx.coroutines.ExperimentalCoroutinesApi
import kotlinx.coroutines.channels.ReceiveChannel
import kotlinx.coroutines.selects.onTimeout
import kotlinx.coroutines.selects.select
import okio.FileSystem
import okio.Path
import org.jsoup.nodes.Element
import kotlin.time.Duration
import kotlin.time.Duration.Companion.milliseconds

/**
 * Watches a person use the app that is in front of a real phone, and touches nothing. Screenshots wait in [scratch].
 * [say] tells them when they may take the next step.
 */
class LiveRecorder(private val phone: PhoneCommands, private val scratch: Path, private val say: (String) -> Unit) {
    private class Seen(val activity: String, val app: String, val hierarchy: Element, val png: TakenPicture?)

    private val screens = linkedMapOf<String, Seen>()

    /** Each with the screen that it starts on. */
    private val paths = mutableListOf<Pair<String, PagePath>>()
    private var unsure = 0

    /** The screens from which all that is now in the focused field could have been typed in one go. */
    private var typingStarts = emptyList<Pair<String, String>>()

    /** The screen that the last step, by typing, was the first to show. */
    private var justTyped: String? = null

    /** Until [events], the lines of `getevent -lt`, end. Throws [BadInput] if it cannot begin. */
    suspend fun follow(events: ReceiveChannel<String>) {
        val reader = GeteventReader(phone.run("getevent", "-lp").utf8())
        val first = phone.takeScreen()
        if (!first.isPage || !isPackageName(first.packageName)) throw BadInput("Open the app on the phone first.")
        keep(first)
        say("Recording ${first.packageName}. Take one step, and wait for its line here. Ctrl-C ends it.")
        var before: LiveScreen? = first
        while (true) {
            val inputs = mutableListOf<HandInput>()
            while (inputs.isEmpty()) {
                val line = events.receiveCatching().getOrNull() ?: return
                inputs += listOfNotNull(reader.take(line))
            }
            val after = screenAfter(inputs, events, reader)
            after?.let { link(before, inputs, it) }
            before = after
        }
    }

    /** With another app's screens only where this one led to them. Null if it never began. */
    fun recording(): AppRecording? {
        val app = screens.values.firstOrNull()?.app ?: return null
        val steps = screens.mapValues { (id, seen) -> StepsOfScreen(id, seen.hierarchy) }
        for ((id, path) in paths) steps.getValue(id).add(path.copy(to = null, leaves = false), path)
        val kept = withAllTheyLeadTo(screens.filterValues { it.app == app }.keys) { steps.getValue(it).paths }
        val taken = kept.map { id ->
            screens.getValue(id).run { TakenScreen(id, activity, hierarchy, png, steps.getValue(id).paths) }
        }
        val note = "Left out ${counted(unsure, "step")} whose gesture or end was not clear.".takeIf { unsure > 0 }
        return AppRecording(app, taken, listOfNotNull(note) + notesOn(steps.values))
    }

    /** Reading takes seconds, and is done again if the person goes on meanwhile. What they did joins [inputs]. */
    private suspend fun screenAfter(
        inputs: MutableList<HandInput>,
        events: ReceiveChannel<String>,
        reader: GeteventReader,
    ): LiveScreen? {
        suspend fun gather(quiet: Duration) {
            while (true) {
                val line = events.nextWithin(if (reader.isTouching) Duration.INFINITE else quiet) ?: return
                inputs += listOfNotNull(reader.take(line))
            }
        }
        while (true) {
            gather(QUIET)
            val count = inputs.size
            val screen = try {
                phone.takeScreen()
            } catch (bad: BadInput) {
                unsure++
                say("Not recorded. ${bad.message}")
                return null
            }
            gather(Duration.ZERO)
            if (inputs.size == count) return screen
        }
    }

    private fun link(before: LiveScreen?, inputs: List<HandInput>, after: LiveScreen) {
        val isNew = after.id !in screens
        if (after.isPage) keep(after)
        val step = before?.takeIf { it.isPage && (after.isPage || after.isHome) }?.let { stepOf(inputs, it, after) }
        if (step == null && after.id == before?.id) return say("Nothing changed.")
        when {
            before?.isPage != true -> say(if (after.isPage) "Go on from here." else "Go back to the app.")

            step == null -> {
                unsure++
                say("Not recorded: that was no single tap, long press, scroll, Back or typing. Go on from here.")
            }

            else -> {
                val ended = if (after.isHome) step.copy(leaves = true) else step.copy(to = after.id)
                if (step.type == null) paths += before.id to ended else addTyping(before.id, ended)
                val what = if (step.type == null) step.wording else "typing"
                say("Recorded: $what. ${counted(screens.size, "screen")} so far.")
            }
        }
        justTyped = after.id.takeIf { isNew && step?.type != null }
        if (step?.type == null) typingStarts = listOfNotNull(before?.let { tapOnField(it, step) })
    }

    /** The agent needs no tap on a field before it types. */
    private fun tapOnField(screen: LiveScreen, step: PagePath?): Pair<String, String>? =
        step?.tap?.takeIf { pointIn(it)?.let(TouchSpots(screen.tree)::fieldAt) != null }?.let { screen.id to it }

    /** The agent types a whole text at once. And half an address would not be known for one, so it is not kept. */
    private fun addTyping(from: String, typing: PagePath) {
        if (from == justTyped) {
            screens -= from
            paths.removeAll { (_, path) -> path.to == from }
        } else {
            typingStarts += from to checkNotNull(typing.within)
        }
        typingStarts.mapTo(paths) { (id, field) -> id to typing.copy(within = field) }
    }

    private fun keep(screen: LiveScreen) = screens.getOrPut(screen.id) {
        val file = screen.png?.let { png ->
            (scratch / "${screen.id}.png").also { FileSystem.SYSTEM.write(it) { write(png) } }
        }
        Seen(screen.activity, screen.packageName, screen.hierarchy, file?.let(::pictureAt))
    }

    private companion object {
        val QUIET = 700.milliseconds
    }
}

/** Null if none comes in time, or if they have ended. Unlike a timeout around a receive, it loses no line. */
@OptIn(ExperimentalCoroutinesApi::class)
private suspend fun ReceiveChannel<String>.nextWithin(limit: Duration): String? = select {
    onReceiveCatching { it.getOrNull() }
    onTimeout(limit) { null }
}
