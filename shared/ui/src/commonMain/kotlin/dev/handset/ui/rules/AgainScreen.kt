package dev.handset.ui.rules

import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.lazy.LazyListScope
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.outlined.Check
import androidx.compose.material.icons.outlined.Info
import androidx.compose.material3.OutlinedButton
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.saveable.rememberSaveable
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import dev.handset.rules.authoring.MAX_RULE_NAME
import dev.handset.rules.calls
import dev.handset.ui.Res
import dev.handset.ui.add_to_home
import dev.handset.ui.again_about
import dev.handset.ui.again_cannot
import dev.handset.ui.again_checks
import dev.handset.ui.again_name
import dev.handset.ui.again_name_taken
import dev.handset.ui.again_open
import dev.handset.ui.again_save
import dev.handset.ui.again_saved
import dev.handset.ui.again_saved_about
import dev.handset.ui.do_again
import dev.handset.ui.parts.Empty
import dev.handset.ui.parts.Field
import dev.handset.ui.parts.Loading
import dev.handset.ui.parts.Page
import dev.handset.ui.parts.Quiet
import dev.handset.ui.parts.Warning
import dev.handset.ui.parts.WideButton
import dev.handset.ui.parts.block
import dev.handset.ui.state.AgainEvent
import dev.handset.ui.state.AgainState
import dev.handset.ui.state.NavigationEvent
import dev.handset.ui.theme.Look
import dev.handset.ui.words.localized
import org.jetbrains.compose.resources.stringResource

@Composable
internal fun AgainScreen(state: AgainState, onEvent: (AgainEvent) -> Unit) {
    var typedName by rememberSaveable { mutableStateOf<String?>(null) }
    Page(stringResource(Res.string.do_again), onBack = { onEvent(NavigationEvent.Back) }) {
        when (state) {
            AgainState.Reading -> item { Loading() }
            is AgainState.Impossible ->
                item { Empty(Icons.Outlined.Info, stringResource(Res.string.again_cannot), state.why.localized()) }
            is AgainState.Offered -> offer(state, typedName ?: state.rule.name, { typedName = it }, onEvent)
            is AgainState.Kept -> item { Kept(state, onEvent) }
        }
    }
}

/** Its button comes after all of its text, so nobody saves what they have not passed. */
private fun LazyListScope.offer(
    state: AgainState.Offered,
    name: String,
    onName: (String) -> Unit,
    onEvent: (AgainEvent) -> Unit,
) {
    val isTaken = state.isTaken(name)
    block {
        Text(stringResource(Res.string.again_about), style = Look.type.bodyMedium)
        val hint = stringResource(Res.string.again_name_taken).takeIf { isTaken }
        Field(stringResource(Res.string.again_name), name, hint = hint, isError = isTaken || name.isBlank()) {
            if (it.length <= MAX_RULE_NAME) onName(it)
        }
        state.cautions.forEach { Warning(it.shown()) }
    }
    block {
        RuleSentences(state.rule)
        if (state.rule.calls.any { it.expect != null }) Quiet(stringResource(Res.string.again_checks))
    }
    block { if (state.preview == null) RehearsalUnderWay() else RulePreviewView(state.preview) }
    block {
        val canSave = state.preview != null && name.isNotBlank() && !isTaken
        WideButton(stringResource(Res.string.again_save), canSave) {
            onEvent(AgainEvent.KeepAsRule(state.rule.copy(name = name.trim())))
        }
    }
}

@Composable
private fun Kept(state: AgainState.Kept, onEvent: (AgainEvent) -> Unit) {
    val about = stringResource(Res.string.again_saved_about, state.name)
    Empty(Icons.Outlined.Check, stringResource(Res.string.again_saved), about) {
        Spacer(Modifier.height(8.dp))
        if (state.canPin) WideButton(stringResource(Res.string.add_to_home)) { onEvent(AgainEvent.PinRule(state.id)) }
        OutlinedButton({ onEvent(AgainEvent.ShowKeptRule(state.id)) }, Modifier.fillMaxWidth().heightIn(min = 48.dp)) {
            Text(stringResource(Res.string.again_open))
        }
    }
}
