package dev.handset.ui.rules.editor

import androidx.compose.material3.OutlinedButton
import androidx.compose.material3.Text
import androidx.compose.material3.TextButton
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import dev.handset.rules.editing.DraftSource
import dev.handset.ui.Res
import dev.handset.ui.edit
import dev.handset.ui.editor_changed_elsewhere
import dev.handset.ui.editor_changes
import dev.handset.ui.editor_deleted_elsewhere
import dev.handset.ui.editor_keep_both
import dev.handset.ui.editor_name_taken
import dev.handset.ui.editor_replace
import dev.handset.ui.editor_review
import dev.handset.ui.parts.FormFoot
import dev.handset.ui.parts.Page
import dev.handset.ui.parts.Quiet
import dev.handset.ui.parts.WideButton
import dev.handset.ui.parts.block
import dev.handset.ui.parts.section
import dev.handset.ui.provider_off
import dev.handset.ui.rules.NoticeBox
import dev.handset.ui.rules.RehearsalUnderWay
import dev.handset.ui.rules.RulePreviewView
import dev.handset.ui.rules.RuleSentences
import dev.handset.ui.save
import dev.handset.ui.theme.Look
import dev.handset.ui.words.localized
import dev.handset.words.harmless
import org.jetbrains.compose.resources.StringResource
import org.jetbrains.compose.resources.stringResource

/** The rule in sentences and its rehearsal. Only its button saves anything. */
@Composable
internal fun ReviewScreen(review: DraftReview, source: DraftSource?, onEvent: (EditorEvent) -> Unit) = Page(
    title = stringResource(Res.string.editor_review),
    onBack = { onEvent(EditorEvent.StepBack) },
    actions = { TextButton({ onEvent(EditorEvent.EditEveryPart) }) { Text(stringResource(Res.string.edit)) } },
    foot = {
        FormFoot(problem = null) {
            WideButton(stringResource(Res.string.save)) { onEvent(EditorEvent.SaveDraft(review)) }
        }
    },
) {
    if (source != null) item { SourceNotice(source) }
    val takenName = source?.takenName
    if (takenName != null) {
        item {
            val news = stringResource(Res.string.editor_name_taken, takenName)
            Caution(news, Res.string.editor_replace) { onEvent(EditorEvent.ReplaceNamesake) }
        }
    }
    when (review.meanwhile) {
        Meanwhile.Changed -> item {
            Caution(stringResource(Res.string.editor_changed_elsewhere), Res.string.editor_keep_both) {
                onEvent(EditorEvent.KeepBoth)
            }
        }
        Meanwhile.Deleted -> item { NoticeBox { Sentences(stringResource(Res.string.editor_deleted_elsewhere)) } }
        null -> Unit
    }
    if (review.warning != null) item { NoticeBox { Sentences(review.warning.localized()) } }
    if (review.change != null) {
        section(Res.string.editor_changes)
        block { Sentences(review.change.localized()) }
    }
    block {
        Text(harmless(review.rule.name), style = Look.type.titleLarge)
        if (!review.rule.enabled) Quiet(stringResource(Res.string.provider_off))
        RuleSentences(review.rule)
    }
    block {
        if (review.preview != null) {
            RulePreviewView(review.preview)
        } else if (review.isRehearsing) {
            RehearsalUnderWay()
        }
    }
}

/** A stranger may have written the file that they come from. */
@Composable
private fun Sentences(text: String) = Text(harmless(text), style = Look.type.bodyMedium)

@Composable
private fun Caution(news: String, otherWay: StringResource, onOtherWay: () -> Unit) = NoticeBox {
    Sentences(news)
    OutlinedButton(onOtherWay, Modifier.align(Alignment.End)) { Text(stringResource(otherWay)) }
}
