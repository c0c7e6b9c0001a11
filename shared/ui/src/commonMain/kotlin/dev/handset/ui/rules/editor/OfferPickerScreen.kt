package dev.handset.ui.rules.editor

import androidx.compose.foundation.lazy.items
import androidx.compose.material3.Button
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.saveable.rememberSaveable
import androidx.compose.runtime.setValue
import dev.handset.schema.mentions
import dev.handset.ui.Res
import dev.handset.ui.allow
import dev.handset.ui.editor_needs_permission
import dev.handset.ui.editor_search
import dev.handset.ui.no_matches
import dev.handset.ui.parts.Field
import dev.handset.ui.parts.Line
import dev.handset.ui.parts.Page
import dev.handset.ui.parts.Quiet
import dev.handset.ui.parts.block
import dev.handset.ui.parts.section
import dev.handset.ui.parts.words
import dev.handset.ui.theme.Look
import dev.handset.ui.words.localized
import org.jetbrains.compose.resources.stringResource

private const val MAX_WITHOUT_SEARCH = 25

@Composable
internal fun OfferPickerScreen(picker: OfferPicker, onEvent: (EditorEvent) -> Unit) {
    var query by rememberSaveable { mutableStateOf("") }
    val found = picker.offers.filter { offer ->
        listOfNotNull(offer.label, offer.detail).any { it.localized().mentions(query.trim()) }
    }
    Page(picker.title.localized(), onBack = { onEvent(EditorEvent.StepBack) }) {
        if (picker.offers.size > MAX_WITHOUT_SEARCH) {
            block { Field(stringResource(Res.string.editor_search), query) { query = it } }
        }
        if (picker.need != null) {
            block {
                Text(stringResource(Res.string.editor_needs_permission), style = Look.type.bodyMedium)
                Button({ onEvent(EditorEvent.AllowListing(picker.need)) }) { Text(stringResource(Res.string.allow)) }
            }
        } else if (found.isEmpty()) {
            block { Quiet(stringResource(Res.string.no_matches)) }
        }
        for ((group, offers) in found.groupBy { it.group }) {
            if (group != null) section(group.words.first)
            items(offers) { offer ->
                Line(offer.label.localized(), offer.detail?.localized(), onClick = {
                    onEvent(EditorEvent.TakeOffer(offer))
                }) {}
            }
        }
    }
}
