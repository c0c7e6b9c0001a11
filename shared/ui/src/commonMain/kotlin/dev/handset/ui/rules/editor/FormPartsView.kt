package dev.handset.ui.rules.editor

import androidx.compose.foundation.border
import androidx.compose.foundation.clickable
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.FlowRow
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.relocation.BringIntoViewRequester
import androidx.compose.foundation.relocation.bringIntoViewRequester
import androidx.compose.foundation.selection.selectableGroup
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.outlined.Add
import androidx.compose.material.icons.outlined.KeyboardArrowDown
import androidx.compose.material.icons.outlined.LocationOn
import androidx.compose.material.icons.outlined.MoreVert
import androidx.compose.material3.ButtonDefaults
import androidx.compose.material3.FilterChip
import androidx.compose.material3.Icon
import androidx.compose.material3.IconButton
import androidx.compose.material3.Text
import androidx.compose.material3.TextButton
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.key
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.saveable.rememberSaveable
import androidx.compose.runtime.setValue
import androidx.compose.runtime.withFrameNanos
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.graphics.vector.ImageVector
import androidx.compose.ui.semantics.LiveRegionMode
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.liveRegion
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import dev.handset.rules.editing.FormPart
import dev.handset.schema.Place
import dev.handset.ui.Res
import dev.handset.ui.editor_agent
import dev.handset.ui.editor_locate
import dev.handset.ui.editor_move_down
import dev.handset.ui.editor_move_up
import dev.handset.ui.editor_steps
import dev.handset.ui.more_for
import dev.handset.ui.more_settings
import dev.handset.ui.parts.Field
import dev.handset.ui.parts.IconAction
import dev.handset.ui.parts.Menu
import dev.handset.ui.parts.MenuItem
import dev.handset.ui.parts.Quiet
import dev.handset.ui.parts.SectionTitle
import dev.handset.ui.parts.Spinner
import dev.handset.ui.remove
import dev.handset.ui.theme.Look
import dev.handset.ui.words.localized
import dev.handset.words.Words
import dev.handset.words.harmless
import kotlinx.serialization.json.JsonNull
import org.jetbrains.compose.resources.stringResource

@Composable
internal fun FormPartsView(state: EditorState, onEvent: (EditorEvent) -> Unit) {
    val page = state.page
    if (page.unfolded.none { it.place == page.place }) {
        state.problems[page.place]?.let {
            ProblemText(it, Modifier.padding(16.dp, 8.dp).then(shownFirst(page.place, state)))
        }
    }
    PartList(page.parts, state, onEvent)
}

@Composable
private fun PartList(parts: List<FormPart>, state: EditorState, onEvent: (EditorEvent) -> Unit) {
    for ((index, part) in parts.withIndex()) {
        key(part.place ?: index) { Column(shownFirst(part.place, state)) { PartView(part, state, onEvent) } }
    }
}

/** Scrolls to the first of the problems, each time that a review has found some. */
@Composable
private fun shownFirst(place: Place?, state: EditorState): Modifier {
    val requester = remember { BringIntoViewRequester() }
    LaunchedEffect(state.failedReviews) {
        if (place != null && place == state.problems.keys.firstOrNull()) {
            withFrameNanos {}
            requester.bringIntoView()
        }
    }
    return Modifier.bringIntoViewRequester(requester)
}

@Composable
private fun PartView(part: FormPart, state: EditorState, onEvent: (EditorEvent) -> Unit) {
    when (part) {
        is FormPart.Heading -> SectionTitle(part.text.localized())
        is FormPart.Note -> Quiet(part.text.localized(), Modifier.padding(16.dp, 8.dp))
        is FormPart.Input -> InputView(part, state, onEvent)
        is FormPart.Entry -> EntryView(part, problemIn(part, state), onEvent)
        is FormPart.Adder -> {
            ActionButton(Icons.Outlined.Add, part.label.localized()) { onEvent(EditorEvent.AddPart(part)) }
            // A list that is written as its one value has the problem beside that.
            val isFirstThere = state.page.unfolded.first { it.place == part.place } == part
            val problem = state.problems[part.place]?.takeIf { isFirstThere }
            problem?.let { ProblemText(it, Modifier.padding(horizontal = 16.dp)) }
        }
        is FormPart.NamedAdder -> NamedAdderView(part, onEvent)
        is FormPart.Locator -> Row(verticalAlignment = Alignment.CenterVertically) {
            val label = stringResource(Res.string.editor_locate)
            ActionButton(Icons.Outlined.LocationOn, label) { onEvent(EditorEvent.UseMyPosition(part.owner)) }
            if (state.isLocating) Spinner()
        }
        is FormPart.ActionKind -> FlowRow(
            Modifier.padding(horizontal = 16.dp).selectableGroup(),
            Arrangement.spacedBy(8.dp),
        ) {
            for ((usesAgent, label) in listOf(false to Res.string.editor_steps, true to Res.string.editor_agent)) {
                FilterChip(part.usesAgent == usesAgent, {
                    onEvent(EditorEvent.SetUsesAgent(usesAgent))
                }, { Text(stringResource(label)) })
            }
        }
        is FormPart.Folded -> {
            val isNeeded = part.parts.any { (it is FormPart.Input && it.value != null) || it.place in state.problems }
            var isOpen by rememberSaveable { mutableStateOf(false) }
            LaunchedEffect(isNeeded) { if (isNeeded) isOpen = true }
            if (isOpen || isNeeded) {
                PartList(part.parts, state, onEvent)
            } else {
                ActionButton(Icons.Outlined.KeyboardArrowDown, stringResource(Res.string.more_settings)) {
                    isOpen = true
                }
            }
        }
    }
}

private fun problemIn(entry: FormPart.Entry, state: EditorState): Words? =
    state.problems.entries.find { entry.page.trailTo(it.key) != null }?.value

@Composable
internal fun ProblemText(problem: Words, modifier: Modifier = Modifier) = Text(
    problem.localized(),
    modifier.semantics { liveRegion = LiveRegionMode.Polite },
    Look.colors.error,
    style = Look.type.bodySmall,
)

@Composable
private fun ActionButton(icon: ImageVector, label: String, onClick: () -> Unit) = TextButton(
    onClick,
    Modifier.padding(horizontal = 4.dp),
    colors = ButtonDefaults.textButtonColors(contentColor = Look.colors.secondary),
) {
    Icon(icon, contentDescription = null, Modifier.size(20.dp))
    Text(label, Modifier.padding(start = 8.dp))
}

@Composable
private fun EntryView(entry: FormPart.Entry, problem: Words?, onEvent: (EditorEvent) -> Unit) {
    val title = entry.page.title.localized()
    val shape = RoundedCornerShape(12.dp)
    val card = Modifier.padding(16.dp, 4.dp).fillMaxWidth().clip(shape)
        .border(1.dp, if (problem == null) Look.colors.outlineVariant else Look.colors.error, shape)
        .clickable(role = Role.Button) { onEvent(EditorEvent.OpenPart(entry.place)) }
    Row(card.heightIn(min = 56.dp), verticalAlignment = Alignment.CenterVertically) {
        Column(Modifier.weight(1f).padding(12.dp, 8.dp)) {
            Text(title, style = Look.type.bodyLarge)
            entry.detail?.let { Quiet(harmless(it.localized()), maxLines = 6) }
            problem?.let { ProblemText(it) }
        }
        val moves = entry.moves.map { by ->
            val label = stringResource(if (by < 0) Res.string.editor_move_up else Res.string.editor_move_down)
            MenuItem(label) { onEvent(EditorEvent.MovePart(entry.place, by)) }
        }
        val remove = MenuItem(stringResource(Res.string.remove)) { onEvent(EditorEvent.RemoveParts(entry.removal)) }
        if (entry.removal.isNotEmpty()) {
            Menu(moves + remove) { open ->
                IconAction(Icons.Outlined.MoreVert, stringResource(Res.string.more_for, title), onClick = open)
            }
        }
    }
}

@Composable
private fun NamedAdderView(adder: FormPart.NamedAdder, onEvent: (EditorEvent) -> Unit) {
    var name by rememberSaveable { mutableStateOf("") }
    Row(Modifier.padding(start = 16.dp, end = 4.dp), verticalAlignment = Alignment.CenterVertically) {
        Field(adder.label.localized(), name, Modifier.weight(1f)) { name = it }
        val isNew = name.isNotBlank() && name.trim() !in adder.taken
        IconButton(enabled = isNew, onClick = {
            onEvent(EditorEvent.SetValue(adder.owner + name.trim(), JsonNull))
            name = ""
        }) { Icon(Icons.Outlined.Add, adder.label.localized()) }
    }
}
