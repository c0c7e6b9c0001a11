package dev.handset.ui.rules.editor

import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.text.KeyboardOptions
import androidx.compose.foundation.text.input.OutputTransformation
import androidx.compose.foundation.text.input.TextFieldLineLimits
import androidx.compose.foundation.text.input.TextFieldState
import androidx.compose.foundation.text.input.setTextAndPlaceCursorAtEnd
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.outlined.DateRange
import androidx.compose.material.icons.outlined.Search
import androidx.compose.material3.AssistChip
import androidx.compose.material3.OutlinedTextField
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.rememberUpdatedState
import androidx.compose.runtime.saveable.rememberSaveable
import androidx.compose.runtime.setValue
import androidx.compose.runtime.snapshotFlow
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.SpanStyle
import androidx.compose.ui.text.TextRange
import androidx.compose.ui.text.input.KeyboardType
import dev.handset.rules.editing.DataLabels
import dev.handset.rules.editing.FormPart
import dev.handset.rules.editing.InputKind
import dev.handset.rules.editing.KnownValues
import dev.handset.rules.editing.text
import dev.handset.rules.editing.valueOf
import dev.handset.schema.Place
import dev.handset.schema.parseTimeOfDay
import dev.handset.ui.Res
import dev.handset.ui.editor_choose_for
import dev.handset.ui.editor_insert
import dev.handset.ui.editor_insert_into
import dev.handset.ui.parts.CLOCK
import dev.handset.ui.parts.IconAction
import dev.handset.ui.parts.Menu
import dev.handset.ui.parts.MenuItem
import dev.handset.ui.theme.Look
import dev.handset.ui.words.localized
import kotlinx.coroutines.flow.drop
import kotlinx.serialization.json.JsonElement
import org.jetbrains.compose.resources.stringResource

/** A field that is typed into. It keeps its own text, since the draft holds what that means and comes a frame late. */
@Composable
internal fun TypedInput(input: FormPart.Input, labels: DataLabels, isError: Boolean, onEvent: (EditorEvent) -> Unit) {
    val label = input.label.localized()
    val typed = remember { TextFieldState(input.shownText) }
    val report by rememberUpdatedState { text: String, also: Map<Place, JsonElement> ->
        onEvent(EditorEvent.SetValue(input.place, input.valueOf(text), also))
    }
    LaunchedEffect(typed) { snapshotFlow { "${typed.text}" }.drop(1).collect { report(it, emptyMap()) } }
    val isProse = (input.control as? InputKind.Text)?.isProse == true
    val dataStyle = SpanStyle(color = Look.colors.onSecondaryContainer, background = Look.colors.secondaryContainer)
    OutlinedTextField(
        state = typed,
        modifier = Modifier.fillMaxWidth(),
        label = { Text(label) },
        trailingIcon = chooserOf(input, onEvent) { typed.setTextAndPlaceCursorAtEnd(it) },
        isError = isError,
        outputTransformation = remember(labels, dataStyle) { namingData(labels, dataStyle) },
        keyboardOptions = KeyboardOptions(keyboardType = keyboardOf(input.control)),
        lineLimits = when {
            isProse -> TextFieldLineLimits.MultiLine(minHeightInLines = 2)
            // One line would hide the line breaks of a text from a file.
            '\n' in input.text -> TextFieldLineLimits.MultiLine()
            else -> TextFieldLineLimits.SingleLine
        },
    )
    if (input.inserts.isEmpty()) return
    val items = input.inserts.map { insert ->
        MenuItem(insert.label.localized()) {
            typed.edit {
                // Only a text can hold more than the data.
                val range = if (input.control is InputKind.Text) selection else TextRange(0, length)
                replace(range.min, range.max, insert.placeholder)
                selection = TextRange(range.min + insert.placeholder.length)
            }
            report("${typed.text}", insert.changes)
        }
    }
    val spoken = stringResource(Res.string.editor_insert_into, label)
    val named = Modifier.semantics { contentDescription = spoken }
    Menu(items) { open -> AssistChip(open, { Text(stringResource(Res.string.editor_insert)) }, named) }
}

/** The `T` between a date and its time is for machines. */
private val FormPart.Input.shownText get() = if (control == InputKind.Moment) text.replace(DATE_AND_T, "$1 ") else text

private val DATE_AND_T = Regex("""^([0-9-]{10})T(?=[0-9:]+$)""")

/** Android's keyboards for numbers have no minus. */
private fun keyboardOf(control: InputKind) = when {
    control is InputKind.Number && control.isWhole && (control.range?.first ?: 0) >= 0 -> KeyboardType.Number
    (control as? InputKind.Text)?.known == KnownValues.Numbers -> KeyboardType.Phone
    else -> KeyboardType.Unspecified
}

/** The button in a field that spares the typing. */
private fun chooserOf(
    input: FormPart.Input,
    onEvent: (EditorEvent) -> Unit,
    set: (String) -> Unit,
): (@Composable () -> Unit)? {
    val control = input.control
    val isListed = (control as? InputKind.Text)?.known != null
    if (!isListed && control != InputKind.TimeOfDay && control != InputKind.Moment) return null
    return {
        var isOpen by rememberSaveable { mutableStateOf(false) }
        val icon = when (control) {
            InputKind.TimeOfDay -> CLOCK
            InputKind.Moment -> Icons.Outlined.DateRange
            else -> Icons.Outlined.Search
        }
        IconAction(icon, stringResource(Res.string.editor_choose_for, input.label.localized())) {
            if (isListed) onEvent(EditorEvent.ListKnown(input)) else isOpen = true
        }
        val onChosen = { chosen: String? ->
            isOpen = false
            if (chosen != null) set(chosen)
        }
        if (isOpen && control == InputKind.Moment) MomentDialog(input.text, onChosen)
        if (isOpen && control == InputKind.TimeOfDay) TimeDialog(parseTimeOfDay(input.text), onChosen)
    }
}

/** Shows each placeholder by its plain name. The field then treats it as one thing, which is deleted whole. */
private fun namingData(labels: DataLabels, style: SpanStyle) = OutputTransformation {
    var growth = 0
    for (span in labels.spansIn("${asCharSequence()}")) {
        val name = "[${span.label.localized()}]"
        val start = span.range.first + growth
        replace(start, span.range.last + 1 + growth, name)
        addStyle(style, start, start + name.length)
        growth += name.length - span.range.count()
    }
}
