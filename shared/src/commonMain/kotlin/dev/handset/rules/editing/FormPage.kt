package dev.handset.rules.editing

import dev.handset.capability.Group
import dev.handset.schema.Place
import dev.handset.words.Words
import kotlinx.serialization.json.JsonElement

/** One screen of the editor, about what is at [place] in the draft. */
data class FormPage(val place: Place, val title: Words, val parts: List<FormPart>) {
    /** Its own parts, with those that are folded away. */
    val unfolded: List<FormPart> get() = parts.flatMap { if (it is FormPart.Folded) it.parts else listOf(it) }

    val entries: List<FormPart.Entry> get() = unfolded.filterIsInstance<FormPart.Entry>()

    /** The parts of this page and of all that it leads to, in the order of reading. */
    val allParts: List<FormPart>
        get() = unfolded.flatMap { if (it is FormPart.Entry) listOf(it) + it.page.allParts else listOf(it) }

    /** The page at the end of [trail], or the last on it that is still there. */
    fun follow(trail: List<Place>): FormPage =
        entries.find { it.place == trail.firstOrNull() }?.page?.follow(trail.drop(1)) ?: this

    /** The pages to open, one after another, to see the part or the page at [target]. Null if there is none. */
    fun trailTo(target: Place): List<Place>? {
        if (target == place || unfolded.any { it !is FormPart.Entry && it.place == target }) return emptyList()
        return entries.firstNotNullOfOrNull { entry -> entry.page.trailTo(target)?.let { listOf(entry.place) + it } }
    }
}

sealed interface FormPart {
    /** What it shows of the draft. A problem there is shown beside it. */
    val place: Place? get() = null

    data class Heading(val text: Words) : FormPart

    data class Note(val text: Words) : FormPart

    /** With [removal], it can be taken off the page. */
    data class Input(
        override val place: Place,
        val label: Words,
        val control: InputKind,
        val value: JsonElement?,
        val isRequired: Boolean,
        val hint: Words? = null,
        val inserts: List<DataInsert> = emptyList(),
        val removal: List<Place> = emptyList(),
    ) : FormPart

    /** A line that opens a [page]. [moves] has -1 if it can go up, and 1 if it can go down. */
    data class Entry(
        val page: FormPage,
        val detail: Words?,
        val removal: List<Place> = emptyList(),
        val moves: List<Int> = emptyList(),
    ) : FormPart {
        override val place get() = page.place
    }

    /** If it [isNeeded], the rule cannot be saved until one of its [offers] has been taken. */
    data class Adder(
        override val place: Place,
        val label: Words,
        val offers: List<FormOffer>,
        val isNeeded: Boolean = false,
    ) : FormPart

    /** Adds a value to the object at [owner], under a name that the person gives. */
    data class NamedAdder(val owner: Place, val label: Words, val taken: Set<String>) : FormPart

    /** Fills in the latitude and the longitude of [owner] with where the phone is. */
    data class Locator(val owner: Place) : FormPart

    data class ActionKind(val usesAgent: Boolean) : FormPart

    /** What few people need. */
    data class Folded(val parts: List<FormPart>) : FormPart
}

/** Something to choose from a list. It makes [changes] to the draft, and then [opens] a page. */
data class FormOffer(
    val label: Words,
    val changes: Map<Place, JsonElement>,
    val opens: Place? = null,
    val group: Group? = null,
    val detail: Words? = null,
)

/** Data that a text can hold as [placeholder]. [changes] name the step that gives it, if that has no name yet. */
data class DataInsert(val label: Words, val placeholder: String, val changes: Map<Place, JsonElement> = emptyMap())
