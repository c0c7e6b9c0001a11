package dev.handset.ui.conversation

import androidx.compose.foundation.BorderStroke
import androidx.compose.foundation.Image
import androidx.compose.foundation.background
import androidx.compose.foundation.border
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.runtime.withFrameNanos
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.graphics.FilterQuality
import androidx.compose.ui.unit.dp
import dev.handset.ui.Res
import dev.handset.ui.display_black
import dev.handset.ui.display_enlarge
import dev.handset.ui.display_shrink
import dev.handset.ui.display_title
import dev.handset.ui.display_withheld
import dev.handset.ui.state.PreviewPicture
import dev.handset.ui.state.PreviewSource
import dev.handset.ui.theme.Look
import kotlinx.coroutines.delay
import org.jetbrains.compose.resources.stringResource
import kotlin.time.Duration.Companion.milliseconds

private const val SMALL_PIXELS = 360
private const val LARGE_PIXELS = 720
private val CORNERS = RoundedCornerShape(6.dp)
private val BETWEEN_FRAMES = 500.milliseconds

/** With less, as under a tall card or the keyboard, the conversation gets all of it. */
private val LEAST_ROOM = 220.dp

/** The [conversation], with the background display under it, or over it once that is enlarged. */
@Composable
internal fun WithPreview(source: PreviewSource?, modifier: Modifier, conversation: @Composable (Modifier) -> Unit) =
    BoxWithConstraints(modifier) {
        val shown = source?.takeIf { maxHeight >= LEAST_ROOM }
        var isLarge by remember(source) { mutableStateOf(false) }
        var picture by remember(shown) { mutableStateOf<PreviewPicture?>(null) }
        LaunchedEffect(shown, isLarge) {
            while (shown != null) {
                // No frame comes while the app is out of sight, so this waits there.
                withFrameNanos {}
                picture = shown.next(if (isLarge) LARGE_PIXELS else SMALL_PIXELS)
                delay(BETWEEN_FRAMES)
            }
        }
        Column(Modifier.fillMaxSize()) {
            conversation(Modifier.weight(1f).fillMaxWidth())
            if (shown != null && !isLarge) SmallPreview(picture) { isLarge = true }
        }
        if (shown != null && isLarge) LargePreview(picture) { isLarge = false }
    }

@Composable
private fun SmallPreview(picture: PreviewPicture?, onEnlarge: () -> Unit) = Surface(
    onEnlarge,
    Modifier.fillMaxWidth().padding(8.dp, 4.dp),
    shape = RoundedCornerShape(14.dp),
    border = BorderStroke(1.dp, Look.colors.outlineVariant),
) {
    Row(Modifier.padding(8.dp), Arrangement.spacedBy(12.dp), Alignment.CenterVertically) {
        DisplayPicture(picture, Modifier.size(40.dp, 88.dp).border(1.dp, Look.colors.outlineVariant, CORNERS))
        Column { PreviewCaption(picture, stringResource(Res.string.display_enlarge)) }
    }
}

@Composable
private fun LargePreview(picture: PreviewPicture?, onShrink: () -> Unit) = Surface(onShrink, Modifier.fillMaxSize()) {
    Column(Modifier.padding(8.dp), Arrangement.spacedBy(4.dp), Alignment.CenterHorizontally) {
        DisplayPicture(picture, Modifier.weight(1f).fillMaxWidth())
        PreviewCaption(picture, stringResource(Res.string.display_shrink))
    }
}

@Composable
private fun DisplayPicture(picture: PreviewPicture?, modifier: Modifier) =
    Box(modifier.clip(CORNERS).background(Look.colors.surfaceVariant)) {
        val image = picture?.image ?: return@Box
        Image(image, contentDescription = null, Modifier.fillMaxSize(), filterQuality = FilterQuality.Medium)
    }

@Composable
private fun PreviewCaption(picture: PreviewPicture?, hint: String) {
    val detail = when {
        picture == null || picture.image != null -> hint
        picture.isBlack -> stringResource(Res.string.display_black)
        else -> stringResource(Res.string.display_withheld)
    }
    Text(stringResource(Res.string.display_title), style = Look.type.titleSmall)
    Text(detail, style = Look.type.bodySmall, color = Look.colors.onSurfaceVariant)
}
