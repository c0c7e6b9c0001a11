package dev.handset.ui.rules.editor

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.FlowRow
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.selection.selectableGroup
import androidx.compose.foundation.selection.toggleable
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.outlined.ArrowDropDown
import androidx.compose.material.icons.outlined.Close
import androidx.compose.material3.FilterChip
import androidx.compose.material3.Icon
import androidx.compose.material3.OutlinedButton
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.key
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.input.KeyboardType
import androidx.compose.ui.unit.dp
import dev.handset.rules.editing.FormPart
import dev.handset.rules.editing.InputKind
import dev.handset.rules.editing.SpanUnit
import dev.handset.rules.editing.TypedSpan
import dev.handset.rules.editing.chosen
import dev.handset.rules.editing.dayLabelOf
import dev.handset.rules.editing.days
import dev.handset.rules.editing.isOn
import dev.handset.rules.editing.text
import dev.handset.rules.editing.valueOf
import dev.handset.ui.Res
import dev.handset.ui.editor_choose
import dev.handset.ui.editor_days
import dev.handset.ui.editor_hours
import dev.handset.ui.editor_minutes
import dev.handset.ui.editor_not_set
import dev.handset.ui.editor_remove
import dev.handset.ui.editor_seconds
import dev.handset.ui.parts.Chips
import dev.handset.ui.parts.Field
import dev.handset.ui.parts.IconAction
import dev.handset.ui.parts.Menu
import dev.handset.ui.parts.MenuItem
import dev.handset.ui.parts.Quiet
import dev.handset.ui.parts.Toggle
import dev.handset.ui.theme.Look
import dev.handset.ui.words.localized
import kotlinx.datetime.DayOfWeek
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonPrimitive
import org.jetbrains.compose.resources.stringResource

/** The control that fits [input], with what is wrong with its value. */
@Composable
internal fun InputView(input: FormPart.Input, state: EditorState, onEvent: (EditorEvent) -> Unit) {
    val label = input.label.localized()
    val problem = state.problems[input.place]
    val set = { value: JsonElement? -> onEvent(EditorEvent.SetValue(input.place, value)) }
    val isRemovable = input.removal.isNotEmpty()
    Row(Modifier.padding(start = 16.dp, top = 4.dp, end = if (isRemovable) 4.dp else 16.dp, bottom = 4.dp)) {
        Column(Modifier.weight(1f)) {
            when (val control = input.control) {
                is InputKind.Switch -> SwitchInput(label, input.isOn) { isOn ->
                    set(JsonPrimitive(isOn).takeIf { isOn != control.isOnByDefault })
                }
                is InputKind.Choice -> ChoiceInput(input, control, set)
                InputKind.Days -> DaysInput(input, set)
                InputKind.Span -> key(state.revision) { SpanInput(input, isError = problem != null, set) }
                else -> key(state.revision) { TypedInput(input, state.labels, isError = problem != null, onEvent) }
            }
            val under = Modifier.padding(top = 4.dp)
            if (problem != null) ProblemText(problem, under) else input.hint?.let { Quiet(it.localized(), under) }
        }
        if (isRemovable) {
            Box(Modifier.padding(top = 12.dp)) {
                IconAction(Icons.Outlined.Close, stringResource(Res.string.editor_remove, label), Look.quiet) {
                    onEvent(EditorEvent.RemoveParts(input.removal))
                }
            }
        }
    }
}

@Composable
private fun SwitchInput(label: String, isOn: Boolean, onChange: (Boolean) -> Unit) = Row(
    Modifier.toggleable(isOn, role = Role.Switch, onValueChange = onChange).heightIn(min = 48.dp),
    Arrangement.spacedBy(16.dp),
    Alignment.CenterVertically,
) {
    Text(label, Modifier.weight(1f), style = Look.type.bodyLarge)
    Toggle(isOn)
}

private const val MAX_CHIPS = 7

@Composable
private fun ChoiceInput(input: FormPart.Input, choice: InputKind.Choice, set: (JsonElement?) -> Unit) {
    val label = input.label.localized()
    val options = buildMap<JsonPrimitive?, String> {
        if (!input.isRequired && choice.implied == null) put(null, stringResource(Res.string.editor_not_set))
        choice.options.forEach { (option, name) -> put(option, name.localized()) }
    }
    if (options.size <= MAX_CHIPS) return Chips(label, options, input.chosen, set)
    Text(label, style = Look.type.bodyMedium)
    Menu(options.map { (option, name) -> MenuItem(name, isChosen = option == input.chosen) { set(option) } }) { open ->
        val chosen = options[input.chosen] ?: stringResource(Res.string.editor_choose)
        OutlinedButton(open, Modifier.semantics { contentDescription = label }) {
            Text(chosen)
            Icon(Icons.Outlined.ArrowDropDown, contentDescription = null)
        }
    }
}

@Composable
private fun DaysInput(input: FormPart.Input, set: (JsonElement?) -> Unit) {
    val chosen = input.days
    Text(input.label.localized(), style = Look.type.bodyMedium)
    FlowRow(horizontalArrangement = Arrangement.spacedBy(8.dp)) {
        for (day in DayOfWeek.entries) {
            val toggled = if (day in chosen) chosen - day else chosen + day
            FilterChip(day in chosen, { set(input.valueOf(toggled)) }, { Text(dayLabelOf(day).localized()) })
        }
    }
}

@Composable
private fun SpanInput(input: FormPart.Input, isError: Boolean, set: (JsonElement?) -> Unit) {
    var span by remember { mutableStateOf(TypedSpan.of(input.text)) }
    fun change(new: TypedSpan) {
        span = new
        set(input.valueOf(new.written))
    }
    Field(input.label.localized(), span.count, isError = isError, keyboard = KeyboardType.Number) {
        change(span.copy(count = it))
    }
    FlowRow(Modifier.selectableGroup(), Arrangement.spacedBy(8.dp)) {
        for (unit in SpanUnit.entries) {
            FilterChip(unit == span.unit, { change(span.copy(unit = unit)) }, { Text(stringResource(unit.label)) })
        }
    }
}

private val SpanUnit.label
    get() = when (this) {
        SpanUnit.Seconds -> Res.string.editor_seconds
        SpanUnit.Minutes -> Res.string.editor_minutes
        SpanUnit.Hours -> Res.string.editor_hours
        SpanUnit.Days -> Res.string.editor_days
    }
