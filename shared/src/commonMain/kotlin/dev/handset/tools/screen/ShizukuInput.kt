package dev.handset.tools.screen

import dev.handset.device.MAIN_DISPLAY
import dev.handset.device.Point
import dev.handset.device.WindowKind
import dev.handset.device.readsThroughShizuku
import dev.handset.tools.runOrFail
import kotlinx.coroutines.flow.update

/** For a sentence about what the screen's port did. */
internal val View.viaPort get() = if (device.readsThroughShizuku) "via Shizuku" else "via accessibility"

/**
 * Android's `input`, for a finger that comes down [at] a point, or else for keys. It reaches whatever is there by then.
 * So this looks once more, and Handset's own screens take nothing until it is over.
 */
internal suspend fun View.input(vararg args: String, at: Point? = null) = try {
    setInjecting(true)
    val now = look()
    val judged = actingOn ?: now
    val isCovered = if (at == null) now.takesKeysFrom(judged) else now.takesTouchFrom(judged, at)
    if (isCovered) refuse(now, "Something came over the app just now")
    device.shizuku.runOrFail("input", "-d", "$display", *args)
} finally {
    setInjecting(false)
}

private fun View.setInjecting(isOn: Boolean) {
    if (display == MAIN_DISPLAY) device.sharedScreen.work.update { it.copy(isInjecting = isOn) }
}

private fun Screen.takesTouchFrom(judged: Screen, point: Point): Boolean {
    val window = windowAt(point)
    val meant = judged.windowAt(point)
    return when {
        isOwnAt(point) -> true
        // The keyboard may have gone from over the app.
        window?.kind == WindowKind.App && window.packageName == judged.app -> false
        window?.kind == WindowKind.System && hasShade != judged.hasShade -> true
        else -> window?.packageName != meant?.packageName || window?.kind != meant?.kind
    }
}

private fun Screen.takesKeysFrom(judged: Screen): Boolean {
    val hasOwnFocus = tree.windows.any { it.isFocused && isOwn(it.root) }
    return isOwnApp || hasOwnFocus || app != judged.app || (hasShade && !judged.hasShade)
}
