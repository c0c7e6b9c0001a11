package dev.handset.rules.templates

import dev.handset.rules.editing.FormPage
import dev.handset.rules.editing.FormPart
import dev.handset.rules.editing.InputKind
import dev.handset.rules.editing.RULE_NAME
import dev.handset.rules.editing.RuleDraft
import dev.handset.rules.editing.RuleForm
import dev.handset.rules.editing.placeAt
import dev.handset.schema.Place
import dev.handset.schema.parseJson
import dev.handset.words.Words
import kotlinx.serialization.json.JsonNull
import kotlinx.serialization.json.JsonPrimitive
import kotlinx.serialization.json.jsonObject

/** What a template asks for. It goes to [path], and to the [copies] too. [preset] is a text to begin with. */
class TemplateBlank(
    path: String,
    val label: Words? = null,
    val preset: Words? = null,
    copies: List<String> = emptyList(),
) {
    val place = placeAt(path)
    val copies = copies.map(::placeAt)
}

/** A rule to begin from. Its [json] lacks the name, the texts and all that only the person knows. */
class RuleTemplate(val title: Words, val about: Words, private val json: String, vararg blanks: TemplateBlank) {
    val blanks = blanks.toList()

    /** [say] puts its texts into the person's language. */
    fun draft(say: (Words) -> String): RuleDraft {
        val bare = RuleDraft.of(parseJson(json).jsonObject).with(RULE_NAME, JsonPrimitive(say(title)))
        return blanks.fold(bare) { draft, blank ->
            val value = blank.preset?.let { JsonPrimitive(say(it)) } ?: draft[blank.place] ?: JsonNull
            draft.with(placesFilledBy(blank.place).associateWith { value })
        }
    }

    fun placesFilledBy(place: Place): List<Place> = listOf(place) + blanks.find { it.place == place }?.copies.orEmpty()

    /** The fields of [form] that are its blanks, on one page. */
    fun pageIn(form: RuleForm): FormPage {
        val inputs = form.top.allParts.filterIsInstance<FormPart.Input>().associateBy { it.place }
        val parts = blanks.flatMap { blank ->
            val input = inputs.getValue(blank.place)
            val owner = blank.place.parent
            listOfNotNull(
                input.copy(
                    label = blank.label ?: input.label,
                    isRequired = true,
                    hint = input.hint.takeIf { input.control is InputKind.Text },
                    inserts = input.inserts.filter { blank.preset != null },
                    removal = emptyList(),
                ),
                FormPart.Locator(owner).takeIf { blank.place == owner + "longitude" },
            )
        }
        return FormPage(Place(), title, listOf(FormPart.Note(about)) + parts)
    }
}
