package dev.handset.android.device.screen

import android.graphics.Rect
import android.os.Build
import android.view.accessibility.AccessibilityNodeInfo
import android.view.accessibility.AccessibilityWindowInfo
import dev.handset.device.Bounds
import dev.handset.device.Node
import dev.handset.device.Range
import dev.handset.device.Trait
import dev.handset.device.Window
import dev.handset.device.WindowKind

/** Copies one display's windows into plain data. Their nodes are numbered from [firstHandle]. */
internal class TreeReader(private val ownPackage: String, private val firstHandle: Int) {
    private val nodes = mutableListOf<AccessibilityNodeInfo>()

    val nextHandle get() = firstHandle + nodes.size

    fun nodeOf(handle: Int): AccessibilityNodeInfo? = nodes.getOrNull(handle - firstHandle)

    fun read(window: AccessibilityWindowInfo): Window {
        val root = window.root?.takeUnless { it.isSensitive }
        val app = root?.packageName?.toString().orEmpty()
        val isServiceWindow = window.type == AccessibilityWindowInfo.TYPE_ACCESSIBILITY_OVERLAY
        val kind = when {
            window.isInPictureInPictureMode -> WindowKind.Overlay
            window.type == AccessibilityWindowInfo.TYPE_APPLICATION -> WindowKind.App
            window.type == AccessibilityWindowInfo.TYPE_INPUT_METHOD -> WindowKind.Keyboard
            isServiceWindow -> if (app == ownPackage) WindowKind.TaskOverlay else WindowKind.Overlay
            // Android reports an app's floating window as one of its own.
            app == ownPackage -> WindowKind.Overlay
            else -> WindowKind.System
        }
        val touchable = boundsOf(window::getBoundsInScreen)
        // An app that does not answer still covers what is below it.
        val tree = root?.let { copy(it, depth = 0, last = nodes.size + MAX_NODES) } ?: Node(NO_HANDLE, "", touchable)
        // A keyboard's root often fills the screen, though only its keys take touches.
        val bounds = if (kind == WindowKind.App) tree.bounds else tree.bounds intersect touchable
        return Window(app, kind, tree.copy(bounds = bounds), window.isFocused)
    }

    private fun copy(info: AccessibilityNodeInfo, depth: Int, last: Int): Node {
        val handle = nextHandle
        nodes += info
        val text = info.text?.toString().orEmpty()
        return Node(
            handle = handle,
            className = info.className?.toString().orEmpty(),
            bounds = boundsOf(info::getBoundsInScreen),
            text = when {
                info.isShowingHintText -> ""
                // Android shows the last letter for a moment, and some apps mask nothing.
                info.isPassword -> "•".repeat(text.length)
                else -> text
            },
            description = info.contentDescription?.toString().orEmpty(),
            hint = info.hintText?.toString() ?: if (info.isShowingHintText) text else "",
            resourceId = info.viewIdResourceName.orEmpty(),
            traits = Trait.entries.filterTo(mutableSetOf()) { info.has(it) },
            range = info.rangeInfo?.run { Range(min, max, current) },
            drawingOrder = info.drawingOrder,
            state = if (Build.VERSION.SDK_INT >= 30) info.stateDescription?.toString().orEmpty() else "",
            error = info.error?.toString().orEmpty(),
            children = (0..<info.childCount).asSequence()
                .takeWhile { depth < MAX_DEPTH && nodes.size < last }
                .mapNotNull { info.getChild(it) }.filterNot { it.isSensitive }
                .map { copy(it, depth + 1, last) }.toList(),
        )
    }

    private companion object {
        const val NO_HANDLE = -1

        /** Of one window. A faulty app can report a tree without end. */
        const val MAX_NODES = 5_000
        const val MAX_DEPTH = 150
    }
}

/** Android keeps these from the service, and gives them to the shell, which it takes for an aid for disability. */
private val AccessibilityNodeInfo.isSensitive get() = Build.VERSION.SDK_INT >= 34 && isAccessibilityDataSensitive

private fun boundsOf(fill: (Rect) -> Unit) = Rect().also(fill).run { Bounds(left, top, right, bottom) }

// What replaces isChecked exists only from Android 16 on.
@Suppress("DEPRECATION")
private fun AccessibilityNodeInfo.has(trait: Trait) = when (trait) {
    Trait.Clickable -> isClickable
    Trait.LongClickable -> isLongClickable
    Trait.Checkable -> isCheckable
    Trait.Checked -> isChecked
    Trait.Editable -> isEditable
    Trait.Scrollable -> isScrollable
    Trait.Focused -> isFocused
    Trait.Selected -> isSelected
    Trait.Disabled -> !isEnabled
    Trait.Password -> isPassword
    Trait.Invisible -> !isVisibleToUser
}
