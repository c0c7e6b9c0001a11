package dev.handset.ui.settings

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.FlowRow
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.lazy.items
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.outlined.Delete
import androidx.compose.material.icons.outlined.Face
import androidx.compose.material3.Button
import androidx.compose.material3.Text
import androidx.compose.material3.TextButton
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.saveable.rememberSaveable
import androidx.compose.runtime.setValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import dev.handset.memory.MAX_MEMORY
import dev.handset.memory.Memory
import dev.handset.memory.MemoryPlace
import dev.handset.memory.checkedMemory
import dev.handset.memory.identifyingIn
import dev.handset.ui.Res
import dev.handset.ui.cancel
import dev.handset.ui.delete
import dev.handset.ui.memory
import dev.handset.ui.memory_add
import dev.handset.ui.memory_by_you
import dev.handset.ui.memory_delete
import dev.handset.ui.memory_delete_question
import dev.handset.ui.memory_from
import dev.handset.ui.memory_from_conversation
import dev.handset.ui.memory_identifies
import dev.handset.ui.memory_in_prompt
import dev.handset.ui.memory_keep_private
import dev.handset.ui.memory_keep_private_about
import dev.handset.ui.memory_none
import dev.handset.ui.memory_none_about
import dev.handset.ui.memory_off
import dev.handset.ui.memory_overflow
import dev.handset.ui.memory_private
import dev.handset.ui.memory_text
import dev.handset.ui.parts.Confirm
import dev.handset.ui.parts.Field
import dev.handset.ui.parts.IconAction
import dev.handset.ui.parts.Line
import dev.handset.ui.parts.Page
import dev.handset.ui.parts.SwitchLine
import dev.handset.ui.parts.Warning
import dev.handset.ui.parts.block
import dev.handset.ui.parts.complaintOf
import dev.handset.ui.parts.empty
import dev.handset.ui.save
import dev.handset.ui.state.MemoryEvent
import dev.handset.ui.state.MemoryState
import dev.handset.ui.state.NavigationEvent
import dev.handset.ui.state.ShownMemory
import dev.handset.ui.theme.Look
import org.jetbrains.compose.resources.stringResource

@Composable
internal fun MemoryScreen(state: MemoryState, onEvent: (MemoryEvent) -> Unit) {
    Page(stringResource(Res.string.memory), { onEvent(NavigationEvent.Back) }) {
        if (!state.isOn) block { Warning(stringResource(Res.string.memory_off)) }
        item(key = "new") { NewMemory(onEvent) }
        if (state.memories?.isEmpty() == true) {
            empty(Icons.Outlined.Face, Res.string.memory_none, Res.string.memory_none_about)
        }
        items(state.memories.orEmpty(), key = { it.memory.id }) { MemoryLine(it, onEvent) }
    }
}

@Composable
private fun NewMemory(onEvent: (MemoryEvent) -> Unit) {
    var isOpen by rememberSaveable { mutableStateOf(false) }
    if (isOpen) {
        MemoryEditor(stored = null, onEvent) { isOpen = false }
    } else {
        val shape = Modifier.fillMaxWidth().padding(16.dp, 8.dp)
        Button({ isOpen = true }, shape) { Text(stringResource(Res.string.memory_add)) }
    }
}

@Composable
private fun MemoryLine(shown: ShownMemory, onEvent: (MemoryEvent) -> Unit) = Column {
    val memory = shown.memory
    var isEditing by rememberSaveable { mutableStateOf(false) }
    var isDeleting by remember { mutableStateOf(false) }
    if (isEditing) {
        MemoryEditor(memory, onEvent) { isEditing = false }
    } else {
        Line(memory.text, detailOf(shown), onClick = { isEditing = true }) {
            IconAction(Icons.Outlined.Delete, stringResource(Res.string.memory_delete), Look.quiet) {
                isDeleting = true
            }
        }
    }
    if (isDeleting) {
        val question = stringResource(Res.string.memory_delete_question)
        Confirm(question, stringResource(Res.string.delete), { isDeleting = false }) {
            onEvent(MemoryEvent.DeleteMemory(memory.id))
        }
    }
}

@Composable
private fun detailOf(shown: ShownMemory): String {
    val place = when (shown.place) {
        MemoryPlace.Prompt -> Res.string.memory_in_prompt
        MemoryPlace.Overflow -> Res.string.memory_overflow
        MemoryPlace.Private -> Res.string.memory_private
    }
    val source = when {
        shown.memory.conversation == null -> stringResource(Res.string.memory_by_you)
        shown.title == null -> stringResource(Res.string.memory_from_conversation)
        else -> stringResource(Res.string.memory_from, shown.title)
    }
    return "${stringResource(place)} · $source · ${shown.date}"
}

@Composable
private fun MemoryEditor(stored: Memory?, onEvent: (MemoryEvent) -> Unit, onClose: () -> Unit) = Column {
    var text by rememberSaveable { mutableStateOf(stored?.text.orEmpty()) }
    var isMarked by rememberSaveable { mutableStateOf(stored != null && stored.mark != Memory.Mark.None) }
    val complaint = remember(text) { if (text.isBlank()) null else complaintOf { checkedMemory(text) } }
    val identifies = remember(text) { complaint == null && identifyingIn(text) != null }
    val sides = Modifier.padding(16.dp, 8.dp)
    val hint = complaint ?: "${text.length} / $MAX_MEMORY"
    Field(stringResource(Res.string.memory_text), text, sides, hint, isError = complaint != null, lines = 2) {
        text = it
    }
    if (identifies) {
        Line(stringResource(Res.string.memory_private), stringResource(Res.string.memory_identifies))
    } else {
        val about = stringResource(Res.string.memory_keep_private_about)
        SwitchLine(stringResource(Res.string.memory_keep_private), about, isMarked) { isMarked = it }
    }
    FlowRow(sides.align(Alignment.End), Arrangement.spacedBy(8.dp)) {
        TextButton(onClose) { Text(stringResource(Res.string.cancel)) }
        val save = {
            onEvent(MemoryEvent.SaveMemory(stored?.id, text, isMarked))
            onClose()
        }
        Button(save, enabled = text.isNotBlank() && complaint == null) { Text(stringResource(Res.string.save)) }
    }
}
