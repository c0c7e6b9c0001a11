package dev.handset.tools.screen

import dev.handset.device.Bounds
import dev.handset.device.Node
import dev.handset.device.Window

/** A large part of the screen that is drawn, and of which the tree says nothing. */
internal class TextlessArea(val kind: Kind, val bounds: Bounds) {
    /** [isBackdrop] is true of what apps also put behind their text, or over a page to dim it. */
    enum class Kind(val phrase: String, val isBackdrop: Boolean) {
        Web("A web view", isBackdrop = false),
        Surface("A video, map or game", isBackdrop = false),
        Picture("A picture", isBackdrop = true),
        Canvas("A drawn area", isBackdrop = true),
    }
}

/** The largest that takes a third of its window or more. A toolbar with a title must not hide that. */
internal fun Screen.textlessArea(): TextlessArea? = content.map { it.window }.distinctBy { it.root.handle }
    .flatMap { window ->
        val explained = content.filter { it.window === window && (it.labels.isNotEmpty() || it.isField) }
        window.root.walk().filter { it.isShown && isLarge(it.bounds intersect bounds, window) }
            .mapNotNull { it.asTextless(it.bounds intersect bounds, explained) }
    }.maxByOrNull { it.bounds.area }

internal fun Screen.describe(area: TextlessArea): String = with(area.bounds) {
    "${area.kind.phrase} with no text takes ${this.area * 100 / bounds.area}% of the screen, " +
        "from $left,$top to $right,$bottom: screen_capture shows it."
}

private fun Node.asTextless(area: Bounds, explained: List<Element>): TextlessArea? {
    val kind = when {
        isWebView -> TextlessArea.Kind.Web
        SURFACES.any(className::endsWith) -> TextlessArea.Kind.Surface
        children.isNotEmpty() -> return null
        className.endsWith("ImageView") -> TextlessArea.Kind.Picture
        className == "android.view.View" -> TextlessArea.Kind.Canvas
        else -> return null
    }
    // A web view's own label is only the title of its page.
    if (children.any { it.allLabels.isNotEmpty() } || (kind.isBackdrop && ownLabels.isNotEmpty())) return null
    val over = explained.map { it.node.bounds }.filter { it.centre in area && (it intersect area) != area }
    val isFree = if (kind.isBackdrop) over.isEmpty() else over.sumOf { (it intersect area).area } * 3 < area.area
    return TextlessArea(kind, area).takeIf { isFree }
}

/** An icon may take a third of a small pop-up. */
private fun Screen.isLarge(part: Bounds, window: Window) =
    !part.isEmpty && part.area * 3 >= (window.root.bounds intersect bounds).area && part.area * 10 >= bounds.area

private val SURFACES = listOf("SurfaceView", "TextureView", "VideoView", "MapView")
