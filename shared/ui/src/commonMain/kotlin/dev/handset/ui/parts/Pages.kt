package dev.handset.ui.parts

import androidx.compose.foundation.background
import androidx.compose.foundation.clickable
import androidx.compose.foundation.horizontalScroll
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.ColumnScope
import androidx.compose.foundation.layout.PaddingValues
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.RowScope
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.sizeIn
import androidx.compose.foundation.lazy.LazyColumn
import androidx.compose.foundation.lazy.LazyListScope
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.selection.selectable
import androidx.compose.foundation.selection.toggleable
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.automirrored.outlined.ArrowBack
import androidx.compose.material.icons.automirrored.outlined.KeyboardArrowRight
import androidx.compose.material3.Icon
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.drawBehind
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.vector.ImageVector
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.text.style.TextOverflow
import androidx.compose.ui.unit.dp
import dev.handset.ui.Res
import dev.handset.ui.back
import dev.handset.ui.loading
import dev.handset.ui.theme.Look
import org.jetbrains.compose.resources.StringResource
import org.jetbrains.compose.resources.stringResource

@Composable
fun TopBar(title: String, leading: @Composable () -> Unit, actions: @Composable RowScope.() -> Unit = {}) = Row(
    Modifier.fillMaxWidth().heightIn(min = 56.dp).padding(horizontal = 4.dp),
    verticalAlignment = Alignment.CenterVertically,
) {
    leading()
    val place = Modifier.weight(1f).padding(horizontal = 4.dp).semantics { heading() }
    Text(title, place, style = Look.type.titleMedium, maxLines = 1, overflow = TextOverflow.Ellipsis)
    actions()
}

@Composable
fun Page(
    title: String,
    onBack: () -> Unit,
    actions: @Composable RowScope.() -> Unit = {},
    foot: @Composable () -> Unit = {},
    content: LazyListScope.() -> Unit,
) = Surface(Modifier.fillMaxSize()) {
    OnBack(onBack)
    Column {
        val back = stringResource(Res.string.back)
        TopBar(title, leading = { IconAction(Icons.AutoMirrored.Outlined.ArrowBack, back, onClick = onBack) }, actions)
        LazyColumn(Modifier.weight(1f), contentPadding = PaddingValues(bottom = 24.dp), content = content)
        foot()
    }
}

/** A padded block of a [Page]. */
fun LazyListScope.block(content: @Composable ColumnScope.() -> Unit) = item {
    Column(Modifier.padding(horizontal = 16.dp, vertical = 8.dp), Arrangement.spacedBy(12.dp), content = content)
}

fun LazyListScope.section(title: StringResource) = item { SectionTitle(stringResource(title)) }

internal fun LazyListScope.switchLine(
    title: StringResource,
    about: StringResource,
    isOn: Boolean,
    onChange: (Boolean) -> Unit,
) = item { SwitchLine(stringResource(title), stringResource(about), isOn, onChange) }

internal fun LazyListScope.empty(icon: ImageVector, title: StringResource, about: StringResource) =
    item { Empty(icon, stringResource(title), stringResource(about)) }

@Composable
fun SectionTitle(text: String, modifier: Modifier = Modifier.padding(start = 16.dp, top = 20.dp, bottom = 4.dp)) =
    Text(text, modifier.semantics { heading() }, Look.quiet, style = Look.type.labelMedium)

@Composable
fun Line(
    title: String,
    detail: String? = null,
    modifier: Modifier = Modifier,
    icon: ImageVector? = null,
    onClick: (() -> Unit)? = null,
    trailing: @Composable () -> Unit = { if (onClick != null) Chevron() },
) {
    val tappable = if (onClick == null) modifier else modifier.clickable(role = Role.Button, onClick = onClick)
    val shape = tappable.fillMaxWidth().heightIn(min = 56.dp).padding(horizontal = 16.dp, vertical = 8.dp)
    Row(shape, Arrangement.spacedBy(16.dp), Alignment.CenterVertically) {
        icon?.let { Icon(it, contentDescription = null, Modifier.size(22.dp), Look.quiet) }
        Column(Modifier.weight(1f)) {
            Text(title, style = Look.type.bodyLarge)
            detail?.ifEmpty { null }?.let { Quiet(it) }
        }
        trailing()
    }
}

@Composable
internal fun Chevron() = Icon(Icons.AutoMirrored.Outlined.KeyboardArrowRight, null, tint = Look.colors.outline)

@Composable
fun SwitchLine(title: String, detail: String?, isOn: Boolean, onChange: (Boolean) -> Unit) =
    Line(title, detail, Modifier.toggleable(isOn, role = Role.Switch, onValueChange = onChange)) { Toggle(isOn) }

@Composable
fun Empty(icon: ImageVector, title: String, detail: String, more: @Composable () -> Unit = {}) = Column(
    Modifier.fillMaxWidth().padding(horizontal = 24.dp, vertical = 40.dp),
    Arrangement.spacedBy(8.dp),
    Alignment.CenterHorizontally,
) {
    val disc = Modifier.padding(bottom = 8.dp).background(Look.colors.secondaryContainer, CircleShape).padding(16.dp)
    Icon(icon, contentDescription = null, disc.size(28.dp), Look.colors.secondary)
    Text(title, style = Look.type.titleLarge, textAlign = TextAlign.Center)
    Text(detail, color = Look.quiet, style = Look.type.bodyMedium, textAlign = TextAlign.Center)
    more()
}

@Composable
fun Loading() {
    val label = stringResource(Res.string.loading)
    val room = Modifier.fillMaxWidth().padding(48.dp)
    Box(room.semantics { contentDescription = label }, Alignment.Center) { Spinner(28.dp) }
}

@Composable
fun Tabs(labels: List<String>, chosen: Int, modifier: Modifier = Modifier, onChoose: (Int) -> Unit) =
    Row(modifier.horizontalScroll(rememberScrollState())) {
        labels.forEachIndexed { index, label ->
            val isChosen = index == chosen
            val accent = if (isChosen) Look.colors.secondary else Color.Transparent
            val tab = Modifier.selectable(isChosen, role = Role.Tab) { onChoose(index) }.sizeIn(48.dp, 48.dp)
            Box(tab.padding(horizontal = 12.dp).underlined(accent), Alignment.Center) {
                Text(label, color = if (isChosen) Look.colors.onSurface else Look.quiet, style = Look.type.labelLarge)
            }
        }
    }

private fun Modifier.underlined(color: Color) = drawBehind {
    val thickness = 2.dp.toPx()
    drawRect(color, Offset(0f, size.height - thickness), Size(size.width, thickness))
}
