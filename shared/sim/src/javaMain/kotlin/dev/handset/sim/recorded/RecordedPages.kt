package dev.handset.sim.recorded

import dev.handset.device.Bounds
import dev.handset.device.Window
import dev.handset.device.WindowKind
import dev.handset.schema.BadInput
import dev.handset.schema.decodeText
import dev.handset.schema.readWhole
import dev.handset.sim.SimPhone
import dev.handset.sim.apps.OpenPage
import dev.handset.sim.apps.Page
import dev.handset.sim.screen.Dump
import dev.handset.sim.screen.Frame
import okio.FileSystem
import okio.Path.Companion.toPath

internal const val MAX_DUMP_MIB = 4

/** Shows the pages that are dumps. An app has hundreds, so each is read when it is shown, and the last few are kept. */
internal class RecordedPages(private val phone: SimPhone) {
    private val loaded = LinkedHashMap<String, Dump>()

    fun addTo(frame: Frame, display: Int, visit: OpenPage, page: Page) {
        try {
            load(checkNotNull(page.dump)).addTo(frame, visit) { phone.tasks.changeFront(display, it) }
            val screen = RecordedScreen(phone, display, frame, visit, page.paths)
            page.paths.mapNotNull { it.place }.find { pointIn(it) == null && screen.spots.pointOf(it) == null }
                ?.let { throw BadInput("One of its paths names \"$it\", which its dump does not have.") }
            frame.recorded = screen.apply { takeOverNodes() }
            frame.screenshot = page.screenshot?.toPath()
            frame.isSecure = page.secure
            frame.isBlank = page.blank
        } catch (bad: BadInput) {
            frame.showFault(visit, bad.message)
        }
    }

    @Synchronized
    private fun load(file: String): Dump = loaded.getOrPut(file) {
        if (loaded.size == KEPT) loaded.remove(loaded.keys.first())
        val text = FileSystem.SYSTEM.readWhole(file.toPath(), MAX_DUMP_MIB).decodeText()
        try {
            Dump(text)
        } catch (bad: BadInput) {
            throw BadInput("$file ${bad.message}.")
        }
    }

    private fun Frame.showFault(visit: OpenPage, why: String) {
        val whole = Bounds(0, 0, width, height)
        val message = text("The simulator cannot show the page ${visit.page}. $why", whole)
        windows.clear()
        windows += Window(visit.app, WindowKind.App, group(whole, listOf(message)))
    }

    private companion object {
        const val KEPT = 8
    }
}
