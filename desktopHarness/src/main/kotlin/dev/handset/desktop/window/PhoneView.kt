package dev.handset.desktop.window

import androidx.compose.animation.core.Animatable
import androidx.compose.animation.core.tween
import androidx.compose.foundation.Canvas
import androidx.compose.foundation.Image
import androidx.compose.foundation.gestures.awaitEachGesture
import androidx.compose.foundation.gestures.awaitFirstDown
import androidx.compose.foundation.gestures.waitForUpOrCancellation
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.automirrored.outlined.ArrowBack
import androidx.compose.material.icons.outlined.Home
import androidx.compose.material.icons.outlined.Notifications
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.remember
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.FilterQuality
import androidx.compose.ui.graphics.toComposeImageBitmap
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.layout.ContentScale
import androidx.compose.ui.unit.dp
import dev.handset.capability.Need
import dev.handset.device.MAIN_DISPLAY
import dev.handset.device.Point
import dev.handset.device.SystemKey
import dev.handset.schema.longAt
import dev.handset.schema.textAt
import dev.handset.sim.imageOf
import dev.handset.sim.meet
import dev.handset.sim.pressAsUser
import dev.handset.sim.screen.appearanceOf
import dev.handset.sim.touchAsUser
import dev.handset.ui.parts.HANDSET
import dev.handset.ui.parts.IconAction
import dev.handset.ui.parts.loaded
import dev.handset.ui.theme.Look
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.withContext
import kotlin.time.Duration.Companion.milliseconds

/** The simulated screen, live. A ring shows each tap, whoever made it. */
@Composable
internal fun PhoneScreen(simulator: Simulator, display: Int, modifier: Modifier) = Box(modifier) {
    val phone = simulator.phone
    val drawn = watching(display) { phone.appearanceOf(display.takeIf { it == phone.background.id() } ?: MAIN_DISPLAY) }
    val bitmap =
        loaded(drawn) { drawn?.let { withContext(Dispatchers.Default) { imageOf(it).toComposeImageBitmap() } } }
            ?: return@Box
    val tap = watching { phone.effects.withIndex().lastOrNull { it.value.textAt("kind") == "screen.tapped" } }
    val ring = remember { Animatable(1f) }
    LaunchedEffect(tap?.index) {
        ring.snapTo(0f)
        ring.animateTo(1f, tween(1_500))
    }
    val touches = Modifier.pointerInput(display, bitmap.width) {
        fun Offset.onPhone() = Point((x * bitmap.width / size.width).toInt(), (y * bitmap.height / size.height).toInt())
        awaitEachGesture {
            val down = awaitFirstDown()
            val up = waitForUpOrCancellation() ?: return@awaitEachGesture
            val (from, to) = down.position.onPhone() to up.position.onPhone()
            val held = (up.uptimeMillis - down.uptimeMillis).milliseconds
            simulator.onPhone {
                if (state.locked) meet(Need.Unlock) else touchAsUser(display, from, to, held)
            }
        }
    }
    Image(
        bitmap,
        "The simulated screen",
        Modifier.fillMaxSize().then(touches),
        contentScale = ContentScale.FillBounds,
        filterQuality = FilterQuality.Medium,
    )
    val accent = Look.colors.secondary
    Canvas(Modifier.fillMaxSize()) {
        val x = tap?.value.longAt("x") ?: return@Canvas
        val y = tap?.value.longAt("y") ?: return@Canvas
        val centre = Offset(x * size.width / bitmap.width, y * size.height / bitmap.height)
        drawCircle(accent, (14 + 22 * ring.value).dp.toPx(), centre, alpha = 0.6f * (1 - ring.value))
    }
}

@Composable
internal fun PhoneKeys(simulator: Simulator, display: Int) = Row(verticalAlignment = Alignment.CenterVertically) {
    fun press(key: SystemKey, on: Int = MAIN_DISPLAY) = simulator.onPhone { pressAsUser(on, key) }
    IconAction(Icons.AutoMirrored.Outlined.ArrowBack, "Back key") { press(SystemKey.Back, display) }
    IconAction(Icons.Outlined.Home, "Home key") { press(SystemKey.Home) }
    IconAction(Icons.Outlined.Notifications, "Notification shade") { press(SystemKey.Notifications) }
    IconAction(HANDSET, "Quick panel") { simulator.app.openQuickPanel() }
}
