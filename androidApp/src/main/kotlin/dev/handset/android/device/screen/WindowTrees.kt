package dev.handset.android.device.screen

import android.view.accessibility.AccessibilityWindowInfo
import dev.handset.device.MAIN_DISPLAY
import dev.handset.device.NodeAction
import dev.handset.device.PictureSize
import dev.handset.device.ScreenTree
import dev.handset.device.WindowKind
import java.util.concurrent.ConcurrentHashMap

/** Reads displays, and keeps the nodes of the last read of each. It serves the service and the shell alike. */
internal class WindowTrees(private val ownPackage: String, private val firstHandle: Int = 0) {
    private val lastRead = ConcurrentHashMap<Int, TreeReader>()

    /** No handle is given out twice, so one from an earlier read cannot come to mean another node. */
    @Synchronized
    fun read(display: Int, size: PictureSize, shown: List<AccessibilityWindowInfo>, events: ScreenEvents): ScreenTree {
        val reader = TreeReader(ownPackage, lastRead[display]?.nextHandle ?: firstHandle)
        val windows = shown.sortedBy { it.layer }.map { it.id to reader.read(it) }
        lastRead[display] = reader
        val tree = ScreenTree(size.width, size.height, windows.map { it.second })
        if (display == MAIN_DISPLAY) {
            val restless = windows.filter { (_, window) -> tree.isBar(window) || window.kind == WindowKind.TaskOverlay }
            events.restlessWindows = restless.map { it.first }.toSet()
        }
        return tree
    }

    fun perform(display: Int, handle: Int, action: NodeAction) =
        lastRead[display]?.nodeOf(handle)?.perform(action) == true
}
