package dev.handset.ui.rules.editor

import androidx.compose.foundation.lazy.items
import androidx.compose.runtime.Composable
import dev.handset.rules.templates.RULE_TEMPLATES
import dev.handset.ui.Res
import dev.handset.ui.editor_drafts
import dev.handset.ui.editor_import
import dev.handset.ui.editor_new
import dev.handset.ui.editor_scratch
import dev.handset.ui.editor_scratch_about
import dev.handset.ui.editor_templates
import dev.handset.ui.parts.Line
import dev.handset.ui.parts.Page
import dev.handset.ui.parts.section
import dev.handset.ui.untitled
import dev.handset.ui.words.localized
import dev.handset.words.harmless
import org.jetbrains.compose.resources.stringResource

/** The ways to begin an automation. [unsaved] has the names of the drafts that were left open, by their keys. */
@Composable
fun GalleryScreen(unsaved: Map<Int, String>, onBack: () -> Unit, onEvent: (DraftsEvent) -> Unit) =
    Page(stringResource(Res.string.editor_new), onBack) {
        item {
            val about = stringResource(Res.string.editor_scratch_about)
            Line(stringResource(Res.string.editor_scratch), about, onClick = { onEvent(DraftsEvent.BeginDraft()) })
        }
        item { Line(stringResource(Res.string.editor_import), onClick = { onEvent(DraftsEvent.ImportRule) }) }
        if (unsaved.isNotEmpty()) section(Res.string.editor_drafts)
        items(unsaved.toList()) { (key, name) ->
            val title = harmless(name).ifEmpty { stringResource(Res.string.untitled) }
            Line(title, onClick = { onEvent(DraftsEvent.ResumeDraft(key)) })
        }
        section(Res.string.editor_templates)
        items(RULE_TEMPLATES) { template ->
            Line(template.title.localized(), template.about.localized(), onClick = {
                onEvent(DraftsEvent.BeginDraft(template))
            })
        }
    }
