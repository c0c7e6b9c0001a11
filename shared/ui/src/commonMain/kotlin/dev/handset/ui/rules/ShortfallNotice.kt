package dev.handset.ui.rules

import androidx.compose.material3.Button
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import dev.handset.rules.Shortfall
import dev.handset.rules.StoredRule
import dev.handset.rules.pauseInWords
import dev.handset.ui.Res
import dev.handset.ui.grant_and_resume
import dev.handset.ui.grant_to_rule
import dev.handset.ui.state.RulesEvent
import dev.handset.ui.theme.Look
import org.jetbrains.compose.resources.stringResource

/** Says what leave a rule lacks, and all that its button grants. */
@Composable
internal fun ShortfallNotice(stored: StoredRule, shortfall: Shortfall, onEvent: (RulesEvent) -> Unit) {
    NoticeBox {
        Text((stored.pauseInWords() ?: shortfall.why).shown(), style = Look.type.bodyMedium)
        Text(shortfall.grantInWords(stored.rule).shown(), style = Look.type.bodyMedium)
        if (shortfall.mended != null) {
            val resumes = stored.pause?.mended?.enabled == true
            val label = if (resumes) Res.string.grant_and_resume else Res.string.grant_to_rule
            Button({ onEvent(RulesEvent.GrantToRule(stored.id, shortfall)) }, Modifier.align(Alignment.End)) {
                Text(stringResource(label))
            }
        }
    }
}
